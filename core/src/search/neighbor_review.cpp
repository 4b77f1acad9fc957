#include "search/neighbor_review.hpp"

#include "world/directions.hpp"

namespace astarlab {

std::vector<NeighborReview> reviewNeighbors(const GridSpace& space, const Strategy& strategy,
                                            const Recording& recording, std::size_t step,
                                            Replay& replay) {
    const SearchEvent& expansion = recording.expansion(step);
    const Cell current = space.cellOf(expansion.node);
    std::size_t events = recording.eventsThrough(step - 1) + 1;
    replay.seek(events);

    std::vector<NeighborReview> reviews;
    for (const Direction direction : space.directions()) {
        NeighborReview review = {.direction = direction,
                                 .cell = current + offsetOf(direction),
                                 .obstacle = space.obstacle(current, offsetOf(direction))};
        if (review.obstacle == Obstacle::None) {
            if (const SearchEvent* known = replay.latest(space.nodeAt(review.cell))) {
                review.knownG = known->g;
                review.knownState = known->state;
            }
            review.offeredG = expansion.g + space.stepCost(current, review.cell);
            review.decision = strategy.decide(review.knownState, review.knownG, review.offeredG);
        }
        if (review.accepted()) ++events;
        review.eventsAfter = events;
        reviews.push_back(review);
    }
    return reviews;
}

}  // namespace astarlab
