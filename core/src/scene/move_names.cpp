#include "scene/move_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "scene/text.hpp"
#include "world/directions.hpp"
#include "world/layout.hpp"

namespace astarlab {

Layout parseLayout(std::string_view text) {
    const auto index =
        std::ranges::find(layoutNames, lowercase(trimmed(text))) - layoutNames.begin();
    if (index == std::ssize(layoutNames))
        throw InputError(fmt::format("{} is not a layout; choose from {}", inQuotes(text),
                                     fmt::join(layoutNames, ", ")));
    return static_cast<Layout>(index);
}

std::optional<Direction> directionNamed(std::string_view word) {
    constexpr std::array<std::string_view, 8> onScreen = {
        "right", "down", "left", "up", "downright", "downleft", "upleft", "upright"};
    const auto plain = [](std::string_view name) {
        std::string letters = lowercase(trimmed(name));
        std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
        return letters;
    };
    const std::string wanted = plain(word);
    for (const Direction direction : directionsOf(Layout::Square)) {
        if (wanted == plain(nameOf(direction)) || wanted == plain(fullNameOf(direction)) ||
            wanted == onScreen[static_cast<std::size_t>(direction)])
            return direction;
    }
    return std::nullopt;
}

DirectionSet parseDirections(std::string_view text) {
    DirectionSet directions = DirectionSet::none();
    for (const std::string_view word : splitWords(text, ",;| \t")) {
        const auto direction = directionNamed(word);
        if (!direction)
            throw InputError(inQuotes(word) +
                             " is not a direction; choose from E, S, W, N, SE, SW, NW, NE");
        directions.set(*direction, true);
    }
    return directions;
}

std::string directionsText(DirectionSet directions, Layout layout) {
    std::vector<std::string> names;
    for (const Direction direction : directionsOf(layout)) {
        if (directions.has(direction)) names.push_back(lowercase(fullNameOf(direction)));
    }
    if (names.size() < 2) return names.empty() ? "" : names.front();
    return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string oneWayRuleText(const Terrain& terrain, Layout layout) {
    const auto rule = [&](DirectionSet allowed, std::string_view verb) {
        const std::string directions = directionsText(allowed, layout);
        return directions.empty() ? fmt::format("cannot be {} by a step", verb)
                                  : fmt::format("can be {} only by going {}", verb, directions);
    };
    if (terrain.enter == terrain.leave)
        return fmt::format("{} {}", terrain.name, rule(terrain.enter, "entered and left"));
    std::vector<std::string> rules;
    if (!terrain.enter.hasAll()) rules.push_back(rule(terrain.enter, "entered"));
    if (!terrain.leave.hasAll()) rules.push_back(rule(terrain.leave, "left"));
    return fmt::format("{} {}", terrain.name, fmt::join(rules, ", and "));
}

std::vector<std::string> warnOfMissingDirections(const Grid& grid) {
    std::vector<std::string> warnings;
    for (const Terrain& terrain : grid.terrains()) {
        const auto check = [&](DirectionSet allowed, std::string_view verb) {
            if (allowed == DirectionSet::none() || !directionsText(allowed, grid.layout()).empty())
                return;
            warnings.push_back(fmt::format(
                "the terrain {} can be {} only by going {}, and no step on these hexes does; give "
                "it some of {}",
                inQuotes(terrain.name), verb, directionsText(allowed, Layout::Square),
                directionsText(DirectionSet(), grid.layout())));
        };
        check(terrain.enter, "entered");
        check(terrain.leave, "left");
    }
    return warnings;
}

}  // namespace astarlab
