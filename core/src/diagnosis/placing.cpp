#include "diagnosis/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "diagnosis/path_check.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// Whether each expansion is one move from an earlier one. The start may be left out.
std::optional<Mismatch> firstIllegalRow(LogMap& map, const Log& log, const Conventions& under) {
    using enum Mismatch::Kind;
    std::vector<bool> reached(map.space().size());
    const auto expand = [&](NodeId node) {
        reached[node] = true;
        map.forEachMove(under, node, [&](NodeId next, double /*cost*/) { reached[next] = true; });
    };
    expand(map.start(under));
    for (std::size_t row = 0; row < log.expansions.size(); ++row) {
        const LogRow& logged = log.expansions[row];
        const NodeId node = map.nodeAt(logged.cell, under.axes);
        Mismatch mismatch = {row == 0 ? WrongStart : NotOpen, row, logged.line, logged.cell, node};
        if (row > 0 && !map.space().walkable(node))
            mismatch.kind = node == noNode ? OffMap : Blocked;
        if (!map.space().walkable(node) || !reached[node]) return mismatch;
        expand(node);
    }
    return std::nullopt;
}

bool endsNearGoal(LogMap& map, const Log& log, const Conventions& under) {
    const std::vector<LogRow>& rows = log.expansions.empty() ? log.path : log.expansions;
    const auto isNear = [&](const LogRow& row, NodeId end) {
        const NodeId node = map.nodeAt(row.cell, under.axes);
        return node != noNode &&
               (map.grid() == nullptr ||
                distance(map.space().position(node), map.space().position(end)) < 1.5);
    };
    return isNear(rows.back(), map.goal(under)) ||
           (log.expansions.empty() && isNear(rows.front(), map.goal(under)) &&
            isNear(rows.back(), map.start(under)));
}

[[noreturn]] void refuseAsAnotherMap(const LogMap& map, const Log& log) {
    const std::vector<LogRow>& rows = log.expansions.empty() ? log.path : log.expansions;
    const auto name = [&](const LogRow& row) {
        return map.grid() != nullptr ? cellText(row.cell)
                                     : map.space().name(map.nodeAt(row.cell, {}));
    };
    throw InputError(
        fmt::format("this looks like a log of another map: it runs from {} on line {} to {} on "
                    "line {}, and this {} "
                    "has its start at {} and its goal at {}{}; open the map that the program had",
                    name(rows.front()), rows.front().line, name(rows.back()), rows.back().line,
                    map.space().mapNoun(), map.space().name(map.problem().start()),
                    map.space().name(map.problem().goal()),
                    map.grid() != nullptr ? "; no choice of axes makes them agree" : ""));
}

/// Whether its H reaches 0, or it prints a path that ends, somewhere other than at the goal.
bool aimsElsewhere(LogMap& map, const Log& log, const Conventions& under) {
    if (log.expansions.size() < 2 || endsNearGoal(map, log, under)) return false;
    const LogRow& last = log.expansions.back();
    if (!log.path.empty())
        return log.path.back().cell == last.cell || log.path.front().cell == last.cell;
    const auto hOf = [](const LogRow& row) {
        return row.h.value_or(row.f && row.g ? *row.f - *row.g : -1);
    };
    return hOf(last) == 0 && hOf(log.expansions[log.expansions.size() / 2 - 1]) > 0;
}

}  // namespace

Placings placeLog(LogMap& map, const Log& log, const FixedConventions& fixed) {
    Placings legal;
    std::optional<Placings> nearest;
    const auto hasStart = [&](const Candidate<Conventions>& tried) {
        return log.expansions.empty() ||
               map.nodeAt(log.expansions.front().cell, tried.value.axes) == map.start(tried.value);
    };
    for (const auto& [axes, axesPenalty] : axesCandidates(map, fixed)) {
        if (aimsElsewhere(map, log, axes) || (log.expansions.empty() && axes.backward)) continue;
        for (const auto [rule, rulePenalty] : diagonalCandidates(map, fixed)) {
            Candidate<Conventions> tried = {axes, axesPenalty + rulePenalty};
            tried.value.diagonal = rule;
            if (!hasStart(tried)) tried.penalty += 2;
            const std::optional<Mismatch> illegal =
                log.expansions.empty() ? checkMoves(map, tried.value, log.path).mismatch
                                       : firstIllegalRow(map, log, tried.value);
            // A log that has neither the start nor the goal is of another map, legal or not.
            const bool stopsShort = illegal && illegal->kind == Mismatch::Kind::WrongEnd &&
                                    !checkPath(map, tried.value, log.path).mismatch;
            if ((!illegal || stopsShort) && (hasStart(tried) || endsNearGoal(map, log, axes)))
                legal.conventions.push_back(tried);
            if (!illegal || illegal->kind == Mismatch::Kind::WrongStart || !hasStart(tried) ||
                !endsNearGoal(map, log, axes))
                continue;
            if (!nearest || illegal->row > nearest->illegal->row) nearest = {{tried}, illegal};
        }
    }
    if (legal.conventions.empty() && !nearest) refuseAsAnotherMap(map, log);
    // A reading with the start and one illegal move is likelier than a legal one with no start.
    if (nearest && std::ranges::none_of(legal.conventions, hasStart)) return *nearest;

    if (!log.path.empty() && !log.expansions.empty()) {
        // The path may make a diagonal step that the order of the expansions leaves in doubt.
        std::vector<Candidate<Conventions>> kept = legal.conventions;
        std::erase_if(kept, [&](const auto& tried) {
            return checkMoves(map, tried.value, log.path).mismatch.has_value();
        });
        if (!kept.empty()) legal.conventions = std::move(kept);
    }
    return legal;
}

}  // namespace astarlab
