#include "skirmish/battlefield.hpp"

#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace astarlab {

std::string Battlefield::nameOf(const Fighter& fighter) const {
    return fmt::format("{} {} {}", armyOf(fighter).name, typeOf(fighter).name, fighter.number());
}

Fighter& Battlefield::enlist(const FighterPlan& plan) {
    const UnitType& type = battle->types[plan.type];
    Unit& unit = simulation.addUnit({.at = plan.at, .profile = type.profile, .gait = {type.speed}},
                                    partyOf(plan.side));
    // Not all think in the same tick, which spreads the work.
    return fighters.emplace_back(
        Fighter{.unit = &unit,
                .plan = plan,
                .stance = {.weapon = type.weapon, .range = type.range, .profile = type.profile},
                .thinksAt = now() + simulation.world().random.below(ticksPerSecond / 4)});
}

void Battlefield::note(Fighter& fighter, std::string_view text) {
    constexpr std::size_t keptLines = 16;
    report(fmt::format("{} {}", nameOf(fighter), text));
    if (fighter.log.size() == keptLines) fighter.log.erase(fighter.log.begin());
    fighter.log.push_back({now(), capitalized(text)});
}

void Battlefield::report(std::string_view text) {
    constexpr std::size_t keptLines = 2000;
    if (log.size() == keptLines) log.pop_front();
    log.push_back({now(), capitalized(text)});
}

}  // namespace astarlab
