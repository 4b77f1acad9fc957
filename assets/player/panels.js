// One run on the page: its map, tree and table, and the panels that stand beside them.

/**
 * @param {string[]} fields
 * @param {"th" | "td"} tag
 */
function tableRow(fields, tag) {
    return element("tr", "", ...fields.map((field) => element(tag, "", field)));
}

/** @param {Frame} frame */
function bannerOf(frame) {
    const banner = element("p", "banner", element("strong", "", frame.headline), " ", frame.detail);
    if (frame.tone) [banner.style.color, banner.style.background] = frame.tone;
    return banner;
}

class SideView {
    /**
     * @param {Side} side
     * @param {{tap: (node: number) => void, seek: (frame: number) => void}} player
     */
    constructor(side, player) {
        this.side = side;
        this.player = player;
        this.map = new Picture(side.map, "The map");
        this.tree = side.tree && new Picture(side.tree, "The search tree");
        if (side.nodes) this.map.addTargets(side.nodes.outlines, (node) => player.tap(node));
        this.reports = new FrameLists(side.nodes?.reports ?? []);
        this.rows = new FrameLists(side.nodes?.rows ?? []);
        this.code = side.code && new FrameLists(side.code);
        this.banner = element("div", "status");
        this.stage = element("div", "stage");
        this.note = element("p", "hint");
        this.element = element("section", "side", this.banner, this.stage, this.note);
        if (side.label) {
            const label = element("h3", "", side.label);
            label.style.color = side.color ?? "";
            this.element.prepend(label);
        }
    }

    /**
     * Returns the entries of the legend.
     * @param {number} at
     * @param {View} view
     */
    show(at, view) {
        const frame = this.side.frames[at];
        this.banner.replaceChildren(bannerOf(frame));
        if (this.side.label) this.banner.append(element("p", "hint", frame.narration));
        this.note.textContent = "";
        if (view === "table") {
            this.showTable(frame.step ?? 0);
            return [];
        }
        const picture = (view === "tree" && this.tree) || this.map;
        let own = at;
        if (picture === this.tree) {
            const recorded = this.side.frames.slice(0, at + 1).findLast((each) => each.tree !== undefined);
            own = recorded?.tree ?? 0;
            if (recorded !== frame) this.note.textContent = `This is the tree of step ${recorded?.step}. Of the later steps, only the last has its tree recorded.`;
        }
        if (this.stage.firstChild !== picture.element) this.stage.replaceChildren(picture.element);
        picture.show(own);
        picture.reveal(frame.current);
        return picture.legendAt(own);
    }

    /** @param {number} step */
    showTable(step) {
        const [header = [], ...rows] = this.side.table ?? [];
        const shown = rows.slice(0, step + 1).map((fields, index) => {
            const row = tableRow(fields, "td");
            row.addEventListener("click", () => this.player.seek(this.side.frames.findLastIndex((frame) => frame.step === index)));
            return row;
        });
        const scroller = element("div", "scroller", element("table", "frontier", tableRow(header, "th"), ...shown));
        scroller.tabIndex = 0;
        this.stage.replaceChildren(scroller);
        scroller.scrollTop = scroller.scrollHeight;
        if (step >= rows.length && this.side.frames[0].step !== undefined)
            this.note.textContent = `The table ends at step ${rows.length - 1}.`;
    }

    /** The sums behind one node. @param {number} at @param {number | undefined} node */
    inspector(at, node) {
        const nodes = this.side.nodes;
        if (!nodes) return [];
        if (node === undefined) return [element("p", "hint", `Select a ${nodes.noun} to see its numbers.`)];
        const { state, headline, details } = this.reports.at(at)[node];
        return [
            element("h3", "", [nodes.names[node], state].filter(Boolean).join(" · ")),
            element("p", "sum", headline),
            ...details.map((detail) => element("p", "hint", detail)),
        ];
    }

    /** @param {number} at @param {boolean} asHeap */
    openList(at, asHeap) {
        const nodes = this.side.nodes;
        if (!nodes) return [];
        const rows = this.rows.at(at);
        const title = element("h3", "", [this.side.label, this.side.frames[at].listTitle].filter(Boolean).join(" · "));
        if (rows.length === 0) return [title, element("p", "hint", "It is empty.")];
        if (asHeap) {
            const levels = [0, 1, 3, 7].map((first) =>
                element("div", "", ...Array.from({ length: first + 1 }, (_, i) => element("span", "", rows[first + i]?.fields[1] ?? ""))));
            return [title, element("div", "heap", ...levels)];
        }
        const lines = rows.slice(0, this.side.label ? 5 : undefined).map(({ node, fields }) => {
            const row = tableRow(fields, "td");
            row.addEventListener("click", () => this.player.tap(node));
            return row;
        });
        return [title, element("table", "open-list", tableRow(nodes.header, "th"), ...lines)];
    }

    /** @param {number} at */
    pseudocode(at) {
        const lines = (this.code?.at(at) ?? []).map(({ depth, text, value, running }) => {
            const line = element("li", running ? "running" : "", element("span", "", text), element("b", "", value));
            line.style.paddingLeft = `${0.4 + depth * 0.9}em`;
            return line;
        });
        return [element("h3", "", "Code"), element("ol", "code", ...lines)];
    }
}
