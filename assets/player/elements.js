// Makes elements. A string that is passed here always becomes text, and never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className = "", ...children) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(tag, attributes = {}) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    return made;
}

/**
 * @param {string} label
 * @param {() => void} press
 */
function button(label, press, className = "") {
    const made = element("button", className, label);
    made.addEventListener("click", press);
    return made;
}

const icons = {
    "To the start": "M3 4h2v12H3zM11 4v12L5 10zM17 4v12l-6-6z",
    "Step back": "M5 4h2v12H5zM15 4v12l-8-6z",
    Play: "M6 3l11 7-11 7z",
    Pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z",
    "Step forward": "M13 4h2v12h-2zM5 4v12l8-6z",
    "To the end": "M15 4h2v12h-2zM3 4v12l6-6zM9 4v12l6-6z",
    "Zoom in": "M9 4h2v5h5v2h-5v5H9v-5H4V9h5z",
    "Zoom out": "M4 9h12v2H4z",
};

/**
 * @param {HTMLButtonElement} target
 * @param {keyof typeof icons} name
 */
function setIcon(target, name) {
    if (target.title === name) return;
    const picture = svgElement("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" });
    picture.append(svgElement("path", { d: icons[name] }));
    target.replaceChildren(picture);
    target.title = name;
    target.setAttribute("aria-label", name);
}

/**
 * @param {keyof typeof icons} name
 * @param {() => void} press
 */
function iconButton(name, press) {
    const made = button("", press, "icon");
    setIcon(made, name);
    return made;
}

/**
 * Buttons that share a row, of which one is chosen.
 * @template {string} Value
 */
class Segments {
    /**
     * @param {[Value, string][]} choices
     * @param {(value: Value) => void} choose
     */
    constructor(choices, choose) {
        this.buttons = new Map(choices.map(([value, label]) => [value, button(label, () => choose(value))]));
        this.element = element("div", "segments", ...this.buttons.values());
        this.element.hidden = choices.length < 2;
    }

    /** @param {Value} chosen */
    show(chosen) {
        for (const [value, each] of this.buttons) each.setAttribute("aria-pressed", String(value === chosen));
    }
}
