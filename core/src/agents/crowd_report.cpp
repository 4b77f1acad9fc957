#include "agents/crowd_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace astarlab {

Verdict judgeCrowd(const Simulation& simulation) {
    const std::deque<Unit>& units = simulation.units();
    const CrowdCounts& counts = simulation.world().counts;
    const std::size_t arrived = simulation.countIn(UnitState::Arrived);
    const std::size_t sent = units.size() - simulation.countIn(UnitState::Idle);
    if (units.empty())
        return {Outcome::Inexact, "No units yet",
                "Place some with the unit tool, or start a crowd."};
    if (sent == 0)
        return {Outcome::Inexact, countText(units.size(), "unit") + " with nowhere to go",
                "Each needs a goal, a unit to chase, or a squad with a goal."};

    Verdict verdict = {arrived == sent ? Outcome::Optimal : Outcome::Inexact,
                       fmt::format("{} of {} arrived", countText(arrived), countText(sent))};
    for (const auto& [state, words] : {std::pair(UnitState::Walking, "walking"),
                                       {UnitState::Planning, "waiting for a plan"},
                                       {UnitState::NoPath, "with no path"},
                                       {UnitState::InWall, "in a wall"}}) {
        if (const std::size_t count = simulation.countIn(state); count > 0)
            verdict.detail +=
                fmt::format("{}{} {}", verdict.detail.empty() ? "" : ", ", countText(count), words);
    }
    if (!verdict.detail.empty()) verdict.detail += ". ";
    verdict.detail += counts.deepestOverlap < 0.005
                          ? "No units have overlapped."
                          : fmt::format("The deepest overlap was {} of a radius.",
                                        percentText(counts.deepestOverlap));

    const auto stranded = std::ranges::find_if(units, [](const Unit& unit) {
        return unit.state == UnitState::NoPath || unit.state == UnitState::InWall;
    });
    if (stranded != units.end()) {
        const bool walled = stranded->state == UnitState::InWall;
        verdict.outcome = Outcome::Flawed;
        verdict.advice = fmt::format(
            "Unit {} {}: {}. {}", stranded->number, walled ? "cannot move" : "has no path",
            stranded->problem,
            walled ? "Erase the wall to let it continue." : "It tries again when the map changes.");
    } else if (const std::size_t passes =
                   counts.remedies[static_cast<std::size_t>(Remedy::PassThrough)];
               passes > 0 && counts.deepestOverlap > 0.05) {
        verdict.advice = fmt::format(
            "Stuck units have had to pass through others {}. A wider passage or a smaller radius "
            "would avoid that.",
            countText(passes, "time"));
    }
    return verdict;
}

std::string stateText(const Unit& unit, Tick now) {
    if (unit.present() && unit.transit)
        return (now < unit.transit->endsAt ? "In the link to " : "Waiting for room at ") +
               cellText(unit.transit->to);
    if (unit.present() && now < unit.backsOffUntil) return "Backing off";
    if (unit.present() && now < unit.passesUntil) return "Passing through others";
    switch (unit.state) {
        case UnitState::Idle: return "Idle";
        case UnitState::Planning: return "Waiting for a plan";
        case UnitState::Arrived: return unit.plan.chases ? "Has caught up" : "Arrived";
        case UnitState::NoPath: return "No path: " + unit.problem;
        case UnitState::InWall: return "Cannot move: " + unit.problem;
        case UnitState::Gone: return "Gone";
        case UnitState::Walking: break;
    }
    if (unit.plan.chases) return fmt::format("Chasing unit {}", *unit.plan.chases);
    return unit.plan.squad && unit.slot
               ? "Keeping formation"
               : fmt::format("Walking, {} cells to go", numberText(unit.remaining(), 0));
}

std::string clockText(Tick tick) {
    return fmt::format("{:.2f} s", secondsIn(tick));
}

}  // namespace astarlab
