// Where things are in a Tiled map. "Screen" is pixels as Tiled draws them, and "map" is tiles.
#pragma once

#include <optional>

#include "formats/tiled/node.hpp"
#include "levels/level.hpp"

namespace astarlab {

struct Projection {
    bool isometric = false;  ///< the cells are drawn as diamonds
    Point tile = {1, 1};     ///< in pixels
    /// Which rows or columns are shifted, on a hexagonal or a staggered map.
    Layout stagger = Layout::Square;
    double hexSide = 0;

    Layout layout() const { return isometric ? Layout::Square : stagger; }
    bool isStaggered() const { return isometric && stagger != Layout::Square; }
    bool isOrthogonal() const { return !isometric && stagger == Layout::Square; }

    Point toScreen(Point map) const;
    Point toMap(Point screen) const;
    /// An isometric map's objects count both axes in tile heights.
    Point objectToScreen(Point place) const {
        return isometric && !isStaggered() ? toScreen(place * (1 / tile.y)) : place;
    }
    /// A staggered map counts its diamonds in zigzag rows. This gives the cell on a square grid
    /// that has the same neighbours. On other maps a tile is its own cell.
    Cell cellOf(Cell place) const;
    /// What moves an object on the screen so that the map begins with the cell `origin`.
    Point shiftFor(Cell origin) const;
    /// Where the bottom left of a tile's picture goes.
    Point footOf(Cell cell) const;

private:
    /// Pixels for each unit of the map, unless it is isometric.
    Point scale() const;
};

/// Throws InputError.
Projection projectionOf(const TiledNode& map);

/// Where a picture lies on the screen: its top left, and its top and left edges.
struct Frame {
    Point corner;
    Point across;
    Point down;

    /// From and to the unit square.
    Point toScreen(Point unit) const { return corner + across * unit.x + down * unit.y; }
    Point toUnit(Point screen) const {
        const double area = cross(across, down);
        return {cross(screen - corner, down) / area, cross(across, screen - corner) / area};
    }
    /// Clockwise about its centre, in radians.
    Frame turnedBy(double angle) const;
    Outline outline() const {
        return {{toScreen({0, 0}), toScreen({1, 0}), toScreen({1, 1}), toScreen({0, 1})}};
    }
};

/// How a tileset wants a tile drawn.
struct TileLook {
    Point size = {1, 1};
    Point offset;
    std::optional<Point> anchor;  ///< as an object, if its tileset chooses one
    bool fillsCell = false;       ///< on a tile layer, in place of its own size
    bool keepsAspect = false;

    /// Where the picture goes when it is given this box. The offset grows and turns with the box.
    Frame drawnIn(const Frame& box, bool transposed) const;
};

/// On the screen, for an object that is not a tile.
Outline outlineOf(const TiledNode& object, const Projection& projection);
/// For one that is. `anchor` is the point of the unit square that its position gives.
Frame frameOf(const TiledNode& object, const Projection& projection, Point size, Point anchor);

/// Paints a picture on art that shows the map from above, with `perTile` pixels a tile. Returns the
/// number of pixels that it went over.
std::size_t paintArt(Bitmap& art, int perTile, const Projection& projection, const Bitmap& picture,
                     const Frame& frame, Placed turn, double opacity);

}  // namespace astarlab
