// Navmeshes and judged logs on maps with hexes, one-way terrain, links, soft costs or large units.
#include <gtest/gtest.h>

#include <fmt/format.h>

#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "explain/diagnosis_text.hpp"
#include "explain/verdict.hpp"
#include "support/logs.hpp"
#include "support/maps.hpp"
#include "support/ruled_maps.hpp"
#include "system/program_runner.hpp"

namespace astarlab {
namespace {

TEST(MeshOfRuledMap, NeverClimbsALedgeAndSaysWhatItLeavesOut) {
    Scene scene = withLedges("G......../vvvvvvvv./S........");
    const auto round = solvedOnMesh(scene);
    EXPECT_GT(meshOf(round).paths().line().length, 15);
    EXPECT_TRUE(mentions(judge(round).warning, "leaves out one-way terrain"));

    scene = drawn("S.#.G", {{"wall-cost", "1,2"}});
    scene.grid.setLinks({{{1, 0}, {3, 0}}});
    const Verdict apart = judge(solvedOnMesh(scene));
    EXPECT_EQ(apart.headline, "No path on the mesh");
    EXPECT_TRUE(mentions(apart.warning, "leaves out links and soft costs"));
    EXPECT_EQ(judge(solvedOnMesh(drawn("S.G"))).warning, "");

    scene.grid.setLayout(Layout::HexOddR);
    EXPECT_TRUE(mentions(refusal([&] { solvedOnMesh(scene); }), "this map has hexes"));
}

TEST(MeshOfRuledMap, AUnitPassesTheGapsThatItsSizeAllows) {
    for (int size = 2; size <= 4; ++size) {
        for (const int gap : {size - 1, size}) {
            Scene scene = {Grid(13, 8), Cell{0, 0}, Cell{9, 0}};
            for (int y = 0; y < 8; ++y) scene.grid.set({6, y}, y >= 2 && y < 2 + gap ? 0 : 1);
            scene.settings.search.moves.size = size;
            EXPECT_EQ(solvedOnMesh(scene).found(), gap == size) << scene;
        }
    }
}

/// A plain A* on the space's edges, which prints its expansions and its path.
std::string plainLog(const Scene& scene, bool backward, const std::function<double(Cell)>& h) {
    const auto space = makeCellSpace(scene.grid, scene.settings.search.moves);
    const NodeId start = space->nodeAt(backward ? *scene.goal : *scene.start);
    const NodeId goal = space->nodeAt(backward ? *scene.start : *scene.goal);
    std::map<NodeId, double> g = {{start, 0}};
    std::set<std::pair<double, NodeId>> open = {{h(space->cellOf(start)), start}};
    std::string log;
    while (!open.empty()) {
        const auto [f, node] = open.extract(open.begin()).value();
        log += fmt::format("expand {} g={:.4f} h={:.4f} f={:.4f}\n", space->name(node), g[node],
                           h(space->cellOf(node)), f);
        if (node == goal) break;
        for (const Link& edge : backward ? space->edgesTo(node) : space->edgesFrom(node, noNode)) {
            const double offered = g[node] + space->scale().value(edge.cost);
            const double left = h(space->cellOf(edge.node));
            if (g.contains(edge.node) && offered > g[edge.node] - 1e-9) continue;
            open.erase({g[edge.node] + left, edge.node});
            g[edge.node] = offered;
            open.emplace(offered + left, edge.node);
        }
    }
    return log;
}

TEST(LogOfRuledMap, ACorrectSearchIsCalledCorrect) {
    Random random(7);
    for (int round = 0; round < 48; ++round) {
        const auto layout = static_cast<Layout>(round % 2 == 0 ? 0 : 1 + round / 2 % 4);
        Scene scene = ruledLevel(random, layout, 9, 0.04);
        scene.settings.search.moves.size = pick(random, {1, 1, 2});
        scene.settings.search.algorithm = Algorithm::Dijkstra;
        scene.start = {1, 2};
        scene.goal = {6, 7};
        const auto own = solved(scene);
        if (!own.found()) continue;
        const bool backward = round % 3 == 0;
        const std::string log = plainLog(scene, backward, [](Cell /*cell*/) { return 0.0; });
        const Diagnosis found = diagnosed(scene, log);
        EXPECT_EQ(found.verdict, Soundness::Correct) << scene << log << conventionsText(found);
        if (backward) continue;
        EXPECT_FALSE(checked(scene, log).mismatch) << scene << log;
        EXPECT_NEAR(found.optimum.value_or(0), own.result().cost, 1e-2) << scene << log;
    }
}

std::string firstFinding(const Diagnosis& found) {
    return found.findings.empty()
               ? ""
               : findingText(*found.problem, found.findings.front(), found.model);
}

TEST(LogOfRuledMap, AProgramThatIgnoresARuleIsFaulty) {
    const Scene ledge = withLedges("G.../vvv./S...");
    EXPECT_TRUE(mentions(firstFinding(diagnosed(ledge, "path: [(0, 2), (0, 1), (0, 0)]")),
                         "against one-way terrain (ledge)"));

    Scene linked = drawn(".S......G.", {{"diagonal", "never"}});
    linked.grid.setLinks({{{0, 0}, {9, 0}, 1, true}});
    const Diagnosis blind = diagnosed(
        linked, plainLog(linked, false, [](Cell cell) { return std::abs(cell.x - 8.0); }));
    EXPECT_EQ(blind.optimum, 3);
    EXPECT_TRUE(mentions(firstFinding(blind), "not admissible"));
    EXPECT_EQ(diagnosed(linked, "path: [(1, 0), (0, 0), (9, 0), (8, 0)]").verdict,
              Soundness::Correct);
}

TEST(LogOfRuledMap, HexesAreNotSquares) {
    Scene scene = drawn("S...../....../....../....../....G.");
    scene.grid.setLayout(Layout::HexOddR);
    EXPECT_TRUE(
        mentions(firstFinding(diagnosed(scene, "path: [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)]")),
                 "not to a neighbour"));
    const Diagnosis right = diagnosed(
        scene, plainLog(scene, false, [](Cell cell) {
            const int across = cell.x - cell.y / 2 - 2;
            return (std::abs(across) + std::abs(cell.y - 4) + std::abs(across + cell.y - 4)) / 2.0;
        }));
    EXPECT_EQ(right.verdict, Soundness::Correct);
    EXPECT_TRUE(mentions(conventionsText(right),
                         "six neighbouring hexes at 1 a step, and uses the hex distance"));
    const auto manhattan = [](Cell cell) { return std::abs(cell.x - 4.0) + std::abs(cell.y - 4); };
    EXPECT_TRUE(mentions(firstFinding(diagnosed(scene, plainLog(scene, false, manhattan))),
                         "not admissible"));
}

TEST(LogOfRuledMap, AProgramIsNotGivenAMapThatTextCannotHold) {
    const auto cause = [](const Scene& scene) {
        return refusal([&] { asTextGrid(scene, [](std::string_view /*loss*/) {}); });
    };
    EXPECT_TRUE(mentions(cause(withLedges("S/v/G")), "cannot hold one-way terrain"));
    Scene scene = drawn("S.G./....");
    EXPECT_TRUE(mentions(cause(with(scene, {{"size", "2"}})), "a unit of several cells"));
    scene.grid.setLayout(Layout::HexOddQ);
    EXPECT_TRUE(mentions(cause(scene), "cannot hold hexes"));
}

}  // namespace
}  // namespace astarlab
