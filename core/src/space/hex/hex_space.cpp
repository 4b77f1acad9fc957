#include "space/hex/hex_space.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "world/limits.hpp"

namespace astarlab {

std::unique_ptr<Distance> HexSpace::distance(DistanceChoice choice) const {
    return std::make_unique<HexDistance>(*this, choice);
}

HexDistance::HexDistance(const HexSpace& hexes, DistanceChoice choice)
    : CellDistance(hexes, choice),
      kind_(choice.kind != Heuristic::Zero &&
                    (choice.automatic || choice.kind == Heuristic::Landmarks)
                ? Heuristic::Hex
                : choice.kind),
      layout_(hexes.layout()) {}

Cost HexDistance::level(Cell from, Cell to) const {
    const Cell axial = toAxial(layout_, to) - toAxial(layout_, from);
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    const auto times = [this](double steps) {
        return static_cast<Cost>(static_cast<double>(straight()) * steps);
    };
    switch (kind_) {
        case Heuristic::Hex: return straight() * hexSteps(axial);
        case Heuristic::Euclidean:
            return times(std::sqrt(axial.x * axial.x + axial.x * axial.y + axial.y * axial.y));
        case Heuristic::Manhattan: return straight() * (dx + dy);
        case Heuristic::Chebyshev: return straight() * std::max(dx, dy);
        case Heuristic::Octile:
            return times(std::abs(dx - dy) + std::numbers::sqrt2 * std::min(dx, dy));
        default: return 0;
    }
}

bool HexDistance::admissibleOnFoot(double weight) const {
    // Each distance obeys the triangle inequality, so it is enough to try the six steps.
    return std::ranges::all_of(directionsOf(layout_), [&](Direction direction) {
        return timesFixed(level({}, neighborOf(layout_, {}, direction)), toFixed(weight)) <=
               straight();
    });
}

}  // namespace astarlab
