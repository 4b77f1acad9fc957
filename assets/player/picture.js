// Shows the recorded shapes of a map or a tree, which can be zoomed, dragged and tapped.

/** @typedef {{x: number, y: number}} Spot */

class Picture {
    /**
     * @param {Pane} pane
     * @param {string} description
     */
    constructor(pane, description) {
        this.pane = pane;
        this.shapes = new FrameLists(pane.shapes);
        this.legend = new FrameLists(pane.legend);
        /** @type {{id: number, shape: Element}[]} */
        this.shown = [];
        this.drawing = svgElement("g", { class: "drawing" });
        this.targets = svgElement("g", { class: "targets" });
        this.element = svgElement("svg", { class: "picture", role: "img", "aria-label": description });
        this.element.style.aspectRatio = `${pane.width} / ${pane.height}`;
        this.element.append(this.drawing, this.targets);
        this.zoom = 1;
        this.center = { x: pane.width / 2, y: pane.height / 2 };
        /** @type {Map<number, Spot>} */
        this.pointers = new Map();
        this.draggedBy = 0;
        this.listen();
        this.place();
    }

    /**
     * @param {string[]} outlines
     * @param {(node: number) => void} tap
     */
    addTargets(outlines, tap) {
        outlines.forEach((outline, node) => {
            const target = svgElement("path", { d: outline });
            target.addEventListener("click", () => this.draggedBy < 8 && tap(node));
            this.targets.append(target);
        });
    }

    /** @param {number | undefined} node */
    mark(node) {
        this.targets.querySelector(".marked")?.classList.remove("marked");
        if (node !== undefined) this.targets.children[node]?.classList.add("marked");
    }

    /** @param {number} frame */
    show(frame) {
        // Most shapes stay from one frame to the next, and are left where they are.
        /** @type {Map<number, Element[]>} */
        const spare = new Map();
        for (const { id, shape } of this.shown) spare.set(id, [...(spare.get(id) ?? []), shape]);
        this.shown = this.shapes.idsAt(frame).map((id) => ({ id, shape: spare.get(id)?.shift() ?? this.make(id) }));
        for (const shapes of spare.values()) shapes.forEach((shape) => shape.remove());
        let next = this.drawing.firstElementChild;
        for (const { shape } of this.shown) {
            if (shape === next) next = shape.nextElementSibling;
            else this.drawing.insertBefore(shape, next);
        }
    }

    /** @param {number} id */
    make(id) {
        // The program wrote this markup, and escaped any text in it.
        const holder = svgElement("g");
        holder.innerHTML = this.shapes.items[id];
        return holder.children[0];
    }

    /** @param {number} frame */
    legendAt(frame) {
        return this.legend.at(frame).map(({ label, width, sample }) => {
            const picture = svgElement("svg", { width, height: 18, "aria-hidden": "true" });
            picture.innerHTML = sample;
            return element("li", "", ...(width > 0 ? [picture] : []), label);
        });
    }

    /** Moves only if the node is out of view. @param {number | undefined} node */
    reveal(node) {
        const target = node === undefined ? undefined : this.targets.children[node];
        if (this.zoom === 1 || !(target instanceof SVGPathElement) || !target.getAttribute("d")) return;
        const box = target.getBBox();
        const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        if (Math.abs(middle.x - this.center.x) > (this.pane.width / this.zoom - box.width) / 2 ||
            Math.abs(middle.y - this.center.y) > (this.pane.height / this.zoom - box.height) / 2)
            this.center = middle;
        this.place();
    }

    /** @param {number} factor @param {Spot} [about] A point of the picture that stays in place. */
    zoomBy(factor, about = this.center) {
        const before = this.zoom;
        this.zoom = Math.min(Math.max(before * factor, 1), Math.max(4, this.pane.width / 160));
        const share = before / this.zoom;
        this.center = { x: about.x + (this.center.x - about.x) * share, y: about.y + (this.center.y - about.y) * share };
        this.place();
    }

    place() {
        const width = this.pane.width / this.zoom;
        const height = this.pane.height / this.zoom;
        this.center.x = Math.min(Math.max(this.center.x, width / 2), this.pane.width - width / 2);
        this.center.y = Math.min(Math.max(this.center.y, height / 2), this.pane.height - height / 2);
        this.element.setAttribute("viewBox", `${this.center.x - width / 2} ${this.center.y - height / 2} ${width} ${height}`);
        this.element.classList.toggle("zoomed", this.zoom > 1);
    }

    /** @param {Spot} onScreen */
    pointAt(onScreen) {
        return new DOMPoint(onScreen.x, onScreen.y).matrixTransform(this.element.getScreenCTM()?.inverse());
    }

    listen() {
        this.element.addEventListener("pointerdown", (event) => {
            this.draggedBy = this.pointers.size === 0 ? 0 : Infinity;
            this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
        });
        this.element.addEventListener("pointermove", (event) => this.drag(event));
        for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"]))
            this.element.addEventListener(type, (event) => this.pointers.delete(event.pointerId));
        // A plain wheel scrolls the page, which may be part of a longer one.
        this.element.addEventListener("wheel", (event) => {
            if (!event.ctrlKey) return;
            event.preventDefault();
            this.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), this.pointAt(event));
        }, { passive: false });
    }

    /** One pointer drags the picture, and two pinch it. @param {PointerEvent} event */
    drag(event) {
        const from = this.pointers.get(event.pointerId);
        if (!from) return;
        const to = { x: event.clientX, y: event.clientY };
        this.pointers.set(event.pointerId, to);
        this.draggedBy += Math.hypot(to.x - from.x, to.y - from.y);
        const other = [...this.pointers.values()].find((spot) => spot !== to);
        if (other) {
            const gapTo = (/** @type {Spot} */ spot) => Math.max(1, Math.hypot(spot.x - other.x, spot.y - other.y));
            this.zoomBy(gapTo(to) / gapTo(from), this.pointAt(other));
        } else {
            this.center.x += this.pointAt(from).x - this.pointAt(to).x;
            this.center.y += this.pointAt(from).y - this.pointAt(to).y;
            this.place();
        }
    }
}
