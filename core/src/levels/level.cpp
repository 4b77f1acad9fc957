#include "levels/level.hpp"

#include "world/layout.hpp"
#include "world/limits.hpp"

namespace astarlab {

void Level::addLink(const LevelLink& link) {
    const auto reverse = std::ranges::find_if(links, [&](const LevelLink& other) {
        return other.from == link.to && other.to == link.from && other.cost == link.cost;
    });
    if (reverse != links.end()) {
        reverse->oneWay = false;
        return;
    }
    links.push_back(link);
    checkRange("the number of links", static_cast<double>(links.size()), 0, maxLinks);
}

bool Level::hasGuesses() const {
    const auto hasGuess = [](const auto& part) { return part.guess.has_value(); };
    return std::ranges::any_of(pieces, hasGuess) || std::ranges::any_of(layers, hasGuess) ||
           std::ranges::any_of(shapes, hasGuess);
}

Point Level::sheet() const {
    Grid one(1, 1);
    one.setLayout(layout);
    const Point spacing = {hasFlatTops(layout) ? hexLineSpacing : 1,
                           isHex(layout) && !hasFlatTops(layout) ? hexLineSpacing : 1};
    return sheetOf(one) + Point{(width - 1) * spacing.x, (height - 1) * spacing.y};
}

Cell Level::cellUnder(Point point, Resolution resolution) const {
    constexpr double farthest = 2 * maxMapSide;
    point = point * resolution.cellsPerUnit();
    return cellAt(layout, {std::clamp(point.x, -farthest, farthest),
                           std::clamp(point.y, -farthest, farthest)});
}

}  // namespace astarlab
