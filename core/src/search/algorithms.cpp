#include "search/algorithms.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "space/square/grid_distance.hpp"

namespace astarlab {

// Each of these is defined in its algorithm's own file.
std::unique_ptr<Engine> bidirectionalEngine(const EngineParts& parts);
std::unique_ptr<Engine> thetaEngine(const EngineParts& parts);
std::unique_ptr<Engine> jumpEngine(const EngineParts& parts);
std::unique_ptr<Engine> clusterEngine(const EngineParts& parts);
std::vector<Move> twoWayMoves(const Expansion& expansion);
std::vector<Move> thetaMoves(const Expansion& expansion);
std::vector<Move> jumpMoves(const Expansion& expansion);
std::vector<Move> clusterMoves(const Expansion& expansion);

namespace {

using enum CodeStep;

std::vector<AlgorithmInfo> plainLoopRows() {
    return {
        {.id = Algorithm::AStar,
         .key = "astar",
         .label = "A*",
         .help = "Expands the lowest F = G + H. With a weight above 1 it is weighted A*.",
         .promise = Promise::IfAdmissible},
        {.id = Algorithm::Dijkstra,
         .key = "dijkstra",
         .label = "Dijkstra",
         .help = "Expands the lowest G. Also called uniform-cost search. It is always optimal, and "
                 "searches in every direction.",
         .order = Order::LowestG,
         .promise = Promise::Always},
        {.id = Algorithm::Greedy,
         .key = "greedy",
         .label = "Greedy",
         .help = "Expands the lowest H. It is quick, but obstacles easily mislead it.",
         .order = Order::LowestH,
         .risk = "Greedy search follows H alone and ignores the cost so far. A* counts both.",
         .reopens = false},
        {.id = Algorithm::Bfs,
         .key = "bfs",
         .label = "Breadth-first",
         .help = "Expands the oldest open node. It finds the fewest steps, whatever they cost.",
         .order = Order::Oldest,
         .promise = Promise::IfEqualCosts,
         .risk = "Breadth-first search counts steps, not their costs. A* and Dijkstra count costs.",
         .code = {{Choose, "c ← oldest open"},
                  {Compare, "if n is new:"},
                  {Open, "add n to the queue"}}},
        {.id = Algorithm::Dfs,
         .key = "dfs",
         .label = "Depth-first",
         .help = "Expands the newest open node. It finds some path, often a long one.",
         .order = Order::Newest,
         .risk = "Depth-first search returns the first path that it finds. A* finds the cheapest.",
         .code = {{Choose, "c ← newest open"},
                  {Compare, "if n is not closed:"},
                  {Open, "put n on top"}}},
    };
}

std::vector<AlgorithmInfo> ownEngineRows() {
    return {
        {.id = Algorithm::Bidirectional,
         .key = "bidirectional",
         .label = "Bidirectional A*",
         .help =
             "Searches from the start and from the goal by turns, and stops only when no cheaper "
             "meeting is left.",
         .promise = Promise::IfAdmissible,
         .auditNote = "Only the H of the search from the start is audited.",
         .needs = &Capabilities::fixedCosts,
         .bothEnds = true,
         .code = {{Begin, "open start and goal"},
                  {Loop, "by turns, while open:"},
                  {TestGoal, "if F ≥ best meeting: stop"}},
         .engine = bidirectionalEngine,
         .moves = twoWayMoves},
        {.id = Algorithm::Theta,
         .key = "theta",
         .label = "Theta*",
         .help = "A parent may be any cell in sight, so the path runs at any angle.",
         .auditNote = "The true costs here are those of moves on the grid. Theta*'s straight lines "
                      "have other costs.",
         .needs = &Capabilities::squareCells,
         .reopens = false,
         .anyAngle = true,
         .code = {{Sum, "g ← via c or its parent"}, {Adopt, "G[n] ← g, parent ← it"}},
         .engine = thetaEngine,
         .moves = thetaMoves},
        {.id = Algorithm::Jps,
         .key = "jps",
         .label = "Jump points",
         .help = "Jumps to the next cell where a path may have to turn. It is optimal, and needs a "
                 "map of uniform cost.",
         .promise = Promise::IfAdmissible,
         .needs = &Capabilities::squareCells,
         .needsUniformCost = true,
         .nodeNoun = "jump point",
         .code = {{EachNeighbor, "for each jump, to n:"},
                  {Skip, "if pruned or none: skip"},
                  {Sum, "g ← G[c] + jump"}},
         .engine = jumpEngine,
         .moves = jumpMoves},
        {.id = Algorithm::Hpa,
         .key = "hpa",
         .label = "HPA*",
         .help = "Searches the entrances between clusters, and then fills in the cells. Its paths "
                 "cost a little more than the optimum.",
         .risk =
             "HPA* crosses from cluster to cluster only at entrances, and straightening does not "
             "always make up for that. A* is exact.",
         .needs = &Capabilities::squareCells,
         .nodeNoun = "coarse node",
         .ownSetting = "cluster",
         .code = {{EachNeighbor, "for each coarse edge, to n:"},
                  {Sum, "g ← G[c] + edge"},
                  {TraceBack, "refine each edge"}},
         .engine = clusterEngine,
         .moves = clusterMoves},
    };
}

std::vector<AlgorithmInfo> deepeningRows() {
    const std::vector<std::pair<CodeStep, std::string_view>> code = {
        {Loop, "if none is open: next limit"}, {Choose, "c ← newest open"}, {Open, "put n on top"}};
    std::vector<AlgorithmInfo> rows = {
        {.id = Algorithm::Ida,
         .key = "ida",
         .label = "IDA*",
         .help = "Depth-first searches that cut off any F above a limit, which rises each time. It "
                 "finds what A* finds, with little memory and more work.",
         .order = Order::Newest,
         .promise = Promise::IfAdmissible,
         .limit = Limit::F,
         .code = code,
         .engine = treeEngine},
        {.id = Algorithm::Iddfs,
         .key = "iddfs",
         .label = "Iterative deepening",
         .help = "Depth-first searches that go one move deeper each time. It finds the fewest "
                 "steps, with little memory.",
         .order = Order::Newest,
         .promise = Promise::IfEqualCosts,
         .risk = "Iterative deepening counts steps, not their costs. IDA* counts costs.",
         .limit = Limit::Depth,
         .code = code,
         .engine = treeEngine}};
    rows[0].code.emplace_back(Compare, "if g + H ≤ limit:");
    rows[1].code.emplace_back(Compare, "if depth ≤ limit:");
    return rows;
}

}  // namespace

std::span<const AlgorithmInfo> algorithmTable() {
    static const std::vector<AlgorithmInfo> table = [] {
        std::vector<AlgorithmInfo> rows = plainLoopRows();
        std::ranges::move(ownEngineRows(), std::back_inserter(rows));
        std::ranges::move(deepeningRows(), std::back_inserter(rows));
        return rows;
    }();
    return table;
}

const AlgorithmInfo& infoOf(Algorithm algorithm) {
    const auto table = algorithmTable();
    const auto row = std::ranges::find(table, algorithm, &AlgorithmInfo::id);
    if (row == table.end()) throw InputError("the settings name no known algorithm");
    return *row;
}

std::string_view AlgorithmInfo::sortKey() const {
    if (order == Order::LowestH) return "H";
    return order == Order::LowestF || limit == Limit::F ? "F" : "G";
}

bool isTreeSearch(const SearchSettings& settings) {
    return settings.treeSearch || infoOf(settings.algorithm).limit != Limit::None;
}

bool testsOnGeneration(const SearchSettings& settings) {
    return settings.goalTest == GoalTest::OnGeneration ||
           (settings.goalTest == GoalTest::OnGenerationInBfs &&
            settings.algorithm == Algorithm::Bfs);
}

std::size_t expansionLimit(const SearchSettings& settings) {
    if (settings.maxExpansions > 0) return settings.maxExpansions;
    if (infoOf(settings.algorithm).limit != Limit::None) return 1'000'000;
    // A tree search keeps every node that it generates.
    return settings.treeSearch ? 250'000 : std::numeric_limits<std::size_t>::max();
}

SearchSettings dijkstraSettings(const MoveRules& rules) {
    return {.algorithm = Algorithm::Dijkstra, .moves = rules};
}

Heuristic resolveHeuristic(const SearchSettings& settings, Layout layout) {
    const AlgorithmInfo& algorithm = infoOf(settings.algorithm);
    if (!algorithm.usesHeuristic()) return Heuristic::Zero;
    if (settings.heuristic != Heuristic::Auto) return settings.heuristic;
    if (isHex(layout)) return Heuristic::Hex;
    return algorithm.anyAngle ? Heuristic::Euclidean : tightestDistance(settings.moves);
}

}  // namespace astarlab
