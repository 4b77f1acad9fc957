// The dialog that makes a page of a lesson.
#include <functional>
#include <utility>

#include "scene/text.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"

namespace astarlab {

Dialog pageDialog(std::string lesson, LessonPage page,
                  std::function<void(const std::string&, const LessonPage&)> chosen) {
    auto show = [lesson = std::move(lesson), page = std::move(page),
                 chosen = std::move(chosen)](Kit& kit) mutable {
        textField(kit, "Lesson",
                  labelledRow(kit, "Lesson", "The page is added to your lesson of this title"),
                  lesson);
        textField(kit, "Page title", labelledRow(kit, "Page title"), page.title);
        textField(kit, "Text", labelledRow(kit, "Text"), page.text);
        textField(kit, "To try", labelledRow(kit, "To try"), page.task);
        hint(kit, page.text.empty() ? "A page needs some text. The scene, its settings, the "
                                      "layers and the step are saved with it."
                                    : page.text);
        return finishWith(kit, "Save", [&] {
            const bool whole = !trimmed(lesson).empty() && !trimmed(page.text).empty();
            if (whole) chosen(lesson, page);
            return whole;
        });
    };
    return {"Save this view as a page", 680, std::move(show)};
}

}  // namespace astarlab
