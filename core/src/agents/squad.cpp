#include "agents/squad.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

namespace astarlab {
namespace {

constexpr double trailSpacing = 0.25;

double widthOf(std::span<const Slot> slots) {
    const auto [left, right] = std::ranges::minmax(slots, {}, &Slot::right);
    return right.right - left.right;
}

/// Whether a body could go from one point to the other and back, as far as one-way terrain goes.
bool isReversible(const Ground& ground, Point from, Point to) {
    return !ground.hasOneWayCells() ||
           (ground.stepping().allowsLine(from, to) && ground.stepping().allowsLine(to, from));
}

/// How far a body can go from a point, and still return.
double roomAlong(const Ground& ground, Point from, Point direction, double most) {
    double room = 0;
    while (room < most && ground.fits(from + direction * (room + 0.1)) &&
           isReversible(ground, from + direction * room, from + direction * (room + 0.1)))
        room += 0.1;
    return room;
}

}  // namespace

std::vector<Slot> slotsOf(Formation formation, std::size_t count, double spacing,
                          std::size_t columns) {
    std::vector<Slot> slots;
    if (formation == Formation::Wedge && columns >= count) {
        for (std::size_t i = 0; i < count; ++i) {
            const double rank =
                std::ceil(static_cast<double>(i) / 2) * spacing * std::numbers::sqrt2 / 2;
            slots.push_back({rank, i % 2 == 1 ? -rank : rank});
        }
        return slots;
    }
    if (formation == Formation::Column) columns = 1;
    if (formation == Formation::Box)
        columns = std::min(columns, static_cast<std::size_t>(std::ceil(std::sqrt(count))));
    columns = std::min(columns, count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / columns;
        const std::size_t abreast = std::min(columns, count - row * columns);
        slots.push_back(
            {static_cast<double>(row) * spacing,
             (static_cast<double>(i % columns) - static_cast<double>(abreast - 1) / 2) * spacing});
    }
    return slots;
}

Squad::Squad(std::size_t number, const SquadPlan& plan, std::vector<Unit*> members)
    : members_(std::move(members)) {
    Point middle;
    for (const Unit* member : members_)
        middle = middle + member->position * (1 / static_cast<double>(members_.size()));
    const Unit& nearest = *std::ranges::min(members_, {}, [&](const Unit* member) {
        return std::pair(!member->present(), distance(member->position, middle));
    });
    leader = {.number = number,
              .ground = std::ranges::max(members_, {}, &Unit::radius)->ground,
              .isLeader = true,
              .position = nearest.position,
              .facing = nearest.facing};
    if (leader.ground->fits(middle) && leader.ground->sees(nearest.position, middle) &&
        isReversible(*leader.ground, nearest.position, middle))
        leader.position = middle;
    leader.position = leader.ground->pushedClear(leader.position).value_or(leader.position);
    leader.plan.gait = {.turnRate = 180, .follows = nearest.plan.gait.follows};
    if (plan.goal && *plan.goal != leader.position)
        leader.facing = normalized(*plan.goal - leader.position);
    change(plan);
}

std::unique_ptr<Squad> Squad::snapshot(std::deque<Unit>& units) const {
    auto copy = std::make_unique<Squad>(*this);
    copy->leader.ground = leader.ground->frozen().get();
    for (Unit*& member : copy->members_) member = &units[member->number];
    return copy;
}

bool Squad::hasMembers(const std::vector<Unit*>& members) const {
    const auto present = std::ranges::count_if(
        members, [](const Unit* member) { return member->state != UnitState::Gone; });
    return !members.empty() && std::cmp_equal(present, members_.size()) &&
           std::ranges::all_of(
               members_,
               [this](const Unit* member) { return member->plan.squad == leader.number; }) &&
           std::ranges::any_of(
               members, [this](const Unit* member) { return member->ground == leader.ground; });
}

void Squad::walkLeader(Tick now) {
    // The leader has no body, so if a wall covers it, it jumps to a member.
    if (!leader.ground->fits(leader.position) && !members_.empty()) {
        const Point among = members_.front()->position;
        if (const auto clear = leader.ground->pushedClear(
                leader.ground->pushedClear(leader.position).value_or(among)))
            leader.position = *clear;
        trail_.clear();
    }
    // Slots lie along the trail, which must not span a link.
    if (leader.transit) {
        leaderWasInLink_ = true;
        return;
    }
    if (std::exchange(leaderWasInLink_, false)) trail_.clear();
    leader.plan.gait.speed = leaderSpeed();
    steer(leader, now);
    leader.velocity = leader.desiredVelocity;
    move(leader, {});
}

double Squad::leaderSpeed() const {
    double slowest = gaitFields()[0].range.most;
    for (const Unit* member : members_) slowest = std::min(slowest, member->plan.gait.speed);
    return 0.7 * slowest;
}

void Squad::change(const SquadPlan& plan) {
    if (plan.goal != plan_.goal) sendUnit(leader, plan.goal);
    plan_ = plan;
    slots_.clear();
}

Point Squad::behind(double back) const {
    if (back <= 0)
        return leader.track.empty() || leader.state != UnitState::Walking
                   ? leader.position + leader.facing * -back
                   : leader.track.at(leader.progress - back);
    Point reached = leader.position;
    for (auto point = trail_.rbegin(); point != trail_.rend(); reached = *point++) {
        const double step = distance(reached, *point);
        if (step >= back) return between(reached, *point, back / step);
        back -= step;
    }
    const Point backwards =
        trail_.size() > 1 ? normalized(trail_[0] - trail_[1]) : leader.facing * -1;
    return reached +
           backwards * std::min(back, roomAlong(*leader.ground, reached, backwards, back));
}

Squad::Section Squad::sectionAt(double back, double reach) const {
    const Point along = behind(back - 1.5) - behind(back + 1.5);
    const Point at = behind(back);
    const Point right = turnedRight(along == Point{} ? leader.facing : normalized(along));
    return {at, right, roomAlong(*leader.ground, at, right * -1, reach),
            roomAlong(*leader.ground, at, right, reach)};
}

std::size_t Squad::columnsThatFit() const {
    const double desiredVelocity = widthOf(slotsOf(plan_.formation, members_.size(), spacing()));
    // Past the end of the path, every section is the same.
    const double farthest =
        leader.track.empty() ? desiredVelocity : leader.track.length() - leader.progress + 1;
    const int ahead = leader.state == UnitState::Walking
                          ? static_cast<int>(2 + std::min(desiredVelocity / 2, farthest))
                          : 0;
    double width = desiredVelocity;
    for (int half = -2 * ahead; half <= 2 * slots_.back().back; ++half) {
        const Section section = sectionAt(half / 2.0, width);
        width = std::min(width, section.leftRoom + section.rightRoom);
    }
    return width >= desiredVelocity ? unlimited : 1 + static_cast<std::size_t>(width / spacing());
}

void Squad::assignSlots() {
    slots_ = slotsOf(plan_.formation, members_.size(), spacing(), columns_);
    places_.clear();
    // The members in front take the front row and keep their sides, so that no paths cross.
    const Section front = sectionAt(0, 0);
    std::ranges::stable_sort(members_, {}, [&](const Unit* member) {
        const Point away = member->position - front.at;
        return cross(front.right, away) + (columns_ == 1 || plan_.formation == Formation::Column
                                               ? 0.5 * std::abs(dot(away, front.right))
                                               : 0);
    });
    for (std::size_t first = 0, end = 0; first < slots_.size(); first = end) {
        while (end < slots_.size() && slots_[end].back == slots_[first].back) ++end;
        std::ranges::stable_sort(
            std::span(members_).subspan(first, end - first), {},
            [&](const Unit* member) { return dot(member->position, front.right); });
    }
}

void Squad::guide(World& world, Unit& member, Point place, Point velocity) const {
    const Ground& ground = *member.ground;
    if (member.transit) return;
    // A link may be a shorter path to a distant slot than the straight line.
    const bool mayNeedLink = !ground.grid().links().empty() && distance(member.position, place) > 4;
    if (mayNeedLink || !ground.canWalk(member.position, place)) {
        if (member.slot || !member.target)
            world.note(member, "Lost sight of its slot, and plans its own path there");
        if (!member.target) sendUnit(member, place);
        if (member.state == UnitState::Arrived) member.state = UnitState::Walking;
        if (!member.awaitsPlan && world.tick - member.plannedAt > ticksIn(1) &&
            distance(*member.target, place) > 0.3) {
            member.target = place;
            member.needsPlan = true;
        }
        return;
    }
    if (!member.slot) sendUnit(member, std::nullopt);
    member.slot = place;
    member.slotVelocity = velocity;
    const bool inPlace =
        distance(member.position, place) <
        member.plan.gait.stopping + (member.state == UnitState::Walking ? 0.15 : 0.6);
    const UnitState before =
        std::exchange(member.state, inPlace ? leader.state : UnitState::Walking);
    if (member.state == UnitState::NoPath)
        member.problem = "its squad plans for its widest member, and " + leader.problem;
    if (member.state == UnitState::Arrived && before != UnitState::Arrived)
        world.note(member, "Arrived in its slot");
}

void Squad::lead(World& world) {
    if (std::erase_if(members_,
                      [](const Unit* member) { return member->state == UnitState::Gone; }) > 0)
        slots_.clear();
    if (members_.empty()) return places_.clear();
    if (slots_.empty()) assignSlots();
    if (trail_.empty() || distance(trail_.back(), leader.position) > trailSpacing)
        trail_.push_back(leader.position);
    if (static_cast<double>(trail_.size()) * trailSpacing >
        static_cast<double>(members_.size()) * spacing() + 4)
        trail_.erase(trail_.begin());

    // It narrows at once, and widens only after a second of room.
    if (const std::size_t fitting = world.tick % 6 == 0 ? columnsThatFit() : columns_;
        fitting < columns_ || (fitting > columns_ && world.tick >= widensAt_)) {
        columns_ = fitting;
        assignSlots();
        world.note(leader, squeezed() ? "Narrows to " + countText(columns_, "column") : "Regroups",
                   true);
    } else if (world.tick % 6 == 0 && fitting == columns_) {
        widensAt_ = world.tick + ticksIn(1);
    }

    const double width = widthOf(slots_);
    const std::vector<Point> before = std::exchange(places_, {});
    double lag = 0;
    Section section;
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (i == 0 || slots_[i].back != slots_[i - 1].back)
            section = sectionAt(slots_[i].back, width);
        // The path hugs corners, so the whole row moves aside from a wall before it is compressed.
        const double shift = std::max(0.0, width / 2 - section.leftRoom) -
                             std::max(0.0, width / 2 - section.rightRoom);
        const Point place =
            section.at + section.right * std::clamp(slots_[i].right + shift, -section.leftRoom,
                                                    section.rightRoom);
        places_.push_back(
            before.empty() || !leader.ground->sees(before[i], place) ||
                    (!leader.ground->grid().links().empty() && distance(before[i], place) > 4)
                ? place
                : between(before[i], place, 0.15));
        if (!members_[i]->present()) continue;
        guide(world, *members_[i], places_[i],
              before.empty() || distance(before[i], places_[i]) > 0.2
                  ? Point{}
                  : (places_[i] - before[i]) * ticksPerSecond);
        if (members_[i]->state != UnitState::NoPath)
            lag += distance(members_[i]->position, places_[i]) / static_cast<double>(slots_.size());
    }
    leader.speedFactor = std::clamp(1.3 - lag / spacing(), 0.15, 1.0);
}

}  // namespace astarlab
