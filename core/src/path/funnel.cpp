#include "path/funnel.hpp"

namespace astarlab {
namespace {

/// One side of the funnel: a ray from the apex through the end of some portal.
struct Edge {
    Point end;
    std::size_t nextPortal = 0;  // where to go on from, should this end become a corner
};

/// What can be seen from the last corner, the apex, through all the portals since.
struct Funnel {
    Point apex;
    Edge left;
    Edge right;

    explicit Funnel(Point corner) : apex(corner), left{corner}, right{corner} {}

    // A point on an edge's own line is on neither side, so it narrows the funnel and never crosses.
    bool leftOf(const Edge& edge, Point point) const {
        return cross(edge.end - apex, point - apex) < 0;
    }
    bool rightOf(const Edge& edge, Point point) const {
        return cross(edge.end - apex, point - apex) > 0;
    }
};

}  // namespace

std::vector<Corner> pullThrough(Point start, std::span<const Portal> portals, Point goal,
                                PullRecord* record) {
    std::vector<Corner> corners;
    pullThrough(start, portals, goal, record, corners, 0);
    return corners;
}

void pullThrough(Point start, std::span<const Portal> portals, Point goal, PullRecord* record,
                 std::vector<Corner>& corners, std::size_t first) {
    corners.clear();
    Funnel funnel(start);
    // The goal is a last portal, of no width.
    for (std::size_t next = first; next <= portals.size();) {
        const Portal portal = next < portals.size() ? portals[next] : Portal{goal, goal};
        ++next;
        const auto note = [&](PullAction action, Side side) {
            if (record == nullptr) return;
            record->add(
                {action, side, funnel.apex, funnel.left.end, funnel.right.end, portal, next - 1});
        };

        const bool narrowsLeft = !funnel.leftOf(funnel.left, portal.left);
        const bool narrowsRight = !funnel.rightOf(funnel.right, portal.right);
        const bool crossesLeft = narrowsRight && funnel.leftOf(funnel.left, portal.right);
        const bool crossesRight = narrowsLeft && funnel.rightOf(funnel.right, portal.left);

        if (crossesLeft || crossesRight) {
            // The portal is out of sight round one side, so the line must bend at that side's end.
            const Side side = crossesLeft ? Side::Left : Side::Right;
            const Edge edge = crossesLeft ? funnel.left : funnel.right;
            note(PullAction::Cross, side);
            corners.push_back({edge.end, side, edge.nextPortal - 1});
            if (record != nullptr)
                record->fix(edge.end, PullAction::FixCorner, side, edge.nextPortal - 1);
            funnel = Funnel(edge.end);
            next = edge.nextPortal;
        } else if (next <= portals.size()) {
            if (narrowsLeft) funnel.left = {portal.left, next};
            if (narrowsRight) funnel.right = {portal.right, next};
            const PullAction both = narrowsLeft ? PullAction::NarrowBoth : PullAction::Hold;
            note(narrowsLeft == narrowsRight ? both : PullAction::NarrowOne,
                 narrowsLeft ? Side::Left : Side::Right);
        }
    }
    if (record != nullptr) record->fix(goal, PullAction::ReachEnd, Side::Left, portals.size());
}

}  // namespace astarlab
