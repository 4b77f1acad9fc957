// Everything that a picture of the map is made from, and the layers that draw it.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "agents/simulation.hpp"
#include "analysis/insight.hpp"
#include "diagnosis/mismatch.hpp"
#include "explain/timeline.hpp"
#include "levels/level.hpp"
#include "playback/race.hpp"
#include "views/camera.hpp"
#include "views/mesh/mesh_view.hpp"
#include "views/painter.hpp"
#include "views/space_view.hpp"
#include "views/theme.hpp"
#include "views/tuning_view.hpp"
#include "views/view_state.hpp"
#include "world/layout.hpp"

namespace astarlab {

class Skirmish;

/// How a cell is filled. The first three are in the order of NodeState.
enum class Mark : std::uint8_t { None, Open, Closed, Other, Stray };

struct MapView {
    const Scene& scene;
    Camera camera;
    const Theme& theme;
    const Timeline* timeline = nullptr;  ///< of a map of the scene's size
    ViewOptions options;
    Focus focus;
    const Race* race = nullptr;
    int brushSize = 0;  ///< to outline at the hovered cell
    double scale = 1;   ///< the display's, for the least size of lines and text
    std::shared_ptr<const Insight> insight;
    std::vector<NodeId> breakpoints;
    std::optional<Mismatch> fault;            ///< of another program
    std::vector<NodeId> brokenPath;           ///< the legal part of its path, if that is not whole
    std::vector<const Timeline*> otherSides;  ///< of a comparison
    std::shared_ptr<const Level> level;       ///< that the scene was made from
    bool withArt = true;
    std::optional<TuningView> tuning;
    std::optional<MeshView> mesh;
    const Simulation* crowd = nullptr;   ///< of a map of the scene's size
    const Skirmish* skirmish = nullptr;  ///< whose simulation that is
    std::size_t watchedSide = 0;         ///< the danger to it is shown
    bool asksForNeighbor = false;        ///< the mark on the last one would read as the student's
    bool asTree = false;                 ///< the search tree is drawn, and not the map
    BranchId treeFocus = noBranch;

    /// What the camera frames.
    Point sheet() const {
        if (asTree) return {18, 11};
        return mesh ? mesh->viewpoint.size() : spaceViewOf(scene).sheet(scene);
    }
    const Timeline* anyTimeline() const { return mesh ? mesh->timeline : timeline; }
    bool shows(const Layer& layer) const { return options.shows(layer); }
    /// Whether the level is drawn from its triangles, and not from its cells.
    bool showsTriangles() const { return mesh && (options.in3d || scene.model); }
    bool showsArt() const { return withArt && level && !level->art.empty(); }
    bool showsWork() const {
        return shows(layer::forcedAndTied) && insight != nullptr && insight->split;
    }
    bool showsAlone() const { return shows(layer::onlyThisSide) && !otherSides.empty(); }
    /// Closed nodes are told apart by who expanded them, or why. There must be a timeline.
    Mark markAt(NodeId node) const;
    Color fillOf(Mark mark) const;

    /// A cell's side as it looks, whatever the display's density.
    double apparentCell() const { return camera.cellSize() / scale; }
    /// A share of a cell's side, in pixels, but no less than looks right.
    double sized(double share, double least) const {
        return std::max(share * camera.cellSize(), least * scale);
    }
    NodeId nodeOf(Cell cell) const { return static_cast<NodeId>(scene.grid.indexOf(cell)); }
    Point pixelOf(Cell cell) const { return camera.toPixel(centerOf(scene.grid.layout(), cell)); }
    /// The cell's corners in pixels, drawn in towards its centre to this share of their distance.
    std::vector<Point> outlineOf(Cell cell, double share = 1) const;
    /// Those that are at least partly in view.
    Box visibleCells() const;
    /// Whether cells are large enough for open and closed to be shapes, and not just colours.
    bool showsShapes() const { return apparentCell() >= 12; }
    /// Such a cell is covered by its marker.
    bool isEnd(Cell cell) const {
        return cell == scene.start || cell == scene.goal ||
               std::ranges::count(scene.moreGoals, cell) > 0;
    }
    /// Whether its radius or size keeps the unit out of some cells that are not walls.
    bool hasMargin() const;
    bool showsSets() const { return timeline != nullptr && shows(layer::sets); }
    /// The search stands back while the funnel is shown, which would be lost in it.
    double setsStrength() const { return showsPulling() ? 0.4 : 1; }
    bool showsPulling() const {
        return shows(layer::funnel) && timeline != nullptr && timeline->pullEvent() != nullptr;
    }
    /// The box that marks a cell as open or closed, and the radius of its corners.
    Rect boxOf(Cell cell) const;
    double boxRadius() const { return camera.cellSize() * 0.11; }
    // These two draw that box, or a hexagon in its place.
    void fillCell(Painter& painter, Cell cell, Color color) const;
    void strokeCell(Painter& painter, Cell cell, const Stroke& stroke) const;

    template <class Visit>
    void forEachVisible(const Visit& visit) const {
        const auto [first, end] = visibleCells();
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) visit(Cell{x, y});
        }
    }

    /// Calls visit(cell, event) for each cell in view that the search has reached.
    template <class Visit>
    void forEachReached(const Visit& visit) const {
        if (timeline == nullptr) return;
        forEachVisible([&](Cell cell) {
            if (const SearchEvent* event = timeline->eventAt(nodeOf(cell))) visit(cell, *event);
        });
    }

    /// Draws a line that is given in cells. Where a path of cells takes a link, it is an arc.
    void trace(Painter& painter, const Line& line, const Stroke& stroke) const;
    void trace(Painter& painter, std::span<const Point> points, const Stroke& stroke) const;
    void trace(Painter& painter, std::span<const Cell> cells, const Stroke& stroke) const;
    /// There must be a timeline.
    void trace(Painter& painter, std::span<const NodeId> nodes, const Stroke& stroke) const;
};

void drawMap(Painter& painter, const MapView& view);
/// It fills the camera's viewport.
void drawTree(Painter& painter, const MapView& view);

// The layers of a grid, from the bottom up. Numbers come after lines, so that no line hides one.
void drawCells(Painter& painter, const MapView& view);
void drawLevelParts(Painter& painter, const MapView& view);
void drawOneWay(Painter& painter, const MapView& view);
void drawLinks(Painter& painter, const MapView& view);
void drawSets(Painter& painter, const MapView& view);
void drawShortcuts(Painter& painter, const MapView& view);
void drawAudit(Painter& painter, const MapView& view);
void drawFunnel(Painter& painter, const MapView& view);
void drawFindings(Painter& painter, const MapView& view);
void drawToolMarks(Painter& painter, const MapView& view);
void drawFocus(Painter& painter, const MapView& view);
void drawPaths(Painter& painter, const MapView& view);
void drawRange(Painter& painter, const MapView& view);
void drawRoutes(Painter& painter, const MapView& view);
void drawArrows(Painter& painter, const MapView& view);
void drawNumbers(Painter& painter, const MapView& view);
void drawLandmarks(Painter& painter, const MapView& view);
void drawMarkers(Painter& painter, const MapView& view);

/// The curve that a link between two places is drawn as. It is the same in both directions.
std::vector<Point> linkArc(Point from, Point to);
/// Through the middle of a unit of this size that is placed on each cell in turn.
Line lineThroughCells(const Grid& grid, std::span<const Cell> cells, int unitSize = 1);

/// In grayscale this marks a closed cell, whose shade alone could be that of a terrain.
void drawClosedCorner(Painter& painter, const Rect& box, const Theme& theme);
/// At these pixels.
void drawEnds(Painter& painter, const Theme& theme, std::optional<Point> start,
              std::optional<Point> goal, double radius);

// What the layers and the legend must know of one another.
bool showsNumbers(const MapView& view);

/// Empty unless the run's H uses landmarks.
std::vector<Cell> landmarksOf(const Run& run);
/// The part of the path that has been walked back, with the cells between coarse nodes filled in.
std::vector<Cell> tracedCells(const Timeline& timeline);
/// The corners of the string that are marked.
std::vector<Point> shownBends(const MapView& view);
bool showsStall(const MapView& view);
bool showsOptimalPath(const MapView& view);
bool showsNearestApproach(const MapView& view);
/// Where the numbers are in a cell, or why there are none.
std::string numbersCaption(const MapView& view);

}  // namespace astarlab
