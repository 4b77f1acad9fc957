// Smoothing written down step by step. Each event is a whole picture, so any can be shown alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

/// As seen by someone who walks the path.
enum class Side : std::uint8_t { Left, Right };

/// A gap that the path goes through.
struct Portal {
    Point left;
    Point right;
};

enum class PullAction : std::uint8_t {
    // The funnel meets a portal.
    NarrowBoth,
    NarrowOne,  ///< on `side`
    Hold,       ///< the portal is wider than the funnel
    Cross,      ///< the portal lies wholly beyond `side`
    FixCorner,  ///< the apex has moved to the end of `side`
    // A line of sight is tried from the apex to `left`.
    InSight,
    OutOfSight,
    // The string grows or changes.
    KeepTurn,
    KeepRaw,
    KeepRule,  ///< the step takes a link, or is on one-way terrain
    ReachEnd,
    WrapCorners,
    RoundCorners,
};

struct PullEvent {
    PullAction action = PullAction::Hold;
    Side side = Side::Left;
    Point apex;
    Point left;
    Point right;
    Portal portal;
    std::size_t portalIndex = 0;  ///< the goal counts as the one after the last
    std::size_t fixed = 0;        ///< how many points of the record's string are settled
};

struct PullRecord {
    std::vector<PullEvent> events;
    std::vector<Point> string;   ///< the start, then each corner in the order it was fixed
    std::vector<Point> wrapped;  ///< the string once it stands off the corners by the radius
    bool truncated = false;      ///< some steps before the last were left out

    void add(PullEvent event);
    /// Extends the string, and records that as an event.
    void fix(Point point, PullAction action, Side side = Side::Left, std::size_t portalIndex = 0);
};

}  // namespace astarlab
