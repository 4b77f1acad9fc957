// Opens the recording, and turns its pages. "#page=2&step=5" in the address opens that place.

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Page[]} pages */
function start(pages) {
    const score = new Score();
    const chooser = element("select", "", ...pages.map((page, index) => new Option(`${index + 1} of ${pages.length}: ${page.title}`)));
    chooser.setAttribute("aria-label", "Page");
    chooser.addEventListener("change", () => open(chooser.selectedIndex));
    const turn = (/** @type {number} */ by) => open(chooser.selectedIndex + by);
    const back = button("Back", () => turn(-1));
    const next = button("Next", () => turn(1), "primary");
    if (pages.length > 1) byId("pages").append(back, chooser, next);

    /** @type {Player | undefined} */
    let player;
    /** @param {number} index @param {number} [step] */
    function open(index, step) {
        if (!pages[index]) return;
        player?.pause();
        player = new Player(pages[index], score);
        byId("page").replaceChildren(player.element);
        chooser.selectedIndex = index;
        back.disabled = index === 0;
        next.disabled = index === pages.length - 1;
        const frame = step === undefined ? -1 : pages[index].sides[0].frames.findLastIndex((each) => each.step === step);
        player.jump(frame < 0 ? pages[index].opensAt : frame);
        if (pages[index].plays && frame < 0 && !matchMedia("(prefers-reduced-motion)").matches) player.play();
        window.scrollTo(0, 0);
    }

    document.addEventListener("keydown", (event) => {
        const target = /** @type {Element} */ (event.target);
        const isTaken = target.matches("input:not([type=range]), select") || (event.key === " " && target.matches("button, summary"));
        if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
        const turns = pages.length > 1 && (event.key === "PageDown" || event.key === "PageUp");
        if (turns) turn(event.key === "PageDown" ? 1 : -1);
        if (turns || player?.press(event.key)) event.preventDefault();
    });
    const place = new URLSearchParams(location.hash.slice(1));
    const index = Number(place.get("page")) - 1;
    open(pages[index] ? index : 0, place.has("step") ? Number(place.get("step")) : undefined);
}

unpackPages(byId("recording").textContent ?? "").then(start);
