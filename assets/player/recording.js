// What the program has recorded, and how to unpack it. The code in app/sharing writes it.

/**
 * A list for each frame, as instructions: a new item, which takes the next id; the id of a known
 * item; or [first, count], a stretch of the previous frame.
 * @template Item
 * @typedef {(Item | number | [number, number])[][]} PackedLists
 */
/**
 * @typedef {{label: string, width: number, sample: string}} LegendEntry
 * @typedef {{width: number, height: number, shapes: PackedLists<string>,
 *     legend: PackedLists<LegendEntry>}} Pane
 * @typedef {{state: string, headline: string, details: string[]}} NodeReport
 * @typedef {{node: number, fields: string[]}} OpenRow
 * @typedef {{depth: number, text: string, value: string, running: boolean}} CodeLine
 *
 * @typedef {object} Nodes A node is known by its place in `names`.
 * @property {string} noun
 * @property {string[]} names
 * @property {string[]} outlines
 * @property {PackedLists<NodeReport>} reports
 * @property {string[]} header
 * @property {PackedLists<OpenRow>} rows
 * @property {PackedLists<string>} [faults] Why each node is not next. Empty for a right pick.
 *
 * @typedef {object} Frame
 * @property {string} label
 * @property {string} narration
 * @property {string} headline
 * @property {string} detail
 * @property {[string, string]} [tone] A verdict's ink and background.
 * @property {number} [step]
 * @property {number} [tree] The tree's own frame, if it was recorded.
 * @property {string} [listTitle]
 * @property {number} [current]
 * @property {number} [next]
 * @property {string} [answer] Why that node is next.
 *
 * @typedef {{label?: string, color?: string, frames: Frame[], map: Pane, tree?: Pane,
 *     table?: string[][], nodes?: Nodes, code?: PackedLists<CodeLine>}} Side
 * @typedef {{text: string, correct: boolean, why: string}} Reply
 * @typedef {{replies: Reply[], number?: number, tolerance: number, why: string,
 *     hint: string}} Question
 * @typedef {"map" | "tree" | "table"} View
 * @typedef {{title: string, text: string, explanation: string[], answer: string,
 *     question?: Question, view: View, showsHeap: boolean, predicts: boolean, plays: boolean,
 *     opensAt: number, framesPerSecond: number, phases: {name: string, frames: number}[],
 *     sides: Side[]}} Page
 */

/**
 * @param {string} base64
 * @returns {Promise<Page[]>}
 */
async function unpackPages(base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Response(stream).json();
}

/** @template Item */
class FrameLists {
    /** @param {PackedLists<Item>} packed */
    constructor(packed) {
        /** @type {Item[]} */
        this.items = [];
        this.frames = packed.map((frame) =>
            frame.map((part) =>
                typeof part === "number" || Array.isArray(part) ? part : this.items.push(part) - 1));
        /** @type {Map<number, number[]>} Some frames are kept, so that going back is quick. */
        this.kept = new Map([[-1, []]]);
    }

    /** @param {number} frame */
    idsAt(frame) {
        let at = frame;
        while (!this.kept.has(at)) at -= 1;
        let ids = this.kept.get(at) ?? [];
        for (at += 1; at <= frame; at += 1) {
            const before = ids;
            ids = [];
            for (const part of this.frames[at]) {
                if (typeof part === "number") ids.push(part);
                else for (let i = 0; i < part[1]; i += 1) ids.push(before[part[0] + i]);
            }
            if (at % 32 === 0) this.kept.set(at, ids);
        }
        return ids;
    }

    /** @param {number} frame */
    at(frame) {
        return this.idsAt(frame).map((id) => this.items[id]);
    }
}
