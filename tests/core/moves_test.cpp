// Hexes, one-way terrain, links, unit sizes and soft costs, alone and in every combination.
#include <cmath>
#include <functional>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "analysis/audit.hpp"
#include "analysis/run.hpp"
#include "astarlab/search/path_finder.hpp"
#include "explain/arithmetic.hpp"
#include "explain/verdict.hpp"
#include "explain/wording.hpp"
#include "files/scene_files.hpp"
#include "formats/cost_table.hpp"
#include "scene/formula.hpp"
#include "search/distances.hpp"
#include "support/maps.hpp"
#include "support/reference_geometry.hpp"
#include "support/reference_moves.hpp"
#include "world/soft_costs.hpp"

namespace astarlab {
namespace {

constexpr std::array everyLayout = {Layout::Square, Layout::HexOddR, Layout::HexEvenR,
                                    Layout::HexOddQ, Layout::HexEvenQ};

/// Each layout with each set of features, so many times.
void forEachLevel(int rounds, const std::function<void(const Scene&, Random&)>& check) {
    Random random(18);
    for (int round = 0; round < rounds; ++round) {
        for (const Layout layout : everyLayout) {
            for (int features = 0; features <= reference::AllFeatures; ++features) {
                const Scene scene = reference::randomLevel(random, layout, features);
                check(scene, random);
                ASSERT_FALSE(testing::Test::HasFailure()) << scene;
            }
        }
    }
}

void expectSameCost(double cost, double expected) {
    if (std::isinf(expected)) {
        EXPECT_EQ(cost, expected);
    } else {
        EXPECT_NEAR(cost, expected, 1e-5 * (1 + expected));
    }
}

Scene fromJson(const std::string& members, SettingList settings = {}) {
    return with(readSceneJson("{\"version\": 2, " + members + "}").scene, settings);
}

const std::string ledgeTerrains = R"("terrains": [{"symbol": "."}, {"symbol": "#", "blocked": true},
    {"symbol": "v", "name": "ledge", "enter": ["S"]}], )";
const std::string teleporter = R"("rows": [".........."], "start": [1, 0], "goal": [8, 0],
    "links": [{"from": [0, 0], "to": [9, 0], "cost": 1, "one_way": true}])";

TEST(Moves, TheTrueCostsBothWaysEqualTheReference) {
    int joined = 0;
    forEachLevel(2, [&](const Scene& scene, Random& /*random*/) {
        const reference::Moves moves(scene);
        const std::vector<double> expected = moves.costsTo(*scene.goal);
        const auto space = makeCellSpace(scene.grid, scene.settings.search.moves);
        const auto value = [&](Cost cost) {
            return cost == unreachable ? INFINITY : space->scale().value(cost);
        };
        const std::vector<Cost> backward = costsTo(*space, space->nodeAt(*scene.goal));
        for (NodeId node = 0; node < space->size(); ++node) {
            EXPECT_EQ(space->walkable(node), moves.canStand(space->cellOf(node)));
            expectSameCost(value(backward[node]), expected[node]);
        }
        const NodeId start = space->nodeAt(*scene.start);
        expectSameCost(value(costsFrom(*space, start)[space->nodeAt(*scene.goal)]),
                       expected[start]);
        joined += std::isfinite(expected[start]) && expected[start] > 0 ? 1 : 0;
    });
    EXPECT_GT(joined, 300);
}

TEST(Moves, EveryAlgorithmKeepsToTheRulesAndItsPromise) {
    forEachLevel(1, [](const Scene& scene, Random& random) {
        const reference::Moves moves(scene);
        const double optimum = moves.costsTo(*scene.goal)[scene.grid.indexOf(*scene.start)];
        for (const AlgorithmInfo& algorithm : algorithmTable()) {
            if (algorithm.anyAngle || algorithm.limit != Limit::None) continue;
            SearchSettings settings = scene.settings.search;
            settings.algorithm = algorithm.id;
            settings.heuristic = pick(random, {Heuristic::Auto, Heuristic::Landmarks});
            settings.ties = pick(random, {Ties::LowH, Ties::Any});
            settings.cluster = 4;
            std::optional<PathFinder> finder;
            const std::string refused = refusal([&] { finder.emplace(scene.grid, settings); });
            if (!finder) {
                EXPECT_TRUE(algorithm.skipsNodes()) << refused;
                continue;
            }
            SCOPED_TRACE(algorithm.key);
            const SearchResult& result = finder->find(*scene.start, *scene.goal);
            ASSERT_EQ(result.status == Status::Found, std::isfinite(optimum));
            if (result.status != Status::Found) continue;
            expectSameCost(result.cost, moves.pathCost(result.path));
            if (algorithm.promise == Promise::Always || algorithm.promise == Promise::IfAdmissible)
                expectSameCost(result.cost, optimum);
        }
    });
}

TEST(Moves, AutoIsAdmissibleAndConsistentAndANamedDistanceClaimsNoMoreThanIsTrue) {
    int caught = 0;
    forEachLevel(1, [&](const Scene& scene, Random& random) {
        const auto space = makeCellSpace(scene.grid, scene.settings.search.moves);
        const std::array goals = {space->nodeAt(*scene.goal)};
        const auto audited = [&](const Settings& settings) {
            return auditHeuristic(*space, settings, space->nodeAt(*scene.start), goals).summary;
        };
        EXPECT_TRUE(audited(scene.settings).admissible());
        EXPECT_TRUE(audited(scene.settings).consistent());
        Settings named = scene.settings;
        named.search.heuristic = pick(random, {Heuristic::Manhattan, Heuristic::Octile,
                                               Heuristic::Chebyshev, Heuristic::Euclidean});
        EXPECT_TRUE(audited(named).admissible() || !promisesOptimum(*space, named));
        caught += audited(named).admissible() ? 0 : 1;
    });
    EXPECT_GT(caught, 20);
}

TEST(Moves, TheSumsThatAreShownAddUp) {
    forEachLevel(1, [](const Scene& scene, Random& random) {
        const astarlab::Run run =
            solved(with(scene, {{"algorithm", random.chance(0.5) ? "astar" : "bidirectional"}}),
                   {.record = true});
        EXPECT_FALSE(judge(run).headline.empty());
        for (const SearchEvent& event : run.recording().events) {
            if (event.parent == noNode || event.state == NodeState::Closed) continue;
            EXPECT_NEAR(wordingOf(run)->step(event).value, run.value(run.stepCost(event)), 1e-3);
        }
    });
}

/// Away from the path's own steps, a line may be only where the unit could stand and turn freely.
void expectWalkable(const Scene& scene, const std::vector<Cell>& path, const Line& line) {
    const reference::Moves moves(scene);
    const std::vector<Cell> first = moves.under({});
    const Point middle = (moves.center(first.back()) - moves.center(first.front())) * 0.5;
    const auto isAllowed = [&](Point point) {
        const Cell cell = moves.cellAt(point);
        const auto isClosed = [&](Cell part) {
            return scene.grid.blocked(part) || scene.grid.terrainAt(part).isOneWay();
        };
        return std::ranges::count(path, cell) > 0 ||
               std::ranges::none_of(moves.under(cell), isClosed);
    };
    EXPECT_LT(distance(line.points.front(), moves.center(path.front()) + middle), 1e-9);
    EXPECT_LT(distance(line.points.back(), moves.center(path.back()) + middle), 1e-9);
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Point from = line.points[i - 1] - middle;
        const Point to = line.points[i] - middle;
        if (std::ranges::count(line.jumps, i - 1) > 0) {
            EXPECT_TRUE(moves.cost(moves.cellAt(from), moves.cellAt(to)));
            continue;
        }
        // A line may run along a border, so one of its two sides is enough.
        const Point aside = turnedRight(normalized(to - from)) * 1e-6;
        const int samples = static_cast<int>(distance(from, to) * 7) + 1;
        for (int sample = 0; sample < samples; ++sample) {
            const Point point = between(from, to, (sample + 0.37) / samples);
            EXPECT_TRUE(isAllowed(point + aside) || isAllowed(point - aside)) << point;
        }
    }
}

TEST(Moves, ASmoothedLineKeepsOutOfWallsAndLedgesAndCostsNoMore) {
    int shortened = 0;
    forEachLevel(2, [&](Scene scene, Random& random) {
        scene.settings.smooth = static_cast<Smoothing>(random.below(6));
        const astarlab::Run run = solved(scene, {.record = true});
        if (!run.found()) return;
        expectWalkable(scene, pathOf(run), run.pulled().line);
        EXPECT_LE(
            run.pulled().lineCost,
            run.raw().lineCost * (scene.settings.smooth >= Smoothing::Bezier ? 1.05 : 1) + 1e-6);
        EXPECT_EQ(
            smoothPath(scene.grid, pathOf(run), scene.settings.search.moves, scene.settings.smooth)
                .points,
            run.pulled().line.points);
        shortened += run.pulled().length < run.raw().length - 1e-6 ? 1 : 0;
    });
    EXPECT_GT(shortened, 40);
}

TEST(Moves, ASceneIsSavedWholeAndAsVersionOneUnlessItNeedsTwo) {
    forEachLevel(1, [](const Scene& scene, Random& /*random*/) {
        EXPECT_EQ(readSceneJson(writeSceneJson(scene)).scene, scene);
    });
    Random random(1);
    const auto isVersionOne = [&](Layout layout, int features) {
        return mentions(writeSceneJson(reference::randomLevel(random, layout, features)),
                        "\"version\": 1");
    };
    EXPECT_TRUE(isVersionOne(Layout::Square, reference::Radius));
    EXPECT_FALSE(isVersionOne(Layout::HexOddQ, 0));
    for (const int feature :
         {reference::OneWay, reference::Links, reference::Size, reference::SoftCosts})
        EXPECT_FALSE(isVersionOne(Layout::Square, feature)) << feature;
}

TEST(Moves, AFormatThatCannotHoldThemSaysWhatItLeavesOut) {
    const Scene scene = loadScene(ASTARLAB_SOURCE "/tests/saved/version-2/hexes.json").scene;
    const std::string losses =
        fmt::format("{}", fmt::join(writeCostTable(scene, ',').losses, "; "));
    for (const char* lost : {"hexes will be read as squares", "one-way", "links", "extra costs"})
        EXPECT_TRUE(mentions(losses, lost)) << losses;
}

TEST(Hexes, OnOpenGroundAutoIsExactAndTheStringIsStraight) {
    Random random(3);
    for (const Layout layout : std::span(everyLayout).subspan(1)) {
        for (int trial = 0; trial < 20; ++trial) {
            Scene scene = {.grid = Grid(12, 12),
                           .start = Cell{random.between(1, 4), random.between(1, 10)},
                           .goal = Cell{random.between(5, 10), random.between(1, 10)}};
            scene.grid.setLayout(layout);
            const astarlab::Run run = solved(scene);
            EXPECT_EQ(run.value(run.makeHeuristic()(run.start())), run.result().cost) << scene;
            EXPECT_EQ(run.pulled().line.points.size(), 2U) << scene;
            for (const char* name : {"hex", "euclidean"}) {
                const Scene named = with(scene, {{"heuristic", name}});
                const astarlab::Run typed =
                    solved(with(scene, {{"heuristic", formulaFor(named.settings.search, layout)}}));
                EXPECT_NEAR(run.value(typed.makeHeuristic()(run.start())),
                            run.value(solved(named).makeHeuristic()(run.start())), 1e-6);
            }
        }
    }
}

TEST(Hexes, TheStringBendsAtTheCornersOfAWall) {
    const astarlab::Run run = solved(fromJson(R"("layout": "hex-odd-r",
        "rows": [".....", ".###.", "....."], "start": [2, 0], "goal": [2, 2])"));
    EXPECT_EQ(run.result().cost, 4);
    // Two slants of 1 across and 1 ÷ √3 down, and the wall's upright side between them.
    EXPECT_NEAR(run.pulled().length, 5 / std::sqrt(3), 1e-9);
}

TEST(Hexes, ManhattanIsCaughtAndWhatNeedsSquaresIsRefused) {
    Scene scene = drawn("S..../...../...../...../....G", {{"heuristic", "manhattan"}});
    scene.grid.setLayout(Layout::HexOddR);
    scene.grid.set({2, 2}, 1);
    const astarlab::Run run = solved(scene);
    const std::array goals = {run.goal()};
    // From the start Manhattan counts 8, and six steps are enough.
    const Audit audit = auditHeuristic(run.space(), scene.settings, run.start(), goals);
    EXPECT_EQ(run.value(audit.h[run.start()]), 8);
    EXPECT_EQ(run.value(audit.toGoal[run.start()]), 6);
    EXPECT_FALSE(run.proven());
    EXPECT_TRUE(mentions(refusal([&] { solved(with(scene, {{"algorithm", "jps"}})); }),
                         "does not work on a hex grid"));
    EXPECT_TRUE(mentions(refusal([] { solved(drawn("SG", {{"heuristic", "hex"}})); }),
                         "these cells are square"));
}

TEST(Links, PlainDistanceMissesATeleporterAndTheVerdictSaysWhy) {
    EXPECT_EQ(solved(fromJson(teleporter)).result().cost, 3);
    const astarlab::Run plain = solved(fromJson(teleporter, {{"heuristic", "manhattan"}}));
    EXPECT_EQ(plain.result().cost, 7);
    EXPECT_TRUE(mentions(judge(plain).advice,
                         "The link from (0, 0) to (9, 0) costs 1, and Manhattan counts 9"));
    EXPECT_TRUE(mentions(refusal([] { solved(fromJson(teleporter, {{"algorithm", "theta"}})); }),
                         "does not work with links"));
}

TEST(Links, BadOnesAreRefusedWithTheirPlace) {
    const auto refusalOf = [](const std::string& link) {
        return refusal([&] { fromJson(R"("rows": ["..."], "links": [)" + link + "]"); });
    };
    EXPECT_TRUE(mentions(refusalOf(R"({"from": [0, 0], "to": [3, 0]})"), "off the map"));
    EXPECT_TRUE(mentions(refusalOf(R"({"from": [0, 0], "to": [0, 0]})"), "to itself"));
    EXPECT_TRUE(
        mentions(refusalOf(R"({"from": [0, 0], "to": [1, 0], "cost": -1})"), "cost of a link"));
}

TEST(OneWayTerrain, NoPathNamesTheStepThatIsForbidden) {
    const astarlab::Run run = solved(fromJson(
        ledgeTerrains + R"("rows": ["...", "#v#", "..."], "start": [0, 2], "goal": [0, 0])"));
    EXPECT_TRUE(mentions(judge(run).advice,
                         "go north from (1, 2) to (1, 1), and ledge can be entered only by going "
                         "south"));
}

TEST(OneWayTerrain, ADirectionThatTheHexesLackGetsAWarning) {
    const ReadScene read = readSceneJson(R"({"version": 2, "layout": "HEX-odd-r", )" +
                                         ledgeTerrains + R"("rows": [".v"]})");
    ASSERT_EQ(read.warnings.size(), 1U);
    EXPECT_TRUE(mentions(read.warnings[0], "no step on these hexes does"));
}

TEST(UnitSize, NoPathNamesTheGapAndWhatWouldPassIt) {
    const std::string twoWide =
        "......#..../.S....#.G../.........../.........../......#..../"
        "......#....";
    EXPECT_TRUE(solved(drawn(twoWide, {{"size", "2"}, {"radius", "0.8"}})).found());
    const std::string bySize = judge(solved(drawn(twoWide, {{"size", "3"}}))).advice;
    EXPECT_TRUE(mentions(bySize, "such as the one at (6, 2). A size of 2 would pass it")) << bySize;
    const std::string byRadius = judge(solved(drawn(twoWide, {{"radius", "0.7"}}))).advice;
    EXPECT_TRUE(mentions(byRadius, "A radius of 0.5 would pass it, and so would a size of 2"))
        << byRadius;
}

TEST(UnitSize, TheSmoothedLineKeepsTheWholeBodyOffTheWalls) {
    Random random(5);
    int bent = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Scene scene = with(reference::randomLevel(random, Layout::Square, reference::Size),
                                 {{"diagonal", "no-cut"}});
        const astarlab::Run run = solved(scene);
        if (run.result().path.size() < 2) continue;
        for (const Point point : reference::samplesAlong(run.pulled().line.points, 0.2))
            ASSERT_GE(reference::wallDistance(scene.grid, point),
                      scene.settings.search.moves.size / 2.0 - 1e-6)
                << scene;
        bent += run.pulled().line.turns.empty() ? 0 : 1;
    }
    EXPECT_GT(bent, 10);
}

TEST(SoftCost, TheBrushHasASoftEdgeAndDoesNotBuildUp) {
    Grid grid(9, 9);
    paintExtraCost(grid, {4, 4}, {4, 4}, 3, 6);
    const Grid once = grid;
    EXPECT_EQ(grid.extraCostAt({5, 4}), 6);
    EXPECT_GT(grid.extraCostAt({6, 4}), grid.extraCostAt({7, 4}));
    EXPECT_GT(grid.extraCostAt({7, 4}), 0);
    EXPECT_EQ(grid.extraCostAt({8, 4}), 0);
    paintExtraCost(grid, {4, 4}, {4, 4}, 3, 6);
    EXPECT_EQ(grid, once);
    paintExtraCost(grid, {4, 4}, {4, 4}, 9, 0);
    EXPECT_TRUE(grid.extraCosts().empty());
}

}  // namespace
}  // namespace astarlab
