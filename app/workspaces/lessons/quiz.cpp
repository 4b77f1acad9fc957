#include "workspaces/lessons/quiz.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "explain/arithmetic.hpp"
#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

void mark(Attempts& attempts, bool right, const std::string& reason) {
    attempts.firstWasRight = attempts.firstWasRight.value_or(right);
    attempts.isSolved = attempts.isSolved || right;
    attempts.feedbackIsGood = right;
    attempts.feedback = (right ? "Right. " : "No. ") + reason;
}

void showReply(Kit& kit, const Question& question, std::size_t index, Attempts& attempts) {
    const Reply& reply = question.replies[index];
    const double padding = kit.px(6);
    const Rect box = Kit::pixelRow(
        kit.paragraphHeight(reply.text, Kit::rest().width - 2 * padding, TextKind::Small) +
        2 * padding);
    ImGui::PushID(static_cast<int>(index));
    const Touch touch = kit.touch(reply.text, box);
    ImGui::PopID();
    if (touch.clicked) attempts.choose(question, index);
    const Theme& theme = kit.theme();
    Tone tone = {theme.text, touch.hovered ? theme.fieldHovered : theme.field};
    if (attempts.chosenReplies.contains(index)) tone = reply.correct ? theme.good : theme.bad;
    kit.fill(box, tone.wash, 6);
    kit.paragraph(box.inset(padding), reply.text, {TextKind::Small, tone.ink});
    kit.row(4);
}

}  // namespace

void Attempts::choose(const Question& question, std::size_t reply) {
    chosenReplies.insert(reply);
    mark(*this, question.replies[reply].correct, question.replies[reply].why);
}

void Attempts::checkTyped(const Question& question) {
    std::string text(trimmed(typed));
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        feedback = "Type a number.";
        feedbackIsGood = false;
        return;
    }
    const bool right = std::abs(*number - *question.number) <= markingTolerance;
    mark(*this, right, right ? question.why : question.hint);
}

void Attempts::reveal(const Question& question) {
    firstWasRight = firstWasRight.value_or(false);
    isSolved = true;
    feedbackIsGood = true;
    if (question.number) {
        feedback = fmt::format("It is {}. {}", numberText(*question.number), question.why);
        return;
    }
    const auto right = std::ranges::find_if(question.replies, &Reply::correct);
    chosenReplies.insert(right - question.replies.begin());
    feedback = right->why;
}

void showQuizQuestion(Kit& kit, const Question& question, Attempts& attempts) {
    kit.row(8);
    for (std::size_t i = 0; i < question.replies.size(); ++i) showReply(kit, question, i, attempts);
    if (question.number) {
        Rect row = kit.row(28);
        const bool entered =
            textField(kit, "Your answer", cutLeft(row, kit.px(84)), attempts.typed);
        cutLeft(row, kit.px(6));
        if (button(kit, "Check", cutLeft(row, kit.px(62)), {.emphasis = Emphasis::Primary}) ||
            entered)
            attempts.checkTyped(question);
        if (button(kit, "Show the answer", row, {.emphasis = Emphasis::Link}))
            attempts.reveal(question);
        kit.row(4);
    }
    if (!attempts.feedback.empty())
        paragraph(kit, attempts.feedback,
                  {TextKind::Small,
                   attempts.feedbackIsGood ? kit.theme().good.ink : kit.theme().bad.ink});
}

}  // namespace astarlab
