// Finds places for groups of units on a level that nobody has prepared for them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agents/ground.hpp"

namespace astarlab {

/// A crowd only goes to its goal, and each side of a skirmish must be able to reach the other.
enum class Travel : std::uint8_t { OneWay, ThereAndBack };

class Staging {
public:
    /// The two ends of a trip. The second can be reached from the first.
    using Ends = std::array<Point, 2>;

    struct Group {
        Ends ends;
        /// Round each end, nearest first. No two bodies overlap, in this group or an earlier one.
        std::array<std::vector<Point>, 2> places;
    };

    /// A trip is `steps` long, or as long as the level allows. The scene must outlive this object.
    Staging(const Scene& scene, int steps, Travel travel);

    /// Finds up to `counts` places at the two ends. Groups share a trip wherever their profiles
    /// allow it. Returns nothing if the profile has no room to walk.
    std::optional<Group> addGroup(const std::string& profile, std::array<std::size_t, 2> counts);

private:
    struct Body {
        Point at;
        double radius = 0;
    };

    std::optional<int> stepsOf(Ground& ground, const Ends& ends, int mostSteps) const;
    std::optional<Ends> tripFor(Ground& ground);
    bool isFree(Point point, double radius) const;
    std::vector<Point> placesAround(Ground& ground, Point end, std::size_t count);

    const Scene& scene_;
    int steps_;
    Travel travel_;
    std::vector<Ends> trips_;
    std::vector<Body> bodies_;
};

/// The names of the scene's profiles, or only the empty name if it has none.
std::vector<std::string> profilesToStage(const Scene& scene);

/// A group for each profile, with a goal across the level. Throws InputError if there is no room.
std::vector<UnitPlan> sampleUnits(const Scene& scene);
/// Gives the scene those units. On a large map it also raises the planner's budget, so that they
/// have their flow fields within a second.
void addSampleUnits(Scene& scene, std::vector<UnitPlan> units);

}  // namespace astarlab
