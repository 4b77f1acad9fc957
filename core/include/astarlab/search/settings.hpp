// Everything that decides how a search runs.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "astarlab/world/geometry.hpp"
#include "astarlab/world/movement.hpp"

namespace astarlab {

inline constexpr double maxWeight = 1000;

enum class Algorithm : std::uint8_t {
    AStar,
    Dijkstra,
    Greedy,
    Bfs,
    Dfs,
    Bidirectional,  ///< A* from the start and from the goal
    Theta,          ///< any-angle: its path is its corners, and its cost is a line cost
    Jps,            ///< jump point search: optimal, on ground that all costs the same
    Hpa,            ///< a search of clusters, refined: quick, and a little above the optimum
    Ida,            ///< depth-first searches with a rising limit on F: optimal, in little memory
    Iddfs,          ///< the same with a limit on the number of moves
};

/// Each distance is in the steps' units, times the cost of the cheapest terrain on the map.
enum class Heuristic : std::uint8_t {
    Auto,  ///< the tightest distance that is admissible under the movement rules and links
    Manhattan,
    Octile,
    Chebyshev,
    Euclidean,
    Zero,
    Landmarks,  ///< a bound from the true costs to a few landmarks, or Auto where that is higher
    Misplaced,  ///< for a sliding puzzle only: the number of tiles that are not in their place
    Hex,        ///< for hexes only: the number of steps on open ground
};

/// Which of two open cells with equal F goes first. What is still tied goes to the oldest entry.
enum class Ties : std::uint8_t {
    LowH,
    LowG,
    Oldest,
    Newest,
    Any,           ///< no order is promised, which allows a much quicker search
    Alphabetical,  ///< by the node's name; cells go by x and then by y
};

/// When a node is tested for being the goal.
enum class GoalTest : std::uint8_t {
    OnExpansion,
    OnGeneration,       ///< as it enters the open list, so a cheaper path may be missed
    OnGenerationInBfs,  ///< the same for breadth-first search alone, where that loses nothing
};

/// Where the landmarks are. With none they are placed automatically.
struct Pivots {
    static constexpr std::size_t most = 8;

    std::array<Cell, most> cells;
    std::size_t count = 0;

    std::span<const Cell> placed() const {
        return std::span(cells).first(count < most ? count : most);
    }
    friend bool operator==(const Pivots&, const Pivots&) = default;
};

struct SearchSettings {
    static constexpr int leastCluster = 4;
    static constexpr int mostCluster = 128;

    Algorithm algorithm = Algorithm::AStar;
    MoveRules moves;
    Heuristic heuristic = Heuristic::Auto;
    double weight = 1;  ///< F = G + weight × H; counts to four decimals
    Ties ties = Ties::LowH;
    bool reopen = true;  ///< whether A* reopens a closed cell on finding a lower G
    Pivots pivots;
    int cluster = 16;         ///< the side of HPA*'s clusters
    bool treeSearch = false;  ///< there is no closed set, and a node is only kept off its own path
    GoalTest goalTest = GoalTest::OnExpansion;
    /// The search gives up after so many. With 0 only IDA*, Iddfs and tree search have a limit.
    std::size_t maxExpansions = 0;

    friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

}  // namespace astarlab
