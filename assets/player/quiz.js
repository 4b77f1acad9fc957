// What the student answers: a lesson's question, and the prediction of each step.

class Score {
    /** @type {Map<unknown, boolean>} Whether the first try at each question was right. */
    firstTries = new Map();

    /** @param {unknown} question @param {boolean} right */
    count(question, right) {
        if (!this.firstTries.has(question)) this.firstTries.set(question, right);
    }

    text() {
        const right = [...this.firstTries.values()].filter(Boolean).length;
        return this.firstTries.size === 0 ? "" : `Score: ${right} of ${this.firstTries.size} right at the first try.`;
    }
}

function feedbackLine() {
    const line = element("p", "feedback");
    line.setAttribute("role", "status");
    return line;
}

/** @param {HTMLElement} line @param {boolean} right @param {string} text */
function giveFeedback(line, right, text) {
    line.className = `feedback ${right ? "right" : "wrong"}`;
    line.textContent = text;
}

/** @param {Question} question @param {Score} score That of the whole lesson. */
function questionPanel(question, score) {
    const feedback = feedbackLine();
    const total = element("p", "hint score", score.text());
    const mark = (/** @type {boolean} */ right, /** @type {string} */ text) => {
        score.count(question, right);
        giveFeedback(feedback, right, text);
        total.textContent = score.text();
    };
    const replies = question.replies.map(({ text, correct, why }) => {
        const reply = button(text, () => {
            reply.classList.add(correct ? "right" : "wrong");
            mark(correct, `${correct ? "Right." : "No."} ${why}`);
        });
        return reply;
    });
    const panel = element("div", "question", ...replies, feedback, total);
    const number = question.number;
    if (number === undefined) return panel;

    const field = element("input");
    field.inputMode = "decimal";
    field.setAttribute("aria-label", "Your answer");
    const reveal = button("Show the answer", () => mark(false, `It is ${number}. ${question.why}`), "link");
    reveal.type = "button";
    const form = element("form", "", field, element("button", "primary", "Check"), reveal);
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        const typed = field.value.trim() === "" ? NaN : Number(field.value.replace(",", "."));
        if (Number.isNaN(typed)) giveFeedback(feedback, false, "Type a number.");
        else if (Math.abs(typed - number) <= question.tolerance) mark(true, `Right. ${question.why}`);
        else mark(false, `No. ${question.hint}`);
    });
    panel.prepend(form);
    return panel;
}

class Prediction {
    /**
     * @param {SideView} view
     * @param {Nodes} nodes
     * @param {(frame: number) => void} seek
     */
    constructor(view, nodes, seek) {
        this.view = view;
        this.nodes = nodes;
        this.seek = seek;
        this.faults = new FrameLists(nodes.faults ?? []);
        this.at = 0;
        this.score = new Score();
        this.prompt = element("p", "prompt");
        this.feedback = feedbackLine();
        this.total = element("span", "hint score");
        this.choices = element("div", "choices");
        this.reveal = button("Show me", () => this.giveAway());
        const again = button("Start again", () => this.startAgain());
        this.bar = element("div", "predicting", this.prompt, this.feedback, element("div", "", this.reveal, again, this.total));
    }

    /** @param {number} at */
    show(at) {
        this.at = at;
        const over = this.view.side.frames[at].next === undefined;
        this.prompt.textContent = over ? "The search is over." : `Which ${this.nodes.noun} is expanded next?`;
        this.reveal.disabled = over;
        this.total.textContent = this.score.text();
        // They are in the order of the map, so that their order gives nothing away.
        const hadFocus = this.choices.contains(document.activeElement);
        this.choices.replaceChildren(...this.view.reports.at(at).flatMap(({ state, headline }, node) => {
            if (over || state !== "open") return [];
            const choice = button("", () => this.pick(node));
            choice.append(element("b", "", this.nodes.names[node]), " ", element("span", "", headline));
            return [choice];
        }));
        if (hadFocus) this.choices.querySelector("button")?.focus({ preventScroll: true });
    }

    /** @param {number} node */
    pick(node) {
        const { next } = this.view.side.frames[this.at];
        if (next === undefined) return;
        const fault = this.faults.at(this.at)[node];
        const name = this.nodes.names[node];
        const praise = node === next
            ? `Right: ${name} is next.`
            : `Right: ${name} is tied for first. This search breaks the tie in favour of ${this.nodes.names[next]}.`;
        this.score.count(this.at, fault === "");
        giveFeedback(this.feedback, fault === "", fault === "" ? praise : `Not ${name}. ${fault}`);
        this.total.textContent = this.score.text();
        if (fault === "") this.seek(this.at + 1);
    }

    giveAway() {
        this.score.count(this.at, false);
        giveFeedback(this.feedback, false, this.view.side.frames[this.at].answer ?? "");
        this.seek(this.at + 1);
    }

    startAgain() {
        this.score = new Score();
        this.feedback.textContent = "";
        this.seek(0);
    }
}
