#include "diagnosis/causes.hpp"

#include <algorithm>
#include <array>

namespace astarlab {
namespace {

constexpr std::string_view popLowest = "current = the open node with the lowest g + h";

constexpr auto causeRows = std::to_array<CauseInfo>({
    {Cause::IllegalMove, "illegal-move", "It makes a move that the map does not allow",
     "Check each neighbour against the walls and all four edges of the map before you use it.",
     "if not (0 <= x < width and 0 <= y < height) or wall(x, y): skip"},
    {Cause::GNotSummed, "g-not-summed", "G is not the sum of the steps so far",
     "Add the step's cost to the G of the node that is being expanded.",
     "new_g = g[current] + cost(current, next)"},
    {Cause::HInG, "h-in-g", "H is added into G",
     "Keep G apart from the priority, and add the step to G and not to F.",
     "new_g = g[current] + cost(current, next)"},
    {Cause::IgnoresCosts, "ignores-costs", "The map's costs are ignored",
     "Charge each step what the map says that it costs.",
     "new_g = g[current] + cost(current, next)"},
    {Cause::WrongStepCost, "wrong-step-cost", "A step has the wrong cost",
     "Charge a step its length, which is √2 for a diagonal, times the cost of the cell that it "
     "enters.",
     "new_g = g[current] + length(current, next) * terrain[next]"},
    {Cause::NoUpdate, "no-update", "An open node's G is never lowered",
     "When a cheaper path reaches a node that is already open, replace its G and its parent.",
     "if new_g < g[next]: g[next] = new_g; parent[next] = current; push(next)"},
    {Cause::WorseUpdate, "worse-update", "An open node takes a G that is higher than its own",
     "Replace a node's G and its parent only when the new G is lower.",
     "if next is new or new_g < g[next]: g[next] = new_g"},
    {Cause::StaleQueue, "stale-queue", "A node whose G is lowered keeps its old place in the queue",
     "Push the node again with its new F, and skip the old entry when it comes up.",
     "if new_g < g[next]: g[next] = new_g; push(next, new_g + h(next))"},
    {Cause::ReExpands, "re-expands", "Closed nodes are expanded again",
     "Skip a node that has been expanded already, and compare nodes by position and not by "
     "identity.",
     "if current in closed: continue"},
    {Cause::Greedy, "greedy", "The queue is ordered by H alone, which is greedy search",
     "Order the queue by G + H.", "priority = new_g + h(next)"},
    {Cause::BreadthFirst, "breadth-first",
     "The oldest open node is expanded, which is breadth-first search",
     "Use a priority queue, and not a plain queue.", popLowest},
    {Cause::DepthFirst, "depth-first",
     "The newest open node is expanded, which is depth-first search",
     "Use a priority queue, and not a stack.", popLowest},
    {Cause::HighestFirst, "highest-first", "The node with the highest F is expanded",
     "Reverse the queue's comparison. C++'s priority_queue gives the largest item by default.",
     popLowest},
    {Cause::InadmissibleH, "inadmissible-h", "H overestimates, so it is not admissible",
     "Use what the trip would cost with no obstacles, under your own moves. Do not square it or "
     "multiply it.",
     "h(node) <= the true cost from node to the goal"},
    {Cause::EarlyStop, "early-stop", "The search stops when the goal is first seen",
     "Test for the goal when a node leaves the queue, and not when it enters.",
     "current = pop(); if current == goal: stop"},
    {Cause::NoReopen, "no-reopen", "H is inconsistent, and closed nodes are not reopened",
     "Reopen a closed node when a cheaper path reaches it, or use a consistent H.",
     "if new_g < g[next]: closed.remove(next); push(next)"},
    {Cause::NoStop, "no-stop", "The search goes on after the goal is expanded",
     "Stop as soon as the goal leaves the queue.", "current = pop(); if current == goal: stop"},
    {Cause::WrongF, "wrong-f", "F is not G + H",
     "Work out F from the neighbour's own G and H, whenever either changes.",
     "f[next] = g[next] + h(next)"},
    {Cause::WrongOrder, "wrong-order", "A node is expanded before one with a lower F",
     "Check the queue's comparison, and that nothing changes an entry while it is in the queue.",
     popLowest},
    {Cause::MissedNeighbor, "missed-neighbor", "A neighbour is never opened",
     "Check the list of moves, and the test at the edges of the map.",
     "if 0 <= x < width and 0 <= y < height: visit(x, y)"},
    {Cause::WrongParent, "wrong-parent", "The path is not the one that the search found",
     "Set a node's parent whenever its G is set, and only then. Walk back from the goal to the "
     "start.",
     "if new_g < g[next]: g[next] = new_g; parent[next] = current"},
    {Cause::NoPathCheck, "no-path-check", "It prints a path where there is none",
     "When the open list runs out, report that there is no path. Walk back only from a goal that "
     "was reached.",
     "if goal not in g: return None"},
    {Cause::SuboptimalPath, "suboptimal-path", "The path is not optimal",
     "Print each expansion too, so that the cause can be found.", "print(x, y, g, h, f)"},
});

}  // namespace

std::span<const CauseInfo> causeTable() {
    return causeRows;
}

const CauseInfo& infoOf(Cause cause) {
    return *std::ranges::find(causeRows, cause, &CauseInfo::cause);
}

}  // namespace astarlab
