// A small graph of named nodes, as in a textbook. Its nodes stand on the cells of a blank grid,
// which gives each a place and a number, and its edges take the place of the grid's steps.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

inline constexpr std::size_t maxGraphNodes = 100;
inline constexpr int maxGraphSide = 64;
inline constexpr double maxEdgeCost = 1000;
inline constexpr double maxGivenH = 100'000;

struct GraphNode {
    std::string name;
    Cell at;
    double h = 0;

    friend bool operator==(const GraphNode&, const GraphNode&) = default;
};

struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    double cost = 1;
    bool oneWay = false;

    friend bool operator==(const GraphEdge&, const GraphEdge&) = default;
};

struct Graph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;  ///< in the order in which a node's neighbours are looked at

    std::optional<std::size_t> nodeAt(Cell cell) const;
    /// Throws InputError for a value out of range, or two nodes or edges that cannot be told apart.
    void check() const;
    /// Room for all the nodes.
    Grid board() const;

    friend bool operator==(const Graph&, const Graph&) = default;
};

}  // namespace astarlab
