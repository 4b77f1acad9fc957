#include "workspaces/lessons/lessons_workspace.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/file_text.hpp"
#include "scene/settings_table.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

bool isBefore(Moment a, Moment b) {
    return std::pair(a.step, a.neighbors.value_or(unlimited)) <
           std::pair(b.step, b.neighbors.value_or(unlimited));
}

void showQuiz(Kit& kit, Course& course) {
    const LessonPage& page = *course.page();
    kit.row(8);
    if (!course.keepsSecret()) return paragraph(kit, page.answer, {.color = kit.theme().good.ink});
    const SettingInfo& bugs = *findSetting("bugs");
    for (const Choice& bug : bugs.choices) {
        if (!page.scene.settings.bugs.any()) break;
        if (button(kit, bug.label, kit.row(28))) {
            course.wrongGuess = bug.label;
            if (bugs.get(page.scene.settings).find(bug.value) != std::string::npos) course.reveal();
        }
        kit.row(4);
    }
    if (!course.wrongGuess.empty())
        paragraph(
            kit,
            fmt::format("It is not \"{}\". Step back and look at the numbers.", course.wrongGuess),
            {TextKind::Small, kit.theme().bad.ink});
    if (button(kit, "Show the answer", kit.row(28), {.emphasis = Emphasis::Link})) course.reveal();
}

void showTask(Kit& kit, const std::string& task) {
    kit.row(8);
    const std::string text = "Try: " + task;
    const Rect box = Kit::pixelRow(
        kit.paragraphHeight(text, Kit::rest().width - 2 * kit.px(8), TextKind::Small) +
        2 * kit.px(8));
    kit.fill(box, kit.theme().accent.wash, 6);
    kit.paragraph(box.inset(kit.px(8)), text, {TextKind::Small, kit.theme().accent.ink});
}

/// The side column of a slide.
void showWords(Kit& kit, Course& course) {
    const LessonPage& page = *course.page();
    kit.row(6);
    const bool answered = !page.answer.empty() && !course.keepsSecret();
    paragraph(kit, answered ? page.answer : page.text,
              {.color = answered ? kit.theme().good.ink : kit.theme().text});
    if (page.question) showQuizQuestion(kit, *page.question, course.attempts());
    kit.row(8);
    if (!page.task.empty() && !answered)
        paragraph(kit, "Try: " + page.task, {TextKind::Small, kit.theme().accent.ink});
}

}  // namespace

LessonsWorkspace::LessonsWorkspace(const WorkspaceContext& context)
    : Workspace(context),
      course(session_.folders.assets / "lessons", session_.folders.settings / "lessons"),
      search_(context),
      navmesh_(context),
      agents_(context) {
    const auto hasPage = [this] { return course.page() != nullptr; };
    actions.add(Action::Advance, [this] { advance(true); }, hasPage);
    actions.add(Action::Retreat, [this] { advance(false); }, hasPage);
    globalActions.add(Action::SavePage, [this] { savePage(); });
    session_.files.divertLessons([this](const std::filesystem::path& path) {
        try {
            openPage({course.add(path), 0});
        } catch (const InputError& error) {
            session_.prompts.tell("Could not open the lesson", error.what());
        }
    });
}

Workspace& LessonsWorkspace::content() {
    const Scene& scene = document_.scene();
    if (scene.model) return navmesh_;
    if (scene.graph || scene.puzzle || pageView_ == PageView::Grid) return search_;
    if (pageView_ == PageView::Agents) return agents_;
    return navmesh_;
}

void LessonsWorkspace::openPage(PagePlace place) {
    const auto open = [this, place] {
        const LessonPage& page = course.lessons()[place.lesson].pages[place.page];
        session_.files.show(
            page.scene, fmt::format("lesson-{}-page-{}.json", place.lesson + 1, place.page + 1));
        course.opened(place, document_);
        ui_.toolbox.tool = Tool::Pointer;
    };
    course.owns(document_) ? open() : session_.files.afterGuardingWork(open);
}

void LessonsWorkspace::sceneOpened() {
    const LessonPage* page = course.owns(document_) ? course.page() : nullptr;
    pageView_ = page != nullptr ? page->view : PageView::Grid;
    content().options = page != nullptr ? page->options : ViewOptions();
    content().sidePanel = page != nullptr ? page->sidePanel : SidePanel::None;
    content().options.set(layer::axes, pageView_ == PageView::Grid);
    if (page == nullptr) return;
    const Scene& scene = document_.scene();
    ui_.focus = {.pinned = page->pinned && !content().needs().mesh
                               ? spaceViewOf(scene).nodeAt(
                                     scene, centerOf(scene.grid.layout(), *page->pinned))
                               : std::nullopt};
    if (page->unit) ui_.focus.crowd.units = {*page->unit};
}

void LessonsWorkspace::update(double seconds, bool shown) {
    Workspace& current = content();
    course.update(document_, current.player());
    current.role = course.keepsSecret() ? Role::Quiz : Role::Page;
    if (course.page() == nullptr) current.role = Role::LessonList;
    for (Workspace* each : std::initializer_list<Workspace*>{&search_, &navmesh_, &agents_})
        each->update(seconds, shown && each == &current);
}

/// A clicker has two buttons: they step through what the page is about, and then turn it.
void LessonsWorkspace::advance(bool forward) {
    const LessonPage& page = *course.page();
    const Timeline* timeline = content().player().timeline();
    if (page.until && timeline != nullptr &&
        (forward ? isBefore(timeline->moment(), page.until->in(*timeline))
                 : isBefore(page.at.in(*timeline), timeline->moment())))
        return ui_.commands.run(forward ? Action::StepForward : Action::StepBack);
    if (forward && course.awaitsAnswer()) return course.reveal();
    if (const auto place = course.neighbor(forward)) return openPage(*place);
    if (forward) session_.prompts.mention("That was the last page of the course.");
}

LessonPage LessonsWorkspace::pageInView() const {
    Workspace& shown = ui_.front->content();
    const Scene& scene = document_.scene();
    LessonPage page = {.title = scene.title,
                       .text = scene.note,
                       .scene = scene,
                       .options = shown.options,
                       .sidePanel = shown.sidePanel};
    if (const auto center = ui_.focus.pinned && !shown.needs().mesh
                                ? spaceViewOf(scene).centerOf(scene, *ui_.focus.pinned)
                                : std::nullopt)
        page.pinned = cellAt(scene.grid.layout(), *center);
    if (shown.needs().mesh) page.view = shown.options.in3d ? PageView::Mesh3d : PageView::Mesh;
    if (shown.needs().crowd) page.view = PageView::Agents;
    if (shown.needs().crowd && ui_.focus.crowd.units.size() == 1)
        page.unit = ui_.focus.crowd.units[0];
    if (const Timeline* timeline = shown.player().timeline())
        page.at = {timeline->atEnd() ? Bookmark::Kind::End : Bookmark::Kind::Step,
                   timeline->moment()};
    return page;
}

void LessonsWorkspace::savePage() {
    const auto save = [this](const std::string& lesson, const LessonPage& page) {
        session_.fileTask.start(
            "save the page",
            [this, lesson, page, folder = course.ownFolder()]() -> FileTask::Finish {
                return [this, path = appendPage(folder, lesson, page)] {
                    const std::size_t index = course.add(path);
                    session_.prompts.mention(fmt::format("Saved as page {} of {}",
                                                         course.lessons()[index].pages.size(),
                                                         pathText(path)));
                };
            });
    };
    const std::vector<Lesson>& lessons = course.lessons();
    const bool hasOwn = !lessons.empty() && lessons.back().file.parent_path() == course.ownFolder();
    ui_.dialog = pageDialog(hasOwn ? lessons.back().title : "My lesson", pageInView(), save);
}

void LessonsWorkspace::present(Kit& kit) {
    Workspace& shown = content();
    const LessonPage* page = course.page();
    if (page == nullptr) return shown.present(kit);
    // A side panel takes the place of the page's text, which then takes the narration's. Once a
    // funnel is being stepped through, its narration matters more.
    const bool textGoesBelow = shown.sidePanel != SidePanel::None && !page->question;
    const Timeline* timeline = shown.player().timeline();
    const bool stepsAFunnel =
        &shown == &navmesh_ && timeline != nullptr && timeline->moment() != page->at.in(*timeline);
    const auto drawWords = [&] {
        if (!textGoesBelow) showWords(kit, course);
        for (const std::string& key : page->controls) showSetting(kit, key, settings());
    };
    const Lesson& lesson = course.lessons()[course.place()->lesson];
    shown.drawSlide(kit, {.title = page->title,
                          .place = fmt::format("{} · {} of {}", lesson.title,
                                               course.place()->page + 1, lesson.pages.size()),
                          .drawWords = drawWords,
                          .text = textGoesBelow && !stepsAFunnel ? page->text : ""});
}

Regions LessonsWorkspace::layOut(const Kit& kit, const Rect& rect) const {
    Regions regions = regionsOf(kit, rect);
    const Rect wider = cutRight(regions.middle, kit.px(56));
    regions.right = {wider.x, wider.y, wider.width + regions.right.width, wider.height};
    return regions;
}

void LessonsWorkspace::drawPanels(Kit& kit, Rect rect) {
    const Rect foot = cutBottom(rect, kit.px(52));
    // Each page has a panel of its own, so that it opens at its top.
    const std::optional<PagePlace>& place = course.place();
    const std::string name =
        place ? fmt::format("page {} {}", place->lesson, place->page) : "lessons";
    kit.panel(name.c_str(), rect, 16,
              [&] { course.page() == nullptr ? drawContents(kit) : drawPage(kit); });
    kit.panel("lesson foot", foot, 16, [&] { drawPageButtons(kit); });
}

void LessonsWorkspace::drawContents(Kit& kit) {
    heading(kit, "Lessons");
    const std::vector<Lesson>& lessons = course.lessons();
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        Rect row = kit.row(30);
        ImGui::PushID(static_cast<int>(i));
        const Touch touch = kit.touch(lessons[i].title, row);
        ImGui::PopID();
        if (touch.clicked) chosen = i;
        if (touch.hovered) kit.fill(row, kit.theme().accent.wash, 6);
        kit.text(cutLeft(row, kit.px(28)), std::to_string(i + 1),
                 {TextKind::Bold, kit.theme().accent.ink, Align::Center});
        kit.text(cutRight(row, kit.px(60)), countText(lessons[i].pages.size(), "page"),
                 kit.muted(TextKind::Small));
        kit.text(row, lessons[i].title);
    }
    for (const std::string& problem : course.problems()) {
        kit.row(6);
        paragraph(kit, problem, {TextKind::Small, kit.theme().bad.ink});
    }
    heading(kit, "For the teacher");
    for (const Action action : {Action::SavePage, Action::Share, Action::Worksheet})
        actionButton(kit, ui_.commands, action, kit.row(28), {.emphasis = Emphasis::Link});
    if (button(kit, "Reload lessons", kit.row(28),
               {.emphasis = Emphasis::Link,
                .tooltip = "Your own are in " + pathText(course.ownFolder())})) {
        course.reload();
    } else if (chosen) {
        openPage({*chosen, 0});
    }
}

void LessonsWorkspace::drawPage(Kit& kit) {
    const LessonPage& page = *course.page();
    const std::size_t lesson = course.place()->lesson;
    kit.row(10);
    Rect row = kit.row(24);
    const bool leaving =
        button(kit, "All lessons", cutRight(row, kit.px(78)), {.emphasis = Emphasis::Link});
    actionButton(kit, ui_.commands, Action::Share, cutRight(row, kit.px(54)),
                 {.label = "Share", .emphasis = Emphasis::Link});
    kit.text(row, fmt::format("{}. {}", lesson + 1, course.lessons()[lesson].title),
             kit.muted(TextKind::Small));
    paragraph(kit, page.title, {TextKind::Large});
    kit.row(4);
    paragraph(kit, page.text);
    if (page.question) {
        showQuizQuestion(kit, *page.question, course.attempts());
        kit.row(4);
        if (!course.scoreText().empty()) hint(kit, course.scoreText());
    }
    for (const std::string& text : page.explanation) {
        kit.row(8);
        paragraph(kit, text, {TextKind::Small});
    }
    if (!page.task.empty()) showTask(kit, page.task);
    if (!page.answer.empty()) showQuiz(kit, course);
    kit.row(8);
    for (const std::string& key : page.controls) showSetting(kit, key, settings());
    content().drawLessonPanel(kit);
    if (leaving) course.close();
}

void LessonsWorkspace::drawPageButtons(Kit& kit) {
    kit.row(10);
    Rect row = kit.row(32);
    const bool open = course.page() != nullptr;
    actionButton(kit, ui_.commands, Action::Present, open ? cutLeft(row, kit.px(80)) : row,
                 {.label = "Present", .emphasis = open ? Emphasis::Usual : Emphasis::Primary});
    if (!open) return;
    const PagePlace place = *course.place();
    const std::optional<PagePlace> next = course.neighbor(true);
    const std::optional<PagePlace> back = course.neighbor(false);
    const bool onwards = button(
        kit, "Next", cutRight(row, kit.px(96)),
        {next && next->page == 0 ? "Next lesson" : "Next", Emphasis::Primary, next.has_value()});
    cutRight(row, kit.px(6));
    const bool backwards =
        button(kit, "Back", cutRight(row, kit.px(60)), {.enabled = back.has_value()});
    kit.text(row,
             fmt::format("{} of {}", place.page + 1, course.lessons()[place.lesson].pages.size()),
             kit.muted(TextKind::Small, Align::Center));
    if (onwards || backwards) openPage(onwards ? *next : *back);
}

}  // namespace astarlab
