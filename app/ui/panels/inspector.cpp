// One node's arithmetic and history.
#include <algorithm>

#include "analysis/kinds/mesh_problem.hpp"
#include "explain/inspection.hpp"
#include "scene/text.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"
#include "views/space_view.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

/// Returns whether it was unpinned.
bool showReport(Kit& kit, const std::string& title, const NodeReport& report, Player& player,
                bool pinned) {
    heading(kit, title + (report.state.empty() ? "" : " · " + report.state));
    const Rect corner = {Kit::rest().right() - kit.px(22), Kit::rest().y - kit.px(24), kit.px(22),
                         kit.px(22)};
    const bool unpinned = pinned && button(kit, "Unpin", corner,
                                           {icon::pin, Emphasis::Selected, true, "Unpin (Escape)"});

    const bool fits = kit.textWidth(report.headline, TextKind::Large) <= Kit::rest().width;
    paragraph(kit, report.headline, {fits ? TextKind::Large : TextKind::Bold});
    kit.row(2);
    for (const std::string& detail : report.details) hint(kit, detail);
    for (const HistoryLine& line : report.history) {
        const Rect row =
            Kit::pixelRow(kit.paragraphHeight(line.text, Kit::rest().width, TextKind::Small));
        const Touch touch = kit.touch(line.text, row);
        kit.paragraph(row, line.text,
                      {TextKind::Small, touch.hovered ? kit.theme().text : kit.theme().accent.ink});
        if (touch.clicked) player.seek(line.step);
    }
    return unpinned;
}

}  // namespace

std::optional<NodeId> inspectedNode(const Timeline* timeline, const Focus& focus) {
    for (const std::optional<NodeId>& node : {focus.hovered, focus.pinned}) {
        if (node && (timeline == nullptr || *node < timeline->run().space().size())) return node;
    }
    return timeline != nullptr ? timeline->currentNode() : std::nullopt;
}

void showInspector(Kit& kit, const Scene& scene, Player& player, Focus& focus) {
    const Rect room = Kit::rest();
    const Timeline* timeline = player.timeline();
    const std::optional<NodeId> node = inspectedNode(timeline, focus);
    const auto inspected = [&](const std::string& title, const NodeReport& report) {
        if (showReport(kit, title, report, player, node == focus.pinned)) focus.pinned.reset();
    };
    const auto center = node ? spaceViewOf(scene).centerOf(scene, *node) : std::nullopt;
    if (node && timeline != nullptr) {
        const Run& run = timeline->run();
        const SpaceView& view =
            run.as<MeshProblem>() != nullptr ? meshView() : spaceViewOf(run.scene());
        inspected(view.title(run.scene(), *node), inspect(*timeline, *node));
    } else if (center && has(scene, &Capabilities::cells)) {
        inspected(spaceViewOf(scene).title(scene, *node),
                  inspectTerrain(scene.grid.terrainAt(cellAt(scene.grid.layout(), *center)),
                                 "Not searched"));
    } else {
        heading(kit, timeline != nullptr ? timeline->run().space().noun() : "Inspector");
        hint(kit, "Point at one to see how its G was found.");
    }
    // The usual report fits this height, so the open list stays still while the pointer moves.
    // Where that would leave the list no rows, it moves instead.
    if (room.height >= kit.px(142 + 135))
        Kit::pixelRow(std::max(0.0, room.y + kit.px(142) - Kit::rest().y));
}

}  // namespace astarlab
