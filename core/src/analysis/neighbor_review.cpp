#include "analysis/neighbor_review.hpp"

#include "search/cluster_space.hpp"
#include "search/jump_space.hpp"
#include "search/theta.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

Offer offerTo(Cell neighbor, const SearchEvent& current, const Run& run, const Replay& replay) {
    const GridSpace& space = run.space();
    if (run.settings().algorithm == Algorithm::Theta) {
        const Offer behind = {current.parent,
                              current.parent == noNode ? 0 : replay.latest(current.parent)->g};
        return thetaOffer(space, run.settings().moves, {current.node, current.g}, behind,
                          space.nodeAt(neighbor));
    }
    return {current.node,
            (run.bugs().gNotSummed ? 0 : current.g) + run.moveCost(current.node, neighbor)};
}

/// In place of each neighbour, where the jump that way ends.
void followJumps(const Run& run, const SearchEvent& current, std::vector<NeighborReview>& reviews) {
    const GridSpace& space = run.space();
    const Cell from = space.cellOf(current.node);
    const Cell came =
        current.parent == noNode ? Cell{} : headingAfter(from - space.cellOf(current.parent));
    Jumper jumper(space);
    jumper.aim(run.goal());
    for (NeighborReview& review : reviews) {
        const Cell heading = offsetOf(review.direction);
        if (review.obstacle != Obstacle::None) continue;
        if ((onwardExits(space, came, space.exits()[current.node]) & space.exitBit(heading)) == 0) {
            review.obstacle = Obstacle::Pruned;
            continue;
        }
        const JumpEnd end = jumper.jump(from, heading);
        review.cell = from + Cell{heading.x * end.steps, heading.y * end.steps};
        review.forced = came != Cell{} && !isDiagonal(came) && heading != came;
        if (!end.forced) review.obstacle = Obstacle::NoJumpPoint;
    }
}

}  // namespace

std::vector<NeighborReview> reviewNeighbors(const Run& run, std::size_t step, Replay& replay) {
    const GridSpace& space = run.space();
    const Recording& recording = run.recording();
    const SearchEvent& expansion = recording.expansion(step);
    const Cell current = run.cellOf(expansion.node);
    const NodeId firstOfSide = expansion.node - space.nodeAt(current);
    std::size_t events = recording.eventsThrough(step - 1) + 1;
    replay.seek(events);

    std::vector<NeighborReview> reviews;
    for (const Direction direction : space.directions())
        reviews.push_back({direction, current + offsetOf(direction),
                           space.obstacle(current, offsetOf(direction))});
    if (space.isGraph())
        space.forEachNeighbor(expansion.node, [&](NodeId node, Cost /*step*/) {
            reviews.push_back({.cell = space.cellOf(node)});
        });
    if (run.settings().algorithm == Algorithm::Jps) followJumps(run, expansion, reviews);
    if (run.settings().algorithm == Algorithm::Hpa) {
        ClusterSpace coarse(space);
        coarse.aim(run.start(), run.goal());
        reviews.clear();
        coarse.forEachNeighbor(expansion.node, [&](NodeId node, Cost /*step*/) {
            reviews.push_back({.cell = space.cellOf(node)});
        });
    }
    for (NeighborReview& review : reviews) {
        if (review.obstacle == Obstacle::None) {
            if (const SearchEvent* known = replay.latest(firstOfSide + space.nodeAt(review.cell))) {
                review.knownG = known->g;
                review.knownState = known->state;
            }
            const Offer offer = offerTo(review.cell, expansion, run, replay);
            review.offeredParent = offer.parent;
            review.offeredG = offer.g;
            review.decision =
                run.strategy().decide(review.knownState, review.knownG, review.offeredG);
        }
        if (review.accepted()) ++events;
        review.eventsAfter = events;
    }
    return reviews;
}

}  // namespace astarlab
