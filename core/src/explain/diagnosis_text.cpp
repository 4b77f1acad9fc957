#include "explain/diagnosis_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "explain/mismatch_text.hpp"
#include "scene/text.hpp"
#include "space/square/grid_space.hpp"

namespace astarlab {
namespace {

void addMoves(const Conventions& conventions, std::vector<std::string>& parts) {
    const std::string straight = numberText(conventions.steps.straight);
    if (conventions.diagonal == Diagonal::Never)
        return parts.push_back(fmt::format("moves in four directions at {} a step", straight));
    constexpr std::array corners = {"without cutting corners",
                                    "past one corner but not between two", "even across corners"};
    const bool exact = conventions.steps == StepLengths{};
    parts.push_back(fmt::format("moves in eight directions {}",
                                corners[static_cast<std::size_t>(conventions.diagonal)]));
    parts.push_back(fmt::format("pays {} for a straight step and {} for a diagonal", straight,
                                exact ? "√2" : numberText(conventions.steps.diagonal)));
}

std::string hText(const HModel& h) {
    constexpr std::array names = {"",          "Manhattan",         "octile", "Chebyshev",
                                  "Euclidean", "squared Euclidean", "hex"};
    if (h.kind == DistanceKind::Zero || h.weight == 0) return "uses no heuristic";
    const std::string weight =
        h.weight == 1 ? "" : fmt::format(" with a weight of {}", numberText(h.weight));
    if (h.lookup)
        return fmt::format("uses H as {}{}", h.kind == DistanceKind::Logged ? "logged" : "given",
                           weight);
    return fmt::format("uses {}the {} distance{} as H{}",
                       h.scale == 1 ? "" : numberText(h.scale) + " × ",
                       names[static_cast<std::size_t>(h.kind)],
                       h.rounding == Rounding::None ? "" : ", rounded,", weight);
}

std::string outcomeText(const Diagnosis& diagnosis) {
    if (!diagnosis.optimum) return diagnosis.cost ? "" : "There is no path on this map.";
    const std::string optimum = numberText(*diagnosis.optimum);
    if (!diagnosis.cost) return fmt::format("The optimal path costs {}.", optimum);
    if (numberText(*diagnosis.cost) != optimum)
        return fmt::format("Its path costs {}, and the optimum is {}.", numberText(*diagnosis.cost),
                           optimum);
    return fmt::format("Its path is optimal, at a cost of {}{}.", optimum,
                       diagnosis.findings.empty() ? "" : ", but on another map it may not be");
}

std::string doubtText(const Diagnosis& diagnosis) {
    const std::string printMore =
        fmt::format("Print the node with its G, H and F each time one leaves the open list{}.",
                    diagnosis.log->path.empty() ? ", and print the path at the end" : "");
    switch (diagnosis.doubt) {
        case Doubt::NoModelFits:
            return fmt::format("No usual A*, right or wrong, expands the nodes in this order. {}",
                               printMore);
        case Doubt::AlsoFitsCorrect:
            return fmt::format(
                "A correct program with unusual conventions would expand the same nodes. {}",
                printMore);
        case Doubt::Unfinished:
            return "The log ends before the search does, and nothing is wrong up to there. Paste "
                   "the whole output.";
        case Doubt::OnlyPushes:
            return fmt::format("The log has only nodes that enter the open list. {}", printMore);
        case Doubt::RepeatsMayBeSkipped:
            return "Closed nodes come up again, which is harmless only if they are then skipped. "
                   "Print a node after the test that skips closed ones.";
        case Doubt::TwoReadings:
            return "The output can be read in two ways, which give different answers. Choose one "
                   "of them.";
        case Doubt::None: break;
    }
    if (diagnosis.mayTakeDiagonals && !diagnosis.findings.empty())
        return "The log shows no diagonal step, but eight directions would fit it too. If the "
               "program has them, the optimum and the fix differ: set the diagonal rule, as with "
               "--diagonal no-cut.";
    if (diagnosis.log->expansions.empty())
        return diagnosis.findings.empty()
                   ? fmt::format("A path alone cannot show a fault that did no harm. {}", printMore)
                   : fmt::format("A path alone does not show its cause for certain. {}", printMore);
    if (diagnosis.findings.empty() && diagnosis.staleEntries > 0)
        return fmt::format(
            "A node is repeated on {}, as when its old entry comes up in the queue. That is "
            "harmless.",
            countText(diagnosis.staleEntries, "line"));
    return diagnosis.log->has(&LogRow::g)
               ? ""
               : fmt::format("The log has no G, so it was judged by its order. {}", printMore);
}

std::string failureText(const ProgramFailure& failure, const Conventions& conventions) {
    if (failure.answer.failure) return failure.answer.detail;
    if (failure.kind == FailureKind::MissedPath)
        return fmt::format("It prints no path, but there is one that costs {}.",
                           numberText(*failure.optimum));
    return mismatchText(*pose(failure.scene), *failure.mismatch, {conventions}, conventions.axes,
                        true);
}

/// `h` is null where nothing shows the program's H.
std::string conventionsText(const Capabilities& map, const Conventions& conventions,
                            const HModel* h) {
    std::vector<std::string> parts;
    if (map.cells) {
        const LogAxes axes = conventions.axes;
        parts.push_back(
            fmt::format("prints {}{} with {} {}", axes.swapXY ? "(row, column)" : "(x, y)",
                        axes.fromOne ? " from 1" : "", axes.swapXY ? "rows counted" : "y pointing",
                        axes.flipY ? "up" : "down"));
        if (map.hexCells)
            parts.push_back(fmt::format("moves to the six neighbouring hexes at {} a step",
                                        numberText(conventions.steps.straight)));
        if (map.squareCells) addMoves(conventions, parts);
    } else {
        parts.emplace_back("prints nodes by name");
    }
    if (conventions.pricing == Pricing::Mean)
        parts.emplace_back("uses the mean of two cells' costs");
    if (conventions.pricing == Pricing::Added)
        parts.emplace_back("adds a cell's cost to the step's length");
    if (conventions.backward) parts.emplace_back("searches from the goal to the start");
    if (h != nullptr) parts.push_back(hText(*h));
    return fmt::format("It {}.", listed(parts));
}

}  // namespace

std::string_view nameOf(Soundness verdict) {
    return std::array{"correct", "faulty", "unclear"}[static_cast<std::size_t>(verdict)];
}

std::string_view nameOf(FailureKind kind) {
    return std::array{"illegal", "suboptimal", "missed-path", "crash",
                      "timeout"}[static_cast<std::size_t>(kind)];
}

std::string stepsName(const Conventions& conventions) {
    const auto [straight, diagonal] = conventions.steps;
    if (conventions.steps == StepLengths{}) return "exact";
    return straight == 1 && diagonal == 1
               ? "uniform"
               : fmt::format("{}-{}", numberText(straight), numberText(diagonal));
}

std::string heuristicName(const HModel& h) {
    constexpr std::array names = {"zero",      "manhattan", "octile",
                                  "chebyshev", "euclidean", "squared-euclidean",
                                  "hex",       "as logged", "as given"};
    const double scale = h.kind == DistanceKind::Zero ? 1 : h.scale * h.weight;
    if (scale == 0) return "zero";
    return (scale == 1 ? "" : numberText(scale) + " × ") + names[static_cast<std::size_t>(h.kind)];
}

std::string readingText(const Log& log) {
    std::vector<std::string> parts;
    if (!log.expansions.empty()) {
        std::string text = countText(log.expansions.size(), "expansion");
        if (!log.example.empty())
            text += fmt::format(" from lines such as line {}, {}",
                                countText(log.expansions.front().line), inQuotes(log.example));
        parts.push_back(log.columns.empty() ? text
                                            : fmt::format("{} (taking {})", text, log.columns));
    }
    if (!log.pushes.empty())
        parts.push_back(countText(log.pushes.size()) +
                        (log.pushes.size() == 1 ? " push" : " pushes"));
    if (!log.path.empty())
        parts.push_back(fmt::format("a path of {} from line {}", countText(log.path.size(), "node"),
                                    countText(log.path.front().line)));
    if (parts.empty()) parts.emplace_back("only that there is no path");
    return fmt::format(
        "Read {}.{}", listed(parts),
        log.skippedLines == 0
            ? ""
            : fmt::format(" Skipped {}.", countText(log.skippedLines, "other line")));
}

std::string conventionsText(const Diagnosis& diagnosis) {
    return conventionsText(diagnosis.problem->space().capabilities(), diagnosis.model.conventions,
                           showsHeuristic(diagnosis) ? &diagnosis.model.h : nullptr);
}

std::string conventionsText(const ProgramReport& report) {
    return conventionsText(GridSpace::abilities, report.model.conventions, nullptr);
}

std::string evidenceText(const Problem& problem, const Finding& finding, const Model& model) {
    if (!finding.evidence) return "";
    // The evidence is what a search without the fault would have done.
    return mismatchText(problem, *finding.evidence, repaired(model, finding.cause),
                        model.conventions.axes, finding.inPath);
}

std::string findingText(const Problem& problem, const Finding& finding, const Model& model) {
    const CauseInfo& info = infoOf(finding.cause);
    const std::string evidence = evidenceText(problem, finding, model);
    return fmt::format("{}. {}{}{}", info.title, evidence, evidence.empty() ? "" : " ", info.fix);
}

std::string fixCode(const Problem& problem, const Finding& finding, const Model& model) {
    const auto* grid = dynamic_cast<const GridSpace*>(&problem.space());
    if (finding.cause != Cause::InadmissibleH || grid == nullptr || !grid->links().empty())
        return std::string(infoOf(finding.cause).code);
    const auto [straight, diagonal] = model.conventions.steps;
    const double extra = diagonal / straight - 1;
    std::string distance = "dx + dy";
    if (model.conventions.diagonal != Diagonal::Never && extra < 1)
        distance = extra <= 0 ? "max(dx, dy)"
                              : fmt::format("max(dx, dy) + {} * min(dx, dy)",
                                            numberText(std::floor(extra * 1e4 + 1e-6) / 1e4));
    const double scale = straight * grid->costs().cheapestTerrain();
    return scale == 1 ? "h = " + distance
                      : fmt::format("h = {} * ({})", numberText(scale), distance);
}

Verdict judge(const Diagnosis& diagnosis) {
    Verdict verdict = {Outcome::Optimal, "Correct on this map", outcomeText(diagnosis),
                       doubtText(diagnosis)};
    if (diagnosis.verdict == Soundness::Unclear) {
        verdict.outcome = Outcome::Inexact;
        verdict.headline = "Unclear";
    } else if (diagnosis.verdict == Soundness::Faulty) {
        const Finding& first = diagnosis.findings.front();
        verdict.outcome = Outcome::Flawed;
        verdict.headline = fmt::format("Faulty{}: {}", first.certain ? "" : ", most likely",
                                       infoOf(first.cause).title);
    }
    return verdict;
}

Verdict judge(const ProgramReport& report) {
    if (!report.failure)
        return {Outcome::Optimal, "Passed on " + countText(report.trials, "map"),
                "Every path was legal and optimal.",
                "A fault that never spoils a path shows only in a log, which diagnose can judge."};
    const ProgramFailure& failure = *report.failure;
    constexpr std::array headlines = {"An illegal path", "A path that is not optimal",
                                      "A missed path", "A crash", "No answer in time"};
    Verdict verdict = {
        Outcome::Flawed,
        fmt::format("{} on a map of {} × {}", headlines[static_cast<std::size_t>(failure.kind)],
                    failure.scene->grid.width(), failure.scene->grid.height()),
        failureText(failure, report.model.conventions)};
    if (report.paths == 0 && !failure.answer.failure)
        verdict.advice =
            "It printed no path on any map. Print the path last, as a list of cells such as [(0, "
            "0), (1, 0)].";
    return verdict;
}

}  // namespace astarlab
