// astarlab solve: one search, and its verdict.
#include <fmt/format.h>

#include <array>
#include <memory>

#include "analysis/kinds/grid_problem.hpp"
#include "cli/commands.hpp"
#include "cli/path_report.hpp"
#include "explain/verdict.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

std::string smoothJson(const Run& run) {
    JsonParts points;
    for (const Point point : run.pulled().line.points) points.add(jsonPoint(point));
    JsonParts smooth;
    smooth.add("points", points.list());
    if (!run.pulled().line.jumps.empty()) {
        JsonParts jumps;
        for (const std::size_t jump : run.pulled().line.jumps) jumps.add(std::to_string(jump));
        smooth.add("jumps", jumps.list());
    }
    smooth.add("length", jsonNumber(run.pulled().length));
    smooth.add("turns", std::to_string(run.pulled().line.turns.size()));
    smooth.add("line_cost", jsonNumber(run.pulled().lineCost));
    smooth.add("raw_line_cost", jsonNumber(run.raw().lineCost));
    return smooth.object();
}

std::string orderJson(const Run& run) {
    constexpr std::size_t mostListed = 1000;
    // With any order of ties, a second search would not repeat the first. On a huge map it is slow
    // to set up.
    if (run.settings().ties == Ties::Any || run.space().size() > maxGraphNodes) return "null";
    JsonParts names;
    for (const NodeId node : firstExpansions(run, mostListed))
        names.add(jsonString(run.name(node)));
    return names.list();
}

std::string resultJson(const Run& run, const Verdict& verdict) {
    JsonParts path;
    for (const NodeId node : run.result().path) path.add(jsonCell(run.cellOf(node)));
    JsonParts root;
    root.add("status", jsonString(statusName(run.result().status)));
    root.add("cost", run.found() ? jsonNumber(run.result().cost) : "null");
    root.add("optimal_cost", run.found() ? jsonNumber(run.optimum().cost) : "null");
    root.add("expanded", std::to_string(run.result().expanded));
    root.add("path", path.list());
    if (!run.space().capabilities().cells) {
        JsonParts names;
        for (const NodeId node : run.result().path) names.add(jsonString(run.name(node)));
        root.add("nodes", names.list());
    }
    root.add("order", orderJson(run));
    JsonParts bounds;
    for (const Round& round : run.result().tree.rounds)
        bounds.add(run.algorithm().limit == Limit::F ? jsonNumber(run.value(round.limit))
                                                     : std::to_string(round.limit));
    root.add("bounds", bounds.empty() ? "null" : bounds.list());
    root.add("most_held", run.isTree() ? std::to_string(run.result().tree.mostHeld) : "null");
    root.add("smooth", run.found() ? smoothJson(run) : "null");
    root.add("nearest", run.nearestApproach().empty()
                            ? "null"
                            : jsonCell(run.cellOf(run.nearestApproach().back())));
    root.add("verdict", jsonString(verdict.headline));
    return root.document();
}

void printPaths(const Run& run) {
    if (!run.space().capabilities().cells) {
        constexpr std::size_t mostNamed = 40;
        const auto printNames = [&](std::string_view label, const std::vector<NodeId>& nodes,
                                    std::size_t count) {
            for (std::size_t i = 0; i < nodes.size() && i < mostNamed; ++i)
                printResult("{} {}", i == 0 ? label : ",", run.name(nodes[i]));
            printResult("{}\n", count > mostNamed ? " ..." : "");
        };
        printNames("Path:", run.result().path, run.result().path.size());
        if (run.settings().ties != Ties::Any)
            printNames("Expanded:", firstExpansions(run, mostNamed), run.result().expanded);
        return;
    }
    printPathHeader();
    const auto printRow = [&](std::string_view name, const MeasuredLine& measured) {
        printPathRow(name, measured.length, measured.line.turns.size(),
                     run.baseline().lineCost > 0 ? measured.lineCost / run.baseline().lineCost : 1);
    };
    printRow(run.algorithm().anyAngle ? "Grid" : "Raw", run.baseline());
    printRow(run.algorithm().anyAngle ? "Theta*" : "Pulled", run.pulled());

    constexpr std::size_t mostListed = 24;
    const std::vector<NodeId>& path = run.result().path;
    printResult("\nPath of {}:", countText(path.size(), "cell"));
    for (std::size_t i = 0; i < path.size() && i < mostListed; ++i)
        printResult(" {},{}", run.cellOf(path[i]).x, run.cellOf(path[i]).y);
    printResult("{}\n", path.size() > mostListed ? " ... (--json has them all)" : "");
}

}  // namespace

ExitStatus solve(const SceneSource& source, bool json) {
    const auto scene = std::make_shared<const Scene>(readScene(source));
    requireEnds(source, *scene, true);
    if (usesMesh(source, *scene)) return solveOnMesh(source, scene, json);
    const Run run(scene, {.progress = &showProgress("Searching", "expansion")});
    const Verdict verdict = judge(run);
    if (!verdict.warning.empty()) warn(verdict.warning);
    if (json) {
        printResult("{}", resultJson(run, verdict));
        const auto* grid = run.as<GridProblem>();
        if ((grid != nullptr && grid->closedOpening()) ||
            (run.found() && !run.algorithm().anyAngle && !verdict.advice.empty() &&
             !(run.isTree() && run.proven())))
            warn(verdict.advice);
        if (run.result().status == Status::GaveUp || (run.scene().puzzle && !run.found()))
            warn(verdict.detail + " " + verdict.advice);
    } else {
        printResult("{}\n{}\n", verdict.headline, verdict.detail);
        if (!verdict.advice.empty()) printResult("{}\n", verdict.advice);
        if (run.result().path.size() > 1) printPaths(run);
    }
    return run.found() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
