#include "analysis/run.hpp"

#include <numeric>
#include <tuple>
#include <utility>

#include "scene/formula.hpp"
#include "scene/settings_table.hpp"
#include "search/fast/hierarchy.hpp"

namespace astarlab {
namespace {

std::size_t countIn(NodeState state, const NodeTable& nodes, std::size_t size) {
    std::size_t count = 0;
    for (NodeId node = 0; node < size; ++node) count += nodes.state(node) == state ? 1 : 0;
    return count;
}

bool everyMoveCostsTheSame(const Space& space) {
    std::optional<Cost> first;
    for (NodeId node = 0; node < space.size(); ++node) {
        if (!space.walkable(node)) continue;
        for (const Link edge : space.edgesFrom(node, noNode)) {
            if (!first) first = edge.cost;
            if (edge.cost != *first) return false;
        }
    }
    return true;
}

/// By counting, since there may be millions.
std::vector<std::pair<NodeId, EventId>> sortedByNode(const Recording& recording, std::size_t size) {
    std::vector<std::uint32_t> places(size + 1);
    for (const SearchEvent& event : recording.events) ++places[recording.branches[event.node] + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<std::pair<NodeId, EventId>> sorted(recording.events.size());
    for (EventId id = 0; id < sorted.size(); ++id) {
        const NodeId node = recording.branches[recording.events[id].node];
        sorted[places[node]++] = {node, id};
    }
    return sorted;
}

}  // namespace

Run::Run(const Snapshot& scene, const RunOptions& options)
    : problem_(pose(scene, options)),
      settings_(applicableSettings(scene->settings, space().capabilities())),
      strategy_(underBugs(settings(), bugs()), &space()),
      scripted_(!options.script.empty()),
      isTree_(isTreeSearch(settings())) {
    if (options.needsEnds) requireEnds(*scene);
    SearchExtras own = extras(options.cancellation());
    own.script = options.script;
    own.earlier = options.cache != nullptr ? options.cache->hierarchy.get() : nullptr;
    SearchMemory memory;
    Search search(space(), settings(), memory, own);
    if (options.cache != nullptr) options.cache->hierarchy = space().prepared().find<Hierarchy>();
    if (!hasEnds(*scene)) return;
    if (options.foreign) {
        adopt(options);
        return;
    }

    std::optional<Recorder> recorder;
    if (options.record) recorder.emplace(nodeCount(), options.recordingLimit);
    search.begin(start(), goal(), recorder ? &*recorder : nullptr);
    const bool hasOptimum = space().capabilities().fixedCosts;
    if (hasOptimum) largestH_ = makeHeuristic().largest();
    result_ = finish(search, options.progress);
    if (recorder) recording_ = recorder->take();
    if (isTree_) eventsByNode_ = sortedByNode(recording_, space().size());

    if (found()) {
        if (algorithm().skipsNodes()) traceBack(search.nodes(), goal(), chain_);
        repeatsNodes_ = isTree_ || countIn(NodeState::Closed, search.nodes(), space().size()) !=
                                       result_.expanded;
        if (hasOptimum) findOptimum(options, search.nodes());
        lines_ = problem_->shapePath(*this, options);
    } else if (result_.status == Status::NoPath && result_.expanded > 0) {
        if (hasOptimum) findNearestApproach(options, memory);
        problem_->studyNoPath(options);
    }
    if (result_.expanded > 0 && (isTree_ || result_.status == Status::GaveUp))
        measureGraphSearch(options, memory);
}

void Run::adopt(const RunOptions& options) {
    foreign_ = options.foreign;
    largestH_ = makeHeuristic().largest();
    const std::vector<NodeId>& path = foreign_->path;
    result_ = {path.empty() ? Status::Searching : Status::Found, path,
               value(space().pathCost(path)), recording().steps()};
    if (!found()) return;
    SearchMemory memory;
    Search reference(space(), referenceSettings(space(), settings().moves), memory);
    reference.begin(start(), goal());
    optimum_ = finish(reference, options.progress);
    optimal_ = space().pathCost(path) == reference.cost();
    lines_ = problem_->shapePath(*this, options);
}

RunResult Run::finish(Search& search, RunProgress* progress) const {
    while (search.advance(searchSlice) == Status::Searching) {
        if (progress == nullptr) continue;
        progress->done += searchSlice;
        throwIfCancelled(&progress->cancellation);
    }
    return {search.status(), search.path(), value(search.cost()), search.expanded(),
            search.treeEffort()};
}

SearchExtras Run::plainExtras() const {
    return {.moreGoals = {problem_->goals().begin() + 1, problem_->goals().end()}};
}

SearchExtras Run::extras(const Cancellation* cancellation) const {
    SearchExtras own = extrasOf(settings_, cancellation);
    own.moreGoals = plainExtras().moreGoals;
    return own;
}

void Run::measureGraphSearch(const RunOptions& options, SearchMemory& memory) {
    SearchExtras own = extras(options.cancellation());
    own.bugs = {};
    Search search(
        space(),
        {.moves = settings().moves, .heuristic = settings().heuristic, .weight = settings().weight},
        memory, own);
    search.begin(start(), problem_->goal());
    finish(search, options.progress);
    graphSearchEffort_ = {
        search.status() == Status::Found, search.expanded(),
        space().size() - countIn(NodeState::Unseen, memory.nodes, space().size())};
}

std::size_t Run::roundOf(std::size_t step) const {
    const std::vector<Round>& rounds = result_.tree.rounds;
    return std::max<std::size_t>(
               1, std::ranges::lower_bound(rounds, step, {}, &Round::expandedBefore) -
                      rounds.begin()) -
           1;
}

Estimator Run::makeHeuristic() const {
    Estimator heuristic(space(), settings(), extras());
    heuristic.aim(start(), problem_->goal());
    return heuristic;
}

OpenEntry Run::entryOf(EventId id) const {
    const auto movesAnEntry = [](Decision how) {
        return how == Decision::Improve || how == Decision::Restack;
    };
    while (bugs().staleQueue && movesAnEntry(recording().events[id].how))
        id = recording().events[id].previous;
    const SearchEvent& event = recording().events[id];
    // Events are in the order in which entries were made, so an event's id serves as age.
    OpenEntry entry = strategy_.entry(nodeOf(event.node), event.g, event.h, id);
    if (stopsEarly() && isGoal(entry.node)) entry.f = -1;
    entry.node = event.node;
    return entry;
}

Cost Run::stepCost(const SearchEvent& event) const {
    if (bugs().gNotSummed) return event.g;
    // The parent's G may have fallen since, so it is read from just before the node was entered.
    const SearchEvent* earlier =
        event.state == NodeState::Closed ? &recording().events[event.previous] : &event;
    while (earlier->node != event.parent) --earlier;
    return event.g - earlier->g;
}

void Run::findOptimum(const RunOptions& options, const NodeTable& searched) {
    optimum_ = result_;
    proven_ = promisesOptimum(space(), settings_);
    if (proven_) return;
    const AlgorithmInfo& info = algorithm();
    if (info.promise == Promise::IfEqualCosts)
        proven_ = space().capabilities().fixedCosts && !bugs().changeTheLoop() &&
                  everyMoveCostsTheSame(space());
    const bool hasFormula = settings_.hasOwnH();
    if ((hasFormula || scene().graph) && info.usesHeuristic() && !info.anyAngle) {
        audit_ =
            auditHeuristic(space(), settings_, start(), problem_->goals(), options.cancellation())
                .summary;
        // The audit says nothing of what a formula gives in a search from the goal.
        proven_ = info.promise == Promise::IfAdmissible &&
                  (!hasFormula || info.isPlainLoop() || isTree_) &&
                  (!info.bothEnds || settings().heuristic == Heuristic::Auto) && !stopsEarly() &&
                  !bugs().changeTheLoop() && audit_->admissible() &&
                  (audit_->consistent() || settings().reopen || isTree_);
    }

    SearchMemory memory;
    Search search(space(), referenceSettings(space(), settings().moves), memory, plainExtras());
    search.begin(start(), problem_->goal());
    optimum_ = finish(search, options.progress);
    optimal_ = !info.anyAngle && space().pathCost(result_.path) == search.cost();
    if (!optimal_ && !isTree_ && !info.anyAngle && !info.skipsNodes() && info.usesHeuristic())
        findStall(searched);
}

void Run::findStall(const NodeTable& searched) {
    const std::span<const NodeId> best = optimum_.path;
    const Estimator heuristic = makeHeuristic();
    const Cost total = space().pathCost(best);
    Cost g = 0;
    for (std::size_t i = 0; i + 1 < best.size() && !stall_; ++i) {
        Stall stall = {best[i], value(g), value(strategy_.f(0, heuristic(best[i]))),
                       value(total - g)};
        g += space().pathCost(best.subspan(i, 2));
        const bool waiting = searched.state(best[i]) != NodeState::Closed;
        if (!waiting && searched.g(best[i + 1]) > g)
            stall.closedAhead = {best[i + 1], value(searched.g(best[i + 1]))};
        if (waiting || stall.closedAhead) stall_ = stall;
    }
}

void Run::findNearestApproach(const RunOptions& options, SearchMemory& memory) {
    if (algorithm().bothEnds || algorithm().skipsNodes() || isTree_) {
        // Such a search has seen only some of the nodes that the start can reach.
        Search plain(space(), {.moves = settings().moves}, memory);
        plain.begin(start(), goal());
        finish(plain, options.progress);
    }
    const NodeTable& nodes = memory.nodes;
    std::optional<std::tuple<double, Cost, NodeId>> nearest;
    const Point target = position(goal());
    for (NodeId node = 0; node < space().size(); ++node) {
        if (nodes.state(node) == NodeState::Unseen) continue;
        const Point away = space().position(node) - target;
        const std::tuple rank(dot(away, away), nodes.g(node), node);
        if (!nearest || rank < *nearest) nearest = rank;
    }
    traceBack(nodes, std::get<NodeId>(*nearest), nearestApproach_);
}

std::vector<NodeId> firstExpansions(const Run& run, std::size_t count) {
    SearchMemory memory;
    Search search(run.space(), run.settings(), memory, run.extras());
    Recorder recorder(run.nodeCount());
    search.begin(run.start(), run.problem().goal(), &recorder);
    search.advance(count);
    const Recording recording = recorder.take();
    std::vector<NodeId> nodes;
    for (std::size_t step = 1; step <= recording.steps(); ++step) {
        const NodeId recorded = recording.expansion(step).node;
        nodes.push_back(run.isTree() ? recording.branches[recorded] : run.nodeOf(recorded));
    }
    return nodes;
}

bool promisesOptimum(const Space& space, const Settings& settings) {
    const Promise promise = infoOf(settings.search.algorithm).promise;
    if (promise == Promise::Never || promise == Promise::IfEqualCosts ||
        settings.bugs.changeTheLoop() || testsOnGeneration(settings.search))
        return false;
    if (promise == Promise::Always || settings.search.weight == 0) return true;
    if (settings.hasOwnH() || settings.bugs.unscaledH) return false;
    // A space's own distance is consistent if it is admissible, so reopening does not matter.
    return Estimator(space, settings.search).admissible(settings.search.weight);
}

SearchSettings referenceSettings(const Space& space, const MoveRules& rules) {
    return space.capabilities().anyGoal ? SearchSettings{.moves = rules} : dijkstraSettings(rules);
}

}  // namespace astarlab
