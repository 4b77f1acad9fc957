#include "explain/narration.hpp"

#include <fmt/format.h>

#include "explain/arithmetic.hpp"
#include "explain/wording.hpp"
#include "scene/text.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {
namespace {

std::string narrateTraceBack(const Timeline& timeline, const Wording& wording) {
    const std::span<const NodeId> traced = timeline.tracedPath();
    const Run& run = timeline.run();
    if (!run.algorithm().bothEnds) return wording.traceBack(traced);
    const SearchEvent* later = timeline.replay().latest(traced[1]);
    if (later == nullptr || later->parent != traced[0])
        return fmt::format(
            "The search from the goal came to {} from {}, so the path joins the two.",
            run.name(traced[0]), run.name(traced[1]));
    return wording.traceBack(traced);
}

std::string narratePull(const PullEvent& event, const Run& run, const Wording& wording) {
    const bool left = event.side == Side::Left;
    const std::string_view side = left ? "left" : "right";
    const std::string_view otherSide = left ? "right" : "left";
    const std::string portal = wording.portal(event);
    const std::string apex = wording.point(event, event.apex);
    const std::string sideEnd = wording.point(event, left ? event.left : event.right);
    const std::string apexCell = cellText(cellAt(event.apex));
    const std::string leftCell = cellText(cellAt(event.left));

    switch (event.action) {
        case PullAction::NarrowBoth:
            return fmt::format("{} lies inside the funnel from {}, so both sides move to its ends.",
                               portal, apex);
        case PullAction::NarrowOne:
            return fmt::format(
                "{} narrows the funnel's {} side to {}; the {} side stays, since a funnel never "
                "widens.",
                portal, side, sideEnd, otherSide);
        case PullAction::Hold:
            return portal + " is wider than the funnel on both sides, so nothing changes.";
        case PullAction::Cross:
            return fmt::format(
                "{} lies beyond the funnel's {} side, so the string catches on the corner at {}.",
                portal, side, sideEnd);
        case PullAction::FixCorner:
            return fmt::format(
                "The string is fixed at the corner {}, and a new funnel starts from there.", apex);
        case PullAction::InSight:
            return fmt::format(
                "{} is in sight from {} at no extra cost, so the cells between are skipped.",
                leftCell, apexCell);
        case PullAction::OutOfSight:
            return fmt::format(
                "The straight line from {} to {} is blocked, or costs more than the path.",
                apexCell, leftCell);
        case PullAction::KeepTurn:
            return fmt::format("The line must turn at {}, so that point is kept.", apexCell);
        case PullAction::KeepRaw:
            return fmt::format(
                "A string would cost more here or pass too near a wall, so the raw move to {} is "
                "kept.",
                apexCell);
        case PullAction::KeepRule:
            return fmt::format(
                "The move to {} takes a link or is on one-way terrain, so it is kept as it is.",
                apexCell);
        case PullAction::ReachEnd:
            // Only a grid's path is pulled in stretches.
            if (!run.space().capabilities().cells || event.apex == run.raw().line.points.back())
                return "The goal is in sight, so the line runs straight to it.";
            return fmt::format(
                "This stretch ends at {}, since one string further would {}.", apexCell,
                run.scene().grid.links().empty() && !asCells(run.space()).hasOneWayCells()
                    ? "cost more or pass too near a wall"
                    : "cost more, pass too near a wall, or miss a link or a one-way step");
        case PullAction::WrapCorners:
            return fmt::format("The string stands off each corner by the radius, {}.",
                               numberText(run.settings().moves.radius));
        case PullAction::RoundCorners: break;
    }
    return "Each corner that has room is rounded, on the outside so as not to cut into the wall.";
}

std::string narrateForeign(const Timeline& timeline) {
    const Run& run = timeline.run();
    if (timeline.atEnd()) return timeline.verdict().headline + ".";
    if (timeline.phase() != Phase::Search)
        return fmt::format("Your path goes back through {}.",
                           run.name(timeline.tracedPath().front()));
    if (timeline.step() == 0)
        return fmt::format("Your program begins at {}.", run.name(run.start()));
    const SearchEvent& event = run.recording().expansion(timeline.step());
    const std::size_t line = run.foreign()->lines[timeline.step()];
    return fmt::format(
        "{} expands {}{} with {}.",
        line == 0 ? "Your program" : fmt::format("On line {}, your program", countText(line)),
        run.nameOf(event.node), event.how == Decision::Reopen ? " again," : "", keySum(run, event));
}

}  // namespace

std::string Wording::traceBack(std::span<const NodeId> traced) const {
    if (traced.size() < run.chain().size())
        return fmt::format("The parent of {} is {}, so the path goes back through it.",
                           run.name(traced[1]), run.name(traced[0]));
    return fmt::format(
        "The parent of {} is the start, which completes the raw path: {} at a cost of {}.",
        run.name(traced[1]), countText(run.result().path.size() - 1, "move"),
        numberText(run.result().cost));
}

std::string Wording::point(const PullEvent& /*event*/, Point point) const {
    return pointText(point);
}

std::string Wording::result() const {
    if (run.result().status == Status::GaveUp)
        return "The search reached its limit on expansions before it reached the goal.";
    if (!run.found()) return "The open list is empty and the goal was never reached.";
    if (run.result().path.size() == 1)
        return fmt::format("The first {} to be expanded is the goal, so there is no move to make.",
                           run.space().noun());
    std::string nodes;
    constexpr std::size_t mostListed = 12;
    const std::vector<NodeId>& path = run.result().path;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i < mostListed || i + 1 == path.size())
            nodes += (i == 0 ? "" : " → ") + run.name(path[i]);
        if (i == mostListed && i + 1 < path.size()) nodes += " → …";
    }
    return fmt::format("The path {} costs {}.", nodes, numberText(run.result().cost));
}

Stage stageOf(const Timeline& timeline) {
    if (timeline.phase() == Phase::TraceBack)
        return {"Tracing back.", "The parents lead from the goal to the start."};
    if (timeline.phase() == Phase::Pull)
        return {"Pulling the string.", "The raw path becomes a line to walk."};
    const std::string round =
        timeline.run().result().tree.rounds.empty()
            ? ""
            : fmt::format(" Round {} has a limit of {}.", timeline.round() + 1,
                          limitText(timeline.run(), timeline.round()));
    return {"Searching.", fmt::format("{} expanded, {} open.{}", countText(timeline.step()),
                                      countText(timeline.replay().openCount()), round)};
}

std::string narrate(const Timeline& timeline) {
    const Run& run = timeline.run();
    if (run.foreign() != nullptr) return narrateForeign(timeline);
    const std::unique_ptr<Wording> wording = wordingOf(run);
    switch (timeline.phase()) {
        case Phase::Search: return narrateSearch(timeline);
        case Phase::TraceBack: return narrateTraceBack(timeline, *wording);
        case Phase::Pull: return narratePull(*timeline.pullEvent(), run, *wording);
        case Phase::Done: break;
    }
    if (run.searched()) return wording->result();
    return hasEnds(run.scene()) ? timeline.verdict().headline + ", so the search does not begin."
                                : "";
}

}  // namespace astarlab
