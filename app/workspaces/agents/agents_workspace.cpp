#include "workspaces/agents/agents_workspace.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "agents/staging.hpp"
#include "session/crowd_edits.hpp"
#include "skirmish/sample_battle.hpp"
#include "ui/kit/widgets.hpp"
#include "views/crowd/skirmish_layers.hpp"

namespace astarlab {
namespace {

/// On a large map, units would be specks. This zooms in as far as keeps all the points in view.
void closeInOn(Camera& camera, std::span<const Point> points) {
    constexpr double margin = 8;
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    const Rect viewport = camera.viewport();
    const double cellSize = std::min(viewport.width / (right.x - left.x + 2 * margin),
                                     viewport.height / (bottom.y - top.y + 2 * margin));
    camera.fit();
    if (cellSize < 1.3 * camera.cellSize()) return;
    camera.zoom(cellSize / camera.cellSize(), viewport.center());
    camera.pan(viewport.center() -
               camera.toPixel({(left.x + right.x) / 2, (top.y + bottom.y) / 2}));
}

}  // namespace

AgentsWorkspace::AgentsWorkspace(const WorkspaceContext& context) : Workspace(context) {
    actions.add(Action::Play, [this] { shownCrowd().togglePlaying(); });
    actions.add(Action::StepForward, [this] { shownCrowd().step(); });
    actions.add(Action::ToStart, [this] { shownCrowd().restart(); });
    actions.add(Action::Faster, [this] { shownCrowd().setSpeed(shownCrowd().speed() + 1); });
    actions.add(Action::Slower, [this] { shownCrowd().setSpeed(shownCrowd().speed() - 1); });
    actions.add(
        Action::ClearRegion, [this] { removeSelected(document_, ui_.focus.crowd); },
        [this] { return !ui_.focus.crowd.empty() && !ui_.focus.selection; });
    actions.add(Action::SelectUnits, [this] {
        ui_.focus.crowd = {UnitNumbers(crowdOf(document_.scene()).units.size())};
        std::iota(ui_.focus.crowd.units.begin(), ui_.focus.crowd.units.end(), 0);
    });
}

Claim AgentsWorkspace::claim(const Scene& scene) const {
    if (session_.files.isAside()) return Claim::Leave;
    return openIf(battleOf(scene).exists() ||
                  (!crowdOf(scene).units.empty() && scene.workspace.empty()));
}

void AgentsWorkspace::sceneOpened() {
    const Battle& battle = battleOf(document_.scene());
    if (document_.generation() == waitingGeneration_) {
        ui_.focus.crowd = waitingSelection_;
    } else if (battle.exists()) {
        // Show what the skirmish is about: the danger to a cautious side, or a boss's decisions.
        choice_.side = 0;
        options.set(layer::danger, battle.sides[0].caution > 0);
        const auto boss = std::ranges::find_if(battle.fighters, [&](const FighterPlan& plan) {
            return !battle.types[plan.type].tree.empty();
        });
        if (boss != battle.fighters.end())
            ui_.focus.crowd.units = {static_cast<std::size_t>(boss - battle.fighters.begin())};
    }
}

void AgentsWorkspace::update(double seconds, bool shown) {
    const Scene& scene = document_.scene();
    // A picture that is being exported reads the simulation from another thread.
    if (!session_.fileTask.busy())
        preview_.update(document_, seconds,
                        shown && role == Role::Tab && isEmpty() && ui_.toolbox.tool != Tool::Unit);
    if (!session_.files.isAside()) {
        ui_.notice.reset();
        odds_.update(document_);
    }
    if (!ui_.pointer.dragging()) ui_.focus.crowd.marquee.reset();
    ui_.focus.crowd.keepWithin(crowdOf(scene), battleOf(scene).exists() ? 2 * maxFighters : 0);
    if (std::ranges::count(scene.profiles, choice_.newUnit.profile, &Profile::name) == 0)
        choice_.newUnit.profile.clear();
}

bool AgentsWorkspace::isEmpty() const {
    return crowdOf(document_.scene()).units.empty() && !battleOf(document_.scene()).exists();
}

void AgentsWorkspace::startCrowd() {
    session_.fileTask.start(
        "start a crowd", [this, scene = document_.snapshot()]() -> FileTask::Finish {
            return [this, units = sampleUnits(*scene)] {
                document_.apply("starting a crowd",
                                [&](Scene& edited) { addSampleUnits(edited, units); });
                std::vector<Point> points;
                for (const UnitPlan& unit : units)
                    points.insert(points.end(), {unit.at, *unit.goal});
                closeInOn(ui_.camera, points);
                playback_.crowd.playFromStart();
            };
        });
}

void AgentsWorkspace::startSkirmish() {
    session_.fileTask.start(
        "start a skirmish", [this, scene = document_.snapshot()]() -> FileTask::Finish {
            return [this, battle = sampleBattle(*scene)] {
                document_.apply("starting a skirmish",
                                [&](Scene& edited) { edited.sections.set(battle); });
                std::vector<Point> points;
                points.reserve(battle.fighters.size());
                for (const FighterPlan& fighter : battle.fighters) points.push_back(fighter.at);
                closeInOn(ui_.camera, points);
                playback_.crowd.playFromStart();
            };
        });
}

const Fighter* AgentsWorkspace::selectedFighter() const {
    const Skirmish* skirmish = playback_.crowd.skirmish();
    return skirmish != nullptr ? watchedFighter(*skirmish, ui_.focus.crowd) : nullptr;
}

/// The skirmish waits, with its unsaved edits, until the user comes back to this tab.
void AgentsWorkspace::openFightersSearch() {
    const Fighter* fighter = selectedFighter();
    if (fighter == nullptr || ui_.front != this) return;
    const Skirmish& skirmish = *playback_.crowd.skirmish();
    std::optional<Scene> search = skirmish.searchOf(fighter->number());
    if (!search)
        return session_.prompts.mention(capitalized(skirmish.field().nameOf(*fighter)) +
                                        " is going nowhere, so it has no search");
    waitingGeneration_ = document_.generation();
    waitingSelection_ = ui_.focus.crowd;
    if (odds_.measuring()) odds_.stop();
    session_.files.showAside(std::move(*search), "search.json");
    ui_.notice = {"The skirmish waits. Edits here do not change it.", "Back to the skirmish",
                  [this] { ui_.front = this; }};
}

std::vector<ToolButton> AgentsWorkspace::tools() const {
    std::vector<ToolButton> all = mapToolsAnd(
        {{Tool::Unit, icon::unit, "Click, or drag for a row. The right button sends them."},
         {Tool::Door, icon::door, "Drag across a gap. A click of the pointer opens it."},
         {Tool::Box, icon::box, "Drag from one end of its path to the other."},
         {Tool::Disc, icon::disc, "Drag from one end of its path to the other."}});
    all.front().help = "Selects units and sends them. The middle button or Ctrl pans.";
    return all;
}

GestureContext AgentsWorkspace::gestureContext() {
    return {document_, playback_.crowd, ui_.camera,         ui_.toolbox.tool,
            choice_,   ui_.focus.crowd, ui_.pointer.reach()};
}

Drag AgentsWorkspace::beginDrag(Button button, Modifiers modifiers) {
    if (SpaceGesture own = crowdGesture(gestureContext(), button, modifiers, ui_.pointer.pixel()))
        return {.overPixels = std::move(own)};
    return {ui_.pointer.forPainting(button, modifiers)};
}

void AgentsWorkspace::click(Modifiers modifiers) {
    const std::vector<std::size_t> before = ui_.focus.crowd.units;
    clickAmongUnits(gestureContext(), ui_.pointer.aim().point, modifiers.shift);
    if (before == ui_.focus.crowd.units) openFightersSearch();
}

MapView AgentsWorkspace::view(const Theme& theme) const {
    MapView map = Workspace::view(theme);
    map.crowd = (preview_.ready() ? preview_.crowd() : playback_.crowd).simulation();
    map.skirmish = playback_.crowd.skirmish();
    map.watchedSide = selectedFighter() != nullptr ? selectedFighter()->plan.side : choice_.side;
    return map;
}

Message AgentsWorkspace::message(const Theme& theme) {
    if (!preview_.ready()) return crowdMessage(theme, playback_.crowd);
    return plainMessage(theme, "A preview.",
                        "Start a crowd to keep these units, or place your own with the unit tool.");
}

Subtitle AgentsWorkspace::subtitle(const Theme& theme) {
    Subtitle words = Workspace::subtitle(theme);
    if (const Simulation* simulation = playback_.crowd.simulation())
        words.sentence += " " + simulation->world().latestEvent.text;
    return words;
}

void AgentsWorkspace::drawLayerSwitches(Kit& kit) {
    if (!battleOf(document_.scene()).exists())
        return showLayerSwitches(kit, options,
                                 {layer::unitPaths, layer::flowField, layer::covered,
                                  layer::avoidance, layer::formations});
    showLayerSwitches(kit, options,
                      {layer::states, layer::viewCones, layer::ranges, layer::targets,
                       layer::scores, layer::danger, layer::unitPaths.worded("Paths")});
}

void AgentsWorkspace::drawPanels(Kit& kit, Rect rect) {
    kit.panel("agents right", rect, 16, [&] {
        const bool fights = battleOf(document_.scene()).exists();
        if (fights && !ui_.focus.crowd.door && !ui_.focus.crowd.obstacle)
            return drawSkirmishPages(kit);
        if (isEmpty()) drawStartButtons(kit);
        heading(kit, "Crowd");
        showCrowdSettings(kit, editor_);
        showCrowdSelection(kit, editor_, ui_.focus.crowd, choice_.newUnit);
        if (!fights && !isEmpty()) drawFindings(kit);
    });
}

void AgentsWorkspace::drawStartButtons(Kit& kit) {
    heading(kit, "On this level");
    const bool ready = playback_.crowd.simulation() != nullptr && !session_.fileTask.busy();
    if (button(
            kit, "Start a crowd", kit.row(30),
            {.emphasis = Emphasis::Primary,
             .enabled = ready,
             .tooltip = "Adds a group of units for each profile, and sends them across the level"}))
        startCrowd();
    kit.row(6);
    if (button(
            kit, "Start a skirmish", kit.row(30),
            {.enabled = ready, .tooltip = "Adds two equal sides, with a squad for each profile"}))
        startSkirmish();
    kit.row(4);
}

void AgentsWorkspace::drawLessonPanel(Kit& kit) {
    showCrowdSettings(kit, editor_);
    drawFindings(kit);
}

/// The selected unit's state and log, or else the counts of stuck units.
void AgentsWorkspace::drawFindings(Kit& kit) const {
    const Simulation* simulation = playback_.crowd.simulation();
    const std::vector<std::size_t>& selected = ui_.focus.crowd.units;
    if (simulation == nullptr) return;
    if (selected.size() != 1 || selected[0] >= simulation->units().size())
        return showStuckCounts(kit, simulation->world().counts);
    heading(kit, "State and log");
    showUnitLog(kit, simulation->units()[selected[0]], simulation->world().tick);
}

void AgentsWorkspace::drawSkirmishPages(Kit& kit) {
    const Skirmish* skirmish = playback_.crowd.skirmish();
    const Fighter* watched = selectedFighter();
    // The page follows what the user selects.
    if (std::exchange(selected_, ui_.focus.crowd.units) != ui_.focus.crowd.units &&
        (watched != nullptr || page_ == Page::Unit))
        page_ = watched != nullptr ? Page::Unit : Page::Tactics;
    if (std::exchange(tool_, ui_.toolbox.tool) != Tool::Unit && tool_ == Tool::Unit)
        page_ = Page::Types;

    heading(kit, "Skirmish");
    choose(kit, kit.row(26), {"Tactics", "Types", "Unit", "Log"}, page_);
    kit.row(6);
    if (page_ == Page::Tactics) return showTactics(kit, editor_, choice_, odds_);
    if (page_ == Page::Types) return showUnitTypes(kit, editor_, choice_, tool_ == Tool::Unit);
    if (page_ == Page::Log && skirmish != nullptr) return showBattleLog(kit, *skirmish);
    if (watched == nullptr) return hint(kit, "Click a unit to see its scores and its decisions.");
    if (showFighter(kit, *skirmish, *watched)) openFightersSearch();
}

}  // namespace astarlab
