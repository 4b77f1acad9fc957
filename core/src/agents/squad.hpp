// Units that keep a formation round a virtual leader. The leader has the path, and each member has
// a slot on or beside the leader's trail.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <vector>

#include "agents/world.hpp"

namespace astarlab {

struct Slot {
    double back = 0;
    double right = 0;
};

/// The slots, row by row from the front left. With fewer `columns` than the formation needs, they
/// form a box of that width.
std::vector<Slot> slotsOf(Formation formation, std::size_t count, double spacing,
                          std::size_t columns = unlimited);

class Squad {
public:
    Unit leader;

    /// There must be at least one member. The leader starts in the middle of them.
    Squad(std::size_t number, const SquadPlan& plan, std::vector<Unit*> members);
    /// A copy for a snapshot, whose members are among that snapshot's `units`.
    std::unique_ptr<Squad> snapshot(std::deque<Unit>& units) const;

    const SquadPlan& plan() const { return plan_; }
    const std::vector<Unit*>& members() const { return members_; }
    /// Where each member should be.
    const std::vector<Point>& places() const { return places_; }
    bool squeezed() const { return columns_ != unlimited; }

    /// Whether these are still its members, so that it need not be formed again.
    bool hasMembers(const std::vector<Unit*>& members) const;
    void change(const SquadPlan& plan);
    void walkLeader(Tick now);
    /// Sets the leader's speed and the members' slots for this tick.
    void lead(World& world);

private:
    /// A place on the trail or the track, and the room beside it.
    struct Section {
        Point at;
        Point right;
        double leftRoom = 0;
        double rightRoom = 0;
    };

    double spacing() const { return std::max(plan_.spacing, 2 * leader.radius() + 0.1); }
    /// Lower than the members' speed, so that they can catch up and take the outside of a turn.
    double leaderSpeed() const;
    Point behind(double back) const;
    Section sectionAt(double back, double reach) const;
    std::size_t columnsThatFit() const;
    void assignSlots();
    void guide(World& world, Unit& member, Point place, Point velocity) const;

    SquadPlan plan_;
    std::vector<Unit*> members_;  // in the order of their slots
    std::vector<Slot> slots_;
    std::vector<Point> places_;
    std::vector<Point> trail_;  // oldest first
    std::size_t columns_ = unlimited;
    Tick widensAt_ = 0;
    bool leaderWasInLink_ = false;
};

}  // namespace astarlab
