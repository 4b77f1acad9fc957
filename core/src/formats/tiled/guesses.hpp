// What properties and names in a Tiled map say about the ground.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/tiled/properties.hpp"
#include "levels/level.hpp"

namespace astarlab {

/// Whether the name has this word, in any letter case: "player-start" and "PlayerStart" have
/// "start".
bool hasWord(std::string_view name, std::string_view word);
bool namesWalls(std::string_view name);
bool namesLink(std::string_view name);

class Guesser {
public:
    /// The terrain takes `name` unless that is empty. `kind` is as in "a tile".
    std::optional<Guess> byProperties(const GroundProperties& properties, std::string_view name,
                                      std::string_view kind);
    /// Of cost 1, unless the name is one for walls.
    Guess byName(std::string_view name, std::string reason);
    static Guess wall(std::string reason) {
        return {{.name = "wall", .blocked = true}, std::move(reason)};
    }
    /// Among the terrains that it has made so far.
    bool hasOneWay() const;

private:
    /// A second price under one name gets a number.
    Terrain registered(Terrain terrain);

    std::vector<Terrain> known_ = {{.name = "ground"}, {.name = "wall", .blocked = true}};
};

}  // namespace astarlab
