// What the search, the analysis and the sentences know of a map: numbered nodes, and the edges
// between them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "astarlab/search/settings.hpp"
#include "base/cost_scale.hpp"
#include "base/node_table.hpp"
#include "space/prepared.hpp"

namespace astarlab {

/// What a kind of space allows. Algorithms, settings and tools name the capability that they need.
struct Capabilities {
    /// It is a CellSpace, with its movement rules, named distances and smoothing.
    bool cells = false;
    /// It is a GridSpace, which is the CellSpace of squares.
    bool squareCells = false;
    /// It is a HexSpace.
    bool hexCells = false;
    /// An edge has one cost, whichever path led to it. Only then is there an optimal path to
    /// compare with, and only then can a search run backwards.
    bool fixedCosts = false;
    /// Its heuristic can be aimed at any goal, and not only at the scene's own.
    bool anyGoal = false;
    /// The user chooses the order in which a node's neighbours are looked at.
    bool orderedNeighbors = false;
    /// The unit has a radius and a steepest slope.
    bool unitSize = false;
    /// Its nodes can have an x and a y, to measure distances by.
    bool coordinates = false;
    /// It is a PuzzleSpace.
    bool tiles = false;
};

/// One of those, or null for what every space has.
using Capability = bool Capabilities::*;

inline bool has(const Capabilities& capabilities, Capability wanted) {
    return wanted == nullptr || capabilities.*wanted;
}

/// Why a move cannot be made.
enum class Obstacle : std::uint8_t {
    None,
    OffMap,
    Blocked,
    Corner,
    OneWay,
    // These two are jump point search's.
    Pruned,
    NoJumpPoint,
};

/// A move that an expansion considers, as it is explained to the user. It may be impossible.
struct Move {
    NodeId node = noNode;  ///< noNode if it leaves the map
    Cost cost = 0;
    Point to;
    std::string_view direction;  ///< "East", or empty where moves have no names
    Obstacle obstacle = Obstacle::None;
    bool forced = false;      ///< jump point search looks this way because a wall has just ended
    bool fromParent = false;  ///< Theta* goes straight there from the expanded node's parent
};

/// What a formula for H may know of the costs at a node.
struct LocalCosts {
    double straight = 1;
    double diagonal = 1;
    double terrain = 1;
    double cheapestTerrain = 1;
};

/// Which of a space's distances to use. A space that has only one tells only Zero from the rest.
struct DistanceChoice {
    Heuristic kind = Heuristic::Auto;
    bool ignoresTerrain = false;  ///< the deliberate bug of that name
    bool automatic = true;        ///< the user named none, and `kind` is what suits a grid
};

/// A space's own heuristic.
class Distance {
public:
    virtual ~Distance() = default;

    /// A search that runs `backward` has the scene's start as its goal.
    virtual void aim(NodeId goal, bool backward) = 0;
    virtual Cost from(NodeId node, NodeId parent) const = 0;
    /// Whether weight × H is sure never to overestimate, whatever the obstacles are.
    virtual bool admissible(double weight) const = 0;
    /// The largest value over all nodes, if that is known without trying them all.
    virtual std::optional<Cost> largest() const { return std::nullopt; }
};

class Connectivity;

class Space {
public:
    /// A kind of space hides this, traversal() and forEachNeighbor() with versions that need no
    /// virtual call. The search loop is compiled for those; see search/space_kinds.hpp.
    using OwnDistance = Distance;

    virtual ~Space() = default;

    const Capabilities& capabilities() const { return capabilities_; }
    /// "cell", "node" or "polygon".
    std::string_view noun() const { return noun_; }
    /// "map", "graph" or "mesh".
    std::string_view mapNoun() const { return mapNoun_; }
    const CostScale& scale() const { return scale_; }

    virtual std::size_t size() const = 0;
    virtual bool walkable(NodeId node) const { return node < size(); }
    virtual std::size_t walkableCount() const { return size(); }
    /// As in a sentence: "(3, 4)", "Sibiu" or "Polygon 12".
    virtual std::string name(NodeId node) const = 0;
    /// As in a table, under the noun.
    virtual std::string shortName(NodeId node) const { return name(node); }
    /// Its middle, as seen from above.
    virtual Point position(NodeId node) const = 0;
    /// The x and y that a formula for H sees. Throws InputError if there are none.
    virtual Point coordinates(NodeId node) const { return position(node) - Point{0.5, 0.5}; }
    /// Lower for a name that comes earlier in the alphabet.
    virtual Cost nameRank(NodeId node) const { return node; }

    /// The parent matters only without fixed costs, and is noNode for the start.
    virtual std::vector<Link> edgesFrom(NodeId node, NodeId parent) const = 0;
    /// Each link names where its edge comes from. Only a space with fixed costs has any.
    virtual std::vector<Link> edgesTo(NodeId /*node*/) const { return {}; }
    /// The edges, in the same order, together with any moves that are ruled out.
    virtual std::vector<Move> movesFrom(NodeId node, NodeId parent, bool backward) const;
    /// Each node must be joined to the next.
    virtual Cost pathCost(std::span<const NodeId> path) const;

    /// Throws InputError if the space has no such distance.
    virtual std::unique_ptr<Distance> distance(DistanceChoice choice) const = 0;
    /// Whether it is plain, with no search, that there is no path.
    virtual bool surelyApart(NodeId /*start*/, NodeId /*goal*/) const { return false; }
    virtual LocalCosts localCosts(NodeId /*node*/) const { return {}; }
    /// Null if they are not known.
    virtual const Connectivity* regions() const { return nullptr; }
    /// What searches have worked out about this space and keep for the next query.
    Prepared& prepared() const { return *prepared_; }

    /// What the search loop is given: anything that has size() and forEachNeighbor().
    const Space& traversal(const NodeTable& /*nodes*/) const { return *this; }

    template <class Visit>
    void forEachNeighbor(NodeId node, const Visit& visit) const {
        for (const Link& link : edgesFrom(node, noNode)) visit(link.node, link.cost);
    }
    template <class Visit>
    void forEachPredecessor(NodeId node, const Visit& visit) const {
        for (const Link& link : edgesTo(node)) visit(link.node, link.cost);
    }

protected:
    Space(Capabilities capabilities, std::string_view noun, std::string_view mapNoun)
        : capabilities_(capabilities), noun_(noun), mapNoun_(mapNoun) {}
    Space(const Space&) = default;
    Space& operator=(const Space&) = default;

    void setScale(const CostScale& scale) { scale_ = scale; }

private:
    Capabilities capabilities_;
    std::string_view noun_;
    std::string_view mapNoun_;
    CostScale scale_;
    std::shared_ptr<Prepared> prepared_ = std::make_shared<Prepared>();
};

}  // namespace astarlab
