#include "views/legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "scene/text.hpp"
#include "search/fast/hierarchy.hpp"
#include "views/crowd/crowd_layers.hpp"
#include "views/crowd/skirmish_layers.hpp"
#include "views/crowd/unit_shapes.hpp"
#include "views/mesh/mesh_canvas.hpp"
#include "views/square/cell_colors.hpp"
#include "views/square/move_marks.hpp"
#include "world/palette.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {
namespace {

using Entry = LegendEntry;

class Entries {
public:
    Entries(Painter& painter, const MapView& view)
        : painter_(painter), view_(view), theme_(view.theme), unit_(view.scale) {}

    std::vector<Entry> list() {
        if (view_.asTree) return listForTree();
        if (view_.scene.puzzle) return {};
        if (const auto scale = heatScale(view_)) addHeat(*scale);
        if (theme_.grayscale && !view_.shows(layer::heatMap)) addTerrains();
        if (view_.tuning) addTuning(*view_.tuning);
        if (view_.scene.grid.hilly() && !view_.options.in3d) addHills();
        if (!view_.mesh) addMoveRules();
        if (view_.mesh && view_.mesh->timeline != nullptr) addMesh(*view_.mesh->timeline);
        if (view_.skirmish != nullptr) addSkirmish(*view_.skirmish);
        if (view_.crowd != nullptr && view_.skirmish == nullptr) addCrowd(*view_.crowd);
        if (view_.timeline == nullptr) return entries_;
        if (view_.shows(layer::sets)) addSets();
        if (view_.hasMargin())
            addBox(view_.timeline->run().settings().moves.size > 1 ? "The unit does not fit"
                                                                   : "Too near a wall",
                   {blend(theme_.ground.rgb, theme_.wall.rgb, marginWeight)});
        if (view_.timeline->currentNode()) addBox("Current", none, theme_.text);
        if (view_.insight != nullptr) addAudit(view_.insight->audit.summary);
        addShortcuts(view_.timeline->run());
        addFindings();
        if (showsNearestApproach(view_)) addLine("Nearest approach", dashed());
        if (view_.timeline->phase() != Phase::Search && view_.timeline->run().found()) addPaths();
        return entries_;
    }

private:
    static constexpr Color none = {0, 0};

    Stroke dashed() const { return {theme_.rawPath, 2.2 * unit_, 10 * unit_}; }

    void addBox(std::string label, Color fill, Color edge = none, double radius = 4) {
        entries_.push_back(
            {std::move(label), 16, [=, &painter = painter_, unit = unit_](const Rect& sample) {
                 painter.fillBox(sample, fill, radius * unit);
                 painter.strokeBox(sample, {edge, 1.5 * unit}, radius * unit);
             }});
    }

    void addLine(std::string label, Stroke stroke) {
        entries_.push_back({std::move(label), 26, [=, &painter = painter_](const Rect& sample) {
                                painter.strokeSegment({sample.x, sample.center().y},
                                                      {sample.right(), sample.center().y}, stroke);
                            }});
    }

    /// For a mark of the audit, which small cells have as a tint.
    void addAuditMark(std::string label, Color color, bool arrow) {
        if (view_.scene.graph) return addLine(std::move(label), {color, 2 * unit_});
        if (!view_.showsShapes())
            return addBox(std::move(label), laidOver(theme_.ground, color.faded(0.4)));
        entries_.push_back(
            {std::move(label), 16, [=, &painter = painter_, unit = unit_](const Rect& sample) {
                 const auto at = [&](double x, double y) {
                     return sample.center() + Point{x, y} * unit;
                 };
                 if (arrow) painter.strokeSegment(at(-6, 0), at(2, 0), {color, 1.5 * unit});
                 painter.fillTriangle(arrow ? Triangle{at(8, 0), at(1, 3.5), at(1, -3.5)}
                                            : Triangle{at(0, -4), at(-5, 4), at(5, 4)},
                                      color);
             }});
    }

    void addHeat(HeatScale scale) {
        constexpr std::array<std::string_view, 5> names = {"F", "G", "H", "Terrain cost",
                                                           "H ÷ true cost,"};
        const std::string name(names[static_cast<std::size_t>(view_.options.heat)]);
        addRamp(name + " " + numberText(scale.least, 2) + " to " + numberText(scale.most, 2),
                heatColor);
    }

    void addRamp(std::string label, Color (*colorAt)(double share)) {
        entries_.push_back({std::move(label), 64, [colorAt, &painter = painter_](const Rect& box) {
                                Image ramp(32, 1);
                                for (int x = 0; x < ramp.width(); ++x)
                                    ramp.row(0)[x] = colorAt(x / 31.0).rgb;
                                painter.image(ramp, box);
                            }});
    }

    /// A shade of gray does not suggest grass or water, as a colour does.
    void addTerrains() {
        constexpr std::size_t most = 8;
        const std::vector<Terrain>& terrains = view_.scene.grid.terrains();
        const std::vector<std::size_t> counts = countCells(view_.scene.grid);
        for (std::size_t id = 0; id < terrains.size() && entries_.size() < most; ++id) {
            const Terrain& terrain = terrains[id];
            if (counts[id] > 0 && !terrain.blocked && linePrice(terrain) != 1)
                addBox(capitalized(terrain.name) + ", cost " + numberText(linePrice(terrain), 2),
                       theme_.colorOf(terrain), theme_.border, 0);
        }
    }

    void addMoveRules() {
        const Grid& grid = view_.scene.grid;
        if (view_.apparentCell() >= leastCellWithChevrons && hasOneWayCells(grid))
            entries_.push_back({"One-way", 16,
                                [&painter = painter_,
                                 stroke = Stroke{theme_.text, 2 * unit_}](const Rect& sample) {
                                    drawChevron(painter, sample.center(), {0, sample.width * 0.17},
                                                stroke);
                                }});
        if (!grid.links().empty()) addBox("Link, with its cost", none, linkColor);
        const bool showsWallCost =
            (view_.timeline != nullptr && view_.timeline->run().settings().moves.wallCost > 0) ||
            (view_.tuning && view_.tuning->results && view_.tuning->results->softCosts);
        if (showsWallCost || !grid.extraCosts().empty())
            addBox("Added cost", laidOver(theme_.ground, softCostTint(4)), none, 0);
    }

    void addTuning(const TuningView& tuning) {
        if (tuning.traffic && !view_.shows(layer::trafficChange)) {
            addRamp("Up to " + countText(tuning.traffic->most, "trip") + "; quiet cells are pale",
                    trafficColor);
        } else if (tuning.traffic && tuning.traffic->largestShift > 0) {
            addRamp("Up to " + countText(tuning.traffic->largestShift, "trip") + " lost or gained",
                    [](double share) { return shiftColor(2 * share - 1); });
        }
        if (!tuning.results) return;
        const RouteResults& results = *tuning.results;
        if (view_.shows(layer::impassable) && !results.barred.empty()) {
            const std::string& profile = results.request.profile;
            addBox(profile.empty() ? "The unit does not fit" : "Closed to " + profile,
                   {blend(theme_.ground.rgb, theme_.wall.rgb, marginWeight)});
        }
        for (std::size_t i = 0; results.range && i < results.range->counts.size(); ++i) {
            const Color band = rangeColor(theme_, static_cast<int>(i + 1));
            addBox("Turn " + countText(i + 1) + ": " + countText(results.range->counts[i], "cell"),
                   laidOver(theme_.ground, band), {band.rgb}, 0);
        }
        if (!view_.shows(layer::routes) || results.states.empty()) return;
        const Color color = routeColor(theme_, tuning.selected);
        addLine("Best path", {color, 3 * unit_});
        if (std::ranges::any_of(results.states, [](const RouteState& state) {
                return state.desired && !state.met;
            }))
            addLine("Desired route", {color, 2.4 * unit_, 13 * unit_});
        if (tuning.selected < results.routes.size() && results.routes[tuning.selected].corridor)
            addBox("Corridor", none, color, 8);
        if (view_.shows(layer::previousRoutes) && !results.ghosts.empty())
            addLine("Before the change", {color.faded(0.35), 5 * unit_});
        if (!tuning.preview.empty())
            addLine("At the weight pointed at", {theme_.text, 2.6 * unit_});
        addBox("Start", color, none, 8);
        addBox("Goal", color, none, 2);
    }

    void addUnitShape(std::string label, std::size_t shape, Color color) {
        entries_.push_back({std::move(label), 16, [=, &painter = painter_](const Rect& sample) {
                                fillUnitShape(painter, shape, sample.center(), sample.width * 0.44,
                                              color);
                            }});
    }

    void addCrowd(const Simulation& simulation) {
        const std::deque<Unit>& units = simulation.units();
        if (const Unit* unit = watchedUnit(view_);
            unit != nullptr && unit->present() && view_.shows(layer::avoidance)) {
            const Avoidance avoidance = simulation.world().crowd().avoidance;
            addLine("Desired velocity", {theme_.openEdge, 4 * unit_});
            addLine("Chosen", {theme_.text, 2 * unit_});
            if (avoidance == Avoidance::Orca)
                addBox("Velocities ruled out", theme_.tooHigh.faded(0.2), theme_.tooHigh);
            if (avoidance == Avoidance::Fields) addLine("Force", {theme_.tooHigh, 1.6 * unit_});
        }
        std::map<std::string_view, UnitLook> kinds;
        for (const Unit& unit : units) {
            const UnitLook look = unitLook(view_, unit);
            if (unit.state != UnitState::Gone) kinds.emplace(look.label, look);
        }
        for (const auto& [label, look] : kinds)
            addUnitShape(capitalized(label), look.shape, look.color);
        if (!simulation.changing().doors().empty()) addBox("Door", doorColor, none, 0);
        if (!simulation.changing().obstacles().empty()) addBox("Obstacle", obstacleColor);
        if (!simulation.changing().obstacles().empty() && view_.shows(layer::covered))
            addBox("Covered", laidOver(theme_.ground, theme_.tooHigh.faded(0.14)), none, 0);
        if (simulation.world().counts.repairs > 0 && view_.shows(layer::unitPaths))
            addLine("Repaired", {theme_.optimalPath, 2 * unit_});
        if (!simulation.squads().empty() && view_.shows(layer::formations))
            addBox("Slot, round the leader's diamond", none, theme_.muted, 8);
        if (shownField(view_) != nullptr)
            addLine("Flow field", {theme_.funnel.faded(0.5), 1.5 * unit_});
    }

    void addSkirmish(const Skirmish& skirmish) {
        const std::array<Army, 2>& sides = skirmish.field().battle->sides;
        for (const std::size_t side : {0, 1})
            addBox(capitalized(sides[side].name), armyColors[side], none, 8);
        std::set<std::size_t> types;
        for (const Fighter& fighter : skirmish.fighters()) types.insert(fighter.plan.type);
        for (const std::size_t type : types)
            addUnitShape(capitalized(skirmish.field().battle->types[type].name),
                         shapeOfType(skirmish.field().scene(), type), theme_.muted);
        addBox("Winding up", none, theme_.corner, 8);
        if (!skirmish.field().blasts.empty())
            addBox("Marked", blastColor.faded(0.2), blastColor, 8);
        if (view_.shows(layer::danger))
            addBox("Danger to " + sides[view_.watchedSide].name,
                   laidOver(theme_.ground, dangerTint(4)), none, 0);
        if (view_.shows(layer::unitPaths)) addLine("Path", {theme_.pulledPath, 2 * unit_});
        if (view_.shows(layer::targets)) addLine("Target", {theme_.muted, 1.2 * unit_});
        if (skirmish.standing(0) + skirmish.standing(1) < skirmish.fighters().size())
            entries_.push_back({"× Dead", -8, [](const Rect& /*sample*/) {}});
        const Fighter* watched = watchedFighter(skirmish, view_.focus.crowd);
        if (watched == nullptr || !view_.shows(layer::scores)) return;
        for (std::size_t part = 0; part < scorePartColors.size(); ++part)
            addBox(std::string(armyFields()[part].label), scorePartColors[part], none, 0);
    }

    void addShortcuts(const Run& run) {
        if (!landmarksOf(run).empty())
            addBox("Landmark; drag to move", theme_.optimalPath, none, 1);
        const auto hierarchy = run.space().prepared().find<Hierarchy>();
        if (run.algorithm().skipsNodes() && !hierarchy) {
            addLine("Jump", {theme_.funnel.faded(0.6), 2 * unit_});
            if (view_.timeline->phase() != Phase::Search) return;
            addLine("This step's", {theme_.text, 2 * unit_});
            addLine("Found nothing", {theme_.muted, 1.5 * unit_, 6 * unit_});
            addBox("Forced neighbour", none, {theme_.strayFill.rgb});
        }
        if (!hierarchy) return;
        addBox("Entrance", {theme_.otherFill.rgb}, none, 8);
        addLine("Coarse edge", {theme_.funnel, 2 * unit_});
        if (!hierarchy->rebuilt().empty() && hierarchy->rebuilt().size() < hierarchy->size())
            addBox("Rebuilt", laidOver(theme_.ground, theme_.corner.faded(0.3)), none, 0);
    }

    void addHills() {
        addBox("High ground", laidOver(theme_.ground, heightTint(0.5)));
        addBox("Too steep", laidOver(theme_.ground, steepTint));
    }

    void addMesh(const Timeline& timeline) {
        const MeshProblem& mesh = *timeline.run().as<MeshProblem>();
        const ViewOptions& options = view_.options;
        const bool searching = timeline.run().searched() &&
                               (timeline.phase() == Phase::Search || !timeline.run().found());
        addBox("Off the mesh", laidOver(theme_.ground, offMeshVeil(theme_)));
        if (timeline.run().searched() &&
            std::ranges::any_of(
                std::views::iota(NodeId{0}, static_cast<NodeId>(mesh.graph().size())),
                [&](NodeId id) {
                    return mesh.graph().islandOf(id) != mesh.graph().islandOf(mesh.start());
                }))
            addBox("Cut off", laidOver(theme_.ground, cutOffFill(theme_)));
        if (options.shows(layer::sets) && timeline.run().searched() &&
            (searching || timeline.atEnd()))
            addSets();
        if (mesh.narrows()) addBox("Too narrow", none, theme_.tooHigh, 8);
        if (searching && timeline.currentNode()) addBox("Current", none, theme_.text);
        if (searching || !timeline.run().found()) return;

        if (options.shows(layer::corridor)) {
            addBox("Corridor", laidOver(theme_.ground, corridorFill(theme_)));
            addBox("Left", leftEndColor, none, 8);
            addBox("Right", rightEndColor, none, 2);
        }
        if (options.shows(layer::rawPath)) addLine("Raw path", dashed());
        if (options.shows(layer::pulledPath) && timeline.phase() >= Phase::Pull)
            addLine("Pulled path", {theme_.pulledPath, 3 * unit_});
        if (options.shows(layer::funnel) && timeline.phase() == Phase::Pull)
            addBox("Funnel", theme_.funnel.faded(0.28), theme_.funnel);
        if (!timeline.atEnd()) return;
        if (!mesh.paths().pulled.hits.empty()) addBox("A ray's hit", none, theme_.tooHigh, 8);
        for (const ComparisonLine& rival :
             comparisonLines(mesh, theme_, options.shows(layer::gridPaths)))
            addLine(fmt::format("{}, {} long", rival.name, numberText(rival.line->length, 2)),
                    {rival.color, 3 * unit_});
    }

    std::vector<Entry> listForTree() {
        addBox("Open", laidOver(theme_.ground, theme_.openFill), theme_.openEdge);
        addBox("Expanded, with its step", laidOver(theme_.ground, theme_.closedFill));
        addBox("Pruned (×), or replaced (struck out)", none, theme_.muted.faded(0.5));
        addBox("Folded: click the node", theme_.button, none, 8);
        return entries_;
    }

    void addSets() {
        if (view_.shows(layer::heatMap)) {
            if (view_.showsShapes()) addBox("Open", none, theme_.text.faded(0.6));
            return;
        }
        const auto add = [&](const char* label, Color fill) {
            addBox(label, laidOver(theme_.ground, fill));
        };
        addBox("Open", laidOver(theme_.ground, theme_.openFill), theme_.openEdge);
        add(view_.showsWork() ? "Forced" : "Closed", theme_.closedFill);
        if (theme_.grayscale && view_.showsShapes() && !view_.mesh && !view_.scene.graph)
            entries_.back().drawSample = [fill = entries_.back().drawSample, &painter = painter_,
                                          &theme = theme_](const Rect& sample) {
                fill(sample);
                drawClosedCorner(painter, sample, theme);
            };
        if (view_.showsWork()) add("Due to ties", theme_.otherFill);
        if (view_.showsWork() && view_.insight->split->beyond > 0)
            add("F above the optimum", theme_.strayFill);
        if (view_.timeline != nullptr && view_.timeline->run().algorithm().bothEnds)
            addBox("From the goal", laidOver(theme_.ground, theme_.otherFill),
                   {theme_.otherFill.rgb});
        if (view_.showsAlone()) add("Expanded by this side alone", theme_.strayFill);
    }

    void addAudit(const AuditSummary& summary) {
        if (view_.shows(layer::overestimates) && !summary.admissible() && !view_.scene.graph)
            addAuditMark("H overestimates", theme_.tooHigh, false);
        if (view_.shows(layer::inconsistent) && !summary.consistent())
            addAuditMark("Inconsistent move", theme_.inconsistent, true);
        if (view_.shows(layer::allOptimalPaths) && view_.shows(layer::heatMap) &&
            view_.showsShapes())
            return addBox("On an optimal path", heatColor(0.7), white, 0);
        if (view_.shows(layer::allOptimalPaths))
            addBox("On an optimal path",
                   laidOver(theme_.ground, theme_.optimalPath.faded(bandOpacity)), none, 0);
    }

    void addFindings() {
        if (showsStall(view_)) addBox("Stalled here", none, theme_.optimalPath);
        if (!view_.breakpoints.empty()) addBox("Breakpoint", theme_.text, theme_.panel, 8);
        if (!view_.brokenPath.empty()) addLine("Your path", {theme_.text, 2 * unit_});
        if (view_.fault && view_.fault->node != noNode) addBox("Wrong", none, theme_.tooHigh);
        if (view_.fault && rightNodeOf(*view_.fault) != noNode)
            addBox("Right", none, theme_.pulledPath);
    }

    void addPaths() {
        const Run& run = view_.timeline->run();
        const Smoothing smooth =
            run.pullRecord().events.empty() ? Smoothing::None : run.allSettings().smooth;
        const bool pulled = view_.shows(layer::pulledPath) &&
                            view_.timeline->phase() >= Phase::Pull &&
                            (smooth != Smoothing::None || run.algorithm().anyAngle);
        const char* ownName = view_.scene.graph ? "Path" : "Raw path";
        if (view_.shows(layer::rawPath) && (!pulled || !run.algorithm().anyAngle))
            addLine(run.foreign() != nullptr ? "Your path" : ownName, dashed());
        if (pulled)
            addLine(run.algorithm().anyAngle ? "Theta*" : "Pulled path",
                    {theme_.pulledPath, 3 * unit_});
        if (showsOptimalPath(view_))
            addLine(run.algorithm().anyAngle ? "Grid path, pulled" : "Optimal path",
                    {theme_.optimalPath, 4 * unit_});
        if (!view_.showsPulling() || smooth == Smoothing::Turns) return;
        if (smooth == Smoothing::Sight) return addLine("Line of sight", {theme_.funnel, 2 * unit_});
        addBox("Funnel", theme_.funnel.faded(0.28), theme_.funnel);
        addLine("Next gap", {theme_.text, 2.5 * unit_});
    }

    Painter& painter_;
    const MapView& view_;
    const Theme& theme_;
    double unit_;
    std::vector<Entry> entries_;
};

}  // namespace

std::vector<LegendEntry> legendEntries(Painter& painter, const MapView& view) {
    return Entries(painter, view).list();
}

int drawLegend(Painter& painter, const MapView& view, const Rect& area) {
    const double unit = view.scale;
    TextStyle style = {{static_cast<int>(std::round(13 * unit))}, view.theme.muted};
    int row = 0;
    double x = area.x;
    const auto makeRoom = [&](double width) {
        if (x > area.x && x + width > area.right()) {
            x = area.x;
            ++row;
        }
        return std::round(area.y + (row + 0.5) * legendRowHeight * unit);
    };

    for (const Entry& entry : Entries(painter, view).list()) {
        const double labelAt = (entry.sampleWidth + 8) * unit;
        const double width = labelAt + painter.textWidth(entry.label, style.font);
        const double y = makeRoom(width);
        entry.drawSample({std::round(x + unit), y - 8 * unit, entry.sampleWidth * unit, 16 * unit});
        painter.text({x + labelAt, y}, entry.label, style);
        x += width + 18 * unit;
    }
    if (const std::string caption = view.asTree ? "" : numbersCaption(view); !caption.empty()) {
        const double y = makeRoom(painter.textWidth(caption, style.font));
        style.align = Align::Right;
        painter.text({area.right(), y}, caption, style);
    }
    return row + 1;
}

}  // namespace astarlab
