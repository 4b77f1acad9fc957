#include "workspaces/lessons/lesson_sharing.hpp"

#include <memory>

#include "explain/marking.hpp"
#include "views/space_view.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

SharedPage sharedPageOf(const LessonPage& page) {
    // What the page asks the reader to try needs the program, so it is left out.
    SharedPage shared = {.title = page.title,
                         .text = page.text,
                         .explanation = page.explanation,
                         .answer = page.answer,
                         .question = page.question,
                         .scene = std::make_shared<const Scene>(page.scene),
                         .options = page.options,
                         .panel = page.sidePanel,
                         .plays = page.plays,
                         .advises = false};
    const Scene& scene = page.scene;
    const bool onGrid = has(scene, &Capabilities::cells);
    if (onGrid && page.view == PageView::Agents) {
        if (page.unit) shared.focus.crowd.units = {*page.unit};
        shared.plays = true;
        return shared;
    }
    RunOptions wanted = {.record = true, .needsEnds = false};
    if (scene.model || (onGrid && page.view != PageView::Grid)) {
        wanted.mesh = {page.options.shows(layer::gridPaths), page.options.in3d};
    } else if (page.pinned) {
        shared.focus.pinned =
            spaceViewOf(scene).nodeAt(scene, centerOf(scene.grid.layout(), *page.pinned));
    }
    const auto& run = shared.runs.emplace_back(std::make_shared<const Run>(shared.scene, wanted));
    shared.opensAt = page.at.in(Timeline(run));
    if (shared.panel == SidePanel::Predict && !whyNotPredictable(*run).empty())
        shared.panel = SidePanel::List;
    return shared;
}

}  // namespace

std::vector<SharedPage> sharedPagesOf(const Lesson& lesson) {
    std::vector<SharedPage> pages;
    pages.reserve(lesson.pages.size());
    for (const LessonPage& page : lesson.pages) pages.push_back(sharedPageOf(page));
    return pages;
}

}  // namespace astarlab
