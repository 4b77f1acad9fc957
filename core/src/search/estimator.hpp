// H for one search: the space's own distance, raised by landmarks or replaced by the user's
// formula.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "search/algorithms.hpp"
#include "search/extras.hpp"
#include "search/fast/landmarks.hpp"

namespace astarlab {

class Estimator {
public:
    Estimator(const Space& space, const SearchSettings& settings, const SearchExtras& extras = {});

    /// A search that runs `backward` has the scene's start as its goal. Otherwise H is the least to
    /// this goal and to the extras' others.
    void aim(NodeId start, NodeId goal, bool backward = false);
    Cost operator()(NodeId node, NodeId parent = noNode) const;

    /// Null unless H is that distance alone.
    const Distance* plainDistance() const {
        return custom_ || landmarks_ || !others_.empty() ? nullptr : &*distance_;
    }
    /// The space's own distance to the goal that gives H there.
    const Distance& distanceAt(NodeId node) const;
    /// The goal that gives H there.
    NodeId nearestGoal(NodeId node) const;
    /// The number of the landmark that gives H there, unless the distance does.
    std::optional<std::size_t> landmarkAt(NodeId node) const;
    /// Whether weight × H is sure never to overestimate, whatever the obstacles are.
    bool admissible(double weight = 1) const;
    /// Over the walkable nodes. A formula is tried on all of them, so it throws here if it ever
    /// would.
    Cost largest() const;

private:
    Cost toOwnGoal(NodeId node, NodeId parent) const;
    Cost landmarkBound(NodeId node) const;

    const Space* space_;
    std::unique_ptr<Distance> distance_;
    CustomEstimate custom_;
    const Landmarks* landmarks_ = nullptr;
    Landmarks::Bound bound_;
    Cost most_;
    Cost mostQuanta_ = 0;
    NodeId start_ = noNode;
    NodeId goal_ = noNode;
    bool backward_ = false;
    std::vector<Estimator> others_;  // one for each further goal
};

/// An Estimator as the search loop calls it. A plain distance needs no virtual call.
template <class Kind>
class LoopEstimator : public Estimator {
    using OwnDistance = Kind::OwnDistance;

public:
    LoopEstimator(const Kind& space, const SearchSettings& settings, const SearchExtras& extras,
                  const NodeTable& nodes)
        : Estimator(space, settings, extras),
          plain_(static_cast<const OwnDistance*>(plainDistance())),
          nodes_(nodes) {}

    Cost operator()(NodeId node) const {
        if (plain_ == nullptr) [[unlikely]]
            return Estimator::operator()(node, nodes_.parent(node));
        return plain_->from(node, nodes_.parent(node));
    }

private:
    const OwnDistance* plain_;
    const NodeTable& nodes_;
};

}  // namespace astarlab
