// Pinned routes: their lines, ghosts, ends, waypoints and names.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include "scene/profiles.hpp"
#include "session/route_edits.hpp"
#include "views/line_breaks.hpp"
#include "views/map_view.hpp"
#include "views/tuning_view.hpp"
#include "world/clearance.hpp"

namespace astarlab {
namespace {

Line lineOf(const Scene& scene, const std::string& profile, std::span<const Cell> path) {
    return lineThroughCells(scene.grid, path, movesFor(scene, profile).size);
}

/// A pale edge keeps a line readable on any art. Each lane lies a little aside, so that routes that
/// share a road are all seen.
void drawWay(Painter& painter, const MapView& view, Line line, const Stroke& stroke,
             std::size_t lane = 0) {
    constexpr std::array<double, 5> asides = {0, 1, -1, 2, -2};
    const Point aside =
        Point{-0.45, 1} * (asides[lane % asides.size()] * std::min(0.2, 4 / view.apparentCell()));
    for (Point& point : line.points) point = point + aside;
    view.trace(painter, line,
               {view.theme.panel.faded(0.85), stroke.width + 2 * view.scale, stroke.dash});
    view.trace(painter, line, stroke);
}

void drawLines(Painter& painter, const MapView& view, const RouteResults& results,
               std::size_t index) {
    const RouteState& state = results.states[index];
    const bool selected = index == view.tuning->selected;
    const Color color = routeColor(view.theme, index);
    const double width = (selected ? 3.8 : 2.4) * view.scale;
    const std::string& profile = results.routes[index].profile;
    if (state.desired && !state.met)
        drawWay(painter, view, lineOf(results.scene(), profile, state.desired->path),
                {color, width * 0.8, 14 * view.scale}, index);
    if (const Trail* taken = state.taken())
        drawWay(painter, view, lineOf(results.scene(), profile, taken->path), {color, width},
                index);
}

/// The outline of a thick line with round ends. Each piece of it that lies inside is left out.
void drawCorridor(Painter& painter, const MapView& view, const Route& route, Color color) {
    // The work grows with the square of the bends, of which a sketch has only a few.
    if (route.through.size() > 150) return;
    std::vector<Point> line = corridorLine(route, view.scene.grid);
    const Point toMiddle = middleOf(view.scene, route.profile, route.start) - line.front();
    for (Point& point : line) point = point + toMiddle;
    const double radius = corridorRadius(route);
    const auto isInside = [&](Point point) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (distanceToSegment(point, line[i - 1], line[i]) < radius * 0.995) return true;
        }
        return false;
    };
    const auto drawOuterParts = [&](int pieces, const auto& pointAt) {
        std::vector<Point> run;
        for (int i = 0; i <= pieces + 1; ++i) {
            if (const Point point = pointAt(1.0 * i / pieces); i <= pieces && !isInside(point)) {
                run.push_back(point);
                continue;
            }
            view.trace(painter, run, {view.theme.panel, 3.2 * view.scale});
            view.trace(painter, std::exchange(run, {}), {color, 1.4 * view.scale});
        }
    };
    for (std::size_t i = 0; i < line.size(); ++i) {
        drawOuterParts(64, [&](double share) {
            const double angle = 2 * std::numbers::pi * share;
            return line[i] + Point{std::cos(angle), std::sin(angle)} * radius;
        });
        for (const double side : {-radius, radius}) {
            if (i == 0 || line[i] == line[i - 1]) break;
            const Point aside = turnedRight(normalized(line[i] - line[i - 1])) * side;
            drawOuterParts(
                48, [&](double share) { return between(line[i - 1], line[i], share) + aside; });
        }
    }
}

/// Round the cells that pass a waypoint: a square, or a hexagon through the outermost hexes.
std::vector<Point> toleranceOutline(Layout layout, Point middle, int tolerance) {
    std::vector<Point> corners;
    for (const Point corner : cornersOf(layout))
        corners.push_back(middle + (isHex(layout) && tolerance > 0
                                        ? turnedRight(normalized(corner)) * (tolerance + 0.5)
                                        : corner * (2 * tolerance + 1)));
    corners.push_back(corners.front());
    return corners;
}

void drawHandles(Painter& painter, const MapView& view, const Scene& scene, const Route& route,
                 std::size_t index) {
    const bool selected = index == view.tuning->selected;
    const Color color = routeColor(view.theme, index);
    const double radius = (selected ? 7 : 5) * view.scale;
    const auto pixelOf = [&](Cell cell) {
        return view.camera.toPixel(middleOf(scene, route.profile, cell));
    };
    for (const Cell waypoint : route.through) {
        if (selected && !route.corridor)
            view.trace(painter,
                       toleranceOutline(scene.grid.layout(),
                                        middleOf(scene, route.profile, waypoint), route.tolerance),
                       {color.faded(0.7), view.scale});
        const double share = route.corridor ? 0.6 : 0.85;
        painter.fillDisc(pixelOf(waypoint), radius * share, color);
        painter.fillDisc(pixelOf(waypoint), radius * share * 0.6, view.theme.panel);
    }
    painter.fillDisc(pixelOf(route.start), radius + 1.5 * view.scale, view.theme.panel);
    painter.fillDisc(pixelOf(route.start), radius, color);
    const Rect goal = {pixelOf(route.goal).x - radius, pixelOf(route.goal).y - radius, 2 * radius,
                       2 * radius};
    painter.fillBox(goal.inset(-1.5 * view.scale), view.theme.panel, 3 * view.scale);
    painter.fillBox(goal, color, 2 * view.scale);
}

/// Sets each name by its line, where it covers no other.
class Tags {
public:
    Tags(Painter& painter, const MapView& view) : painter_(painter), view_(view) {}

    void add(std::string_view text, Color color, std::span<const Cell> path) {
        const TextStyle style = {
            {static_cast<int>(std::round(12 * view_.scale)), true}, inkOn(color), Align::Center};
        const std::string shown = shortened(text, 150 * view_.scale, [&](std::string_view part) {
            return painter_.textWidth(part, style.font);
        });
        const Point size = {std::round(painter_.textWidth(shown, style.font) + 12 * view_.scale),
                            std::round(18 * view_.scale)};
        for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8, 0.0}) {
            const Point at = view_.pixelOf(
                path[static_cast<std::size_t>(share * static_cast<double>(path.size() - 1))]);
            const Rect& room = view_.camera.viewport();
            if (!room.contains(at)) continue;
            const Rect box = {std::round(std::max(
                                  room.x, std::min(at.x + 8 * view_.scale, room.right() - size.x))),
                              std::round(std::max(room.y, at.y - size.y - 8 * view_.scale)), size.x,
                              size.y};
            if (std::ranges::any_of(taken_, [&](const Rect& other) {
                    return box.overlap(other).width * box.overlap(other).height > 0;
                }))
                continue;
            taken_.push_back(box);
            painter_.fillBox(box, color, 5 * view_.scale);
            return painter_.text(box.center(), shown, style);
        }
    }

private:
    Painter& painter_;
    const MapView& view_;
    std::vector<Rect> taken_;
};

void drawResults(Painter& painter, const MapView& view, const RouteResults& results) {
    const std::size_t count = results.states.size();
    for (std::size_t i = 0; view.shows(layer::previousRoutes) && i < count; ++i) {
        if (const Trail* ghost = results.ghostOf(i)) {
            // Mixed beforehand, since a translucent line would be darker where its segments meet.
            view.trace(painter,
                       lineOf(*results.request.before, results.routes[i].profile, ghost->path),
                       {laidOver(view.theme.panel, routeColor(view.theme, i).faded(0.35)),
                        5 * view.scale});
        }
    }
    for (std::size_t i = 0; i < results.others.size(); ++i) {
        if (const Trail* taken = results.others[i].state.taken())
            drawWay(painter, view, lineOf(results.scene(), results.others[i].profile, taken->path),
                    {otherWayColor(view.theme, results, i), 2.4 * view.scale}, count + i);
    }
    for (std::size_t i = 1; i <= count; ++i)
        drawLines(painter, view, results, (view.tuning->selected + i) % count);
}

void drawNames(Painter& painter, const MapView& view, const RouteResults& results) {
    Tags tags(painter, view);
    for (std::size_t i = 0; i < results.states.size(); ++i) {
        const Route& route = results.routes[i];
        const Trail* taken = results.states[i].taken();
        tags.add(
            route.name, routeColor(view.theme, i),
            taken != nullptr ? std::span<const Cell>(taken->path) : std::span(&route.start, 1));
    }
    for (std::size_t i = 0; i < results.others.size(); ++i) {
        if (const Trail* taken = results.others[i].state.taken())
            tags.add("as " + profileLabel(results.others[i].profile),
                     otherWayColor(view.theme, results, i), taken->path);
    }
}

}  // namespace

Color routeColor(const Theme& theme, std::size_t route) {
    const std::array<Color, 8> colors = {theme.sides[0],
                                         theme.sides[1],
                                         theme.sides[3],
                                         theme.sides[2],
                                         theme.optimalPath,
                                         Color{theme.dark ? 0x5fd4e8U : 0x0b7f96U},
                                         Color{theme.dark ? 0xe3cf5aU : 0x8a6d00U},
                                         theme.tooHigh};
    return colors[route % colors.size()];
}

Color otherWayColor(const Theme& theme, const RouteResults& results, std::size_t way) {
    return routeColor(theme, results.states.size() + way);
}

void drawRoutes(Painter& painter, const MapView& view) {
    drawRange(painter, view);
    if (!view.tuning || !view.shows(layer::routes)) return;
    const TuningView& tuning = *view.tuning;
    const bool example = view.scene.routes.empty() && tuning.results && tuning.results->isExample();
    const Scene& scene = example ? tuning.results->scene() : view.scene;
    const std::vector<Route>& routes = example ? tuning.results->routes : scene.routes;
    if (tuning.selected < routes.size() && routes[tuning.selected].corridor)
        drawCorridor(painter, view, routes[tuning.selected],
                     routeColor(view.theme, tuning.selected));
    if (tuning.results) drawResults(painter, view, *tuning.results);
    if (tuning.results && !tuning.preview.empty())
        drawWay(painter, view,
                lineOf(tuning.results->scene(), tuning.results->request.profile, tuning.preview),
                {view.theme.text, 2.6 * view.scale});
    view.trace(painter, tuning.sketch, {view.theme.text.faded(0.7), 2 * view.scale});
    if (tuning.results) drawNames(painter, view, *tuning.results);
    for (std::size_t i = 1; i <= routes.size(); ++i) {
        const std::size_t index = (tuning.selected + i) % routes.size();
        drawHandles(painter, view, scene, routes[index], index);
    }
}

}  // namespace astarlab
