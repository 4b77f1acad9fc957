// The open list, in the order in which it will be taken.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "explain/open_list_table.hpp"
#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"

namespace astarlab {
namespace {

/// The node, then the number that is sorted by, then the others.
using Columns = std::vector<std::string>;

constexpr double entryHeight = 22;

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

void showOpenRows(Kit& kit, const Timeline& timeline, Focus& focus, Camera& camera) {
    const Run& run = timeline.run();
    const std::size_t count = timeline.replay().openCount();
    if (count == 0) return hint(kit, "It is empty.");

    const auto showEntry = [&](std::size_t index) {
        const Rect row = kit.row(entryHeight);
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
        showColumns(kit, row, openListRow(run, event), false);
    };
    // The header scrolls with the rows, so that the scroll bar moves both aside alike.
    const double rows =
        std::max(3.0, std::floor((Kit::rest().height - kit.px(4)) / kit.px(entryHeight)));
    Kit::scroller("open list", Kit::pixelRow(rows * kit.px(entryHeight)), [&] {
        showColumns(kit, kit.row(entryHeight), openListHeader(run), true);
        const std::size_t listed = timeline.openList().size();
        for (std::size_t i = 0; i < listed; ++i) showEntry(i);
        if (count > listed)
            kit.text(kit.row(entryHeight), "and " + countText(count - listed) + " more",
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
    heading(kit, openListTitle(*timeline));
    showOpenRows(kit, *timeline, focus, camera);
}

}  // namespace astarlab
