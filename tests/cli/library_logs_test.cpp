// The logs that the library writes, as diagnose reads them.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "astarlab/search/graph_finder.hpp"
#include "astarlab/search/path_finder.hpp"
#include "cli/program.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

nlohmann::json diagnosisOf(const std::string& scene, const std::ostringstream& log) {
    const TempFolder folder;
    return nlohmann::json::parse(
        astarlab({"diagnose", ASTARLAB_SOURCE "/assets/scenes/" + scene + ".json",
                  folder.write("search.log", log.str()).string(), "--json"})
            .out);
}

TEST(LibraryLogs, AGridSearchIsJudgedCorrect) {
    for (const std::string name : {"1-detour", "3-river", "31-hexes", "32-ledges"}) {
        const Scene scene = shipped(name);
        std::ostringstream text;
        SearchLog log(text);
        PathFinder(scene.grid, {.moves = scene.settings.search.moves})
            .search({.start = *scene.start, .goals = {*scene.goal}, .observer = &log});
        EXPECT_EQ(diagnosisOf(name, text)["verdict"], "correct") << name;
    }
}

TEST(LibraryLogs, AGraphSearchIsJudgedByItsHeuristic) {
    const Scene scene = shipped("28-romania");
    const GraphParts& graph = scene.graph->parts();
    for (const double weight : {1.0, 3.0}) {
        std::ostringstream text;
        SearchLog<NodeId> log(text, [&](NodeId node) { return graph.nodes[node].name; });
        GraphFinder<NodeId> finder;
        const GraphResult<NodeId>& result = finder.find({
            .start = *scene.graph->start,
            .isGoal = [&](NodeId node) { return graph.nodes[node].name == "Bucharest"; },
            .edges =
                [&](NodeId node, auto& edges) {
                    for (const GraphEdge& edge : graph.edges) {
                        if (edge.from == node) edges.push_back({edge.to, edge.cost});
                        if (edge.to == node) edges.push_back({edge.from, edge.cost});
                    }
                },
            .heuristic = [&](NodeId node) { return weight * graph.nodes[node].h; },
            .observer = &log,
        });
        // The costs in Russell and Norvig: by Rimnicu Vilcea, and by Fagaras.
        EXPECT_EQ(result.cost, weight == 1 ? 418 : 450);
        const nlohmann::json diagnosis = diagnosisOf("28-romania", text);
        EXPECT_EQ(diagnosis["verdict"] == "correct", weight == 1) << diagnosis;
    }
}

}  // namespace
}  // namespace astarlab
