// Lays out one page, and plays, steps and scrubs its frames.

class Player {
    /** @param {Page} page @param {Score} score */
    constructor(page, score) {
        this.page = page;
        this.last = page.sides[0].frames.length - 1;
        this.at = page.opensAt;
        this.view = page.view;
        this.speed = 1;
        /** @type {number | undefined} */
        this.timer = undefined;
        /** @type {number | undefined} */
        this.selected = undefined;
        this.sides = page.sides.map((side) => new SideView(side, this));
        const { nodes, tree } = page.sides[0];
        this.prediction = nodes?.faults && new Prediction(this.sides[0], nodes, (frame) => this.seek(frame));
        this.predicting = page.predicts;

        this.views = new Segments(tree ? [["map", "Map"], ["tree", "Tree"], ["table", "Table"]] : [], (view) => {
            this.view = view;
            this.show();
        });
        this.modes = new Segments(this.prediction ? [["watch", "Watch"], ["predict", "Predict"]] : [], (mode) => {
            this.predicting = mode === "predict";
            this.pause();
            this.seek(this.predicting && page.sides[0].frames[this.at].next === undefined ? 0 : this.at);
        });
        this.zooms = element("div", "zooms", iconButton("Zoom out", () => this.zoomBy(1 / 1.6)), iconButton("Zoom in", () => this.zoomBy(1.6)));
        this.legend = element("ul", "legend");
        this.panels = element("div", "panels");
        this.narration = element("p", "narration");
        this.playButton = iconButton("Play", () => this.togglePlaying());
        this.scrubber = element("input");
        this.transport = this.makeTransport();
        this.element = element("main", "",
            element("div", "canvas",
                element("div", "toolbar", this.views.element, this.modes.element, this.zooms),
                element("div", `sides of-${this.sides.length}`, ...this.sides.map((side) => side.element)),
                this.legend),
            element("aside", "", this.makeWords(score), this.makeExplanation(), this.panels),
            element("footer", "", this.narration, this.transport, ...(this.prediction ? [this.prediction.bar] : [])));
    }

    /** @param {Score} score */
    makeWords(score) {
        const { title, text, question, answer } = this.page;
        const words = element("div", "words", element("h2", "", title), element("p", "", text));
        if (question) words.append(questionPanel(question, score));
        if (answer) words.append(element("details", "", element("summary", "", "Show the answer"), element("p", "feedback right", answer)));
        words.hidden = !title && !text;
        return words;
    }

    makeExplanation() {
        return element("div", "explanation", ...this.page.explanation.map((paragraph) => element("p", "", paragraph)));
    }

    makeTransport() {
        const go = (/** @type {() => number} */ frame) => () => this.jump(frame());
        this.playButton.classList.add("primary");
        Object.assign(this.scrubber, { type: "range", min: 0, max: this.last });
        this.scrubber.setAttribute("aria-label", "Step");
        this.scrubber.addEventListener("input", go(() => this.scrubber.valueAsNumber));
        const phases = this.page.phases.map(({ name, frames }) => {
            const phase = element("span", name.toLowerCase().replace(" ", "-"), name);
            phase.style.flexGrow = String(frames);
            return phase;
        });
        const speeds = element("select", "", ...[0.25, 0.5, 1, 2, 4].map((speed) => new Option(`${speed}×`, String(speed), false, speed === 1)));
        speeds.setAttribute("aria-label", "Speed");
        speeds.addEventListener("change", () => {
            this.speed = Number(speeds.value);
            if (this.timer !== undefined) this.play();
        });
        return element("div", "transport",
            iconButton("To the start", go(() => 0)), iconButton("Step back", go(() => this.at - 1)), this.playButton,
            iconButton("Step forward", go(() => this.at + 1)), iconButton("To the end", go(() => this.last)),
            element("div", "scrubber", element("div", "phases", ...phases), this.scrubber), speeds);
    }

    /** @param {number} frame */
    seek(frame) {
        this.at = Math.min(Math.max(frame, 0), this.last);
        this.show();
    }

    /** @param {number} frame */
    jump(frame) {
        this.pause();
        this.seek(frame);
    }

    play() {
        this.pause();
        if (this.at === this.last) this.seek(0);
        // A slow device skips frames, so that the run takes no longer.
        const [began, from] = [performance.now(), this.at];
        const perMillisecond = (this.page.framesPerSecond * this.speed) / 1000;
        this.timer = window.setInterval(() => {
            const frame = from + Math.floor((performance.now() - began) * perMillisecond);
            if (frame >= this.last) this.pause();
            if (frame !== this.at) this.seek(frame);
        }, 16);
        this.showPlaying();
    }

    pause() {
        clearInterval(this.timer);
        this.timer = undefined;
        this.showPlaying();
    }

    togglePlaying() {
        if (this.timer === undefined) this.play();
        else this.pause();
    }

    showPlaying() {
        setIcon(this.playButton, this.timer === undefined ? "Play" : "Pause");
        // A screen reader could not keep up with a run that plays.
        this.narration.setAttribute("aria-live", this.timer === undefined ? "polite" : "off");
    }

    /** @param {number} factor */
    zoomBy(factor) {
        for (const { map, tree, side } of this.sides) {
            ((this.view === "tree" && tree) || map).zoomBy(factor);
            map.reveal(side.frames[this.at].current);
        }
    }

    /** @param {number} node */
    tap(node) {
        if (this.predicting) return this.prediction?.pick(node);
        this.selected = this.selected === node ? undefined : node;
        this.show();
    }

    /** Returns whether the key means something here. @param {string} key */
    press(key) {
        /** @type {Record<string, () => void>} */
        const zooming = { "+": () => this.zoomBy(1.6), "-": () => this.zoomBy(1 / 1.6) };
        /** @type {Record<string, () => void>} */
        const playing = {
            " ": () => this.togglePlaying(),
            ArrowLeft: () => this.jump(this.at - 1),
            ArrowRight: () => this.jump(this.at + 1),
            Home: () => this.jump(0),
            End: () => this.jump(this.last),
        };
        const action = zooming[key] ?? (this.predicting ? undefined : playing[key]);
        action?.();
        return action !== undefined;
    }

    show() {
        // The table is sorted, so it would give the next node away.
        if (this.predicting && this.view === "table") this.view = "map";
        this.views.buttons.get("table")?.toggleAttribute("disabled", this.predicting);
        this.views.show(this.view);
        this.modes.show(this.predicting ? "predict" : "watch");
        this.zooms.hidden = this.view === "table";
        const [legend] = this.sides.map((side) => side.show(this.at, this.view));
        this.legend.replaceChildren(...legend);

        const frames = this.page.sides.map((side) => side.frames[this.at]);
        const lead = frames.find((frame) => !frame.tone) ?? frames[0];
        this.narration.replaceChildren(element("strong", "", lead.label), " ", frames.length === 1 ? lead.narration : "");
        this.scrubber.valueAsNumber = this.at;
        this.scrubber.setAttribute("aria-valuetext", lead.label);
        this.transport.hidden = this.predicting || this.last === 0;
        if (this.prediction) this.prediction.bar.hidden = !this.predicting;
        for (const side of this.sides) side.map.mark(this.predicting ? undefined : this.selected);
        if (this.predicting && this.prediction) {
            this.prediction.show(this.at);
            if (!this.panels.contains(this.prediction.choices))
                this.panels.replaceChildren(element("h3", "", "Open list, not in order"), this.prediction.choices);
            return;
        }
        this.panels.replaceChildren(...this.sides.flatMap((side, index) => [
            element("div", "list", ...(side.code ? side.pseudocode(this.at) : side.openList(this.at, this.page.showsHeap))),
            element("div", "inspector", ...(index === 0 || this.selected !== undefined
                ? side.inspector(this.at, this.selected ?? (frames.length === 1 ? frames[0].current : undefined)) : [])),
        ]));
    }
}
