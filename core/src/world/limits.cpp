#include "world/limits.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace astarlab {

std::int64_t toFixed(double value) {
    return std::llround(value * fixedOne);
}

void checkRange(std::string_view what, double value, double least, double most) {
    if (value >= least && value <= most) return;
    std::ostringstream message;
    message.imbue(std::locale::classic());
    message.precision(10);
    message << what << " is " << value << "; give a number from " << least << " to " << most;
    throw InputError(message.str());
}

void checkMapSize(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) >= 1 && std::max(width, height) <= maxMapSide) return;
    throw InputError("the map is " + std::to_string(width) + " × " + std::to_string(height) +
                     " cells; each side must be from 1 to " + std::to_string(maxMapSide));
}

void checkTerrainCount(std::size_t count) {
    if (count >= 1 && count <= maxTerrains) return;
    throw InputError("there are " + std::to_string(count) + " terrains; a map takes from 1 to " +
                     std::to_string(maxTerrains));
}

void checkTerrain(const Terrain& terrain) {
    checkRange("the cost of " + terrain.name, terrain.cost, minTerrainCost, maxTerrainCost);
    checkRange("the penalty of " + terrain.name, terrain.penalty, 0, maxTerrainPenalty);
}

void checkMoveRules(const MoveRules& rules) {
    checkRange("the radius", rules.radius, 0, maxRadius);
    checkRange("the slope", rules.slope, 0, maxSlope);
    checkRange("the size", rules.size, 1, maxUnitSize);
    checkRange("the uphill cost", rules.uphill, 0, maxSoftCost);
    checkRange("the wall cost", rules.wallCost, 0, maxSoftCost);
    checkRange("the reach of the wall cost", rules.wallReach, 1, maxWallReach);
    checkRange("the weight of the extra costs", rules.extraWeight, 0, maxSoftCost);
    checkRange("the straight step", rules.steps.straight, 0.0001, 1e6);
    checkRange("the diagonal step", rules.steps.diagonal, 0.0001, 1e6);
    checkRange("the diagonal step divided by the straight one",
               rules.steps.diagonal / rules.steps.straight, 0.001, 1000);
    if (!std::ranges::is_permutation(rules.neighbors, MoveRules{}.neighbors)) {
        throw InputError("the neighbour order must name each direction once");
    }
}

}  // namespace astarlab
