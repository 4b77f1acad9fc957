// The table of the frontier and the explored set, as far as the timeline has come.
#include <algorithm>
#include <array>

#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/teaching_panels.hpp"

namespace astarlab {

std::optional<std::size_t> showFrontierTable(Kit& kit, Rect rect, const Timeline& timeline) {
    const TextTable& table = timeline.frontierTable();
    kit.fill(rect, kit.theme().panel, 8);
    rect = rect.inset(kit.px(8));
    const double gap = kit.px(8);
    std::vector<double> widths = {kit.px(36),
                                  std::clamp(rect.width * 0.17, kit.px(70), kit.px(110)), 0};
    // In a narrow table, the frontier needs the room of the last column.
    if (table.front().size() > 3 && rect.width >= kit.px(340))
        widths.push_back(timeline.run().isTree() ? kit.px(64)
                                                 : std::max(kit.px(88), rect.width * 0.24));
    widths[2] =
        rect.width - kit.px(14) - widths[0] - widths[1] - (widths.size() > 3 ? widths[3] : 0);
    // A frontier that would wrap much is easier to read with each entry on a line of its own.
    const auto laidOut = [&](std::vector<std::string> row) {
        if (kit.paragraphHeight(row[2], widths[2] - gap, TextKind::Small) >
            2 * kit.lineHeight(TextKind::Small)) {
            for (std::size_t at = row[2].find("); "); at != std::string::npos;
                 at = row[2].find("); ", at))
                row[2].replace(at, 3, ")\n");
        }
        return row;
    };
    const auto heightOf = [&](const std::vector<std::string>& row) {
        double height = 0;
        for (std::size_t i = 0; i < widths.size(); ++i)
            height =
                std::max(height, kit.paragraphHeight(row[i], widths[i] - gap, TextKind::Small));
        return height + gap;
    };
    Rect header = cutTop(rect, kit.px(24));
    for (std::size_t i = 0; i < widths.size(); ++i)
        kit.text(cutLeft(header, widths[i]), table.front()[i], kit.muted(TextKind::Heading));

    std::optional<std::size_t> clicked;
    // A step has its row once all of its neighbours have been looked at.
    const bool isUnderWay = timeline.neighbors().size() < timeline.allNeighbors().size();
    const std::size_t shown =
        std::min(table.size(), std::min(timeline.step(), timeline.run().recording().steps()) +
                                   (isUnderWay ? 1 : 2));
    Kit::scroller("frontier", rect, [&] {
        for (std::size_t i = 1; i < shown; ++i) {
            const std::vector<std::string> fields = laidOut(table[i]);
            Rect row = Kit::pixelRow(heightOf(fields));
            if (!ImGui::IsItemVisible()) continue;
            if (kit.touch("Frontier " + table[i][0], row).clicked) clicked = i - 1;
            if (i == timeline.step() + 1 || i % 2 == 1)
                kit.fill(row,
                         i == timeline.step() + 1 ? kit.theme().accent.wash : kit.theme().field, 4);
            for (std::size_t column = 0; column < widths.size(); ++column)
                kit.paragraph(cutLeft(row, widths[column]).inset(gap / 2), fields[column],
                              {TextKind::Small});
        }
        if (shown == table.size() && timeline.run().recording().steps() + 2 > table.size())
            hint(kit, "The table ends here, and the search goes on.");
        // It follows the timeline, and can be scrolled while that stands still.
        ImGuiStorage& kept = *ImGui::GetStateStorage();
        const ImGuiID key = ImGui::GetID("rows");
        if (kept.GetInt(key) != static_cast<int>(shown)) ImGui::SetScrollHereY(1);
        kept.SetInt(key, static_cast<int>(shown));
    });
    return clicked;
}

}  // namespace astarlab
