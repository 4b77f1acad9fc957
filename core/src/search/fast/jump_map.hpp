// The map as bits, a row for each of the four directions, so that a jump looks at a word of cells
// at a time.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <vector>

#include "space/square/grid_space.hpp"

namespace astarlab {

/// Where a straight jump ends.
struct JumpEnd {
    int steps = 0;        ///< to the last free cell, or to the jump point
    bool forced = false;  ///< it is a jump point: a wall beside the way has just ended
};

class JumpMap {
public:
    explicit JumpMap(const GridSpace& space);
    /// Reads those cells again.
    void repair(const GridSpace& space, Box changed);

    /// A place in one of the four planes. A diagonal step moves it to the next row and the next
    /// cell.
    class Cursor {
    public:
        Cursor(const std::uint8_t* walls, const std::uint8_t* stops, std::ptrdiff_t toNextRow,
               int at)
            : walls_(walls), stops_(stops), toNextRow_(toNextRow), at_(at) {}

        void stepDiagonally() {
            walls_ += toNextRow_;
            stops_ += toNextRow_;
            ++at_;
        }

        bool onWall() const { return isWall(at_); }

        JumpEnd scan() const {
            int at = at_ + 1;
            std::uint64_t stops = wordAt(stops_, at);
            for (; stops == 0; stops = wordAt(stops_, at)) at += cellsInWord;
            at += std::countr_zero(stops);
            const bool hitsWall = isWall(at);
            return {at - at_ - (hitsWall ? 1 : 0), !hitsWall};
        }

    private:
        bool isWall(int at) const { return (walls_[at >> 3] >> (at & 7) & 1) != 0; }

        const std::uint8_t* walls_;
        const std::uint8_t* stops_;
        std::ptrdiff_t toNextRow_;
        int at_;
    };

    /// The heading is straight. `sideways` is 1 or -1: where a diagonal step goes on the other
    /// axis.
    Cursor cursorAt(Cell from, Cell heading, int sideways = 1) const {
        const bool across = heading.x != 0;
        const bool forwards = heading.x + heading.y > 0;
        const Plane& plane = planes_[(across ? 0 : 2) + (forwards ? 0 : 1)];
        const int along = across ? from.x : from.y;
        const std::size_t row = ((across ? from.y : from.x) + 1) * plane.pitch;
        return {&plane.walls[row], &plane.stops[row],
                static_cast<std::ptrdiff_t>(plane.pitch) * sideways,
                forwards ? along : plane.length - 1 - along};
    }

private:
    /// A word that begins on a byte has this many cells to spare after the shift.
    static constexpr int cellsInWord = 56;

    /// There are walls all round.
    struct Plane {
        std::vector<std::uint8_t> walls;
        std::vector<std::uint8_t> stops;  // a wall, or a cell beside which a wall has just ended
        std::size_t pitch = 0;
        int length = 0;

        /// For walls that have changed in a box whose x is along the plane's rows.
        void findStops(Box changed);
    };

    static std::uint64_t wordAt(const std::uint8_t* row, int at) {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, row + (at >> 3), sizeof word);
        return word >> (at & 7);
    }

    std::array<Plane, 4> planes_;  // east, west, south, north
};

}  // namespace astarlab
