// Routes, sweeps, fits, ranges and traffic on hexes, with one-way terrain, links, hills, soft costs
// and larger units. Each is held against Bellman-Ford on the space's own edges.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/weight_export.hpp"
#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/reference_routes.hpp"
#include "tuning/best_effort.hpp"
#include "tuning/movement_range.hpp"
#include "tuning/route_check.hpp"
#include "tuning/sketch.hpp"
#include "tuning/sweep.hpp"
#include "tuning/traffic.hpp"
#include "tuning/weights.hpp"
#include "world/clearance.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

constexpr double noPathCost = std::numeric_limits<double>::infinity();

std::unique_ptr<CellSpace> cellSpaceOf(const Scene& scene) {
    return makeCellSpace(scene.grid, scene.settings.search.moves);
}

Cell anyStandingCell(const CellSpace& space, Random& random) {
    for (int tries = 0;; ++tries) {
        const Cell cell = {random.below(space.width()), random.below(space.height())};
        if (space.walkable(cell) || tries == 200) return cell;
    }
}

/// Each rule is on in about half of them.
Scene sceneWithAnyRules(Random& random, int side) {
    Scene scene = patchworkScene(random, side);
    Grid& grid = scene.grid;
    MoveRules& moves = scene.settings.search.moves;
    if (random.chance(0.5)) grid.setLayout(static_cast<Layout>(random.between(1, 4)));
    for (TerrainId id = 2; id <= 4; ++id) {
        Terrain terrain = grid.terrains()[id];
        terrain.cost = random.between(5, 30) / 10.0;
        terrain.penalty = random.chance(0.2) ? 0.5 : 0;
        if (id == 3 && random.chance(0.4))
            terrain.enter = {Direction::S, Direction::SE, Direction::E};
        grid.setTerrain(id, terrain);
    }
    std::vector<CellLink> links;
    for (int i = random.between(-2, 3); i > 0; --i) {
        const CellLink link = {anyFreeCell(grid, random), anyFreeCell(grid, random),
                               random.below(8) / 2.0, random.chance(0.5)};
        if (link.from != link.to) links.push_back(link);
    }
    grid.setLinks(links);
    const auto noise = [&](int most) {
        std::vector<std::uint16_t> values(grid.cells().size());
        for (std::uint16_t& value : values)
            value = static_cast<std::uint16_t>(random.below(3) * most / 2);
        return values;
    };
    if (random.chance(0.4)) grid.setExtraCosts(noise(150));
    if (random.chance(0.3)) grid.setHeights(noise(40));
    moves.uphill = random.below(3);
    moves.wallCost = random.chance(0.4) ? 1.5 : 0;
    moves.size = random.chance(0.4) ? 2 : 1;
    const auto space = cellSpaceOf(scene);
    scene.start = anyStandingCell(*space, random);
    scene.goal = anyStandingCell(*space, random);
    return scene;
}

bool isNearWaypoint(const CellSpace& space, const Route& route, Cell waypoint, Cell cell) {
    if (route.corridor)
        return distance(centerOf(space.layout(), waypoint), centerOf(space.layout(), cell)) <=
               route.tolerance + 0.5 + 1e-9;
    std::vector<Cell> ring = {waypoint};
    for (int step = 0; step < route.tolerance; ++step) {
        for (const Cell inner : std::vector(ring)) {
            for (const Direction direction : directionsOf(space.layout()))
                ring.push_back(neighborOf(space.layout(), inner, direction));
        }
    }
    return std::ranges::count(ring, cell) > 0;
}

bool mayStandOn(const CellSpace& space, const Route& route, Cell cell) {
    for (const Cell under : footprintOf(space.layout(), cell, space.moves().size)) {
        if (space.contains(under) &&
            std::ranges::count(route.avoid, space.grid().terrainAt(under).symbol) > 0)
            return false;
    }
    const std::vector<Point> line = corridorLine(route, space.grid());
    return !route.corridor || std::ranges::adjacent_find(line, [&](Point from, Point to) {
                                  return distanceToSegment(centerOf(space.layout(), cell), from,
                                                           to) <= route.tolerance + 0.5 + 1e-9;
                              }) != line.end();
}

/// Of the cheapest obeying path to each cell.
std::vector<double> relaxedCosts(const CellSpace& space, const Route& route) {
    std::vector<double> costs(space.size(), noPathCost);
    if (space.walkable(route.start)) costs[space.nodeAt(route.start)] = 0;
    std::vector<std::vector<Link>> edges;
    std::vector<bool> allowed;
    for (NodeId node = 0; node < space.size(); ++node) {
        edges.push_back(space.edgesFrom(node, noNode));
        allowed.push_back(mayStandOn(space, route, space.cellOf(node)));
    }
    for (std::size_t leg = 0;; ++leg) {
        for (bool changed = true; std::exchange(changed, false);) {
            for (NodeId node = 0; node < space.size(); ++node) {
                for (const Link& edge : edges[node]) {
                    const double cost = costs[node] + space.scale().value(edge.cost);
                    if (!allowed[edge.node] || cost >= costs[edge.node]) continue;
                    costs[edge.node] = cost;
                    changed = true;
                }
            }
        }
        if (leg == route.through.size()) return costs;
        for (NodeId node = 0; node < space.size(); ++node) {
            if (!isNearWaypoint(space, route, route.through[leg], space.cellOf(node)))
                costs[node] = noPathCost;
        }
    }
}

double relaxedCost(const CellSpace& space, const Route& route) {
    return relaxedCosts(space, route)[space.nodeAt(route.goal)];
}

bool isMetByRelaxing(const Scene& scene, const Route& route) {
    const auto space = cellSpaceOf(scene);
    const double desired = relaxedCost(*space, route);
    return desired < noPathCost &&
           desired <= relaxedCost(*space, {.start = route.start, .goal = route.goal}) + 1e-8;
}

TEST(TuningRules, TheDesiredPathIsTheCheapestThatObeysAndItsRowsAddUp) {
    Random random(11);
    std::array<int, addedCosts.size()> paying{};
    for (int round = 0; round < 200; ++round) {
        Scene scene = sceneWithAnyRules(random, 9);
        Route route = {.start = *scene.start,
                       .goal = *scene.goal,
                       .tolerance = random.below(3),
                       .corridor = random.chance(0.3)};
        for (int count = random.below(3); count > 0; --count)
            route.through.push_back(anyFreeCell(scene.grid, random));
        if (random.chance(0.2)) route.avoid = {"s"};
        scene.routes = {route};
        const RouteState state = judgeRoutes(scene).front();
        const double expected = relaxedCost(*cellSpaceOf(scene), route);
        ASSERT_EQ(state.desired.has_value(), expected < noPathCost) << scene;
        EXPECT_EQ(state.met, isMetByRelaxing(scene, route)) << scene;
        EXPECT_FALSE(explainRoute(scene, route, state).empty());
        if (!state.desired) continue;
        EXPECT_NEAR(state.desired->cost, expected, 1e-7) << scene;
        double rows = 0;
        for (const WeightId weight : allWeights(scene.grid))
            rows += paidFor(state.desired->breakdown, weight, scene, "");
        EXPECT_NEAR(rows, expected, 1e-6) << scene;
        for (std::size_t i = 0; i < paying.size(); ++i)
            paying[i] += state.desired->breakdown.added[i].cost > 0 ? 1 : 0;
    }
    EXPECT_GT(std::ranges::min(paying), 5);
}

TEST(TuningRules, ASweepOfAnyWeightGivesTheBestCostAndPathAtEachValue) {
    Random random(12);
    std::size_t tippingPoints = 0;
    std::size_t repricings = 0;
    for (int round = 0; round < 60; ++round) {
        Scene scene = sceneWithAnyRules(random, 8);
        const std::vector<WeightId> weights = allWeights(scene.grid);
        const WeightId weight = weights[random.between(4, static_cast<int>(weights.size()) - 1)];
        const double least = rangeOf(weight).least;
        const Sweep sweep = sweepCost(scene.grid, scene.settings.search.moves,
                                      {*scene.start, *scene.goal, weight, least, 6});
        for (int i = 0; i <= 20; ++i) {
            const double value = i == 0 ? least : i * 0.2987;
            setWeight(scene, "", weight, value);
            const auto space = cellSpaceOf(scene);
            const double best = relaxedCost(*space, {.start = *scene.start, .goal = *scene.goal});
            ASSERT_EQ(sweep.stretches.empty(), best == noPathCost) << scene;
            if (sweep.stretches.empty()) break;
            const Stretch& stretch = sweep.stretches[sweep.stretchAt(value)];
            ASSERT_NEAR(stretch.costAt(value), best, 1e-5)
                << weightName(scene.grid, weight) << value << scene;
            ASSERT_NEAR(space->scale().value(space->pathCost(stretch.trail.path)), best, 1e-5)
                << scene;
        }
        for (std::size_t i = 1; i < sweep.stretches.size(); ++i) {
            EXPECT_EQ(sweep.stretches[i].tips,
                      sweep.stretches[i].trail.path != sweep.stretches[i - 1].trail.path)
                << scene;
            ++(sweep.stretches[i].tips ? tippingPoints : repricings);
        }
    }
    EXPECT_GT(tippingPoints, 20U);
    EXPECT_GT(repricings, 5U);
}

TEST(TuningRules, AFitMeetsRoutesThatWereMadeFromHiddenCosts) {
    Random random(13);
    int changed = 0;
    for (int round = 0; round < 60; ++round) {
        Scene scene = sceneWithAnyRules(random, 11);
        Scene hidden = scene;
        for (TerrainId id = 2; id <= 4; ++id)
            setCost(hidden, "", id, 0.3 * std::pow(20, random.fraction()));
        const auto space = cellSpaceOf(hidden);
        Scratch scratch;
        for (const char* name : {"pinned", "sketched"}) {
            const auto trail =
                RouteFinder(*space, scratch)
                    .best(anyStandingCell(*space, random), anyStandingCell(*space, random));
            if (!trail) continue;
            Route& route =
                scene.routes.emplace_back(Route{name, "", trail->path.front(), trail->path.back()});
            for (std::size_t i = 2; i < trail->path.size(); i += 3)
                route.through.push_back(trail->path[i]);
            if (route.name == "sketched") followSketch(route, scene.grid, trail->path, 1);
            // A stroke has bends in mid-air where its path takes a link.
            if (!obeys(route, *space, trail->path)) scene.routes.pop_back();
        }
        const BestEffort found = fitBestEffort(scene);
        EXPECT_TRUE(found.unmet.empty()) << found.unmet.front().reason() << scene;
        changed += found.fit.changes.empty() ? 0 : 1;
        found.fit.applyTo(scene);
        for (const Route& route : scene.routes) EXPECT_TRUE(isMetByRelaxing(scene, route)) << scene;
    }
    EXPECT_GT(changed, 12);
}

TEST(TuningRules, TheRangeHoldsJustTheCellsWithinTheBudget) {
    Random random(14);
    for (int round = 0; round < 100; ++round) {
        const Scene scene = sceneWithAnyRules(random, 9);
        const auto space = cellSpaceOf(scene);
        const std::vector<double> costs = relaxedCosts(*space, {.start = *scene.start});
        const double limit = 7 * scene.settings.search.moves.steps.straight + 1e-9;
        SearchMemory memory;
        const auto range =
            movementRange(*space, space->nodeAt(*scene.start), budgetCost(*space, 3.5), 2, memory);
        EXPECT_EQ(std::ssize(range),
                  std::ranges::count_if(costs, [&](double cost) { return cost <= limit; }))
            << scene;
        for (const ReachedNode& reached : range)
            EXPECT_NEAR(space->scale().value(reached.cost), costs[reached.node], 1e-7);
    }
}

TEST(TuningRules, TrafficCountsTheWholeUnitAndOnlyTripsThatHaveAPath) {
    Scene scene = drawn("....#..../........./........./....#....", {{"size", "2"}});
    const Traffic wide = measureTraffic(scene, nullptr, "");
    EXPECT_GT(wide.now[scene.grid.indexOf({4, 2})], 500);
    EXPECT_EQ(wide.now[scene.grid.indexOf({4, 2})], wide.now[scene.grid.indexOf({4, 1})]);

    scene = drawn("./2/.");
    scene.grid.setLayout(Layout::HexOddQ);
    scene.grid.setTerrain(
        2, {.symbol = "2", .name = "ledge", .enter = {Direction::S}, .leave = {Direction::S}});
    const Traffic downward = measureTraffic(scene, &scene, "");
    EXPECT_EQ(downward.now[1], downward.trips) << "each trip that can be made touches the ledge";
    EXPECT_EQ(downward.rerouted, 0U);
}

TEST(TuningRules, AnExportHoldsTheRulesInUseOrWarnsOfThem) {
    Scene scene = drawn("..2./..#.", {{"wall-cost", "2,3"}});
    scene.grid.setLayout(Layout::HexOddR);
    scene.grid.setTerrain(
        2, {.symbol = "2", .name = "belt", .cost = 0.5, .enter = {Direction::E, Direction::SE}});
    scene.profiles = {{.name = "ogre", .size = 2}};
    const std::string table = encodeWeights(tabulateWeights(scene, {.rescale = true}), "a.csv");
    EXPECT_TRUE(
        mentions(table, "radius,size,enter,leave,wall_cost,wall_reach\n") &&
        mentions(table, "\"ogre\",\"belt\",1,0,false,0,2,\"E SE\",\"E SE SW W NW NE\",4,3\n"))
        << table;
    std::string warnings;
    for (const std::string& warning : tabulateWeights(scene, {GameEngine::Godot}).warnings)
        warnings += warning;
    for (const char* topic :
         {"the size for ogre", "no one-way cells", "the wall cost", "the hexes"})
        EXPECT_TRUE(mentions(warnings, topic)) << topic;
    EXPECT_FALSE(mentions(warnings, "diagonal"));
}

}  // namespace
}  // namespace astarlab
