// Says what is wrong with a student's prediction. Each returns an empty text if nothing is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "explain/timeline.hpp"

namespace astarlab {

/// Empty if a student can predict this run.
std::string whyNotPredictable(const Run& run);

/// Marks choices of the node to be expanded after the timeline's step, which must be whole and not
/// the search's last. Any node of a tie is right.
class ChoiceMarker {
public:
    explicit ChoiceMarker(const Timeline& timeline);

    /// It does not name the right node.
    std::string faultOf(NodeId node) const;
    NodeId next() const { return next_.node; }
    /// Names that node, and says why it is next.
    std::string answer() const;

private:
    std::string_view appealOf(const SearchEvent& chosen) const;

    const Timeline& timeline_;
    const Run& run_;
    const SearchEvent& next_;
    // Of the open nodes.
    Cost lowestG_;
    Cost lowestH_;
    const SearchEvent* oldest_ = nullptr;
    const SearchEvent* newest_ = nullptr;
};

/// The fault of one choice. If the node is open, the answer follows.
std::string faultOfChoice(const Timeline& timeline, NodeId node);

struct TypedSums {
    std::optional<double> g;
    std::optional<double> h;
    std::optional<double> f;
};

/// Of the event by which a neighbour enters the open list. A number that the algorithm has no use
/// for is not marked.
std::string faultOfSums(const Run& run, const SearchEvent& entry, const TypedSums& typed);

}  // namespace astarlab
