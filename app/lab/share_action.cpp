#include "lab/share_action.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "explain/marking.hpp"
#include "formats/file_text.hpp"
#include "scene/text.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/lessons/lesson_sharing.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"

namespace astarlab {
namespace {

/// Nothing if the workspace shows neither a search nor units.
std::optional<SharedPage> pageInView(Workspace& workspace) {
    const Picture picture = workspace.picture(lightTheme());
    if (picture.views.empty()) return std::nullopt;
    const MapView& first = picture.views.front();
    SharedPage page = {
        .text = first.scene.note,
        .scene = first.crowd != nullptr ? first.crowd->world().scene : workspace.shownScene(),
        .labels = picture.labels,
        .options = first.options,
        .focus = {.crowd = first.focus.crowd},
        .plays = true};
    page.options.in3d = false;  // only the flat view can be played
    if (workspace.sidePanel == SidePanel::Heap || workspace.sidePanel == SidePanel::Code)
        page.panel = workspace.sidePanel;
    for (const MapView& view : picture.views) {
        const Timeline* timeline = view.anyTimeline();
        if (timeline != nullptr && (page.runs.empty() || !view.asTree))
            page.runs.push_back(timeline->sharedRun());
    }
    return page.runs.empty() && first.crowd == nullptr ? std::nullopt : std::optional(page);
}

struct ShareChoice {
    std::string title;
    SharedPage page;
    std::optional<Lesson> lesson;  ///< whose page is open
    bool onlyThisView = false;
    bool predicts = false;

    bool sharesLesson() const { return lesson && !onlyThisView; }
    bool canPredict() const {
        return sharesLesson() || (page.runs.size() == 1 && !page.scene->model &&
                                  whyNotPredictable(*page.runs.front()).empty());
    }

    std::string write(const std::filesystem::path& assets, Typeface& typeface) const {
        std::vector<SharedPage> pages = sharesLesson() ? sharedPagesOf(*lesson) : std::vector{page};
        if (predicts && sharesLesson()) {
            offerPrediction(pages);
        } else if (predicts && canPredict()) {
            pages.front().panel = SidePanel::Predict;
            pages.front().plays = false;
        }
        return writeWebPage(title, pages, assets, typeface);
    }
};

Dialog shareDialog(ShareChoice choice, std::function<void(const ShareChoice&)> chosen) {
    auto show = [choice = std::move(choice), chosen = std::move(chosen)](Kit& kit) mutable {
        textField(kit, "Title", labelledRow(kit, "Title"), choice.title);
        if (choice.lesson) {
            const std::string whole =
                fmt::format("The lesson's {}", countText(choice.lesson->pages.size(), "page"));
            choose(kit, labelledRow(kit, "Share"), {whole, "Only this view"}, choice.onlyThisView);
        }
        if (!choice.sharesLesson())
            textField(kit, "Text", labelledRow(kit, "Text", "What students read beside the map"),
                      choice.page.text);
        if (choice.canPredict())
            checkbox(kit, "Let students predict each step", kit.row(30), choice.predicts);
        hint(kit,
             "One HTML file that plays in any browser, with no network. Send it, or put it on "
             "your course's site.");
        return finishWith(kit, "Save…", [&] {
            chosen(choice);
            return true;
        });
    };
    return {"Share as a web page", 520, std::move(show)};
}

}  // namespace

void addShareAction(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts) {
    const auto save = [context, &fonts](const ShareChoice& choice) {
        context.session.exportAs("Save the web page", ".html", {".html"},
                                 [choice, &fonts, assets = context.session.folders.assets](
                                     const std::filesystem::path& /*path*/) {
                                     Typeface typeface(fonts);
                                     return choice.write(assets, typeface);
                                 });
    };
    const auto ask = [context, &tabs, save] {
        ShareChoice choice = {context.session.document.scene().title, *pageInView(tabs.content())};
        if (choice.title.empty()) choice.title = "A search, step by step";
        if (const Course& course = tabs.get<LessonsWorkspace>().course; course.place()) {
            choice.lesson = course.lessons()[course.place()->lesson];
            choice.title = choice.lesson->title;
        }
        context.ui.dialog = shareDialog(std::move(choice), save);
    };
    tabs.windowActions.add(Action::Share, ask,
                           [&tabs] { return pageInView(tabs.content()).has_value(); });
}

}  // namespace astarlab
