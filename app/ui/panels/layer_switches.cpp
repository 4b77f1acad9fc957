// What is drawn on the map.
#include <array>

#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"

namespace astarlab {

namespace {

struct Switch {
    std::string_view label;
    bool& shown;
    std::string_view help;
};

void showSwitches(Kit& kit, std::initializer_list<Switch> switches) {
    for (const Switch& one : switches) {
        const Rect row = kit.row(26);
        checkbox(kit, one.label, row, one.shown);
        kit.tooltip(row, one.help);
    }
}

}  // namespace

void showSearchSwitches(Kit& kit, Layers& layers, bool onGraph) {
    if (onGraph)
        return showSwitches(kit, {{"Open and closed", layers.sets},
                                  {"G and F", layers.numbers},
                                  {"Parent arrows", layers.arrows},
                                  {"Path", layers.rawPath}});
    showSwitches(kit, {{"Open and closed", layers.sets},
                       {"F, G and H", layers.numbers},
                       {"Parent arrows", layers.arrows},
                       {"Raw path", layers.rawPath},
                       {"Pulled path", layers.pulledPath},
                       {"Funnel", layers.funnel},
                       {"Heat map", layers.heatMap}});
    if (!layers.heatMap) return;
    constexpr std::array<std::string_view, 4> names = {"F", "G", "H", "Cost"};
    kit.row(3);
    if (const auto clicked =
            segments(kit, kit.row(26), names, static_cast<std::size_t>(layers.heat)))
        layers.heat = static_cast<Heat>(*clicked);
}

void showDebugSwitches(Kit& kit, Layers& layers) {
    showSwitches(
        kit, {{"Open and closed", layers.sets},
              {"F, G and H", layers.numbers},
              {"H too high", layers.tooHigh, "Cells whose H is above their true cost to the goal"},
              {"Inconsistent moves", layers.inconsistent,
               "Moves along which H falls by more than they cost"},
              {"H ÷ true cost", layers.heatMap, "1 is a perfect estimate, and more is too high"},
              {"Forced and tied", layers.work,
               "Expanded cells whose F is below the optimum, and those whose F equals it"},
              {"All optimal paths", layers.band}});
}

void showCompareSwitches(Kit& kit, Layers& layers) {
    showSwitches(kit,
                 {{"Open and closed", layers.sets},
                  {"This side alone", layers.alone, "Cells that no other side has expanded so far"},
                  {"F, G and H", layers.numbers},
                  {"Parent arrows", layers.arrows},
                  {"Raw path", layers.rawPath},
                  {"Pulled path", layers.pulledPath}});
}

void showTerrainSwitches(Kit& kit, Layers& layers, const Commands& commands) {
    if (commands.enabled(Action::LevelArt)) {
        bool art = commands.checked(Action::LevelArt);
        if (checkbox(kit, "Level art", kit.row(26), art)) commands.run(Action::LevelArt);
    }
    showSwitches(kit,
                 {{"Routes", layers.routes},
                  {"Ghosts", layers.ghosts, "Where each route ran before the last change"},
                  {"Every profile", layers.everyProfile,
                   "How each type of unit goes between the selected route's ends"},
                  {"Closed cells", layers.barred,
                   "Where the chosen profile cannot stand, for its radius or the terrain"},
                  {"Traffic", layers.traffic, "Where many seeded trips of the chosen profile go"}});
    if (!layers.traffic) return;
    kit.row(3);
    constexpr std::array<std::string_view, 2> names = {"Now", "Change"};
    if (const auto clicked = segments(kit, kit.row(26), names, layers.trafficChange ? 1 : 0))
        layers.trafficChange = *clicked == 1;
}

void showMeshSwitches(Kit& kit, Layers& layers, bool onGrid) {
    showSwitches(kit,
                 {{"Open and closed", layers.sets},
                  {"F, G and H", layers.numbers, "In a polygon: its number, then F, then G + H"},
                  {"Corridor", layers.portals,
                   "The path's polygons, and its portals with their left and right ends"},
                  {"Raw path", layers.rawPath, "Through the portals' midpoints"},
                  {"Pulled path", layers.pulledPath},
                  {"Funnel", layers.funnel}});
    if (onGrid)
        showSwitches(
            kit, {{"Grid and Theta*", layers.rivals,
                   "The grid's optimal path pulled taut, and Theta*'s, between the same ends"}});
}

void showCrowdSwitches(Kit& kit, Layers& layers) {
    showSwitches(kit,
                 {{"Paths", layers.tracks, "In a large crowd, only those of the selected units"},
                  {"Flow field", layers.flowField,
                   "Units with one goal share one. It is that of the selected unit"},
                  {"Covered cells", layers.covered,
                   "What the moving obstacles cover, with the unit's radius"},
                  {"Avoidance", layers.reasons,
                   "Round the selected unit, its half-planes or forces. The ring is its top speed"},
                  {"Formations", layers.slots, "Each squad's virtual leader and slots"}});
}

void showSkirmishSwitches(Kit& kit, Layers& layers) {
    showSwitches(kit,
                 {{"States and health", layers.states},
                  {"View cones", layers.cones, "Of the selected unit, or of all if they are few"},
                  {"Ranges", layers.ranges, "Of the selected unit, or of all if they are few"},
                  {"Target lines", layers.targets, "Dashed to where a target was last seen"},
                  {"Scores", layers.scores, "The parts of each score that the selected unit gives"},
                  {"Danger", layers.danger,
                   "What the enemy of the chosen side can reach. Caution makes it cost"},
                  {"Paths", layers.tracks}});
}

}  // namespace astarlab
