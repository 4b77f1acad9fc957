// The teleporters, ladders and jumps of a Tiled map: objects that lead to others, and polylines.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/tiled/files.hpp"
#include "levels/level.hpp"

namespace astarlab {

class TiledLinks {
public:
    explicit TiledLinks(TiledFiles& files) : files_(files) {}

    /// Call it for every object, since any may be where a link leads. Returns whether this one is
    /// a link.
    bool take(const TiledNode& object, const TiledNode& layer, const Outline& outline);
    /// Once all the objects are known.
    void addTo(Level& level);

private:
    struct Found {
        std::string owner;
        LevelLink link;
        std::string target;  // an object's id or name; empty if the link has both its ends
    };

    void readCostAndDirection(const TiledNode& object, Found& found);

    TiledFiles& files_;
    std::multimap<std::string, Point> places_;  // by "id 12" and by "name cellar"
    std::vector<Found> found_;
    bool hasOtherReferences_ = false;
};

}  // namespace astarlab
