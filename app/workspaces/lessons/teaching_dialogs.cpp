// The dialog that makes a page of a lesson.
#include <algorithm>
#include <functional>
#include <utility>

#include "scene/text.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"

namespace astarlab {

namespace {

/// What is typed to make a page a question.
struct QuestionFields {
    std::string right;
    std::string wrong;
    std::string why;

    /// Empty if there is none.
    std::string fault() const {
        const bool hasWrong = !trimmed(wrong).empty();
        if (trimmed(right).empty())
            return hasWrong || !trimmed(why).empty() ? "A question needs its right answer." : "";
        if (hasWrong || parseNumber(trimmed(right))) return {};
        return "An answer that is not a number needs wrong answers to be chosen among.";
    }

    std::optional<Question> question() const {
        if (trimmed(right).empty()) return std::nullopt;
        if (trimmed(wrong).empty())
            return Question{.number = parseNumber(trimmed(right)), .why = why};
        std::vector<Reply> replies = {{std::string(trimmed(right)), true, why}};
        for (const std::string_view reply : splitWords(wrong, ";"))
            if (!trimmed(reply).empty()) replies.push_back({std::string(trimmed(reply))});
        // So that the right one is not always first.
        std::ranges::sort(replies, {}, &Reply::text);
        return Question{std::move(replies)};
    }
};

}  // namespace

Dialog pageDialog(std::string lesson, LessonPage page,
                  std::function<void(const std::string&, const LessonPage&)> chosen) {
    auto show = [lesson = std::move(lesson), page = std::move(page), chosen = std::move(chosen),
                 explanation = std::string(), fields = QuestionFields()](Kit& kit) mutable {
        const auto field = [&](std::string_view name, std::string_view help, std::string& text) {
            textField(kit, name, labelledRow(kit, name, help), text);
        };
        field("Lesson", "The page is added to your lesson of this title", lesson);
        field("Page title", "", page.title);
        field("Text", "A short line for the projector, or a question", page.text);
        field("Explanation", "A fuller text for a student who reads alone", explanation);
        field("To try", "Something for the student to do on the map", page.task);
        hint(kit, page.text.empty() ? "A page needs some text. The scene, its settings, the "
                                      "layers and the step are saved with it."
                                    : page.text);
        heading(kit, "If the text is a question");
        field("Answer", "A number to type, or a reply to choose", fields.right);
        field("Wrong ones", "The other replies, with semicolons between them", fields.wrong);
        field("Why", "Shown with the right answer", fields.why);
        const std::string fault = fields.fault();
        hint(
            kit,
            fault.empty()
                ? "Put semicolons between the wrong answers. With none, the student types a number."
                : fault);
        return finishWith(kit, "Save", [&] {
            if (trimmed(lesson).empty() || trimmed(page.text).empty() || !fault.empty())
                return false;
            if (!trimmed(explanation).empty()) page.explanation = {explanation};
            page.question = fields.question();
            chosen(lesson, page);
            return true;
        });
    };
    return {"Save this view as a page", 680, std::move(show)};
}

}  // namespace astarlab
