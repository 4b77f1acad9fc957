#include "search/estimator.hpp"

#include <algorithm>

#include "search/space_kinds.hpp"

namespace astarlab {

Estimator::Estimator(const Space& space, const SearchSettings& settings, const SearchExtras& extras)
    : space_(&space),
      distance_(space.distance({resolveHeuristic(settings), extras.bugs.unscaledH,
                                settings.heuristic == Heuristic::Auto})),
      custom_(infoOf(settings.algorithm).usesHeuristic() ? extras.estimate : nullptr),
      most_(space.scale().mostH(settings.weight)) {
    if (resolveHeuristic(settings) == Heuristic::Landmarks && !custom_) {
        landmarks_ = &space.prepared().get<Landmarks>(space, settings.pivots, extras.cancellation);
        mostQuanta_ = most_ / landmarks_->quantum();
    }
    for (const NodeId goal : extras.moreGoals)
        others_.emplace_back(space, settings, SearchExtras{extras.estimate, extras.bugs}).goal_ =
            goal;
}

void Estimator::aim(NodeId start, NodeId goal, bool backward) {
    start_ = start;
    goal_ = goal;
    backward_ = backward;
    distance_->aim(goal, backward);
    if (landmarks_ != nullptr) bound_ = {*landmarks_, goal, backward};
    for (Estimator& other : others_) other.aim(start, other.goal_);
}

Cost Estimator::operator()(NodeId node, NodeId parent) const {
    Cost least = toOwnGoal(node, parent);
    if (backward_) return least;
    for (const Estimator& other : others_) least = std::min(least, other.toOwnGoal(node, parent));
    return least;
}

NodeId Estimator::nearestGoal(NodeId node) const {
    const Cost least = (*this)(node);
    for (const Estimator& other : others_) {
        if (toOwnGoal(node, noNode) > least && other.toOwnGoal(node, noNode) == least)
            return other.goal_;
    }
    return goal_;
}

const Distance& Estimator::distanceAt(NodeId node) const {
    const auto other = std::ranges::find(others_, nearestGoal(node), &Estimator::goal_);
    return *(other == others_.end() ? distance_ : other->distance_);
}

Cost Estimator::toOwnGoal(NodeId node, NodeId parent) const {
    if (!custom_) return std::max(distance_->from(node, parent), landmarkBound(node));
    const CostScale& scale = space_->scale();
    return scale.fixed(custom_({*space_, node, start_, goal_, scale.value(most_)}));
}

Cost Estimator::landmarkBound(NodeId node) const {
    // A node with no path to a landmark is so far from it that the product could overflow.
    return landmarks_ == nullptr ? 0
                                 : std::min(bound_.at(node), mostQuanta_) * landmarks_->quantum();
}

std::optional<std::size_t> Estimator::landmarkAt(NodeId node) const {
    return landmarkBound(node) > distance_->from(node, noNode)
               ? std::optional(bound_.bestPivot(node))
               : std::nullopt;
}

bool Estimator::admissible(double weight) const {
    return !custom_ && (landmarks_ == nullptr || weight <= 1) && distance_->admissible(weight);
}

Cost Estimator::largest() const {
    if (const auto known = plainDistance() != nullptr ? distance_->largest() : std::nullopt)
        return *known;
    Cost largest = 0;
    for (NodeId node = 0; node < space_->size(); ++node) {
        if (space_->walkable(node)) largest = std::max(largest, (*this)(node));
    }
    return largest;
}

}  // namespace astarlab
