#include "ui/panels/top_bar.hpp"

#include <fmt/format.h>

#include <cmath>

#include "formats/file_text.hpp"
#include "scene/text.hpp"
#include "skirmish/battle.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/imgui_bridge.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "views/space_view.hpp"

namespace astarlab {
namespace {

void listRecentFiles(Kit& kit, const TopBar& bar) {
    if (bar.recentFiles.empty()) return;
    menuRule(kit);
    Rect title = kit.row(22);
    cutLeft(title, kit.px(26));
    kit.text(title, "RECENT", kit.muted(TextKind::Heading));
    for (const std::filesystem::path& path : bar.recentFiles) {
        ImGui::PushID(pathText(path).c_str());  // two may have one name
        if (menuItem(kit, {.label = pathText(path.filename()), .tooltip = pathText(path)}))
            bar.openFile(path);
        ImGui::PopID();
    }
}

void listActions(Kit& kit, const TopBar& bar, ActionGroup group) {
    for (const ActionInfo& info : actionTable()) {
        if (info.group != group) continue;
        if (info.action == Action::Quit) listRecentFiles(kit, bar);
        if (info.startsSection) menuRule(kit);
        std::string label(info.label);
        if (bar.commands.enabled(info.action)) {
            if (info.action == Action::Undo) label += " " + bar.document.undoName();
            if (info.action == Action::Redo) label += " " + bar.document.redoName();
        }
        if (menuItem(kit, {.label = label,
                           .hint = shortcutText(info.action),
                           .enabled = bar.commands.enabled(info.action),
                           .checked = bar.commands.checked(info.action)})) {
            bar.commands.run(info.action);
        }
    }
}

std::size_t topicOf(const Scene& scene) {
    if (battleOf(scene).exists()) return 3;
    if (!crowdOf(scene).units.empty()) return 2;
    const bool hasLevelRules = !scene.profiles.empty() || !scene.grid.links().empty() ||
                               scene.settings.search.moves.size > 1;
    return scene.model || !scene.workspace.empty() || !scene.routes.empty() || hasLevelRules ? 1
                                                                                             : 0;
}

void listExamples(Kit& kit, const TopBar& bar) {
    constexpr std::array titles = {"SEARCH", "TERRAIN AND NAVMESH", "AGENTS", "SKIRMISH"};
    std::array<std::vector<const Example*>, titles.size()> groups;
    for (const Example& example : bar.examples) groups[topicOf(example.scene)].push_back(&example);
    // Two groups side by side, and two more below them.
    for (const std::size_t left : {0, 2}) {
        for (std::size_t line = 0; line <= std::max(groups[left].size(), groups[left + 1].size());
             ++line) {
            Rect row = kit.row(line == 0 ? 30 : 26);
            const double half = std::floor(row.width / 2);
            for (const std::size_t group : {left, left + 1}) {
                const Rect cell = cutLeft(row, half);
                const Rect label = centered(cell, half - kit.px(20), cell.height);
                if (line == 0) kit.text(label, titles[group], kit.muted(TextKind::Heading));
                if (line == 0 || line > groups[group].size()) continue;
                const Example& example = *groups[group][line - 1];
                const std::string& title =
                    example.scene.title.empty() ? example.name : example.scene.title;
                const Touch touch = kit.touch(title, cell);
                if (touch.hovered) kit.fill(cell, kit.theme().fieldHovered, 5);
                kit.text(label, title);
                if (!touch.clicked) continue;
                closePopup();
                bar.openExample(example);
            }
        }
    }
    if (bar.examples.empty()) menuItem(kit, {.label = "None were found", .enabled = false});
}

class MenuStrip {
public:
    MenuStrip(Kit& kit, Rect& room, double squeeze) : kit_(kit), room_(room), squeeze_(squeeze) {
        for (const char* name : {"File", "Edit", "View", "Run", "Examples", "Help"})
            anyOpen_ = anyOpen_ || ImGui::IsPopupOpen(name);
    }

    void add(std::string_view title, const Kit::Contents& contents) {
        const std::string name(title);
        const Rect rect = cutLeft(room_, buttonWidth(kit_, title) - squeeze_);
        const bool open = ImGui::IsPopupOpen(name.c_str());
        const bool clicked =
            button(kit_, title, rect, {.emphasis = open ? Emphasis::Usual : Emphasis::Quiet});
        // While one menu is open, pointing at another is enough.
        if (clicked || (anyOpen_ && !open && rect.contains(fromImGui(ImGui::GetMousePos()))))
            openPopup(name.c_str());
        popup(kit_, name.c_str(), rect, title == "Examples" ? 540 : 280, contents);
    }

private:
    Kit& kit_;
    Rect& room_;
    double squeeze_;
    bool anyOpen_ = false;
};

void showQuickButtons(Kit& kit, Rect& room, const Commands& commands) {
    const auto add = [&](Action action, icon::Icon picture) {
        actionButton(kit, commands, action, cutRight(room, kit.px(30)), {picture, Emphasis::Quiet});
    };
    const bool roomy = room.width > kit.px(400);  // else the file's name needs it more
    add(Action::Fit, icon::fit);
    if (roomy) add(Action::ZoomIn, icon::zoomIn);
    if (roomy) add(Action::ZoomOut, icon::zoomOut);
    cutRight(room, kit.px(8));
    add(Action::Redo, icon::redo);
    add(Action::Undo, icon::undo);
}

}  // namespace

void showTopBar(Kit& kit, Rect rect, const TopBar& bar) {
    kit.fill(cutBottom(rect, 1), kit.theme().border);
    Rect room = centered(rect, rect.width - kit.px(32), kit.px(30));
    // In a narrow window the title bar alone has the program's name.
    const double squeeze = kit.px(rect.width < kit.px(1400) ? 9 : 2);
    if (rect.width >= kit.px(1400))
        kit.text(cutLeft(room, kit.px(66)), "A* Lab", {TextKind::Large});
    MenuStrip menus(kit, room, squeeze);
    using enum ActionGroup;
    for (const ActionGroup group : {File, Edit, View, Run, Help}) {
        if (group == Help) menus.add("Examples", [&] { listExamples(kit, bar); });
        menus.add(nameOf(group), [&] { listActions(kit, bar, group); });
    }

    kit.fill(centered(cutLeft(room, kit.px(28)), 1, kit.px(22)), kit.theme().border);
    for (const TabButton& tab : bar.tabs) {
        // A tab has no tooltip, which would lie over the banner of the workspace that it opens.
        if (button(kit, tab.name, cutLeft(room, buttonWidth(kit, tab.name) - squeeze),
                   {.emphasis = tab.selected ? Emphasis::Selected : Emphasis::Quiet,
                    .enabled = tab.enabled}))
            tab.show();
        cutLeft(room, kit.px(2));
    }
    cutLeft(room, kit.px(16));

    showQuickButtons(kit, room, bar.commands);
    cutRight(room, kit.px(16));
    const Scene& scene = bar.document.scene();
    const std::string facts = fmt::format("{} · {}", bar.document.modified() ? " (edited)" : "",
                                          spaceViewOf(scene).sizeText(scene));
    const Look look = kit.muted(TextKind::Small, Align::Right);
    kit.text(cutRight(room, std::ceil(kit.textWidth(facts, look.kind))), facts, look);
    kit.text(room, bar.fileName, look);
}

}  // namespace astarlab
