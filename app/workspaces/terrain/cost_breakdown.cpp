// What the selected route pays on each terrain, and for each added cost.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "ui/tools/gesture.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

struct Column {
    std::string_view title;
    const Trail& trail;
    const Scene& scene;  // whose prices apply
};

std::vector<Column> columnsFor(const RouteResults& results, std::size_t index) {
    const RouteState& state = results.states[index];
    const Scene& scene = results.scene();
    if (state.desired && !state.met)
        return {{"Best path", *state.best, scene}, {"Desired route", *state.desired, scene}};
    std::vector<Column> columns;
    if (const Trail* previous = results.ghostOf(index))
        columns.push_back({"Before", *previous, *results.request.before});
    if (state.taken() != nullptr)
        columns.push_back({columns.empty() ? "Best path" : "Now", *state.taken(), scene});
    return columns;
}

/// Returns the room that is left for the row's label.
Rect showFigures(Kit& kit, Rect row, std::span<const Column> columns, TextKind kind,
                 const std::function<std::pair<std::string, double>(const Column&)>& figures) {
    for (std::size_t i = columns.size(); i-- > 0;) {
        const auto [moves, cost] = figures(columns[i]);
        kit.text(cutRight(row, kit.px(46)),
                 moves.empty()
                     ? "-"
                     : fmt::format("{:.{}f}", cost, cost < 100 ? 2 : (cost < 1000 ? 1 : 0)),
                 {.kind = kind, .align = Align::Right});
        kit.text(cutRight(row, kit.px(66)), moves, kit.muted(TextKind::Heading, Align::Right));
    }
    return row;
}

}  // namespace

void showCostBreakdown(Kit& kit, const Rect& rect, const Tuner& tuner) {
    const RouteResults* results = tuner.results().get();
    const std::size_t index = tuner.selected();
    const std::vector<Column> columns = results != nullptr && index < results->states.size()
                                            ? columnsFor(*results, index)
                                            : std::vector<Column>();
    Rect room = rect;
    Rect header = cutTop(room, kit.px(24));
    for (std::size_t i = columns.size(); i-- > 0;)
        kit.text(cutRight(header, kit.px(112)), columns[i].title,
                 kit.muted(TextKind::Heading, Align::Right));
    kit.text(header, "COSTS", kit.muted(TextKind::Heading));
    if (columns.empty())
        return kit.paragraph(room,
                             "When a route has a path, its cost on each terrain is listed here.",
                             kit.muted(TextKind::Small));

    const Scene& scene = results->scene();
    const std::string& profile = results->routes[index].profile;
    const Rect total = cutBottom(room, kit.px(24));
    kit.fill({total.x, total.y, total.width, 1}, kit.theme().border);
    kit.text(showFigures(kit, total, columns, TextKind::SmallBold,
                         [](const Column& column) {
                             return std::pair(countText(column.trail.path.size() - 1, "cell"),
                                              column.trail.cost);
                         }),
             "Total", {TextKind::SmallBold});
    Kit::scroller("cost breakdown", room, [&] {
        std::vector<WeightId> weights = allWeights(scene.grid);
        // The previous route may have paid for something that the map no longer has.
        for (const AddedCost cost : addedCosts) {
            if (!infoOf(cost).appliesTo(scene.grid)) weights.emplace_back(cost);
        }
        std::erase_if(weights, [&](WeightId weight) {
            return std::ranges::none_of(columns, [weight](const Column& column) {
                return column.trail.breakdown.moves(weight) > 0;
            });
        });
        // The rows draw closer before they scroll, so that they are seen to add up.
        const double height =
            std::clamp(std::floor(room.height / kit.scale() / static_cast<double>(weights.size())),
                       15.0, 20.0);
        for (const WeightId weight : weights) {
            Rect label = showFigures(
                kit, kit.row(height), columns, TextKind::Small, [&](const Column& column) {
                    const CostBreakdown& breakdown = column.trail.breakdown;
                    return std::pair(
                        breakdown.moves(weight) == 0 ? "" : movesText(breakdown, weight),
                        paidFor(breakdown, weight, column.scene, profile));
                });
            showSwatch(kit, centered(cutLeft(label, kit.px(11)), kit.px(11), kit.px(11)),
                       scene.grid, weight);
            cutLeft(label, kit.px(6));
            kit.text(label, capitalized(weightName(scene.grid, weight)), {TextKind::Small});
        }
    });
}

}  // namespace astarlab
