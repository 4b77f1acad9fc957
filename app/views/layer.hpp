// The parts of a picture of the map that can be switched on and off. Each workspace lists the ones
// that it offers.
#pragma once

#include <string_view>

namespace astarlab {

struct Layer {
    std::string_view key;  ///< identifies the layer, also in lesson files
    bool onByDefault = false;
    std::string_view label;
    std::string_view tip;

    /// The same layer, for a map on which it needs other words.
    constexpr Layer worded(std::string_view newLabel, std::string_view newTip = {}) const {
        return {key, onByDefault, newLabel, newTip};
    }
};

namespace layer {

inline constexpr Layer sets = {"sets", true, "Open and closed"};
inline constexpr Layer numbers = {"numbers", true, "F, G and H"};
inline constexpr Layer arrows = {"arrows", true, "Parent arrows"};
inline constexpr Layer rawPath = {"raw", true, "Raw path"};
inline constexpr Layer pulledPath = {"pulled", true, "Pulled path"};
inline constexpr Layer funnel = {"funnel", true, "Funnel"};
inline constexpr Layer heatMap = {"heat", false, "Heat map"};
inline constexpr Layer optimalPath = {"optimal", false, "Optimal path"};
inline constexpr Layer onlyThisSide = {"alone", true, "This side alone",
                                       "Cells that no other side has expanded so far"};
inline constexpr Layer axes = {"axes", false, "Coordinates", "Numbers the columns and the rows"};

// The audit of the heuristic.
inline constexpr Layer overestimates = {
    "too-high", false, "H overestimates",
    "Cells where H is above the true cost to the goal, so it is not admissible"};
inline constexpr Layer inconsistent = {"inconsistent", false, "Inconsistent moves",
                                       "Moves along which H falls by more than they cost"};
inline constexpr Layer allOptimalPaths = {"band", false, "All optimal paths"};
inline constexpr Layer forcedAndTied = {
    "work", false, "Forced and tied",
    "Expanded cells whose F is below the optimal cost, and those whose F equals it"};

// Pinned routes.
inline constexpr Layer routes = {"routes", true, "Routes"};
inline constexpr Layer previousRoutes = {"previous", true, "Previous routes",
                                         "Where each route ran before the last change"};
inline constexpr Layer everyProfile = {
    "profiles", false, "Every profile",
    "The path of each type of unit from the selected route's start to its goal"};
inline constexpr Layer impassable = {
    "impassable", true, "Impassable cells",
    "Where the chosen profile cannot stand, because of its radius or the terrain"};
inline constexpr Layer movementRange = {"movement", true, "Movement range",
                                        "The cells that the chosen profile can reach in each turn. "
                                        "A click with the pointer tool moves its start"};
inline constexpr Layer traffic = {"traffic", false, "Traffic",
                                  "Where many random trips of the chosen profile go"};
inline constexpr Layer trafficChange = {"traffic-change", false, "Change"};

// Navmeshes.
inline constexpr Layer corridor = {
    "portals", true, "Corridor",
    "The path's polygons, and its portals with their left and right ends"};
inline constexpr Layer gridPaths = {
    "rivals", false, "Grid and Theta*",
    "For comparison: the optimal grid path pulled taut, and the path of Theta*"};

// Crowds.
inline constexpr Layer unitPaths = {"paths", true, "Paths",
                                    "In a large crowd, only those of the selected units"};
inline constexpr Layer flowField = {
    "field", false, "Flow field",
    "The selected unit's flow field. Units with the same goal share one"};
inline constexpr Layer covered = {
    "covered", true, "Covered cells",
    "The cells that moving obstacles block, allowing for the unit's radius"};
inline constexpr Layer avoidance = {
    "avoidance", true, "Avoidance",
    "The selected unit's half-planes or forces. The ring is its top speed"};
inline constexpr Layer formations = {"formations", true, "Formations",
                                     "Each squad's virtual leader and slots"};

// Skirmishes.
inline constexpr Layer states = {"states", true, "States and health"};
inline constexpr Layer viewCones = {"cones", true, "View cones",
                                    "For the selected unit, or for all if there are few"};
inline constexpr Layer ranges = {"ranges", true, "Ranges", viewCones.tip};
inline constexpr Layer targets = {"targets", true, "Target lines",
                                  "A dashed line leads to where a target was last seen"};
inline constexpr Layer scores = {
    "scores", true, "Scores", "The parts of the score that the selected unit gives to each target"};
inline constexpr Layer danger = {
    "danger", false, "Danger",
    "The cells that the enemy can reach. A cautious side pays more to cross them"};

}  // namespace layer
}  // namespace astarlab
