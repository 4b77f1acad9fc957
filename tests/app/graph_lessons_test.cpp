// Every number and claim in the lessons on search trees, on designing heuristics and on IDA*.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "app/search_page.hpp"

namespace astarlab {
namespace {

/// The paths that begin at the node, which are the nodes of its search tree. `end` picks some.
int countPaths(const Space& acyclic, NodeId node, std::optional<NodeId> end = {}) {
    int count = end.value_or(node) == node ? 1 : 0;
    for (const Link edge : acyclic.edgesFrom(node, noNode))
        count += countPaths(acyclic, edge.node, end);
    return count;
}

std::size_t expandedWith(const SearchPage& p, SettingList settings) {
    return p.with(settings).result().expanded;
}

struct TileCounts {
    int misplaced = 0;
    int distances = 0;
};

/// From the board's digits, for the goal 012345678.
TileCounts countTiles(const SearchPage& p) {
    std::string board = p.run().name(p.run().start());
    std::erase_if(board, [](char c) { return c < '0' || c > '8'; });
    TileCounts counts;
    for (int place = 0; place < 9; ++place) {
        const int tile = board.at(place) - '0';
        if (tile == 0 || tile == place) continue;
        ++counts.misplaced;
        counts.distances += std::abs(tile % 3 - place % 3) + std::abs(tile / 3 - place / 3);
    }
    return counts;
}

bool dominates(const Run& higher, const Run& lower) {
    const Estimator high = higher.makeHeuristic();
    const Estimator low = lower.makeHeuristic();
    for (NodeId node = 0; node < higher.space().size(); ++node)
        if (high(node) < low(node)) return false;
    return true;
}

double limitOf(const SearchPage& p, std::size_t round) {
    return p.run().value(p.run().result().tree.rounds.at(round).limit);
}

TEST(LessonClaims, GraphsAndTrees) {
    using Page = SearchPage;
    checkLesson<Page>(
        12, {[](Page& p) {
                 p.says("are {} paths, and the cheapest costs {}",
                        countPaths(p.run().space(), p.run().start(), p.id(p.node("T"))), p.best());
             },
             [](Page& p) {
                 p.says("{} expansions on a graph of {} nodes", p.expanded(),
                        p.run().space().size())
                     .claims("holds C twice",
                             countPaths(p.run().space(), p.run().start(), p.id(p.node("C"))) == 2);
             },
             [](Page& p) {
                 p.clickToTheEnd();
                 p.says("needs {} expansions", p.expanded())
                     .claims("through B", p.parent(p.node("C")) == p.node("B"));
             },
             [](Page& p) {
                 p.says("makes {} expansions where a graph search makes {}", p.expanded(),
                        expandedWith(p, {{"tree-search", "false"}}));
             },
             [](Page& p) {
                 p.claims("This search is A*", p.run().settings().algorithm == Algorithm::AStar);
             },
             [](Page& p) {
                 p.says("costs {} instead of {}", p.cost(), p.best())
                     .claims("direct edge from C", p.parent(p.node("T")) == p.node("C"));
             },
             [](Page& p) { p.expects(countPaths(p.run().space(), p.run().start())); },
             [](Page& p) { p.expectsDefinition("It remembers the states"); }});
}

TEST(LessonClaims, DesigningHeuristics) {
    using Page = SearchPage;
    checkLesson<Page>(
        13, {[](Page& p) {
                 p.says("expands {} boards to find a solution of {} moves", p.expanded(), p.moves())
                     .says("{} boards can", p.run().space().walkableCount());
             },
             [](Page& p) {
                 p.says("here {}", countTiles(p).misplaced)
                     .says("expands {} boards", p.expanded())
                     .claims("It is consistent too", p.insight().audit.summary.consistent());
             },
             [](Page& p) {
                 p.says("here {}", countTiles(p).distances)
                     .says("true cost of {}", p.best())
                     .says("expands {} boards", p.expanded());
             },
             [](Page& p) {
                 p.claims("dominates misplaced tiles",
                          dominates(p.run(), p.with({{"heuristic", "misplaced"}})));
             },
             [](Page& p) {
                 const auto chebyshev = p.with({{"heuristic", "chebyshev"}});
                 p.says("expands {} cells here", p.expanded())
                     .says("expands {} cells", chebyshev.result().expanded)
                     .claims("dominates it", dominates(p.run(), chebyshev))
                     .claims("it can overestimate", !p.with({{"heuristic", "manhattan"}}).proven());
             },
             [](Page& p) { p.expects(countTiles(p).misplaced); },
             [](Page& p) { p.expects(countTiles(p).distances); },
             [](Page& p) { p.expectsDefinition("Their maximum"); }});
}

TEST(LessonClaims, IdaStar) {
    using Page = SearchPage;
    checkLesson<Page>(
        14, {[](Page& p) {
                 p.says("of {} moves, it holds {} boards", p.moves(),
                        p.with({{"algorithm", "ida"}}).graphSearchEffort()->held);
             },
             [](Page& p) {
                 p.says("costs {}, and the optimal path costs {}", p.cost(), p.best())
                     .claims("the fewest moves",
                             p.moves() + 1 == p.with({{"algorithm", "bfs"}}).result().path.size());
             },
             [](Page& p) {
                 p.says("are {}, {}, {} and {}", limitOf(p, 0), limitOf(p, 1), limitOf(p, 2),
                        limitOf(p, 3))
                     .claims("never passes C*", limitOf(p, 3) == p.best());
             },
             [](Page& p) {
                 p.says("at most {} boards. It makes {} expansions, where A* makes {}",
                        p.run().result().tree.mostHeld, p.expanded(),
                        expandedWith(p, {{"algorithm", "astar"}}));
             },
             [](Page& p) {
                 p.says("makes {} expansions on this small map, where A* makes {}", p.expanded(),
                        expandedWith(p, {{"algorithm", "astar"}}));
             },
             [](Page& p) { p.expects(limitOf(p, 1)); },
             [](Page& p) { p.expectsDefinition("Its memory grows only"); }});
}

}  // namespace
}  // namespace astarlab
