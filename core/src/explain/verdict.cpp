#include "explain/verdict.hpp"

#include <fmt/format.h>

#include "analysis/kinds/grid_problem.hpp"
#include "analysis/kinds/mesh_problem.hpp"
#include "explain/findings.hpp"
#include "explain/frontier_table.hpp"
#include "explain/wording.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

std::string bugsText(const Settings& settings) {
    const SettingInfo& bugs = *findSetting("bugs");
    std::string text;
    for (const Choice& bug : bugs.choices) {
        if (bugs.get(settings).find(bug.value) != std::string::npos)
            text += fmt::format(" The bug {} is on. {}", bug.value, bug.help);
    }
    return text.substr(1);
}

std::string stallText(const Run& run) {
    if (!run.stall()) return "";
    const Stall& stall = *run.stall();
    const std::string figures =
        fmt::format("The better route stalled at {}, where H is {} and the true cost is {}",
                    run.name(stall.node), numberText(stall.h), numberText(stall.trueCost));
    if (!stall.closedAhead) return figures + ". ";
    return fmt::format("{}: before its turn came, {} was closed with too high a G, {}. ", figures,
                       run.name(stall.closedAhead->first), numberText(stall.closedAhead->second));
}

/// Why these settings can miss the optimum.
std::string riskText(const Run& run, const Wording& wording) {
    const SearchSettings& settings = run.settings();
    if (run.bugs().any()) return bugsText(run.allSettings());
    if (run.algorithm().risk.empty() && run.stopsEarly())
        return "The goal is tested on generation, when a cheaper path to it may still be open. "
               "Test it on expansion.";
    if (!run.algorithm().risk.empty()) return std::string(run.algorithm().risk);
    if (const auto& audit = run.audit()) {
        if (!audit->admissible()) return admissibilityText(run.space(), *audit);
        return audit->consistent() ? "The formula is audited only towards the goal."
                                   : consistencyText(run.space(), *audit, settings);
    }
    if (!run.makeHeuristic().admissible()) return wording.overestimate();
    return fmt::format(
        "A weight of {} lets the cost be up to {} above the optimum, to save work. "
        "A weight of 1 is always optimal.",
        numberText(settings.weight), percentText(settings.weight - 1));
}

Verdict gaveUp(const Run& run) {
    const GraphSearchEffort& other = *run.graphSearchEffort();
    const std::string work = countText(other.expanded, "expansion");
    Verdict verdict = {Outcome::GaveUp,
                       "Gave up after " + countText(run.result().expanded, "expansion")};
    verdict.detail = other.found ? fmt::format("There is a path, which A* finds in {}.", work)
                                 : fmt::format("There is no path, as A* shows in {}.", work);
    if (!run.isTree()) {
        verdict.advice = "Raise max-expansions, or set it to auto.";
        return verdict;
    }
    verdict.advice = fmt::format(
        "With no closed set, this search goes through a {} once for every path to it{}. ",
        run.space().noun(), run.result().tree.rounds.empty() ? "" : ", and again in each round");
    verdict.advice += other.found ? "Raise max-expansions, or use A* as a graph search."
                                  : "Only a closed set lets a search run out of nodes this soon.";
    return verdict;
}

Verdict foreignVerdict(const Run& run) {
    const std::string work = countText(run.result().expanded, "expansion") + " are shown.";
    if (!run.found()) return {Outcome::Flawed, "Your program has no whole, legal path", work};
    return {run.optimal() ? Outcome::Optimal : Outcome::AboveOptimum,
            fmt::format("Your path costs {}, and the optimum is {}", numberText(run.result().cost),
                        numberText(run.optimum().cost)),
            work};
}

}  // namespace

std::unique_ptr<Wording> wordingOf(const Run& run) {
    if (run.as<GridProblem>() != nullptr) return gridWording(run);
    if (run.as<MeshProblem>() != nullptr) return meshWording(run);
    if (run.scene().puzzle) return puzzleWording(run);
    return std::make_unique<Wording>(run);
}

Verdict Wording::blocked(Outcome outcome, std::string_view end) const {
    return {outcome, fmt::format("The {} is blocked", end),
            "No unit can stand there, so there is nothing to search.",
            fmt::format("Move the {}.", end)};
}

Verdict Wording::noPath() const {
    return {Outcome::NoPath, "No path", "No chain of edges leads from the start to the goal.",
            "Add an edge, or reverse a one-way edge."};
}

Verdict Wording::found() const {
    const double cost = run.result().cost;
    if (run.result().path.size() == 1)
        return {Outcome::AlreadyThere, "The start is the goal",
                fmt::format("The path is that one {}, and costs 0.", run.space().noun())};
    if (!run.optimal()) {
        const double optimum = run.optimum().cost;
        return {Outcome::AboveOptimum,
                fmt::format("{} the optimum of {}",
                            optimum > 0 ? percentText(cost / optimum - 1) + " above" : "Above",
                            numberText(optimum)),
                fmt::format("This path costs {}, with {}", numberText(cost), work()),
                stallText(run) + riskText(run, *this)};
    }
    Verdict verdict = {Outcome::Optimal, "Optimal: cost " + numberText(cost), work()};
    if (!run.proven()) {
        verdict.advice = fmt::format("These settings can miss the optimum on other {}s. {}",
                                     run.space().mapNoun(), riskText(run, *this));
    } else if (run.audit() && !run.audit()->consistent() && !run.isTree()) {
        verdict.advice = consistencyText(run.space(), *run.audit(), run.settings());
    }
    return verdict;
}

std::string Wording::work() const {
    const std::size_t expanded = run.result().expanded;
    const std::string all = countText(run.space().walkableCount(), run.space().noun());
    if (run.algorithm().skipsNodes())
        return fmt::format("{} expanded, on a {} of {}.",
                           countText(expanded, run.algorithm().nodeNoun), run.space().mapNoun(),
                           all);
    if (run.repeatsNodes())
        return fmt::format("{} on a {} of {}.", countText(expanded, "expansion"),
                           run.space().mapNoun(), all);
    return fmt::format("{} of {} expanded.", countText(expanded), all);
}

Verdict judge(const Run& run) {
    if (run.foreign() != nullptr) return foreignVerdict(run);
    const std::unique_ptr<Wording> wording = wordingOf(run);
    switch (run.result().status) {
        case Status::Found: {
            Verdict verdict = wording->found();
            if (run.isTree()) verdict.advice = trimmed(treeEffortText(run) + " " + verdict.advice);
            return verdict;
        }
        case Status::GaveUp: return gaveUp(run);
        case Status::Partial:  // only the library gives one
        case Status::NoPath: return wording->noPath();
        case Status::StartBlocked: return wording->blocked(Outcome::StartBlocked, "start");
        case Status::GoalBlocked: return wording->blocked(Outcome::GoalBlocked, "goal");
        case Status::Searching: break;
    }
    return {Outcome::Inexact,
            fmt::format("A {} of {}", run.space().mapNoun(),
                        countText(run.space().walkableCount(), run.space().noun()))};
}

std::string treeEffortText(const Run& run) {
    if (!run.isTree() || !run.graphSearchEffort()) return "";
    const TreeEffort& own = run.result().tree;
    constexpr std::size_t mostListed = 8;
    std::string limits;
    for (std::size_t round = 0; round < own.rounds.size(); ++round) {
        if (round < mostListed || round + 1 == own.rounds.size())
            limits += (round == 0 ? "" : ", ") + limitText(run, round);
        if (round == mostListed && round + 1 < own.rounds.size()) limits += ", …";
    }
    if (!limits.empty())
        limits = fmt::format("Limits on {}: {}. ",
                             run.algorithm().limit == Limit::F ? "F" : "depth", limits);
    return fmt::format("{}It held at most {}, and A* with a closed set holds {} and expands {}.",
                       limits, countText(own.mostHeld, "node"),
                       countText(run.graphSearchEffort()->held),
                       countText(run.graphSearchEffort()->expanded));
}

std::string adviceWithWarning(const Verdict& verdict) {
    return std::string(trimmed(verdict.warning + " " + verdict.advice));
}

std::string heuristicName(const Settings& settings, Layout layout) {
    if (settings.hasOwnH()) return settings.hTable ? "Table" : "Formula";
    Settings resolved = settings;
    resolved.search.heuristic = resolveHeuristic(settings.search, layout);
    return resolved.search.heuristic == Heuristic::Auto ? "Zigzag"
                                                        : valueLabel("heuristic", resolved);
}

std::string openingAdvice(const Grid& grid) {
    return std::string("Walls enclose the start or the goal: erase one to let a path through") +
           (grid.hilly() ? ", or allow a steeper slope" : "");
}

std::string spotText(const Scene& scene, Point3 point) {
    const std::string height = scene.model ? numberText(point.y, 2) + ", " : "";
    return fmt::format("({}, {}{})", numberText(point.x, 2), height, numberText(point.z, 2));
}

}  // namespace astarlab
