// Opens and closes the doors, moves the obstacles, and keeps each profile's ground in step with
// them.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "agents/neighbor_index.hpp"
#include "agents/unit.hpp"

namespace astarlab {

enum class DoorState : std::uint8_t { Open, Closing, Shut };

class ChangingWorld {
public:
    /// Units with the same profile and team share a Ground, which lives as long as this object.
    Ground& groundFor(const Scene& scene, const std::string& profile, int team);
    /// Call it after an edit that has not changed the map's size.
    void repaint(const Scene& scene);
    /// A door stays Closing for as long as a unit is in it.
    void advance(Layout layout, const Crowd& crowd, double seconds, const std::deque<Unit>& units);
    void forgetChanges();
    /// Call it on a copy, which would otherwise share the original's grounds.
    void freezeGrounds();

    struct PlacedDoor {
        Blocker blocker;
        DoorState state = DoorState::Open;
    };
    const std::vector<PlacedDoor>& doors() const { return doors_; }
    const std::vector<Blocker>& obstacles() const { return obstacles_; }
    void addSurfaces(const Body& body, std::vector<Surface>& surfaces) const;
    /// Whether a wall may have been added or removed since the last call.
    bool takeWallChange() { return std::exchange(wallsChanged_, false); }

private:
    struct CachedGround {
        std::string profile;
        int team = 0;
        MoveRules moves;
        std::shared_ptr<Ground> ground;
    };

    static void coverDoor(Ground& ground, const PlacedDoor& door, bool adds);

    void updateStaticObstacles(const Crowd& crowd);

    std::vector<CachedGround> grounds_;
    std::vector<PlacedDoor> doors_;
    std::vector<Blocker> obstacles_;
    std::vector<Point> velocities_;
    std::vector<Blocker> stationary_;  // planned around, like walls
    bool wallsChanged_ = false;
};

}  // namespace astarlab
