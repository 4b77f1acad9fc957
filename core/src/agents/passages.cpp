// Takes a unit from one leg of its path to the next: through a link, or over a cell's corner.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "agents/world.hpp"

namespace astarlab {
namespace {

// How near to the end of its track a unit must be.
constexpr double linkReach = 0.35;
constexpr double cornerReach = 0.1;
constexpr double longestWaitSeconds = 3;

bool isOpen(const Ground& ground, Point exit) {
    return ground.fits(exit) && !ground.has(Cover::Blocked, ground.cellUnder(exit));
}

bool hasLink(const Grid& grid, const Passage& passage) {
    return std::ranges::any_of(grid.links(), [&](const CellLink& link) {
        return (link.from == passage.from && link.to == passage.to) ||
               (link.from == passage.to && link.to == passage.from && !link.oneWay);
    });
}

bool isUsable(const Ground& ground, const Leg& leg) {
    const Passage& passage = leg.passage;
    if (!isOpen(ground, leg.line.front())) return false;
    if (passage.linkCost) return hasLink(ground.grid(), passage);
    return ground.stepping().allows(
        {passage.from, *directionBetween(ground.grid().layout(), passage.from, passage.to)});
}

void beginNextLeg(const World& world, Unit& unit) {
    unit.track = Track(unit.laterLegs.front().line);
    unit.patch = Track();
    unit.progress = 0;
    unit.lostTrack = false;
    unit.progressedAt = world.tick;
    setLaterLegs(unit, {unit.laterLegs.begin() + 1, unit.laterLegs.end()});
    // Whatever it has asked for would begin on the side that it has left.
    unit.needsPlan = std::exchange(unit.awaitsPlan, false) || unit.needsPlan;
    ++unit.requestId;
}

}  // namespace

void setLaterLegs(Unit& unit, std::vector<Leg> legs) {
    unit.laterLegs = std::move(legs);
    unit.laterLength = 0;
    for (const Leg& leg : unit.laterLegs)
        unit.laterLength += lineLength(leg.line) + leg.passage.linkCost.value_or(0);
}

void enterPassage(World& world, Unit& unit) {
    if (unit.laterLegs.empty() || unit.state != UnitState::Walking || unit.slot) return;
    const Passage passage = unit.laterLegs.front().passage;
    const double reach =
        std::max(passage.linkCost ? linkReach : cornerReach, unit.topSpeed() * tickSeconds);
    if (distance(unit.position, unit.track.points().back()) > reach ||
        unit.ground->stepping().cellAt(unit.position) != passage.from)
        return;
    if (!isUsable(*unit.ground, unit.laterLegs.front())) {
        if (!unit.needsPlan && !unit.awaitsPlan)
            reportBlocked(world, unit, "it can no longer get to " + cellText(passage.to));
        return;
    }
    beginNextLeg(world, unit);
    if (!passage.linkCost) {
        unit.position = unit.track.points().front();
        return;
    }
    // A link takes as long as walking that many straight steps on plain ground.
    const Tick endsAt = world.tick + ticksIn(*passage.linkCost / unit.plan.gait.speed);
    unit.transit = {passage.to, endsAt, endsAt + ticksIn(longestWaitSeconds)};
    unit.velocity = {};
    world.note(unit, fmt::format("Takes the link from {} to {}", cellText(passage.from),
                                 cellText(passage.to)));
}

void leaveLink(World& world, Unit& unit, const std::deque<Unit>& others) {
    Transit& transit = *unit.transit;
    if (world.tick < transit.endsAt) return;
    const Point exit = unit.ground->stepping().middleOn(transit.to);
    unit.progressedAt = unit.clearAt = world.tick;
    if (!isOpen(*unit.ground, exit)) {
        unit.transit.reset();
        sendUnit(unit, unit.target);
        return reportBlocked(world, unit, "the other end of its link has been closed");
    }
    const auto inTheWay =
        unit.isLeader || world.crowd().avoidance == Avoidance::None
            ? others.end()
            : std::ranges::find_if(others, [&](const Unit& other) {
                  return !other.passesThrough(world.tick) &&
                         distance(other.position, exit) < other.radius() + unit.radius();
              });
    if (inTheWay != others.end()) {
        if (inTheWay->state == UnitState::Walking)
            transit.givesUpAt = world.tick + ticksIn(longestWaitSeconds);
        if (world.tick < transit.givesUpAt) return;
        passThrough(world, unit, "another unit rests at the other end of its link");
    }
    unit.transit.reset();
    unit.position = exit;
    unit.bestRemaining = unit.remaining();
    if (unit.track.length() > 0) unit.facing = normalized(unit.track.at(0.01) - unit.track.at(0));
    unit.recheck = true;
    if (!unit.isLeader) ++world.counts.linksTaken;
}

}  // namespace astarlab
