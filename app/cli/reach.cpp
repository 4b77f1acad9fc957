// astarlab reach: the cells that the start can reach on a budget.
#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "cli/commands.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"
#include "search/grid_search.hpp"
#include "tuning/movement_range.hpp"
#include "tuning/route_check.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

std::size_t countInTurn(std::span<const ReachedNode> range, int turn) {
    return std::ranges::equal_range(range, turn, {}, &ReachedNode::turn).size();
}

void printRangeJson(const CellSpace& space, std::span<const ReachedNode> range, int turns) {
    JsonParts cells;
    for (const ReachedNode& reached : range) {
        const Cell cell = space.cellOf(reached.node);
        cells.add(fmt::format("[{}, {}, {}]", cell.x, cell.y,
                              jsonNumber(space.scale().value(reached.cost))));
    }
    JsonParts bands;
    for (int turn = 1; turn <= turns; ++turn) bands.add(std::to_string(countInTurn(range, turn)));
    JsonParts root;
    root.add("count", std::to_string(range.size()));
    root.add("bands", bands.list());
    root.add("cells", cells.list());
    printResult("{}", root.document());
}

/// The part of the map that is reached, with each cell's turn, if that fits a terminal.
void printRangeMap(const CellSpace& space, std::span<const ReachedNode> range) {
    Cell first = space.cellOf(range.front().node);
    Cell last = first;
    for (const ReachedNode& reached : range) {
        const Cell cell = space.cellOf(reached.node);
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    if (last.x - first.x >= 80 || last.y - first.y >= 50 || range.back().turn > 9) {
        printResult("They lie between {} and {}. With --json, they are listed.\n", cellText(first),
                    cellText(last));
        return;
    }
    std::vector<std::string> rows(last.y - first.y + 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            rows[y - first.y] += space.grid().blocked({x, y}) ? '#' : '.';
    }
    for (const ReachedNode& reached : range) {
        const Cell place = space.cellOf(reached.node) - first;
        rows[place.y][place.x] = static_cast<char>('0' + reached.turn);
    }
    const Cell start = space.cellOf(range.front().node) - first;
    rows[start.y][start.x] = 'S';
    printResult("\nThe turn in which each cell is reached, with {} at the top left:\n",
                cellText(first));
    for (const std::string& row : rows) printResult("{}\n", row);
}

}  // namespace

ExitStatus reach(const SceneSource& source, const ReachOptions& options, bool json) {
    checkRange("--budget", options.budget, 0, maxBudget);
    checkRange("--turns", options.turns, 1, maxTurns);
    const Scene scene = readGridScene(source);
    if (!scene.start)
        throw InputError(source.file + ": there is no start; give one with --start X,Y");
    showProgress("Searching");
    ProfileSpaces spaces(scene);
    const CellSpace& space = spaces.of("");
    SearchMemory memory;
    std::vector<ReachedNode> range =
        movementRange(space, nodeOnMap(space, "start", *scene.start),
                      budgetCost(space, options.budget), options.turns, memory);
    // After the start, cells of equal cost are in reading order.
    if (!range.empty())
        std::ranges::sort(range.begin() + 1, range.end(), {},
                          [](const ReachedNode& one) { return std::tuple(one.cost, one.node); });

    if (json) printRangeJson(space, range, options.turns);
    if (range.empty()) {
        warn("no cell can be reached. " +
             explainRoute(scene, {.start = *scene.start}, {Status::StartBlocked}));
        return ExitStatus::AnswerIsNo;
    }
    if (json) return ExitStatus::Done;
    printResult("{} can be reached from {}, including that one.\n", countText(range.size(), "cell"),
                cellText(*scene.start));
    for (int turn = 1; options.turns > 1 && turn <= options.turns; ++turn)
        printResult("Turn {}: {}, for up to {}\n", turn,
                    countText(countInTurn(range, turn), "cell"), numberText(turn * options.budget));
    printRangeMap(space, range);
    return ExitStatus::Done;
}

}  // namespace astarlab
