#include "explain/findings.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

std::string missText(const Counterexample& found) {
    return fmt::format("These settings find a path that costs {}, and the optimum is {}.",
                       numberText(found.cost), numberText(found.optimum));
}

}  // namespace

std::string_view auditCaveat(const AlgorithmInfo& algorithm) {
    return algorithm.usesHeuristic()
               ? algorithm.auditNote
               : "This algorithm uses no H, so the one that A* would use is audited.";
}

std::string underpricedLinkText(const Space& space, const Settings& settings) {
    const Heuristic kind = settings.search.heuristic;
    if (!space.capabilities().cells || settings.hasOwnH() || kind == Heuristic::Auto ||
        kind == Heuristic::Landmarks)
        return "";
    const CellSpace& cells = asCells(space);
    const std::unique_ptr<Distance> named = space.distance({.kind = kind, .automatic = false});
    const auto& plain = dynamic_cast<const CellDistance&>(*named);
    const auto link = plain.underpricedLink();
    if (!link) return "";
    const Cost counted = plain.between(cells.cellOf(link->from), cells.cellOf(link->to));
    return fmt::format(
        "The link from {} to {} costs {}, and {} counts {} for that trip, so H can overestimate. "
        "The auto heuristic allows for links.",
        space.name(link->from), space.name(link->to), numberText(space.scale().value(link->cost)),
        valueLabel("heuristic", settings), numberText(space.scale().value(counted)));
}

std::string admissibilityText(const Space& space, const AuditSummary& summary) {
    const std::string all = countText(summary.nodes, space.noun());
    if (!summary.worst) return fmt::format("H is never above the true cost, on {}.", all);
    return fmt::format("H overestimates on {} of {}. The worst is {}: H {}, true cost {}.",
                       countText(summary.overestimates), all, space.name(summary.worst->node),
                       numberText(summary.worst->h), numberText(summary.worst->trueCost));
}

std::string consistencyText(const Space& space, const AuditSummary& summary,
                            const SearchSettings& settings) {
    if (!summary.worstMove) return "H never falls by more than a move costs.";
    const InconsistentMove& move = *summary.worstMove;
    std::string text =
        fmt::format("H is inconsistent on {}: from {} to {} it falls by {} for a cost of {}.",
                    countText(summary.inconsistentMoves, "move"), space.name(move.from),
                    space.name(move.to), numberText(move.fall), numberText(move.cost));
    if (summary.admissible())
        text += settings.reopen
                    ? fmt::format(" That is safe only because {}s are reopened.", space.noun())
                    : " Turn reopening on.";
    return text;
}

std::string safeScaleText(const Space& space, const AuditSummary& summary,
                          const SearchSettings& settings) {
    if (!summary.safeScale) return "H is 0 everywhere, so any scale is safe.";
    if (*summary.safeScale == 0) return "No scale is safe, since H is not 0 at the goal.";
    // Rounded down, so that the number shown is itself safe.
    const auto safe = [](double scale) { return numberText(std::floor(scale * 1e4 + 1e-6) / 1e4); };
    return fmt::format("On this {}, for this goal, the largest safe scale is {}{}.",
                       space.mapNoun(), safe(*summary.safeScale),
                       settings.weight == 1 ? ""
                                            : ", which is a weight of " +
                                                  safe(*summary.safeScale * settings.weight));
}

std::string boundText(const AuditSummary& summary) {
    if (!summary.worst) return "";
    const std::string extra = numberText(summary.worst->h - summary.worst->trueCost);
    const std::optional<double> ratio = summary.costRatioBound();
    return fmt::format(
        "With reopening, A* returns a path that costs at most {} more than the optimum{}.", extra,
        ratio ? fmt::format(", and at most {} times the optimum",
                            numberText(std::ceil(*ratio * 1e4 - 1e-6) / 1e4))
              : "");
}

std::vector<std::string> violationsText(const Space& space, const Audit& audit, std::size_t most) {
    const auto number = [&](Cost cost) { return numberText(space.scale().value(cost)); };
    std::vector<std::string> lines;
    for (NodeId node = 0; node < space.size() && lines.size() < most; ++node) {
        if (audit.overestimates(node))
            lines.push_back(fmt::format("h({0}) = {1} > h*({0}) = {2}", space.name(node),
                                        number(audit.h[node]), number(audit.toGoal[node])));
        if (!audit.hasInconsistentMove[node]) continue;
        for (const Link& link : space.edgesFrom(node, noNode)) {
            if (audit.inconsistent(node, link))
                lines.push_back(fmt::format("h({0}) = {2} > c({0}, {1}) + h({1}) = {3} + {4}",
                                            space.name(node), space.name(link.node),
                                            number(audit.h[node]), number(link.cost),
                                            number(audit.h[link.node])));
        }
    }
    lines.resize(std::min(lines.size(), most));
    return lines;
}

std::string rangeText(const Insight& insight, NodeId node) {
    const Run& run = *insight.run;
    const HRange range = rangeOfH(run.space(), insight.audit, node, run.isGoal(node));
    const auto span = [&](Cost least, Cost most) {
        if (least > most) return std::string("at no value, since its neighbours' H disagree");
        const std::string from = numberText(run.value(least));
        if (most == unreachable) return fmt::format("from {} up", from);
        return least == most ? "only at " + from
                             : fmt::format("from {} to {}", from, numberText(run.value(most)));
    };
    return fmt::format("The H of {} is admissible {}, and consistent {}.", run.name(node),
                       span(0, range.mostAdmissible),
                       span(range.leastConsistent, range.mostConsistent));
}

std::string optimalPathsText(const OptimalBand& band) {
    return (band.undercounted ? "at least " : "") + countText(band.count);
}

std::string workText(const Space& space, const WorkSplit& split) {
    std::string text = fmt::format("{} forced (F below the optimum), {} due to ties",
                                   countText(split.forced, space.noun()), countText(split.tied));
    if (split.beyond > 0) text += fmt::format(", {} with F above it", countText(split.beyond));
    if (split.repeats > 0) text += fmt::format(", and {}", countText(split.repeats, "repeat"));
    return text + ".";
}

std::string countText(const PathCount& count) {
    if (count.exact) return countText(*count.exact);
    const double exponent =
        std::floor(count.log10 + 0.002);  // so that 9.96 becomes 1.0 and not 10.0
    return fmt::format("about {:.1f} × 10^{}", std::pow(10, count.log10 - exponent), exponent);
}

std::string counterexampleText(const Counterexample& found) {
    if (!found.scene)
        return fmt::format(
            "None was found in {} searches, {}. That is no proof that there is none.",
            countText(found.searches),
            found.editsMaps ? "on this map and on others with its terrains"
                            : "between other nodes");
    constexpr std::array origins = {"with its own start and goal", "in a part of the map",
                                    "with another start or goal", "after a few edits",
                                    "on a map made for it"};
    const Grid& grid = found.scene->grid;
    return fmt::format(
        "{} Found {}{}.", missText(found), origins[static_cast<std::size_t>(found.origin)],
        found.editsMaps ? fmt::format(", and shrunk to {} × {}", grid.width(), grid.height()) : "");
}

Scene labelledScene(const Counterexample& found) {
    Scene scene = *found.scene;
    scene.title = "A counterexample";
    scene.note = missText(found);
    return scene;
}

}  // namespace astarlab
