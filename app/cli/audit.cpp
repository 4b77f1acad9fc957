// astarlab audit: the heuristic against the true costs to the goal.
#include <fmt/format.h>

#include <memory>

#include "analysis/insight.hpp"
#include "cli/commands.hpp"
#include "explain/findings.hpp"
#include "explain/verdict.hpp"
#include "formats/file_text.hpp"
#include "formats/h_table.hpp"
#include "formats/json_output.hpp"
#include "formats/logs/log_files.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// A graph that is larger gets only the summary.
constexpr std::size_t mostNodesListed = 1000;

bool listsNodes(const Run& run) {
    return run.scene().graph && run.space().size() <= mostNodesListed;
}

std::string nodesJson(const Insight& insight) {
    const Run& run = *insight.run;
    const auto number = [&](Cost cost) {
        return cost == unreachable || cost < 0 ? "null" : jsonNumber(run.value(cost));
    };
    JsonParts list;
    for (NodeId node = 0; node < run.space().size(); ++node) {
        const HRange range = rangeOfH(run.space(), insight.audit, node, run.isGoal(node));
        JsonParts object;
        object.add("name", jsonString(run.name(node)));
        object.add("h", number(insight.audit.h[node]));
        object.add("true", number(range.mostAdmissible));
        object.add("consistent_from", number(range.leastConsistent));
        object.add("consistent_to", number(range.mostConsistent));
        list.add(object.object());
    }
    return list.tallList();
}

std::string auditJson(const AuditSummary& summary, const Insight& insight) {
    JsonParts root;
    root.add("admissible", summary.admissible() ? "true" : "false");
    root.add("consistent", summary.consistent() ? "true" : "false");
    root.add("overestimates", std::to_string(summary.overestimates));
    root.add("safe_scale", summary.safeScale ? fmt::format("{:.10g}", *summary.safeScale) : "null");
    JsonParts worst;
    if (summary.worst) {
        worst.add("cell", jsonCell(insight.run->cellOf(summary.worst->node)));
        worst.add("name", jsonString(insight.run->name(summary.worst->node)));
        worst.add("h", jsonNumber(summary.worst->h));
        worst.add("true", jsonNumber(summary.worst->trueCost));
    }
    root.add("worst", worst.empty() ? "null" : worst.object());
    root.add("cost_ratio_bound",
             summary.costRatioBound() ? jsonNumber(*summary.costRatioBound()) : "null");
    root.add("extra_cost_bound",
             jsonNumber(summary.worst ? summary.worst->h - summary.worst->trueCost : 0));
    root.add("cells", std::to_string(summary.nodes));
    root.add("inconsistent_moves", std::to_string(summary.inconsistentMoves));

    const bool split = insight.split.has_value();
    root.add("forced", split ? std::to_string(insight.split->forced) : "null");
    root.add("tied", split ? std::to_string(insight.split->tied) : "null");
    const auto exact = insight.band.count.exact;
    root.add("optimal_paths", exact ? std::to_string(*exact) : "null");
    root.add("optimal_paths_log10", exact != 0U ? jsonNumber(insight.band.count.log10) : "null");
    if (listsNodes(*insight.run)) root.add("nodes", nodesJson(insight));
    return root.document();
}

void printRun(const Insight& insight) {
    const Verdict verdict = judge(*insight.run);
    printResult("\n{}\n{}\n", verdict.headline, verdict.detail);
    if (verdict.outcome == Outcome::AboveOptimum) printResult("{}\n", verdict.advice);
    if (insight.split)
        printResult("Expanded: {}\n", workText(insight.run->space(), *insight.split));
    printResult("Optimal paths: {}.\n", optimalPathsText(insight.band));
}

}  // namespace

ExitStatus audit(const SceneSource& source, const std::string& hTable, bool json) {
    const auto scene = std::make_shared<Scene>(readScene(source));
    requireEnds(source, *scene);
    try {
        if (!hTable.empty())
            scene->settings.hTable = std::make_shared<const std::vector<double>>(
                readHTable(decodeLog(readBytes(pathFromText(hTable))), *scene));
    } catch (const InputError& error) {
        throw InputError(hTable + ": " + error.what());
    }
    const auto run = std::make_shared<const Run>(
        scene, RunOptions{.record = true, .progress = &showProgress("Searching", "expansion")});
    showProgress("Working out the true cost from every node");
    const Insight insight = studyRun(run);
    const AuditSummary& summary = insight.audit.summary;
    if (summary.nodes == 0) warn("the goal is blocked, so there is nothing to audit");
    if (const auto caveat = auditCaveat(run->algorithm()); !caveat.empty()) warn(caveat);

    if (json) {
        printResult("{}", auditJson(summary, insight));
    } else if (summary.nodes > 0) {
        printResult("{}. {}\n", summary.admissible() ? "Admissible" : "Not admissible",
                    admissibilityText(run->space(), summary));
        if (const std::string link = underpricedLinkText(run->space(), run->allSettings());
            !link.empty() && !summary.admissible() &&
            run->optimal())  // or else the verdict says it
            printResult("{}\n", link);
        printResult("{}. {}\n", summary.consistent() ? "Consistent" : "Not consistent",
                    consistencyText(run->space(), summary, run->settings()));
        printResult("{}\n", safeScaleText(run->space(), summary, run->settings()));
        if (!summary.admissible()) printResult("{}\n", boundText(summary));
        if (listsNodes(*run)) {
            for (const std::string& line : violationsText(run->space(), insight.audit, 40))
                printResult("  {}\n", line);
            for (NodeId node = 0; node < run->space().size(); ++node) {
                if (insight.audit.overestimates(node) || insight.audit.hasInconsistentMove[node])
                    printResult("{}\n", rangeText(insight, node));
            }
        }
        printRun(insight);
    }
    return summary.admissible() && summary.nodes > 0 ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
