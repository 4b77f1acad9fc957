// The open list, in the order in which it will be taken.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"

namespace astarlab {
namespace {

/// The node, then the number that is sorted by, then the others.
using Columns = std::vector<std::string>;

void showColumns(Kit& kit, Rect row, const Columns& columns, bool header) {
    row = centered(row, row.width - kit.px(12), row.height);
    const double width = std::floor(row.width * 0.21);
    for (std::size_t i = columns.size(); i-- > 0;) {
        Look look = header ? kit.muted(TextKind::Heading) : Look{TextKind::Small};
        if (!header && i == 1) look.kind = TextKind::SmallBold;
        look.align = i == 0 ? Align::Left : Align::Right;
        kit.text(i == 0 ? row : cutRight(row, width), columns[i], look);
    }
}

Columns columnsFor(std::string_view key, std::string node, std::string f, std::string g,
                   std::string h) {
    if (key == "F") return {std::move(node), std::move(f), std::move(g), std::move(h)};
    if (key == "H") return {std::move(node), std::move(h), std::move(g)};
    return {std::move(node), std::move(g)};
}

void showOpenRows(Kit& kit, const Timeline& timeline, Focus& focus, Camera& camera) {
    const Run& run = timeline.run();
    const std::string_view key = run.algorithm().sortKey();
    const std::size_t count = timeline.replay().openCount();
    if (count == 0) return hint(kit, "It is empty.");

    const auto showEntry = [&](std::size_t index) {
        const Rect row = kit.row(24);
        if (!ImGui::IsItemVisible()) return;
        const Touch touch = kit.touch("Open " + std::to_string(index + 1), row);
        const SearchEvent& event = *timeline.replay().latest(timeline.openList()[index].node);
        const NodeId node = run.nodeOf(event.node);
        if (touch.hovered) focus.hovered = node;
        if (touch.clicked) pinNode(run, node, focus, camera);
        if (touch.hovered || focus.pinned == node) {
            kit.fill(row, kit.theme().accent.wash, 4);
        } else if (index % 2 == 0) {
            kit.fill(row, kit.theme().field, 4);
        }
        const auto number = [&](Cost cost) {
            return numberText(run.value(cost), run.value(cost) < 10'000 ? 2 : 0);
        };
        showColumns(kit, row,
                    columnsFor(key, run.space().shortName(node), number(run.keyOf(event)),
                               number(event.g), number(event.h)),
                    false);
    };
    // The header scrolls with the rows, so that the scroll bar moves both aside alike.
    const double rows = std::max(3.0, std::floor((Kit::rest().height - kit.px(4)) / kit.px(24)));
    Kit::scroller("open list", Kit::pixelRow(rows * kit.px(24)), [&] {
        showColumns(kit, kit.row(24),
                    columnsFor(key, capitalized(run.space().noun()), "F", "G", "H"), true);
        const std::size_t listed = timeline.openList().size();
        for (std::size_t i = 0; i < listed; ++i) showEntry(i);
        if (count > listed)
            kit.text(kit.row(24), "and " + countText(count - listed) + " more",
                     kit.muted(TextKind::Small, Align::Center));
    });
}

}  // namespace

void pinNode(const Run& run, NodeId node, Focus& focus, Camera& camera) {
    focus.pinned = node;
    // A navmesh may be seen from any angle, so its positions are not the camera's.
    if (run.space().capabilities().coordinates) camera.reveal(run.position(node));
}

void showOpenList(Kit& kit, const Timeline* timeline, Focus& focus, Camera& camera) {
    if (timeline == nullptr) return;
    const Run& run = timeline->run();
    const bool twoWay = run.algorithm().bothEnds;
    const char* turn = timeline->backwardIsNext() ? " · the goal's turn" : " · the start's turn";
    heading(kit, (twoWay ? "Open lists · " : "Open list · ") +
                     countText(timeline->replay().openCount()) + (twoWay ? turn : ""));
    showOpenRows(kit, *timeline, focus, camera);
}

}  // namespace astarlab
