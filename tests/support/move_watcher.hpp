// Checks every tick of a simulation against the map's rules, with geometry of its own.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "agents/simulation.hpp"

namespace astarlab {

class MoveWatcher {
public:
    /// Call it before the first tick and after each. Returns what is wrong, or an empty string.
    std::string check(const Simulation& simulation);

    std::size_t linksSeen() const { return linksSeen_; }
    std::size_t oneWayStepsSeen() const { return oneWayStepsSeen_; }

private:
    struct Seen {
        Point position;
        Tick stillSince = 0;
    };

    std::string checkMove(const Simulation& simulation, const Unit& unit, const Seen& before);

    std::vector<Seen> seen_;
    std::size_t linksSeen_ = 0;
    std::size_t oneWayStepsSeen_ = 0;
};

/// Where the middle of a unit of that size is when the cell places it.
Point middleOnCell(Layout layout, Cell cell, int size = 1);

}  // namespace astarlab
