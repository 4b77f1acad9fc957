// The eight directions as offsets and as compass names.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "astarlab/world/geometry.hpp"
#include "astarlab/world/movement.hpp"

namespace astarlab {

inline Cell offsetOf(Direction direction) {
    constexpr std::array<Cell, 8> offsets = {
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    return offsets[static_cast<std::size_t>(direction)];
}

inline std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, 8> names = {"E", "S", "W", "N", "SE", "SW", "NW", "NE"};
    return names[static_cast<std::size_t>(direction)];
}

/// "South-east".
inline std::string_view fullNameOf(Direction direction) {
    constexpr std::array<std::string_view, 8> names = {
        "East", "South", "West", "North", "South-east", "South-west", "North-west", "North-east"};
    return names[static_cast<std::size_t>(direction)];
}

inline bool isDiagonal(Cell offset) {
    return offset.x != 0 && offset.y != 0;
}

inline constexpr std::array<Cell, 4> straightOffsets = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

}  // namespace astarlab
