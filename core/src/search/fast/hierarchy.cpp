#include "search/fast/hierarchy.hpp"

#include <utility>

#include "base/random.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

/// A step from a cluster into another.
using Crossing = std::pair<NodeId, NodeId>;

std::uint64_t fingerprintOf(const GridSpace& space, Box box) {
    const auto mixed = [](std::uint64_t hash, std::uint64_t more) {
        return Random(hash ^ more).next();
    };
    std::uint64_t hash = static_cast<std::uint64_t>(space.diagonalRule());
    for (int y = box.first.y - 1; y <= box.end.y; ++y) {
        for (int x = box.first.x - 1; x <= box.end.x; ++x) {
            const Cell cell = {x, y};
            hash = mixed(hash, space.walkable(cell)
                                   ? space.costs().step(
                                         space.pricedTerrain(space.nodeAt(cell), false), false)
                                   : 0);
            if (space.walkable(cell))
                hash = mixed(
                    hash, space.costs().step(space.pricedTerrain(space.nodeAt(cell), true), true) +
                              toHeight(space.grid().heightAt(cell)));
        }
    }
    return hash;
}

/// A run of border that is open, with the same ground all along each side, has one entrance in its
/// middle or, if it is long, one at each end. The cluster beyond finds the same ones.
void addCrossings(const GridSpace& space, Cell first, Cell along, int count, Cell out,
                  std::vector<Crossing>& crossings) {
    constexpr int longRun = 6;
    const auto at = [&](int i) { return first + Cell{along.x * i, along.y * i}; };
    const auto isOpen = [&](int i) { return space.walkable(at(i)) && space.walkable(at(i) + out); };
    const auto priceAt = [&](Cell cell) {
        return space.costs().step(space.pricedTerrain(space.nodeAt(cell), false), false);
    };
    const auto cross = [&](Cell from, Cell step) {
        crossings.emplace_back(space.nodeAt(from), space.nodeAt(from + step));
    };
    for (int begin = 0, end = 0; begin < count; begin = end) {
        end = begin + 1;
        if (!isOpen(begin)) continue;
        while (end < count && isOpen(end) && priceAt(at(end)) == priceAt(at(begin)) &&
               priceAt(at(end) + out) == priceAt(at(begin) + out))
            ++end;
        cross(at(end - begin < longRun ? (begin + end - 1) / 2 : begin), out);
        if (end - begin >= longRun) cross(at(end - 1), out);
    }
    // Where a diagonal may slip between two walls, no straight step stands in for it.
    for (int i = 0; i < count && space.diagonalRule() == Diagonal::Always; ++i) {
        for (const Cell side : {along, Cell{} - along}) {
            if (space.walkable(at(i)) && space.walkable(at(i) + out + side) &&
                !space.walkable(at(i) + out) && !space.walkable(at(i) + side))
                cross(at(i), out + side);
        }
    }
}

Cluster buildCluster(const GridSpace& space, Box box, std::uint64_t fingerprint,
                     BoxSearch& search) {
    std::vector<Crossing> crossings;
    const Cell size = box.end - box.first;
    addCrossings(space, box.first, {1, 0}, size.x, {0, -1}, crossings);
    addCrossings(space, box.first, {0, 1}, size.y, {-1, 0}, crossings);
    addCrossings(space, {box.first.x, box.end.y - 1}, {1, 0}, size.x, {0, 1}, crossings);
    addCrossings(space, {box.end.x - 1, box.first.y}, {0, 1}, size.y, {1, 0}, crossings);
    std::ranges::sort(crossings);
    crossings.erase(std::ranges::unique(crossings).begin(), crossings.end());

    Cluster cluster = {.fingerprint = fingerprint};
    std::vector<NodeId>& entrances = cluster.entrances;
    for (const auto& [inside, outside] : crossings) {
        if (entrances.empty() || entrances.back() != inside) entrances.push_back(inside);
    }
    const std::size_t count = entrances.size();
    std::vector<std::optional<Cost>> costs;
    for (const NodeId from : entrances) {
        search.searchFrom(box, space.cellOf(from), false);
        for (const NodeId to : entrances) costs.push_back(search.costOf(space.cellOf(to)));
    }
    for (std::size_t from = 0; from < count; ++from) {
        for (std::size_t to = 0; to < count; ++to) {
            // An edge that is no cheaper than going by a third entrance adds nothing.
            bool needed = from != to && costs[from * count + to];
            for (std::size_t via = 0; needed && via < count; ++via)
                needed = via == from || via == to || !costs[from * count + via] ||
                         *costs[from * count + via] + *costs[via * count + to] >
                             *costs[from * count + to];
            if (needed) cluster.links.push_back({entrances[to], *costs[from * count + to]});
        }
        for (const auto& [inside, outside] : crossings) {
            if (inside == entrances[from])
                cluster.links.push_back(
                    {outside, space.stepCost(space.cellOf(inside), space.cellOf(outside))});
        }
        cluster.firstLinks.push_back(static_cast<std::uint32_t>(cluster.links.size()));
    }
    return cluster;
}

}  // namespace

Hierarchy::Hierarchy(const GridSpace& space, int side, const Hierarchy* earlier,
                     const Cancellation* cancellation)
    : side_(side), mapSize_{space.width(), space.height()} {
    checkRange("the cluster's side", side, SearchSettings::leastCluster,
               SearchSettings::mostCluster);
    columns_ = (space.width() + side - 1) / side;
    const bool comparable =
        earlier != nullptr && earlier->side_ == side && earlier->mapSize_ == mapSize_;
    BoxSearch search(space, side);
    for (int y = 0; y < space.height(); y += side) {
        for (int x = 0; x < space.width(); x += side) {
            throwIfCancelled(cancellation);
            const Box box = boxOf({x, y}, {x, y});
            const std::uint64_t fingerprint = fingerprintOf(space, box);
            if (comparable && earlier->clusters_[clusters_.size()]->fingerprint == fingerprint) {
                clusters_.push_back(earlier->clusters_[clusters_.size()]);
                continue;
            }
            clusters_.push_back(
                std::make_shared<const Cluster>(buildCluster(space, box, fingerprint, search)));
            rebuilt_.push_back({x, y});
        }
    }
}

void Hierarchy::repair(const GridSpace& space, Box changed) {
    // A cluster's entrances depend on the cells just outside it.
    const Box near = changed.grown(1, mapSize_);
    const Box touched = boxOf(near.first, near.end - Cell{1, 1});
    BoxSearch search(space, side_);
    for (int y = touched.first.y; y < touched.end.y; y += side_) {
        for (int x = touched.first.x; x < touched.end.x; x += side_) {
            const Box box = boxOf({x, y}, {x, y});
            std::shared_ptr<const Cluster>& cluster = clusters_[y / side_ * columns_ + x / side_];
            if (const std::uint64_t now = fingerprintOf(space, box); now != cluster->fingerprint)
                cluster = std::make_shared<const Cluster>(buildCluster(space, box, now, search));
        }
    }
}

Box Hierarchy::boxOf(Cell one, Cell other) const {
    const auto first = [this](int a, int b) { return std::min(a, b) / side_ * side_; };
    const auto end = [this](int a, int b, int most) {
        return std::min(most, (std::max(a, b) / side_ + 1) * side_);
    };
    return {{first(one.x, other.x), first(one.y, other.y)},
            {end(one.x, other.x, mapSize_.x), end(one.y, other.y, mapSize_.y)}};
}

}  // namespace astarlab
