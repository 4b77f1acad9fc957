#include "explain/frontier_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "scene/text.hpp"

namespace astarlab {
namespace {

std::string entryText(const Run& run, const SearchTree& tree, BranchId id, std::size_t mostNodes) {
    const std::vector<BranchId> path = tree.pathTo(id);
    const std::string key = numberText(run.value(run.strategy().f(tree[id].g, tree[id].h)), 2);
    if (mostNodes == 1) return run.space().shortName(tree[id].node) + " " + key;
    std::string text = run.space().shortName(tree[path.front()].node);
    const std::size_t shownFrom = path.size() > mostNodes ? path.size() - mostNodes + 2 : 1;
    if (shownFrom > 1) text += "→…";
    for (std::size_t i = shownFrom; i < path.size(); ++i)
        text += "→" + run.space().shortName(tree[path[i]].node);
    return fmt::format("{} ({})", text, key);
}

std::string frontierText(const Run& run, const SearchTree& tree, const Replay& replay,
                         const FrontierLimits& limits) {
    std::vector<std::string> entries;
    for (const OpenEntry& entry :
         replay.openList([&](EventId id) { return run.entryOf(id); }, limits.entries)) {
        const auto id =
            static_cast<EventId>(replay.latest(entry.node) - run.recording().events.data());
        entries.push_back(entryText(run, tree, tree.branchOf(id), limits.pathNodes));
    }
    if (replay.openCount() > entries.size())
        entries.push_back(
            fmt::format("and {} more", countText(replay.openCount() - entries.size())));
    return fmt::format("{}", fmt::join(entries, "; "));
}

std::string exploredText(const Run& run, std::span<const NodeId> closed, std::size_t most) {
    std::vector<std::string> names;
    if (closed.size() > most) names.push_back(countText(closed.size() - most) + " earlier");
    for (const NodeId node : closed.last(std::min(most, closed.size())))
        names.push_back(run.space().shortName(run.nodeOf(node)));
    return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::string limitText(const Run& run, std::size_t round) {
    const Cost limit = run.result().tree.rounds[round].limit;
    return run.algorithm().limit == Limit::F ? numberText(run.value(limit), 2)
                                             : std::to_string(limit);
}

TextTable tabulateFrontier(const Run& run, const SearchTree& tree, const FrontierLimits& limits) {
    const Recording& recording = run.recording();
    const bool hasRounds = !run.result().tree.rounds.empty();
    const std::string_view key = run.algorithm().sortKey();
    TextTable table = {{"Step", "Expanded",
                        limits.pathNodes == 1 ? fmt::format("Frontier, with {}", key)
                                              : fmt::format("Frontier: path ({})", key)}};
    if (hasRounds || !run.isTree()) table.front().emplace_back(hasRounds ? "Limit" : "Explored");
    Replay replay(recording, run.nodeCount());
    std::vector<NodeId> closed;
    for (std::size_t step = 0;
         step <= std::min(limits.steps, tree.steps()) && !recording.events.empty(); ++step) {
        replay.seek(recording.eventsThrough(step));
        const NodeId expanded = step == 0 ? noNode : recording.expansion(step).node;
        std::erase_if(closed, [&](NodeId node) {
            return node == expanded || replay.state(node) != NodeState::Closed;
        });
        if (step > 0) closed.push_back(expanded);
        table.push_back({std::to_string(step),
                         step == 0 ? "" : run.space().shortName(run.nodeOf(expanded)),
                         frontierText(run, tree, replay, limits)});
        if (hasRounds) table.back().push_back(limitText(run, run.roundOf(step)));
        if (!run.isTree()) table.back().push_back(exploredText(run, closed, limits.entries));
    }
    return table;
}

}  // namespace astarlab
