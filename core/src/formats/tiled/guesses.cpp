#include "formats/tiled/guesses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "scene/text.hpp"

namespace astarlab {

bool hasWord(std::string_view name, std::string_view word) {
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::string spaced;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && isUpper(name[i]) && isLower(name[i - 1])) spaced += ' ';
        spaced += isLower(name[i]) || isUpper(name[i]) ? name[i] : ' ';
    }
    spaced = lowercase(spaced);
    return std::ranges::count(splitWords(spaced), word) > 0;
}

bool namesWalls(std::string_view name) {
    constexpr std::array words = {"wall",      "walls",    "collision", "collisions", "collider",
                                  "colliders", "collide",  "collides",  "solid",      "solids",
                                  "blocked",   "obstacle", "obstacles"};
    const auto has = [&](const char* word) { return hasWord(name, word); };
    constexpr std::array exceptions = {"no",         "non",         "deco",   "decor",
                                       "decoration", "decorations", "shadow", "shadows"};
    return std::ranges::any_of(words, has) && std::ranges::none_of(exceptions, has);
}

bool namesLink(std::string_view name) {
    constexpr std::array words = {"link",        "links",   "teleport",   "teleports", "teleporter",
                                  "teleporters", "portal",  "portals",    "warp",      "warps",
                                  "ladder",      "ladders", "jump",       "jumps",     "stairs",
                                  "elevator",    "zipline", "destination"};
    return std::ranges::any_of(words, [&](const char* word) { return hasWord(name, word); });
}

bool Guesser::hasOneWay() const {
    return std::ranges::any_of(known_, &Terrain::isOneWay);
}

Terrain Guesser::registered(Terrain terrain) {
    const std::string name = terrain.name;
    for (int number = 2;; ++number) {
        const auto namesake = std::ranges::find(known_, terrain.name, &Terrain::name);
        if (namesake == known_.end()) return known_.emplace_back(std::move(terrain));
        if (*namesake == terrain) return terrain;
        terrain.name = fmt::format("{} {}", name, number);
    }
}

std::optional<Guess> Guesser::byProperties(const GroundProperties& properties,
                                           std::string_view name, std::string_view kind) {
    if (properties.empty()) return std::nullopt;
    Terrain terrain = {.name = lowercase(name),
                       .cost = properties.cost.value_or(1),
                       .penalty = properties.penalty.value_or(0),
                       .enter = properties.enter.value_or(DirectionSet()),
                       .leave = properties.leave.value_or(DirectionSet())};
    std::string used = properties.cost ? "cost" : "";
    if (properties.penalty) used += used.empty() ? "penalty" : ", penalty";
    if (terrain.isOneWay()) used += used.empty() ? "direction" : ", direction";
    for (const auto& [key, blocks] : properties.blocking) {
        terrain.blocked = terrain.blocked || blocks;
        used += (used.empty() ? "" : ", ") + key;
    }
    if (terrain.blocked)
        terrain = {.name = name.empty() || namesWalls(name) ? "wall" : terrain.name,
                   .blocked = true};
    const bool plain =
        !terrain.blocked && terrain.cost == 1 && terrain.penalty == 0 && !terrain.isOneWay();
    if (terrain.name.empty() && terrain.isOneWay()) terrain.name = "one-way";
    if (terrain.name.empty()) {
        terrain.name = plain ? "ground"
                             : "cost " + numberText(terrain.cost) +
                                   (terrain.penalty > 0 ? " + " + numberText(terrain.penalty) : "");
    }
    // Editors put collides = false on everything that is not a wall, so that opens nothing below
    // it.
    const bool saysLittle = plain && !properties.cost;
    return Guess{registered(terrain), fmt::format("{}'s property {}", kind, used),
                 saysLittle ? Guess::Strength::Hinted : Guess::Strength::Stated};
}

Guess Guesser::byName(std::string_view name, std::string reason) {
    if (namesWalls(name)) return wall(std::move(reason));
    return {registered({.name = lowercase(name)}), std::move(reason), Guess::Strength::Hinted};
}

}  // namespace astarlab
