#include "agents/staging.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "agents/plan_jobs.hpp"
#include "scene/profiles.hpp"

namespace astarlab {
namespace {

enum class Along : std::uint8_t { Edges, ReversedEdges, Both };

struct Reached {
    NodeId node = noNode;
    int steps = 0;
};

Point middleOn(const CellSpace& space, NodeId node) {
    return space.position(node) + offsetToMiddle(space.layout(), space.moves().size);
}

/// A breadth-first search that passes over the nodes in `seen`, and adds to them.
std::vector<Reached> spreadFrom(const CellSpace& space, NodeId first, Along along, int mostSteps,
                                std::vector<bool>& seen) {
    std::vector<Reached> reached = {{first, 0}};
    seen[first] = true;
    for (std::size_t i = 0; i < reached.size() && reached[i].steps < mostSteps; ++i) {
        const Reached from = reached[i];
        const auto visit = [&](NodeId next, Cost /*step*/) {
            if (!seen[next]) reached.push_back({next, from.steps + 1});
            seen[next] = true;
        };
        if (along != Along::ReversedEdges) space.forEachNeighbor(from.node, visit);
        if (along != Along::Edges) space.forEachPredecessor(from.node, visit);
    }
    return reached;
}

std::vector<Reached> spreadFrom(const CellSpace& space, NodeId first, Along along, int mostSteps) {
    std::vector<bool> seen(space.size());
    return spreadFrom(space, first, along, mostSteps, seen);
}

std::vector<Reached> largestRegionOf(const CellSpace& space) {
    std::vector<bool> seen(space.size());
    std::vector<Reached> largest;
    for (NodeId node = 0; node < space.size(); ++node) {
        if (seen[node] || !space.walkable(node)) continue;
        std::vector<Reached> region =
            spreadFrom(space, node, Along::Both, static_cast<int>(space.size()), seen);
        if (region.size() > largest.size()) largest = std::move(region);
    }
    return largest;
}

/// The node that is furthest from the search's first, unless a nearer one has more room or faster
/// ground for a group to stand on.
Reached bestEnd(const Ground& ground, const CellSpace& space, std::span<const Reached> reached) {
    const Point from = middleOn(space, reached.front().node);
    Reached best;
    double highest = -1;
    for (const Reached& one : reached.subspan(reached.size() > 1 ? 1 : 0)) {
        const Point at = middleOn(space, one.node);
        const double score = one.steps + 0.1 * distance(from, at) + 3 * ground.speedFactorAt(at) +
                             2 * ground.clearance(Cover::Solid, at, ground.radius() + 2.2);
        if (score > highest) best = one;
        highest = std::max(highest, score);
    }
    return best;
}

/// Keeps the nodes that are joined to the first in the other direction too, if there are any.
void keepReversible(const CellSpace& space, Along otherWay, int mostSteps,
                    std::vector<Reached>& reached) {
    std::vector<bool> joined(space.size());
    spreadFrom(space, reached.front().node, otherWay, mostSteps, joined);
    std::vector<Reached> kept = reached;
    std::erase_if(kept, [&](const Reached& one) { return !joined[one.node]; });
    if (kept.size() > 1) reached = std::move(kept);
}

NodeId middleOf(const CellSpace& space, std::span<const Reached> region) {
    Point sum;
    for (const Reached& one : region) sum = sum + space.position(one.node);
    const Point mean = sum * (1 / static_cast<double>(region.size()));
    return std::ranges::min(
               region, {},
               [&](const Reached& one) { return distance(space.position(one.node), mean); })
        .node;
}

std::optional<NodeId> nodeUnder(Ground& ground, Point point) {
    const CellSpace& space = *ground.snapshot();
    const std::optional<Cell> cell = standingCell(space, point, ground.radius());
    return cell && ground.fits(point) ? std::optional(space.nodeAt(*cell)) : std::nullopt;
}

/// Nothing if it takes more than `mostSteps`.
std::optional<int> stepsBetween(Ground& ground, Point from, Point to, int mostSteps) {
    const std::optional<NodeId> start = nodeUnder(ground, from);
    const std::optional<NodeId> goal = nodeUnder(ground, to);
    if (!start || !goal) return std::nullopt;
    const auto reached = spreadFrom(*ground.snapshot(), *start, Along::Edges, mostSteps);
    const auto found = std::ranges::find(reached, *goal, &Reached::node);
    return found == reached.end() ? std::nullopt : std::optional(found->steps);
}

/// The places nearby from which a unit can walk to `end`, nearest first.
std::vector<Point> pointsLeadingTo(Ground& ground, Point end) {
    constexpr int mostSteps = 40;
    const CellSpace& space = *ground.snapshot();
    std::vector<Point> points;
    for (const Reached& one :
         spreadFrom(space, *nodeUnder(ground, end), Along::ReversedEdges, mostSteps)) {
        const Point point = middleOn(space, one.node);
        const bool acrossLink = distance(point, end) > 1.5 * (one.steps + 1);
        if (!acrossLink) points.push_back(point);
    }
    return points;
}

}  // namespace

Staging::Staging(const Scene& scene, int steps, Travel travel)
    : scene_(scene), steps_(steps), travel_(travel) {
    // The scene's own costs come first, so that a wide profile does not confine all the others.
    if (scene.profiles.empty()) return;
    Ground ground(scene.grid, movesFor(scene, ""));
    tripFor(ground);
}

std::optional<int> Staging::stepsOf(Ground& ground, const Ends& ends, int mostSteps) const {
    if (travel_ == Travel::ThereAndBack && !stepsBetween(ground, ends[1], ends[0], mostSteps))
        return std::nullopt;
    return stepsBetween(ground, ends[0], ends[1], mostSteps);
}

std::optional<Staging::Ends> Staging::tripFor(Ground& ground) {
    for (const Ends& trip : trips_) {
        if (stepsOf(ground, trip, 4 * steps_)) return trip;
    }
    const CellSpace& space = *ground.snapshot();
    const std::vector<Reached> region = largestRegionOf(space);
    if (region.size() < 2) return std::nullopt;
    const auto endFrom = [&](NodeId first, Along along, Along otherWay, int steps) {
        std::vector<Reached> reached = spreadFrom(space, first, along, steps);
        if (travel_ == Travel::ThereAndBack) keepReversible(space, otherWay, 4 * steps, reached);
        return bestEnd(ground, space, reached);
    };
    const Reached start =
        endFrom(middleOf(space, region), Along::ReversedEdges, Along::Edges, steps_ / 2);
    const Reached goal = endFrom(start.node, Along::Edges, Along::ReversedEdges, steps_);

    // The scene's own start and goal are kept if they make about as good a trip.
    if (scene_.start && scene_.goal) {
        const Ends own = {ground.stepping().middleOn(*scene_.start),
                          ground.stepping().middleOn(*scene_.goal)};
        const std::optional<int> steps = stepsOf(ground, own, 2 * steps_);
        if (steps && 2 * *steps >= goal.steps &&
            std::ranges::count(region, nodeUnder(ground, own[0]), &Reached::node) > 0)
            return trips_.emplace_back(own);
    }
    return trips_.emplace_back(Ends{middleOn(space, start.node), middleOn(space, goal.node)});
}

bool Staging::isFree(Point point, double radius) const {
    return std::ranges::none_of(
        bodies_, [&](const Body& body) { return distance(body.at, point) < body.radius + radius; });
}

std::vector<Point> Staging::placesAround(Ground& ground, Point end, std::size_t count) {
    // A group gathers beside the earlier ones, since squads that are mixed up would jam.
    const std::vector<Point> nearEnd = pointsLeadingTo(ground, end);
    const auto apart = std::ranges::find_if(
        nearEnd, [&](Point point) { return isFree(point, 2 * ground.radius() + 1.5); });
    std::vector<Point> places;
    for (const Point point : pointsLeadingTo(ground, apart == nearEnd.end() ? end : *apart)) {
        if (places.size() < count && isFree(point, ground.radius() + 0.3))
            bodies_.push_back({places.emplace_back(point), ground.radius()});
    }
    return places;
}

std::optional<Staging::Group> Staging::addGroup(const std::string& profile,
                                                std::array<std::size_t, 2> counts) {
    Ground ground(gridFor(scene_, profile), movesFor(scene_, profile));
    const std::optional<Ends> ends = tripFor(ground);
    if (!ends) return std::nullopt;
    // On a small level, the units must leave room to walk.
    const double bodyArea = std::max(1.0, 4 * ground.radius() * ground.radius());
    const auto room = static_cast<std::size_t>(
        static_cast<double>(ground.snapshot()->walkableCount()) /
        (bodyArea * 10 * static_cast<double>(std::max<std::size_t>(1, scene_.profiles.size()))));
    Group group = {*ends};
    for (const std::size_t end : {0, 1})
        group.places[end] = placesAround(ground, (*ends)[end],
                                         std::min(counts[end], std::max<std::size_t>(1, room)));
    return group;
}

std::vector<std::string> profilesToStage(const Scene& scene) {
    std::vector<std::string> names(std::max<std::size_t>(1, scene.profiles.size()));
    std::ranges::transform(scene.profiles, names.begin(), &Profile::name);
    return names;
}

std::vector<UnitPlan> sampleUnits(const Scene& scene) {
    // Long enough for the profiles' routes to part, and short enough to watch to its end.
    constexpr int tripSteps = 70;
    constexpr std::size_t allUnits = 20;
    const std::vector<std::string> profiles = profilesToStage(scene);
    const std::size_t each = std::max<std::size_t>(3, allUnits / profiles.size());
    Staging staging(scene, tripSteps, Travel::OneWay);
    std::vector<UnitPlan> units;
    for (const std::string& profile : profiles) {
        const std::optional<Staging::Group> group = staging.addGroup(profile, {each, 0});
        if (!group) continue;
        for (const Point at : group->places[0])
            units.push_back({.at = at, .goal = group->ends[1], .profile = profile});
    }
    if (units.empty())
        throw InputError("the map has no room for a unit to walk; erase some of its walls");
    return units;
}

void addSampleUnits(Scene& scene, std::vector<UnitPlan> units) {
    Crowd crowd = crowdOf(scene);
    crowd.units = std::move(units);
    const auto expansions =
        static_cast<double>(scene.grid.cells().size() * profilesToStage(scene).size());
    const double needed = std::ceil(expansions / ticksPerSecond / 1000) * 1000;
    if (needed > Crowd().budget)
        crowd.budget = std::clamp(needed, crowd.budget, crowdFields()[0].range.most);
    scene.sections.set(std::move(crowd));
}

}  // namespace astarlab
