#include "workspaces/debug/debug_workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "diagnosis/log_run.hpp"
#include "explain/findings.hpp"
#include "explain/why.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/h_table.hpp"
#include "formats/logs/log_files.hpp"
#include "formats/text_grid.hpp"
#include "scene/presets.hpp"
#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

/// Whether pasted text is a search of this scene, and not a map to open.
bool isLogOf(const std::string& text, const Scene& scene) {
    try {
        // On a graph, an edge list names nodes as a log does.
        if (scene.graph && isGraphTable(text, {}) && text.find('=') == std::string::npos)
            return false;
        return std::ranges::any_of(readLog(text.substr(0, text.rfind('\n', 20'000)), scene),
                                   [](const Log& log) {
                                       return log.expansions.size() + log.path.size() > 1 &&
                                              !log.columns.starts_with("columns");
                                   });
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

DebugWorkspace::DebugWorkspace(const WorkspaceContext& context) : SearchWorkspace(context) {
    options.set({layer::arrows, layer::pulledPath, layer::funnel}, false);
    options.set({layer::overestimates, layer::inconsistent}, true);
    options.heat = Heat::Accuracy;
    sidePanel = SidePanel::Audit;

    playback_.search.player().stopAt(
        [this](const Run& run, std::size_t after, std::size_t through) {
            return ui_.front == this ? breakpoints_.firstHit(run, after, through) : std::nullopt;
        });
    const auto target = [this] { return ui_.focus.hovered ? ui_.focus.hovered : ui_.focus.pinned; };
    actions.add(
        Action::BreakOnCell, [this, target] { breakpoints_.toggle(*target()); },
        [target] { return target().has_value(); });
    const auto runToBreakpoint = [this] {
        if (!player().runToStop())
            session_.prompts.mention("No breakpoint was met before the end.");
    };
    actions.add(Action::Continue, runToBreakpoint,
                [this] { return breakpoints_.any() && timeline() != nullptr; });
    globalActions.add(Action::FindCounterexample, [this] { startCounterexampleSearch(); });
    globalActions.add(Action::CheckLog, [this] {
        chooseFile("Open my program's output", [this](const fs::path& path) {
            logWatch_.openFile(path);
            showLogPage();
        });
    });
    globalActions.add(Action::OpenHTable, [this] {
        chooseFile("Audit a table of H", [this](const fs::path& path) { openHTable(path); });
    });
    globalActions.add(
        Action::TestProgram,
        [this] {
            showLogPage();
            ui_.dialog = tester_.dialog();
        },
        [this] { return !tester_.busy(); });
    actions.add(
        Action::FirstWrongStep, [this] { player().seek(*logWatch_.wrongStep()); },
        [this] { return logWatch_.wrongStep().has_value(); });
}

void DebugWorkspace::sceneOpened() {
    SearchWorkspace::sceneOpened();
    breakpoints_.clearNodes();
    finder_.cancel();
}

void DebugWorkspace::update(double seconds, bool shown) {
    formula.follow(document_.scene());
    if (!shown && logWatch_.isOpen()) logWatch_.close();
    logWatch_.update(document_, shownScene(), search_, seconds);
    tester_.update();
    SearchWorkspace::update(seconds, shown);
    offerCounterexample();
}

void DebugWorkspace::showLogPage() {
    ui_.front = this;
    page_ = Page::Log;
}

void DebugWorkspace::chooseFile(std::string title, std::function<void(const fs::path&)> chosen) {
    session_.prompts.askPath({.title = std::move(title),
                              .folder = session_.files.folder(),
                              .extensions = {".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml",
                                             ".txt", ".log", ".out", ".path"},
                              .chosen = std::move(chosen)});
}

void DebugWorkspace::openHTable(const fs::path& path) {
    session_.fileTask.start(
        "read the table of H in " + pathText(path.filename()),
        [this, path, scene = document_.snapshot()]() -> FileTask::Finish {
            const auto table = std::make_shared<const std::vector<double>>(
                readHTable(decodeLog(readBytes(path)), *scene));
            return [this, table] {
                document_.apply("using a table of H",
                                [&](Scene& edited) { edited.settings.hTable = table; });
                ui_.front = this;
                page_ = Page::Audit;
                session_.prompts.mention(
                    "The table holds for this map and this goal. It is not saved with the scene.");
            };
        });
}

void DebugWorkspace::openFailure(const ProgramFailure& failure) {
    session_.files.afterGuardingWork([this, failure] {
        session_.files.show(*failure.scene, "failure.json");
        document_.markUnsaved();
        if (!failure.answer.readings.empty())
            logWatch_.openText("Your program's output", failure.answer.output);
        showLogPage();
    });
}

bool DebugWorkspace::openDropped(const fs::path& path) {
    if (!isLogFile(path) || isRosMapFile(path) ||
        !has(document_.scene(), &Capabilities::coordinates))
        return false;
    logWatch_.openFile(path);
    showLogPage();
    return true;
}

bool DebugWorkspace::openPasted(const std::string& text) {
    const bool expected = ui_.front == this && page_ == Page::Log && !isTextGrid(text);
    if (!has(document_.scene(), &Capabilities::coordinates) ||
        !(expected || isLogOf(text, document_.scene())))
        return false;
    logWatch_.openText("Pasted output", text);
    showLogPage();
    return true;
}

void DebugWorkspace::startCounterexampleSearch() {
    // With a log open, it is the user's own H that is in question.
    Scene scene = *shownScene();
    if (logWatch_.diagnosis()) scene.settings = settingsOf(*logWatch_.diagnosis());
    finder_.request([scene = std::move(scene)](RunProgress& progress) {
        return findCounterexample(scene, &progress.cancellation);
    });
}

void DebugWorkspace::offerCounterexample() {
    const auto outcome = finder_.poll();
    if (!outcome) return;
    if (!outcome->result || !outcome->result->scene) {
        session_.prompts.tell("No counterexample", outcome->result
                                                       ? counterexampleText(*outcome->result)
                                                       : capitalized(outcome->error) + ".");
        return;
    }
    const auto scene = std::make_shared<const Scene>(labelledScene(*outcome->result));
    const auto open = [this, scene] {
        session_.files.afterGuardingWork([this, scene] {
            session_.files.show(*scene, "counterexample.json");
            document_.markUnsaved();
        });
    };
    const auto save = [this, scene] {
        session_.exportAs("Save the counterexample", "-counterexample.json", {".json"},
                          [scene](const fs::path& path) { return encodeScene(*scene, path).text; });
    };
    std::string changes;
    for (const auto& [key, value] : changesBetween({}, scene->settings))
        changes += fmt::format("{}{} {}", changes.empty() ? "\nSettings: " : "; ", key, value);
    session_.prompts.ask(
        {"A counterexample",
         counterexampleText(*outcome->result) + changes,
         {{"Open it", open, scene, std::make_shared<const Run>(scene, RunOptions{.record = true})},
          {"Save as…", save},
          {"Not now"}}});
}

MapView DebugWorkspace::view(const Theme& theme) const {
    MapView map = SearchWorkspace::view(theme);
    map.breakpoints = breakpoints_.nodes();
    if (const auto& diagnosis = logWatch_.diagnosis(); diagnosis && map.timeline != nullptr) {
        map.options.set(layer::optimalPath, true);
        const Finding* first = diagnosis->findings.empty() ? nullptr : &diagnosis->findings.front();
        if (first != nullptr && map.timeline->step() >= logWatch_.wrongStep().value_or(0))
            map.fault = first->evidence;
        if (!diagnosis->cost) map.brokenPath = diagnosis->path;
    }
    return map;
}

Message DebugWorkspace::message(const Theme& theme) {
    return logWatch_.isOpen() ? logMessage(theme, logWatch_, ui_.commands)
                              : SearchWorkspace::message(theme);
}

void DebugWorkspace::drawCanvas(Kit& kit, Rect room) {
    if (has(document_.scene(), &Capabilities::squareCells) && !logWatch_.isOpen() &&
        !document_.scene().settings.hTable)
        showFormula(kit, cutTop(room, kit.px(formulaHeight)), formula, document_, timeline());
    drawBanner(kit, room);
    const int lines = room.width < kit.px(800) ? 3 : 2;
    drawExplanation(kit, cutBottom(room, kit.lineHeight(TextKind::Small) * lines + kit.px(12)));
    drawMapAndLegend(kit, room);
}

void DebugWorkspace::drawExplanation(Kit& kit, const Rect& rect) const {
    const auto& insight = auditor_.insight();
    const std::optional<NodeId> node = inspectedNode(timeline(), ui_.focus);
    kit.fill(rect, kit.theme().panel, 8);
    const bool known =
        node && insight && timeline() != nullptr && insight->run == timeline()->sharedRun();
    const std::string text =
        known ? explainNode(*timeline(), *insight, *node)
              : "Why this node, and not that one? Point at any node, at any step.";
    const double width = rect.width - kit.px(24);
    kit.paragraph(
        centered(rect, width,
                 std::min(rect.height, kit.paragraphHeight(text, width, TextKind::Small))),
        text, known ? Look{TextKind::Small} : kit.muted(TextKind::Small));
}

void DebugWorkspace::drawLayerSwitches(Kit& kit) {
    showLayerSwitches(kit, options,
                      {layer::sets, layer::numbers, layer::overestimates, layer::inconsistent,
                       layer::heatMap.worded(
                           "H ÷ true cost", "1 is a perfect estimate, and more is an overestimate"),
                       layer::forcedAndTied, layer::allOptimalPaths});
}

void DebugWorkspace::drawPanels(Kit& kit, Rect rect) {
    const Rect foot = cutBottom(rect, kit.px(52));
    kit.panel("debug right", rect, 16, [&] {
        const SettingsEditor editor = settings();
        kit.row(12);
        drawProfileChoice(kit);
        // The settings are those of our own search, which a log has taken the place of.
        if (!logWatch_.isOpen()) {
            showPresets(kit, editor);
            showSettings(kit, editor, {"algorithm", "heuristic"},
                         {"diagonal", "steps", "weight", "ties", "reopen"}, showsMoreSettings_);
            kit.row(6);
        }
        choose(kit, kit.row(28), {"Audit", "Node", "Breaks", "Bugs", "Log"}, page_);
        if (page_ != Page::Node) kit.row(8);
        drawPage(kit);
    });
    kit.panel("debug foot", foot, 16, [&] { drawMainButton(kit); });
}

void DebugWorkspace::drawMainButton(Kit& kit) {
    kit.row(10);
    const Rect place = kit.row(32);
    if (tester_.busy()) {
        if (button(kit, "Stop the test", place,
                   {.label = fmt::format("Testing: {}. Stop", countText(tester_.runs(), "run"))}))
            tester_.cancel();
    } else if (finder_.busy()) {
        if (button(kit, "Looking… Stop", place)) finder_.cancel();
    } else if (logWatch_.isOpen()) {
        actionButton(kit, ui_.commands, Action::TestProgram, place,
                     {.emphasis = Emphasis::Primary});
    } else {
        actionButton(kit, ui_.commands, Action::FindCounterexample, place,
                     {.emphasis = Emphasis::Primary,
                      .tooltip = "A small map on which these settings miss the optimum"});
    }
}

void DebugWorkspace::drawPage(Kit& kit) {
    switch (page_) {
        case Page::Audit: auditor_.drawPanel(kit, player(), ui_.focus, ui_.camera); break;
        case Page::Node:
            showInspector(kit, *shownScene(), player(), ui_.focus);
            showOpenList(kit, timeline(), ui_.focus, ui_.camera);
            break;
        case Page::Breakpoints:
            showBreakpoints(kit, document_.scene(), breakpoints_, condition_, ui_.commands,
                            ui_.focus);
            break;
        case Page::Bugs: showBugSwitches(kit, settings()); break;
        case Page::Log: showLog(kit, logWatch_, ui_.commands); break;
    }
}

}  // namespace astarlab
