// What the distances on square and hex grids share: the rise to the goal, and links.
#pragma once

#include <optional>
#include <vector>

#include "space/cells/cell_space.hpp"

namespace astarlab {

/// A link can make the goal nearer than it looks. So `auto` is the cost of the cheapest trip on a
/// map with the same links and no obstacles, which is admissible and consistent. A distance that
/// the user names ignores links.
class CellDistance : public Distance {
public:
    /// A link from which the goal is nearer than by walking.
    struct Shortcut {
        NodeId entrance = noNode;
        NodeId exit = noNode;
        Cost rest = 0;  ///< the least that the link and the trip after it can cost
    };

    void aim(NodeId goal, bool backward) final;
    bool admissible(double weight) const final;
    std::optional<Cost> largest() const final;

    /// With the rise, and without links.
    Cost between(Cell from, Cell to) const;
    /// The one that gives H at the node, unless walking does.
    std::optional<Shortcut> shortcutAt(NodeId node) const;
    /// The link that costs least for how far this distance says that it leads, if it costs less.
    std::optional<LinkTable::Edge> underpricedLink(double weight = 1) const;

protected:
    CellDistance(const CellSpace& space, DistanceChoice choice);

    /// On level ground.
    virtual Cost level(Cell from, Cell to) const = 0;
    /// Whether weight × level() never overestimates a trip of steps alone.
    virtual bool admissibleOnFoot(double weight) const = 0;

    const CellSpace& space() const { return space_; }
    Cell goal() const { return goal_; }
    /// The least that a straight and a diagonal step can cost.
    Cost straight() const { return straight_; }
    Cost diagonal() const { return diagonal_; }
    /// Whether H is level() alone. Otherwise it is indirect().
    bool isDirect() const { return direct_; }
    Cost indirect(NodeId node) const;

private:
    void findShortcuts(bool backward);

    const CellSpace& space_;
    Cost straight_;
    Cost diagonal_;
    bool climbs_;
    bool knowsLinks_;
    bool direct_;
    Cell goal_;
    std::vector<Shortcut> shortcuts_;  // by rising rest
};

}  // namespace astarlab
