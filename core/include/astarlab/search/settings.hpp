// Everything that decides how a search runs.
#pragma once

#include <cstdint>

#include "astarlab/world/movement.hpp"

namespace astarlab {

inline constexpr double maxWeight = 1000;

enum class Algorithm : std::uint8_t {
    AStar,
    Dijkstra,
    Greedy,
    Bfs,
    Dfs,
    Bidirectional,  ///< A* from both ends
    Theta,          ///< any-angle: its path is its corners, and its cost is a line cost
};

/// Each distance is in the steps' units, times the cost of the cheapest terrain on the map.
enum class Heuristic : std::uint8_t {
    Auto,  ///< the tightest distance that is admissible under the movement rules
    Manhattan,
    Octile,
    Chebyshev,
    Euclidean,
    Zero,
};

/// Which of two open cells with equal F goes first. What is still tied goes to the oldest entry.
enum class Ties : std::uint8_t {
    LowH,
    LowG,
    Oldest,
    Newest,
    Any,  ///< no order is promised
};

struct SearchSettings {
    Algorithm algorithm = Algorithm::AStar;
    MoveRules moves;
    Heuristic heuristic = Heuristic::Auto;
    double weight = 1;  ///< F = G + weight × H; counts to four decimals
    Ties ties = Ties::LowH;
    bool reopen = true;  ///< whether A* reopens a closed cell on finding a lower G

    friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

}  // namespace astarlab
