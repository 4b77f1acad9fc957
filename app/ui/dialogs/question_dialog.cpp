#include "ui/dialogs/question_dialog.hpp"

#include <algorithm>
#include <vector>

#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "views/map_view.hpp"

namespace astarlab {
namespace {

std::optional<std::size_t> showPreviews(Kit& kit, const std::vector<Answer>& answers) {
    const auto count = std::ranges::count_if(
        answers, [](const Answer& answer) { return answer.preview != nullptr; });
    if (count == 0) return std::nullopt;
    kit.row(12);
    Rect row = kit.row(190);
    const double width = std::floor(row.width / static_cast<double>(count));
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (!answers[i].preview) continue;
        Rect place = cutLeft(row, width).inset(kit.px(6));
        if (kit.touch(answers[i].label + " preview", place).clicked) clicked = i;
        // A label only serves to tell several pictures apart.
        if (answers[i].run || count > 1)
            kit.text(
                cutBottom(place, kit.px(24)),
                answers[i].run ? "Dashed: the path found. Violet: the optimum." : answers[i].label,
                kit.muted(TextKind::Small, Align::Center));
        showScenePreview(kit, place, answers[i].preview, answers[i].run);
    }
    return clicked;
}

}  // namespace

void showScenePreview(Kit& kit, const Rect& rect, const Snapshot& scene,
                      const std::shared_ptr<const Run>& run) {
    kit.paint(
        rect, [rect, scene, run, &theme = kit.theme(), scale = kit.scale()](Painter& painter) {
            Camera camera;
            camera.frame(rect, spaceViewOf(*scene).sheet(*scene));
            std::optional<Timeline> timeline;
            if (run) timeline.emplace(run).seek({unlimited});
            ViewOptions pathsAlone;
            pathsAlone.set({layer::sets, layer::numbers, layer::arrows, layer::pulledPath}, false);
            pathsAlone.set(layer::optimalPath, true);
            drawMap(painter, {.scene = *scene,
                              .camera = camera,
                              .theme = theme,
                              .timeline = timeline ? &*timeline : nullptr,
                              .options = pathsAlone,
                              .scale = scale});
        });
}

void showQuestion(Kit& kit, Prompts& prompts) {
    const Prompt& question = *prompts.question();
    std::vector<std::string_view> labels(question.answers.size());
    std::ranges::transform(question.answers, labels.begin(),
                           [](const Answer& answer) -> std::string_view { return answer.label; });
    std::optional<std::size_t> answer;
    dialog(kit, question.title, 500, [&] {
        paragraph(kit, question.text);
        answer = showPreviews(kit, question.answers);
        if (const auto pressed = dialogButtons(kit, labels)) answer = pressed;
    });
    if (answer) prompts.answer(*answer);
}

}  // namespace astarlab
