// Every key and mouse gesture on one page.
#include <array>
#include <utility>

#include "ui/actions.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 7> mouseGestures = {{
    {"Zoom at the pointer", "Wheel"},
    {"Pan", "Middle or Ctrl+drag"},
    {"Erase", "Right-drag"},
    {"Move the start or goal", "Drag it"},
    {"Pin a cell", "Click with the pointer"},
    {"Outline a rectangle", "Shift+drag"},
    {"Cancel a drag, or unpin", "Escape"},
}};

void addTitle(Kit& kit, Rect& column, std::string_view title) {
    kit.text(cutTop(column, kit.px(26)), title, {TextKind::Bold, kit.theme().accent.ink});
}

void addLine(Kit& kit, Rect& column, std::string_view what, std::string_view how) {
    Rect row = cutTop(column, kit.px(22));
    kit.text(cutRight(row, std::ceil(kit.textWidth(how, TextKind::Small))), how,
             kit.muted(TextKind::Small));
    kit.text(row, what, {TextKind::Small});
}

void addGroup(Kit& kit, Rect& column, ActionGroup group,
              std::span<const std::string_view> numbered = {}) {
    addTitle(kit, column, nameOf(group));
    for (std::size_t i = 0; i < numbered.size(); ++i)
        addLine(kit, column, numbered[i], std::to_string(i + 1));
    for (const ActionInfo& info : actionTable()) {
        if (info.group == group && !info.shortcuts.empty())
            addLine(kit, column, info.label, shortcutText(info.action));
    }
    cutTop(column, kit.px(10));
}

void showColumns(Kit& kit, std::span<const std::string_view> workspaces) {
    const Rect page = Kit::rest();
    const double pitch = std::floor((page.width + kit.px(36)) / 3);
    std::array<Rect, 3> columns;
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i] = {page.x + pitch * static_cast<double>(i), page.y, pitch - kit.px(36), 0};

    addGroup(kit, columns[0], ActionGroup::Run);
    addGroup(kit, columns[0], ActionGroup::Edit);
    addGroup(kit, columns[0], ActionGroup::File);
    addGroup(kit, columns[1], ActionGroup::Tools);
    addTitle(kit, columns[1], "Mouse");
    for (const auto& [what, how] : mouseGestures) addLine(kit, columns[1], what, how);
    addGroup(kit, columns[2], ActionGroup::View);
    addGroup(kit, columns[2], ActionGroup::Workspaces, workspaces);
    addGroup(kit, columns[2], ActionGroup::Help);
    Kit::pixelRow(std::max({columns[0].y, columns[1].y, columns[2].y}) - page.y);
}

}  // namespace

Dialog shortcutSheet(std::vector<std::string_view> workspaces) {
    auto show = [workspaces = std::move(workspaces)](Kit& kit) {
        showColumns(kit, workspaces);
        return !dialogButtons(kit, std::array<std::string_view, 1>{"Close"});
    };
    return {"Shortcuts", 900, std::move(show)};
}

}  // namespace astarlab
