// Every number and claim in the lessons' text, against the search that the page shows.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "app/search_page.hpp"
#include "explain/heap_view.hpp"
#include "explain/marking.hpp"
#include "explain/narration.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"
#include "support/reference_search.hpp"
#include "world/directions.hpp"

namespace astarlab {
namespace {

using Page = SearchPage;

/// Whether the cells are expanded in the order of their G.
bool expandsInOrderOfG(const Run& run) {
    return std::ranges::is_sorted(run.recording().expansions, {},
                                  [&](EventId id) { return run.recording().events[id].g; });
}

double costTo(Scene scene, Cell goal) {
    scene.goal = goal;
    return reference::optimalCost(scene);
}

/// The true cost to the goal if there were no walls.
double costWithoutWalls(Scene scene, Cell from) {
    scene.grid = Grid(scene.grid.width(), scene.grid.height());
    scene.start = from;
    return reference::optimalCost(scene);
}

TEST(LessonClaims, FirstSearches) {
    checkLesson<Page>(
        1, {[](Page& p) {
                p.says("in {} moves", p.moves())
                    .claims("step that brings it nearer", p.moves() + 1 == p.expanded());
            },
            [](Page& p) {
                p.says("ends at {}", p.current())
                    .claims("no step from there",
                            p.scene().grid.blocked(p.current() + Cell{1, 0}) &&
                                p.current().y == p.scene().goal->y);
            },
            [](Page& p) {
                p.says("has {} moves", p.moves()).claims("It is not optimal", !p.run().optimal());
            },
            [](Page& p) { p.claims("finishes one ring before", expandsInOrderOfG(p.run())); },
            [](Page& p) {
                p.says("of {} moves", p.moves())
                    .says("{} expanded", p.expanded())
                    .claims("a shortest path", p.run().optimal());
                p.goTo({p.expanded()});
                p.claims("optimal when every move costs the same",
                         mentions(narrate(p.timeline()), "no cheaper route remains") &&
                             !p.with({{"diagonal", "always"}}).proven());
            },
            [](Page& p) { p.says("{}", Cell{5, 4}).expects(costTo(p.scene(), {5, 4})); },
            [](Page& p) {
                const bool stack = p.with({{"algorithm", "dfs"}}).optimal();
                p.expectsReplies({stack, p.run().optimal(), stack});
            }});
}

TEST(LessonClaims, Dijkstra) {
    checkLesson<Page>(
        2, {[](Page& p) {
                p.says("swamp costs {}", p.price("swamp"))
                    .says("step costs {}", p.price("ground"))
                    .says("{} moves, at a cost of {}", p.moves(), p.cost())
                    .claims("goes through it", p.enters("swamp") && !p.run().optimal());
            },
            [](Page& p) {
                p.clickToTheEnd();
                p.says("{} has G {}", Cell{3, 4}, p.g({3, 4}))
                    .claims("it waits", p.isOpen({3, 4}))
                    .claims("the lowest G", expandsInOrderOfG(p.run()));
            },
            [](Page& p) {
                p.goTo({p.expanded()});
                p.says("{} moves and costs {}", p.moves(), p.cost())
                    .claims("goes round the swamp", !p.enters("swamp"))
                    .claims("at least as much", p.lowestOpenF() >= p.cost());
            },
            [](Page& p) {
                p.says("{} of the {}", p.expanded(), p.run().space().size())
                    .claims("behind the start", !p.isOpen({0, 0}) && !p.isOpen({0, 8}));
            },
            [](Page& p) { p.says("{}", Cell{4, 4}).expects(costTo(p.scene(), {4, 4})); },
            [](Page& p) {
                Scene flat = p.scene();
                flat.grid = Grid(flat.grid.width(), flat.grid.height());
                const bool breadthFirst = solved(with(flat, {{"algorithm", "bfs"}})).proven();
                p.expectsReplies({breadthFirst, solved(with(flat, {{"algorithm", "dfs"}})).proven(),
                                  !breadthFirst});
            }});
}

TEST(LessonClaims, Greedy) {
    checkLesson<Page>(
        3, {[](Page& p) { p.says("only {} cells", p.expanded()); },
            [](Page& p) {
                p.clickToTheEnd();
                p.says("to {}, where H is only {}", p.current(), p.h(p.current()))
                    .claims("there is a wall", p.scene().grid.blocked(p.current() + Cell{1, 0}));
            },
            [](Page& p) {
                p.says("costs {}, and the optimal path, in violet, costs {}", p.cost(), p.best());
            },
            [](Page& p) { p.says("{}", Cell{2, 7}).expects(costWithoutWalls(p.scene(), {2, 7})); },
            [](Page& p) {
                const Recording& recording = p.run().recording();
                p.expectsReplies(
                    {p.run().optimal(), p.run().found(),
                     std::ranges::is_sorted(recording.expansions, std::greater(),
                                            [&](EventId id) { return recording.events[id].h; })});
            }});
}

TEST(LessonClaims, AStar) {
    static constexpr Cell start = {1, 2};
    checkLesson<Page>(
        4, {[](Page& p) {
                const auto [straight, diagonal] = p.run().settings().moves.steps;
                p.says("costs {} and a diagonal {}", straight, diagonal)
                    .says("G {} and H {}, so its F is {}", p.g(start), p.h(start), p.f(start));
            },
            [](Page& p) {
                p.clickToTheEnd();
                for (const Cell cell : {start + Cell{1, 0}, start + Cell{1, 1}})
                    p.says("{} gets G {} and H {}", cell, p.g(cell), p.h(cell));
            },
            [](Page& p) {
                p.says("{} went first with F {}", p.current(), p.f(p.current()))
                    .says("lowest F is {}", p.lowestOpenF());
                p.claims("it never falls", p.insight().audit.summary.consistent());
                p.claims("the wall stopped it",
                         std::ranges::none_of(p.timeline().neighbors(), &NeighborReview::accepted));
            },
            [](Page& p) {
                const Cell cell = {1, 4};
                p.says("{} was reached from {}, with G {}", cell, p.parent(cell), p.g(cell));
                p.clickToTheEnd();
                p.says("Now {} offers it G {}", p.parent(cell), p.g(cell));
            },
            [](Page& p) {
                p.claims(
                    "no higher than the two below it",
                    std::ranges::is_heap(*heapAt(p.timeline()), std::greater(), &OpenEntry::f));
            },
            [](Page& p) {
                p.claims("any of them is right",
                         faultOfChoice(p.timeline(), p.id({1, 3})).empty() &&
                             faultOfChoice(p.timeline(), p.id({1, 1})).empty());
            },
            [](Page& p) {
                p.says("with F {}", p.f(p.current()))
                    .says("expanded {} cells", p.expanded())
                    .says("needs {}", p.with({{"algorithm", "dijkstra"}}).result().expanded);
                p.claims("no open cell has a lower F", p.lowestOpenF() >= p.cost())
                    .claims("The path is optimal", p.cost() == p.best());
            },
            [](Page& p) {
                p.says("{}", Cell{0, 1})
                    .expects(costTo(p.scene(), {0, 1}) + costWithoutWalls(p.scene(), {0, 1}));
            },
            [](Page& p) {
                const auto matches = [&](const char* algorithm) {
                    return firstExpansions(p.with({{"algorithm", algorithm}}), 20) ==
                           firstExpansions(p.with({{"heuristic", "zero"}}), 20);
                };
                p.expectsReplies({matches("greedy"), matches("bfs"), matches("dijkstra")});
            }});
}

bool frontierKeepsAnOptimalCell(Page& p) {
    const std::vector<NodeId>& optimal = p.run().optimum().path;
    for (std::size_t step = 1; step < p.expanded(); ++step) {
        p.goTo({step});
        const bool holds =
            std::ranges::any_of(p.timeline().openList(), [&](const OpenEntry& entry) {
                return std::ranges::count(optimal, entry.node) > 0 &&
                       p.f(p.run().cellOf(entry.node)) <= p.best();
            });
        if (!holds) return false;
    }
    return true;
}

TEST(LessonClaims, Heuristics) {
    checkLesson<Page>(
        5,
        {[](Page& p) {
             p.goTo({2});
             p.says("B is expanded with F {} while A waits with F {}", p.f(p.current()),
                    p.f(p.node("A")))
                 .says("optimal path, which costs {}", p.best());
             p.claims("Here it never does", p.insight().audit.summary.admissible() &&
                                                p.current() == p.node("B") &&
                                                p.isOpen(p.node("A")) && p.run().optimal());
         },
         [](Page& p) {
             p.says("C* is {}", p.best())
                 .claims("Until the search ends", frontierKeepsAnOptimalCell(p));
         },
         [](Page& p) {
             p.claims("its F is the lowest",
                      p.isOpen(*p.scene().goal) && p.f(*p.scene().goal) == p.lowestOpenF())
                 .claims("the path is optimal", p.run().optimal());
         },
         [](Page& p) {
             const AuditSummary audit = p.insight().audit.summary;
             p.says("says {} at B, where the true cost is {}", audit.worst->h,
                    audit.worst->trueCost)
                 .says("at a cost of {}", p.cost());
             p.claims("through A", p.run().result().path[1] == p.id(p.node("A")))
                 .claims("One wrong estimate",
                         audit.overestimates == 1 && audit.worst->node == p.id(p.node("B")));
         },
         [](Page& p) {
             const InconsistentMove move = *p.insight().audit.summary.worstMove;
             p.claims("From A to B", move.from == p.id(p.node("A")) && move.to == p.id(p.node("B")))
                 .says("by {} for a cost of {}", move.fall, move.cost);
             p.goTo({2});
             p.says("closed with G {}", p.g(p.node("B")))
                 .claims("too early", !p.isOpen(p.node("B")));
             p.goTo({3});
             p.says("with G {}", p.g(p.node("B")))
                 .claims("reopened", p.isOpen(p.node("B")))
                 .says("costs {}", p.cost())
                 .claims("which is optimal", p.run().optimal());
         },
         [](Page& p) { p.says("costs {} instead of {}", p.cost(), p.best()); },
         [](Page& p) {
             const auto blind = p.with({{"heuristic", "zero"}});
             p.says("H at {}", blind.largestH())
                 .says("expands {} cells", blind.result().expanded)
                 .says("it expands {}", p.expanded())
                 .says("costs {}", p.best())
                 .claims("Both find", blind.optimal() && p.run().optimal());
         },
         [](Page& p) {
             const double weight = p.run().settings().weight;
             p.says("{} × H", weight)
                 .says("only {} cells", p.expanded())
                 .says("{} instead of {}", p.cost(), p.best())
                 .claims("never more than", p.cost() <= weight * p.best());
         },
         [](Page& p) {
             const auto [straight, diagonal] = p.run().settings().moves.steps;
             p.says("counts {} for a diagonal that costs {}", 2 * straight, diagonal)
                 .says("costs {}, and the optimal path costs {}", p.cost(), p.best());
             p.claims("it overestimates", !p.insight().audit.summary.admissible())
                 .claims("counts diagonals correctly", p.with({{"heuristic", "octile"}}).proven());
         },
         [](Page& p) { p.expects(p.run().value(p.insight().audit.toGoal[p.id(p.node("A"))])); },
         [](Page& p) {
             const AuditSummary audit = p.insight().audit.summary;
             const bool admissible = audit.admissible();
             const bool consistent = audit.consistent();
             p.expectsReplies({admissible && consistent, admissible && !consistent,
                               !admissible && consistent, !admissible && !consistent});
         }});
}

TEST(LessonClaims, Ties) {
    checkLesson<Page>(
        6, {[](Page& p) {
                p.says("all {} cells have F {}", p.insight().split->tied, p.f({3, 5}))
                    .says("are {} optimal paths",
                          static_cast<std::size_t>(*p.insight().band.count.exact));
                p.claims("F cannot choose",
                         p.timeline().rangeOfF().least == p.timeline().rangeOfF().most);
            },
            [](Page& p) {
                p.says("all {} cells", p.expanded())
                    .claims("as many as uniform-cost",
                            p.with({{"algorithm", "dijkstra"}}).result().expanded == p.expanded());
            },
            [](Page& p) {
                p.says("expands {} cells, and the cost is {}", p.expanded(),
                       p.with({{"ties", "low-g"}}).result().cost)
                    .claims("follows one optimal path",
                            p.expanded() == p.moves() + 1 && p.run().optimal());
            },
            [](Page& p) {
                p.says("moved to {}", *p.scene().goal).expects(static_cast<double>(p.expanded()));
            },
            [](Page& p) {
                const RunResult first = p.with({{"ties", "low-g"}}).result();
                const RunResult second = p.with({{"ties", "low-h"}}).result();
                p.expectsReplies({first.expanded == second.expanded,
                                  *p.insight().band.count.exact == 1, first.cost == second.cost});
            }});
}

TEST(LessonClaims, TautString) {
    checkLesson<Page>(
        7, {[](Page& p) {
                p.says("is {} cells long where a straight line is {}", p.run().raw().length,
                       distance(centerOf(*p.scene().start), centerOf(*p.scene().goal)))
                    .claims("It turns", !p.run().raw().line.turns.empty());
            },
            [](Page& p) {
                p.says("has {} turns, and is {} cells", p.run().raw().line.turns.size(),
                       p.run().raw().length);
            },
            [](Page& p) { p.claims("The blue funnel", p.timeline().phase() == Phase::Pull); },
            [](Page& p) {
                const Line& line = p.run().pulled().line;
                p.says("has {} turns and is {} cells", line.turns.size(), p.run().pulled().length)
                    .says("{} shorter",
                          percentText(1 - p.run().pulled().length / p.run().raw().length));
                p.claims("only at the corners",
                         std::ranges::all_of(line.turns, [&](std::size_t turn) {
                             return centerOf(cellAt(line.points[turn])) ==
                                    line.points[turn] + Point{0.5, 0.5};
                         }));
            },
            [](Page& p) {
                p.says("radius of {}", p.run().settings().moves.radius)
                    .says("grows to {}", p.run().pulled().length);
            },
            [](Page& p) { p.expects(static_cast<double>(p.run().pulled().line.turns.size())); },
            [](Page& p) {
                p.claims("no longer than", p.run().pulled().length <= p.run().raw().length)
                    .expectsDefinition("It is no longer");
            }});
}

TEST(LessonClaims, FindTheBug) {
    checkLesson<Page>(
        8, {[](Page& p) {
                p.says("for {}, where the optimal path costs {}", p.cost(), p.best())
                    .claims("crosses the swamp", p.enters("swamp"))
                    .claims("G is not summed",
                            p.run().bugs() == Bugs{.gNotSummed = true} && p.g({6, 4}) == 1);
            },
            [](Page& p) {
                p.says("costs {} times", p.price("swamp"))
                    .says("pays {}, and the optimal path costs {}", p.cost(), p.best());
                p.claims("first seen", p.run().bugs() == Bugs{.earlyStop = true})
                    .claims("by a diagonal step",
                            isDiagonal(p.parent(*p.scene().goal) - *p.scene().goal));
            },
            [](Page& p) {
                p.says("road costs {}", p.price("road"))
                    .says("pays {} where the road would cost {}", p.cost(), p.best())
                    .claims("never looks at the road",
                            p.timeline().eventAt(p.id({0, 2})) == nullptr);
                p.says("counts {} for each", p.h({0, 0}) - p.h({1, 0}))
                    .says("it says {}", p.h({0, 0}))
                    .claims("H ignores cheap terrain", p.run().bugs() == Bugs{.unscaledH = true});
            },
            [](Page& p) {
                const Cell cell = {2, 0};
                p.says("costs {} where the optimal path costs {}", p.cost(), p.best())
                    .says("{} was lowered to F {}", cell, p.f(cell))
                    .claims("still waits", p.isOpen(cell));
                p.goTo({4});
                p.says("old F of {}", p.f(cell))
                    .claims("stays in its place", p.run().bugs() == Bugs{.staleQueue = true});
            },
            [](Page& p) { p.expects(p.price("road")); },
            [](Page& p) { p.expectsDefinition("Compare the path's cost"); }});
}

}  // namespace
}  // namespace astarlab
