#include "skirmish/company.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <limits>

namespace astarlab {

std::string Company::name(const Battlefield& field) const {
    return fmt::format("{} squad {}", field.battle->sides[side_].name, number_);
}

void Company::leaveFormation() {
    if (!formation_) return;
    sendUnit(formation_->leader, std::nullopt);
    for (Fighter* member : members_) {
        if (!member->destination) halt(*member);
    }
    broken_.push_back(std::exchange(formation_, nullptr));
}

/// The side's goal, and after that the nearest enemy, whose position is assumed to be known.
std::optional<Point> Company::objective(const Battlefield& field, Point from) {
    const Army& army = field.battle->sides[side_];
    if (army.goal && distance(from, *army.goal) < 1) reached_ = army.goal;
    if (army.goal && army.goal != reached_) return army.goal;
    std::optional<Point> nearest;
    for (const Fighter& enemy : field.fighters) {
        if (army.advances && enemy.plan.side != side_ && enemy.alive() &&
            !members_[0]->unit->ground->has(Cover::Blocked,
                                            enemy.unit->ground->cellUnder(enemy.position())) &&
            (!nearest || distance(from, enemy.position()) < distance(from, *nearest)))
            nearest = enemy.position();
    }
    return nearest;
}

void Company::form(Battlefield& field) {
    const std::optional<Point> goal = objective(field, members_[0]->position());
    if (!goal) return;
    std::vector<Unit*> units;
    for (Fighter* member : members_) {
        halt(*member);
        units.push_back(member->unit);
    }
    formation_ = std::make_unique<Squad>(
        number_, SquadPlan{field.battle->sides[side_].formation, 1, goal}, units);
    field.report(fmt::format("{} {} {}", name(field),
                             hasFought_ ? "regroups, with no enemy in view, and marches towards"
                                        : "marches in formation towards",
                             positionText(*goal)));
}

void Company::command(Battlefield& field) {
    if (field.simulation.world().planner.stats().waiting == 0) broken_.clear();
    const std::size_t before = members_.size();
    std::erase_if(members_, [](const Fighter* member) { return !member->alive(); });
    for (; fightersSeen_ < field.fighters.size(); ++fightersSeen_) {
        if (has(field.fighters[fightersSeen_])) members_.push_back(&field.fighters[fightersSeen_]);
    }
    if (members_.size() != before) leaveFormation();
    if (members_.empty()) return;

    const auto engaged = std::ranges::find_if(members_, [&](const Fighter* member) {
        const bool fights = field.armyOf(*member).pursues ? member->target.has_value()
                                                          : member->activity == Activity::Attack;
        return (fights && member->stance.weapon != Weapon::Heal) ||
               field.now() <= member->fleesUntil;
    });
    if (engaged != members_.end()) {
        if (formation_)
            field.report(fmt::format("{} leaves formation: {} {}", name(field),
                                     field.nameOf(**engaged),
                                     (*engaged)->target ? "has a target" : "scatters"));
        leaveFormation();
        hasFought_ = true;
        formsAt_ = field.now() + ticksIn(0.7);
    } else if (!formation_) {
        if (field.now() >= formsAt_ && field.now() % 6 == 0) form(field);
    } else if (field.now() % ticksPerSecond == 0) {
        // The leader keeps its old path until it has the new one.
        Unit& leader = formation_->leader;
        const std::optional<Point> goal = objective(field, leader.position);
        if (!goal || leader.awaitsPlan) return;
        leader.target = goal;
        leader.needsPlan = true;
        if (leader.state == UnitState::Arrived) sendUnit(leader, goal);
    }
}

void Company::support(const Battlefield& field, Fighter& fighter) const {
    const Fighter* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Fighter* member : members_) {
        if (!member->target || member->stance.weapon == Weapon::Heal) continue;
        if (const double gap = gapBetween(fighter, *member); gap < least) {
            least = gap;
            nearest = member;
        }
    }
    if (nearest == nullptr || !field.armyOf(fighter).pursues) return halt(fighter);
    // A fighter is told where its friend's target is. A healer stays behind the friend.
    const Sighting* sighting = sightingOf(*nearest, *nearest->target);
    if (fighter.stance.weapon != Weapon::Heal && sighting != nullptr &&
        field.typeOf(fighter).damage > 0 && !field.fighters[sighting->who].stance.flies)
        return goTo(fighter, sighting->where);
    if (gapBetween(fighter, *nearest) < 3) return halt(fighter);
    goTo(fighter, nearest->position());
}

}  // namespace astarlab
