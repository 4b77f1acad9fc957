#include "path/unit_smoother.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "path/line.hpp"
#include "world/footprint.hpp"
#include "world/relief.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {
namespace {

/// Adds a piece that begins where the line ends. Unless `keepsPoints`, a joint at which the line
/// runs straight on is dropped.
void append(Line& line, const Line& piece, bool keepsPoints) {
    if (piece.points.size() < 2) return;
    const std::size_t joint = line.points.size() - 1;
    const bool afterJump = !line.jumps.empty() && line.jumps.back() + 1 == joint;
    if (joint > 0 && !afterJump && !keepsPoints) return extend(line, piece);
    if (joint > 0 && !afterJump &&
        distance(normalized(line.points[joint] - line.points[joint - 1]),
                 normalized(piece.points[1] - piece.points[0])) > tolerance)
        line.turns.push_back(joint);
    line.points.insert(line.points.end(), piece.points.begin() + 1, piece.points.end());
    for (const std::size_t turn : piece.turns) line.turns.push_back(turn + joint);
}

void shift(std::span<Point> points, Point offset) {
    for (Point& point : points) point = point + offset;
}

void shift(PullRecord& record, Point offset) {
    shift(record.string, offset);
    shift(record.wrapped, offset);
    for (PullEvent& event : record.events) {
        for (Point* point :
             {&event.apex, &event.left, &event.right, &event.portal.left, &event.portal.right})
            *point = *point + offset;
    }
}

}  // namespace

UnitSmoother::UnitSmoother(const Grid& ground, const MoveRules& rules)
    : ground_(ground),
      twoWayGround_(withOneWayBlocked(ground)),
      rules_(rules),
      offset_(astarlab::offsetToMiddle(ground.layout(), rules.size)) {}

std::optional<double> UnitSmoother::linkCost(Cell from, Cell to) const {
    std::optional<double> cheapest;
    for (const CellLink& link : ground_.links()) {
        if ((link.from == from && link.to == to) ||
            (link.from == to && link.to == from && !link.oneWay))
            cheapest = std::min(link.cost, cheapest.value_or(link.cost));
    }
    const Layout layout = ground_.layout();
    const auto direction = cheapest ? directionBetween(layout, from, to) : std::nullopt;
    if (!direction) return cheapest;
    const Point first = centerOf(layout, from);
    const Point last = centerOf(layout, to);
    const bool walks = ground_.terrainAt(from).leave.has(*direction) &&
                       ground_.terrainAt(to).enter.has(*direction) &&
                       isPassable(ground_, std::array{first, last}, 0) &&
                       segmentCost(ground_, first, last, rules_.uphill) <= *cheapest;
    return walks ? std::nullopt : cheapest;
}

bool UnitSmoother::isPinned(Cell from, Cell to) const {
    return twoWayGround_ && (twoWayGround_->blocked(from) || twoWayGround_->blocked(to));
}

void UnitSmoother::checkChain(std::span<const Cell> path) const {
    for (std::size_t i = 0; i < path.size(); ++i) {
        const auto refuse = [i](const std::string& fault) {
            throw InputError("cell " + std::to_string(i) + " of the path " + fault);
        };
        if (ground_.blocked(path[i])) refuse("is blocked or off the map");
        if (i > 0 && !directionBetween(ground_.layout(), path[i - 1], path[i]) &&
            !linkCost(path[i - 1], path[i]))
            refuse("is no neighbour of the one before it");
    }
}

Line UnitSmoother::smooth(std::span<const Cell> path, Smoothing smoothing, PullRecord* record,
                          const Cancellation* cancellation) const {
    if (path.empty()) return {};
    const auto at = [&](std::size_t index) { return centerOf(ground_.layout(), path[index]); };
    const bool raw = smoothing == Smoothing::None;
    if (raw) record = nullptr;
    Line line = {{at(0)}};
    std::size_t first = 0;
    const auto smoothUpTo = [&](std::size_t last) {
        const SmoothingJob job = {twoWayGround_ ? *twoWayGround_ : ground_,
                                  path.subspan(first, last - first + 1),
                                  radiusBeyondSize(rules_),
                                  record,
                                  cancellation,
                                  rules_.uphill};
        append(line, smoothPath(job, smoothing), raw);
        first = last + 1;
    };
    for (std::size_t next = 1; next < path.size(); ++next) {
        const bool jumps = linkCost(path[next - 1], path[next]).has_value();
        if (!jumps && !isPinned(path[next - 1], path[next])) continue;
        smoothUpTo(next - 1);
        if (jumps) {
            line.jumps.push_back(line.points.size() - 1);
            line.points.push_back(at(next));
        } else {
            append(line, {{at(next - 1), at(next)}}, raw);
        }
        if (record == nullptr) continue;
        if (record->string.empty()) record->string.push_back(at(0));
        record->fix(at(next), PullAction::KeepRule);
    }
    smoothUpTo(path.size() - 1);
    // Each stretch has left its own there.
    if (record != nullptr && !record->wrapped.empty() && (twoWayGround_ || !line.jumps.empty()))
        record->wrapped = line.points;
    shift(line.points, offset_);
    if (record != nullptr) shift(*record, offset_);
    return line;
}

void UnitSmoother::forEachSegment(const Line& line, const auto& walk, const auto& jump) const {
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Point from = line.points[i - 1] - offset_;
        const Point to = line.points[i] - offset_;
        std::ranges::binary_search(line.jumps, i - 1) ? jump(from, to) : walk(from, to);
    }
}

double UnitSmoother::lengthOf(const Line& line) const {
    double total = 0;
    forEachSegment(
        line, [&](Point from, Point to) { total += groundLength(ground_, std::array{from, to}); },
        [](Point /*from*/, Point /*to*/) {});
    return total;
}

Walk UnitSmoother::walkAlong(const Line& line) const {
    std::vector<Point> points = line.points;
    shift(points, Point{} - offset_);
    const auto stretch = [&](std::size_t jumpsBefore) {
        const std::size_t first = jumpsBefore == 0 ? 0 : line.jumps[jumpsBefore - 1] + 1;
        const std::size_t end =
            jumpsBefore < line.jumps.size() ? line.jumps[jumpsBefore] + 1 : points.size();
        return Walk(ground_, std::span(points).subspan(first, end - first), offset_);
    };
    Walk walk = stretch(0);
    for (std::size_t taken = 0; taken < line.jumps.size(); ++taken) {
        const std::size_t jump = line.jumps[taken];
        walk.jumpTo(stretch(taken + 1), linkCost(cellAt(ground_.layout(), points[jump]),
                                                 cellAt(ground_.layout(), points[jump + 1]))
                                            .value_or(0));
    }
    return walk;
}

double UnitSmoother::costOf(const Line& line) const {
    const Layout layout = ground_.layout();
    double total = 0;
    forEachSegment(
        line, [&](Point from, Point to) { total += segmentCost(ground_, from, to, rules_.uphill); },
        [&](Point from, Point to) {
            total += linkCost(cellAt(layout, from), cellAt(layout, to)).value_or(0);
        });
    return total * rules_.steps.straight;
}

}  // namespace astarlab
