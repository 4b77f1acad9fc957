// Every rule of movement on every layout, written the plain and slow way from the manual's words.
// It shares no code with the library, and has no axial coordinates: hexes are found by distance.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "scene/scene.hpp"

namespace astarlab::reference {

class Moves {
public:
    explicit Moves(const Scene& scene);

    Point center(Cell cell) const;
    /// The cell whose centre is nearest. It may be off the map.
    Cell cellAt(Point point) const;
    /// The cells under the unit.
    std::vector<Cell> under(Cell corner) const;
    bool canStand(Cell cell) const;
    /// Of the cheapest step or link from one cell to the other.
    std::optional<double> cost(Cell from, Cell to) const;
    /// Infinite if a move is against the rules.
    double pathCost(std::span<const Cell> path) const;
    /// By Bellman-Ford, for each cell in row order. Infinite where there is no path.
    std::vector<double> costsTo(Cell goal) const;

private:
    bool isHex() const { return grid_.layout() != Layout::Square; }
    bool isSteep(Cell cell) const;
    bool fits(Cell corner) const;
    double softCost(Cell cell) const;
    std::optional<double> stepCost(Cell from, Cell to) const;

    const Grid& grid_;
    MoveRules rules_;
    std::vector<bool> standable_;
};

/// What a random scene may have, as bits.
enum Feature : std::uint8_t {
    OneWay = 1,
    Links = 2,
    Size = 4,
    SoftCosts = 8,
    Hills = 16,
    Radius = 32,
    AllFeatures = 63
};

/// Up to 10 × 10 cells of several terrains, with both ends where the unit can stand if any can.
Scene randomLevel(Random& random, Layout layout, int features);

}  // namespace astarlab::reference
