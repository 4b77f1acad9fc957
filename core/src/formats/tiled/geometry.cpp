#include "formats/tiled/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/text.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

/// Clockwise, by the object's rotation.
Point turned(Point vector, const TiledNode& object) {
    const double degrees = object.number("rotation");
    if (degrees == 0) return vector;
    const double angle = degrees * std::numbers::pi / 180;
    return vector * std::cos(angle) + turnedRight(vector) * std::sin(angle);
}

Point positionOf(const TiledNode& object, const Projection& projection) {
    return projection.objectToScreen({object.number("x"), object.number("y")});
}

std::vector<Point> pointsIn(const TiledNode& object, std::string_view attribute) {
    std::vector<Point> points;
    for (const std::string_view pair : splitWords(object.text(attribute), " \t\n")) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const auto x = parseNumber(pair.substr(0, comma));
        const auto y = parseNumber(pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e10)
            object.fail(
                fmt::format("{} is not a point of a {}; write x,y", inQuotes(pair), attribute));
        points.push_back({*x, *y});
    }
    return points;
}

/// A rectangle whose shorter sides are half circles.
Outline capsuleOf(Point size) {
    constexpr int steps = 12;
    const double radius = std::min(size.x, size.y) / 2;
    Outline capsule;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point center = {quarter == 0 || quarter == 3 ? size.x - radius : radius,
                              quarter < 2 ? size.y - radius : radius};
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi / 2 * (quarter * steps + step) / steps;
            capsule.points.push_back(center + Point{std::cos(angle), std::sin(angle)} * radius);
        }
    }
    return capsule;
}

Outline ownOutline(const TiledNode& object) {
    if (!object.text("polygon").empty()) return {pointsIn(object, "polygon")};
    if (!object.text("polyline").empty()) return {pointsIn(object, "polyline"), false};
    const Point size = {object.number("width"), object.number("height")};
    if (size == Point{}) return {{Point{}}, false};
    if (object.flag("capsule")) return capsuleOf(size);
    if (!object.flag("ellipse")) return Frame{{}, {size.x, 0}, {0, size.y}}.outline();
    constexpr int corners = 48;
    Outline ellipse;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        ellipse.points.push_back(
            {size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
    }
    return ellipse;
}

}  // namespace

Point Projection::scale() const {
    if (!isHex(layout())) return tile;
    return hasFlatTops(stagger) ? Point{(tile.x + hexSide) / 2 / hexLineSpacing, tile.y}
                                : Point{tile.x, (tile.y + hexSide) / 2 / hexLineSpacing};
}

Point Projection::toScreen(Point map) const {
    if (isometric) map = {(map.x - map.y) / 2, (map.x + map.y) / 2};
    return {map.x * scale().x, map.y * scale().y};
}

Point Projection::toMap(Point screen) const {
    const Point flat = {screen.x / scale().x, screen.y / scale().y};
    return isometric ? Point{flat.y + flat.x, flat.y - flat.x} : flat;
}

Cell Projection::cellOf(Cell place) const {
    if (!isStaggered()) return place;
    const Cell axial = toAxial(stagger, place);
    return {axial.x + axial.y, hasFlatTops(stagger) ? axial.y : -axial.x};
}

Point Projection::shiftFor(Cell origin) const {
    if (stagger == Layout::Square) return toScreen(centerOf({0, 0}) - centerOf(origin));
    const Point firstCenter = {tile.x * (stagger == Layout::HexEvenR ? 1 : 0.5),
                               tile.y * (stagger == Layout::HexEvenQ ? 1 : 0.5)};
    return toScreen(centerOf(layout(), Cell{} - origin)) - firstCenter;
}

Point Projection::footOf(Cell cell) const {
    if (isHex(layout())) return toScreen(centerOf(stagger, cell)) + Point{-tile.x, tile.y} * 0.5;
    const Point top = toScreen({static_cast<double>(cell.x), static_cast<double>(cell.y)});
    return top + Point{isometric ? -tile.x / 2 : 0, tile.y};
}

Projection projectionOf(const TiledNode& map) {
    const std::string orientation = lowercase(map.text("orientation"));
    const bool hexagonal = orientation == "hexagonal";
    const bool shifted = hexagonal || orientation == "staggered";
    if (orientation != "orthogonal" && orientation != "isometric" && !shifted) {
        map.fail(fmt::format("{}; choose orthogonal, isometric, staggered or hexagonal in Tiled",
                             orientation.empty()
                                 ? "the map's orientation is missing"
                                 : inQuotes(orientation) + " maps cannot be imported"));
    }
    Cell tile = {map.integer("tilewidth", shifted ? 2 : 1, 16384),
                 map.integer("tileheight", shifted ? 2 : 1, 16384)};
    if (!shifted) return {orientation == "isometric", {1.0 * tile.x, 1.0 * tile.y}};

    const auto says = [&](std::string_view name, std::string_view value, std::string_view usual) {
        const std::string word = lowercase(map.text(name));
        if (!word.empty() && word != value && word != usual)
            map.fail(fmt::format("{} is {}; write {} or {}", name, inQuotes(word), value, usual));
        return word == value;
    };
    const bool columns = says("staggeraxis", "x", "y");
    const bool even = says("staggerindex", "even", "odd");
    const int side = hexagonal ? map.integer("hexsidelength", 0, 16384, 0) : 0;
    // Tiled rounds the slanted part of a tile down to whole pixels on each side.
    tile.x -= (tile.x - (columns ? side : 0)) % 2;
    tile.y -= (tile.y - (columns ? 0 : side)) % 2;
    const Layout ofRows = even ? Layout::HexEvenR : Layout::HexOddR;
    const Layout ofColumns = even ? Layout::HexEvenQ : Layout::HexOddQ;
    return {!hexagonal, {1.0 * tile.x, 1.0 * tile.y}, columns ? ofColumns : ofRows, 1.0 * side};
}

Frame Frame::turnedBy(double angle) const {
    const auto turn = [&](Point side) {
        return side * std::cos(angle) + turnedRight(side) * std::sin(angle);
    };
    return {toScreen({0.5, 0.5}) - turn(across + down) * 0.5, turn(across), turn(down)};
}

Outline outlineOf(const TiledNode& object, const Projection& projection) {
    Outline outline = ownOutline(object);
    for (Point& point : outline.points)
        point = positionOf(object, projection) + turned(projection.objectToScreen(point), object);
    return outline;
}

Frame frameOf(const TiledNode& object, const Projection& projection, Point size, Point anchor) {
    const Point across =
        turned({object.number("width") == 0 ? size.x : object.number("width"), 0}, object);
    const Point down =
        turned({0, object.number("height") == 0 ? size.y : object.number("height")}, object);
    return {positionOf(object, projection) - across * anchor.x - down * anchor.y, across, down};
}

Frame TileLook::drawnIn(const Frame& box, bool transposed) const {
    const auto turn = [&](Point point) { return transposed ? Point{point.y, point.x} : point; };
    const Point room = {std::max(length(box.across), 1e-9), std::max(length(box.down), 1e-9)};
    Point scale = {turn(room).x / size.x, turn(room).y / size.y};
    if (keepsAspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const Point drawn = turn({size.x * scale.x, size.y * scale.y});
    const Point corner = (room - drawn) * 0.5 + Point{offset.x * scale.x, offset.y * scale.y};
    return {box.toScreen({corner.x / room.x, corner.y / room.y}), box.across * (drawn.x / room.x),
            box.down * (drawn.y / room.y)};
}

std::size_t paintArt(Bitmap& art, int perTile, const Projection& projection, const Bitmap& picture,
                     const Frame& frame, Placed turn, double opacity) {
    if (picture.empty() || std::abs(cross(frame.across, frame.down)) < 1e-6) return 0;
    std::vector<Point> corners = frame.outline().points;
    for (Point& corner : corners) corner = projection.toMap(corner) * perTile;
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    const auto within = [](double place, int count) {
        return static_cast<int>(std::clamp(std::round(place), 0.0, static_cast<double>(count)));
    };
    const Cell first = {within(left.x, art.width), within(top.y, art.height)};
    const Cell end = {within(right.x, art.width), within(bottom.y, art.height)};

    const auto sourceOf = [&](Cell pixel) {
        return turn.toSource(frame.toUnit(projection.toScreen(centerOf(pixel) * (1.0 / perTile))));
    };
    const Point step = sourceOf({1, 0}) - sourceOf({0, 0});
    for (int y = first.y; y < end.y; ++y) {
        Point source = sourceOf({first.x, y});
        for (int x = first.x; x < end.x; ++x, source = source + step) {
            if (source.x < 0 || source.y < 0 || source.x >= 1 || source.y >= 1) continue;
            art.at(x, y) = composited(art.at(x, y),
                                      picture.at(static_cast<int>(source.x * picture.width),
                                                 static_cast<int>(source.y * picture.height)),
                                      opacity);
        }
    }
    return static_cast<std::size_t>(end.x - first.x) * (end.y - first.y);
}

}  // namespace astarlab
