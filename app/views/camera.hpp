// Which part of the map is in view, and how large.
#pragma once

#include "astarlab/world/grid.hpp"
#include "views/rect.hpp"
#include "world/box.hpp"
#include "world/layout.hpp"

namespace astarlab {

class Camera {
public:
    /// A camera that was fitted stays fitted when the viewport or the map's size changes.
    void frame(Rect viewport, Point size);
    void frame(Rect viewport, const Grid& grid) { frame(viewport, sheetOf(grid)); }
    /// Shows this part of a map of that size as large as the room allows, and nothing else.
    void frameCrop(const Rect& room, Point size, const Rect& part);
    void fit();
    void zoom(double factor, Point pixel);
    void pan(Point pixels);
    /// Moves only if the place is out of view.
    void reveal(Point place);
    void reveal(Cell cell) { reveal(centerOf(cell)); }

    Rect viewport() const { return viewport_; }
    double cellSize() const { return cellSize_; }
    Point toPixel(Point point) const { return origin_ + point * cellSize_; }
    Point toMap(Point pixel) const { return (pixel - origin_) * (1 / cellSize_); }
    /// On whole pixels, so that neighbours meet with no seam.
    Rect rectOf(Box block) const;
    Rect rectOf(Cell cell) const { return rectOf(Box{cell, cell + Cell{1, 1}}); }
    Box visibleCells() const;

private:
    double fittingSize() const;
    void keepInView();

    Rect viewport_ = {0, 0, 1, 1};
    Point mapSize_ = {1, 1};
    Point origin_;
    double cellSize_ = 1;
    bool fitted_ = true;
};

}  // namespace astarlab
