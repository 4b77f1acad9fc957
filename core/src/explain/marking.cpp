#include "explain/marking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "explain/arithmetic.hpp"
#include "explain/wording.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

bool isRight(std::optional<double> typed, double value) {
    return typed && std::abs(*typed - value) <= markingTolerance;
}

std::string faultOfG(const Run& run, const SearchEvent& entry, std::optional<double> typed) {
    const double step = run.value(run.stepCost(entry));
    const double before = run.value(entry.g) - step;
    if (isRight(typed, step))
        return fmt::format("That G is the last step alone. Add the parent's G, {}.",
                           numberText(before, 2));
    if (std::string slip = typed ? wordingOf(run)->slip(entry, *typed - before) : ""; !slip.empty())
        return slip;
    return fmt::format("G is the parent's G, {}, plus the step's cost, {}.", numberText(before, 2),
                       numberText(step, 2));
}

}  // namespace

std::string whyNotPredictable(const Run& run) {
    if (!run.algorithm().isPlainLoop())
        return fmt::format("Predict is not available for {}. Choose another algorithm.",
                           run.algorithm().label);
    if (run.isTree()) return "Predict is not available for a tree search. Turn the closed set on.";
    if (run.bugs().any()) return "Predict is not available while a deliberate bug is switched on.";
    return "";
}

ChoiceMarker::ChoiceMarker(const Timeline& timeline)
    : timeline_(timeline),
      run_(timeline.run()),
      next_(run_.recording().expansion(timeline.step() + 1)),
      lowestG_(std::numeric_limits<Cost>::max()),
      lowestH_(lowestG_) {
    for (const OpenEntry& entry : timeline.replay().openList(run_.strategy(), unlimited)) {
        const SearchEvent* open = timeline.replay().latest(entry.node);
        lowestG_ = std::min(lowestG_, open->g);
        lowestH_ = std::min(lowestH_, open->h);
        if (oldest_ == nullptr || open < oldest_) oldest_ = open;
        if (newest_ == nullptr || open > newest_) newest_ = open;
    }
}

/// What another algorithm would see in the node.
std::string_view ChoiceMarker::appealOf(const SearchEvent& chosen) const {
    if (run_.algorithm().usesHeuristic() && chosen.h == lowestH_)
        return "has the lowest H, which is what greedy search would expand";
    if (run_.strategy().sortsByF() && chosen.g == lowestG_)
        return "has the lowest G, which is what Dijkstra would expand";
    if (&chosen == newest_) return "is the newest, which is what depth-first search would expand";
    if (&chosen == oldest_)
        return "has waited longest, which is what breadth-first search would expand";
    return "is open";
}

std::string ChoiceMarker::faultOf(NodeId node) const {
    const SearchEvent* chosen = timeline_.eventAt(node);
    if (!run_.space().walkable(node)) return "That is blocked, so it is never opened.";
    if (chosen == nullptr)
        return fmt::format(
            "That has not been opened yet. The next {} always comes from the open list.",
            run_.space().noun());
    if (chosen->state == NodeState::Closed) return "That is closed: it has been expanded already.";
    const bool byKey = run_.strategy().sortsByF();
    const bool ties = byKey && run_.keyOf(*chosen) == run_.keyOf(next_);
    if (chosen->node == next_.node || (ties && run_.settings().ties != Ties::Alphabetical))
        return "";
    if (run_.stopsEarly() && run_.isGoal(next_.node))
        return "The goal has been generated, so the search ends there.";
    if (ties) return "That ties for first, but a tie goes to the name that comes first.";
    if (!byKey) return fmt::format("That {}, but it is not next.", appealOf(*chosen));
    return fmt::format("That {}, but its {} is {}.", appealOf(*chosen), run_.algorithm().sortKey(),
                       numberText(run_.value(run_.keyOf(*chosen))));
}

std::string ChoiceMarker::answer() const {
    const std::string name = run_.nameOf(next_.node);
    if (run_.stopsEarly() && run_.isGoal(next_.node)) return name + " is the goal.";
    if (run_.strategy().sortsByF())
        return fmt::format("{} has {} {}.", name, run_.algorithm().sortKey(),
                           numberText(run_.value(run_.keyOf(next_))));
    return name + (run_.algorithm().order == Order::Oldest ? " has waited longest."
                                                           : " is on top of the stack.");
}

std::string faultOfChoice(const Timeline& timeline, NodeId node) {
    const ChoiceMarker marker(timeline);
    const std::string fault = marker.faultOf(node);
    const SearchEvent* chosen = timeline.eventAt(node);
    const bool isOpen = chosen != nullptr && chosen->state == NodeState::Open;
    return fault.empty() || !isOpen ? fault : fault + " " + marker.answer();
}

std::string faultOfSums(const Run& run, const SearchEvent& entry, const TypedSums& typed) {
    if (!isRight(typed.g, run.value(entry.g))) return faultOfG(run, entry, typed.g);
    if (!run.algorithm().usesHeuristic()) return "";
    if (!isRight(typed.h, run.value(entry.h)))
        return "G is right. H estimates the cost from the neighbour to the goal: " +
               hSum(run, entry) + ".";
    // A sum of two rounded numbers may be out in its last digit.
    if (!run.algorithm().usesF() || isRight(typed.f, run.value(run.keyOf(entry))) ||
        isRight(typed.f, *typed.g + run.settings().weight * *typed.h))
        return "";
    return run.settings().weight == 1 ? "G and H are right, and F is their sum."
                                      : fmt::format("G and H are right, and F is G + {} × H.",
                                                    numberText(run.settings().weight));
}

}  // namespace astarlab
