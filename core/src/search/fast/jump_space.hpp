// Jump point search, after Harabor and Grastien: A* whose neighbours are the next cells at which a
// cheapest path could have to turn.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "search/fast/jump_map.hpp"
#include "search/fast/uniform_space.hpp"
#include "world/directions.hpp"

namespace astarlab {

/// Throws an InputError that says why, if its answers on this map would be wrong.
void checkJumpable(const GridSpace& grid);

/// Of the last step from a parent. A path between two jump points takes its diagonal steps first.
inline Cell headingAfter(Cell way) {
    const auto sign = [](int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); };
    return {std::abs(way.x) >= std::abs(way.y) ? sign(way.x) : 0,
            std::abs(way.y) >= std::abs(way.x) ? sign(way.y) : 0};
}

/// Puts in the cells between each jump point and the next.
void fillJumps(const GridSpace& grid, std::vector<NodeId>& path);

class Jumper {
public:
    explicit Jumper(const GridSpace& grid)
        : grid_(grid), map_(grid.prepared().get<JumpMap>(grid)) {}

    void aim(Cell goal) { goal_ = goal; }

    /// The goal is a jump point too.
    JumpEnd straight(Cell from, Cell heading) const {
        const JumpEnd end = map_.cursorAt(from, heading).scan();
        const Cell away = goal_ - from;
        const int ahead = away.x * heading.x + away.y * heading.y;
        const bool meetsGoal =
            (heading.x == 0 ? away.x : away.y) == 0 && ahead > 0 && ahead <= end.steps;
        return meetsGoal ? JumpEnd{ahead, true} : end;
    }

    /// At each diagonal step it looks both straight ways, and calls found(cell, diagonal steps,
    /// straight steps) for each jump point, until that returns false. Returns the steps that it
    /// went.
    template <class Found>
    int diagonal(Cell from, Cell heading, const Found& found) const {
        if ((grid_.exits()[grid_.nodeAt(from)] & grid_.exitBit(heading)) == 0) return 0;
        JumpMap::Cursor row = map_.cursorAt(from, {heading.x, 0}, heading.y);
        JumpMap::Cursor column = map_.cursorAt(from, {0, heading.y}, heading.x);
        // The goal can be seen only from the step that is level with it.
        const Cell toGoal = {(goal_.x - from.x) * heading.x, (goal_.y - from.y) * heading.y};
        const int level = std::min(toGoal.x, toGoal.y);
        int steps = 0;
        for (Cell at = from;;) {
            at = at + heading;
            row.stepDiagonally();
            column.stepDiagonally();
            if (row.onWall()) break;
            if (++steps == level && at == goal_) {
                found(at, steps, 0);
                break;
            }
            const JumpEnd across = steps == level ? straight(at, {heading.x, 0}) : row.scan();
            if (across.forced &&
                !found(at + Cell{heading.x * across.steps, 0}, steps, across.steps))
                break;
            const JumpEnd down = steps == level ? straight(at, {0, heading.y}) : column.scan();
            if (down.forced && !found(at + Cell{0, heading.y * down.steps}, steps, down.steps))
                break;
            // A wall on either side would make the next step cut its corner.
            if (across.steps == 0 || down.steps == 0) break;
        }
        return steps;
    }

    /// As in the textbook: a diagonal jump ends where a straight one from it would find something.
    JumpEnd jump(Cell from, Cell heading) const {
        if (!isDiagonal(heading)) return straight(from, heading);
        bool any = false;
        const int steps = diagonal(
            from, heading,
            [&](Cell /*cell*/, int /*diagonals*/, int /*straights*/) { return !(any = true); });
        return {steps, any};
    }

private:
    const GridSpace& grid_;
    const JumpMap& map_;
    Cell goal_;
};

/// If it `SkipsTurns`, the cell where a diagonal jump would end is no node: what is found from
/// there is offered at once. That is quicker, and harder to follow.
template <bool SkipsTurns>
class JumpSpace {
public:
    JumpSpace(const GridSpace& grid, const NodeTable& nodes, UniformSteps steps)
        : grid_(grid), nodes_(nodes), steps_(steps), jumper_(grid), onward_(onwardTable(grid)) {
        std::ranges::transform(grid.directions(), headings_.begin(),
                               [](Direction way) { return offsetOf(way); });
    }

    void aim(NodeId /*start*/, NodeId goal) { jumper_.aim(grid_.cellOf(goal)); }
    void fillIn(std::vector<NodeId>& path) const { fillJumps(grid_, path); }
    std::size_t size() const { return grid_.size(); }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        const Cell from = grid_.cellOf(node);
        const NodeId parent = nodes_.parent(node);
        const Cell came = parent == noNode ? Cell{} : headingAfter(from - grid_.cellOf(parent));
        for (unsigned exits = onward_[4 + 3 * came.y + came.x][grid_.exits()[node]]; exits != 0;
             exits &= exits - 1) {
            const Cell heading = headings_[std::countr_zero(exits)];
            if (SkipsTurns && isDiagonal(heading)) {
                jumper_.diagonal(from, heading, [&](Cell cell, int diagonals, int straights) {
                    visit(grid_.nodeAt(cell),
                          diagonals * steps_.diagonal + straights * steps_.straight);
                    return true;
                });
            } else if (const JumpEnd end = jumper_.jump(from, heading); end.forced) {
                visit(node + grid_.nodeAt(heading) * end.steps,
                      end.steps * (isDiagonal(heading) ? steps_.diagonal : steps_.straight));
            }
        }
    }

private:
    const GridSpace& grid_;
    const NodeTable& nodes_;
    UniformSteps steps_;
    Jumper jumper_;
    OnwardTable onward_;
    std::array<Cell, 8> headings_;  // by the bit of each exit
};

}  // namespace astarlab
