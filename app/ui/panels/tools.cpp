// The tool buttons and the brush's size.
#include <array>
#include <cmath>
#include <string>

#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"

namespace astarlab {
namespace {

struct ToolButton {
    Action action;
    icon::Icon picture;
    std::string_view help;
};

constexpr std::array<ToolButton, 8> mapTools = {{
    {Action::Pointer, icon::pointer, "Hover to inspect a cell, click to pin it, and drag to pan."},
    {Action::Brush, icon::brush, "Paints the chosen terrain."},
    {Action::Eraser, icon::eraser, "A drag with the right button erases too."},
    {Action::Line, icon::line, "Drag from one end to the other."},
    {Action::Rectangle, icon::rectangle, "Hold Shift for the outline alone."},
    {Action::Fill, icon::fill, "Repaints a whole patch of one terrain."},
    {Action::Select, icon::select, "Drag the selection to move it, or with Shift to copy it."},
    {Action::Raise, icon::hill,
     "With the right button or Shift it digs. Steep ground is not walkable."},
}};

constexpr std::array<ToolButton, 2> routeTools = {{
    {Action::PinRoute, icon::pin, "Drag from its start to its goal. The pointer then bends it."},
    {Action::SketchRoute, icon::sketch,
     "Draw where a unit should go. From a route's start, it redraws that route."},
}};

constexpr std::array<ToolButton, 4> crowdTools = {{
    {Action::PlaceUnit, icon::unit, "Click, or drag for a row. The right button sends them."},
    {Action::PlaceDoor, icon::door, "Drag across a gap. A click of the pointer opens it."},
    {Action::PlaceBox, icon::box, "Drag from one end of its way to the other."},
    {Action::PlaceDisc, icon::disc, "Drag from one end of its way to the other."},
}};

constexpr std::array<ToolButton, 2> endTools = {{
    {Action::PlaceStart, icon::start, "It can also be dragged with any tool."},
    {Action::PlaceGoal, icon::goal, "It can also be dragged with any tool."},
}};

}  // namespace

void showTools(Kit& kit, const Commands& commands, Toolbox& toolbox, Tab workspace) {
    heading(kit, "Tools");
    Rect row;
    const double pitch = std::floor((Kit::rest().width + kit.px(4)) / 5);
    std::span<const ToolButton> own = workspace == Tab::Terrain ? routeTools : endTools;
    if (workspace == Tab::Agents) own = crowdTools;
    for (std::size_t i = 0; i < mapTools.size() + own.size(); ++i) {
        ToolButton tool = i < mapTools.size() ? mapTools[i] : own[i - mapTools.size()];
        if (i == 0 && workspace == Tab::Agents)
            tool.help = "Selects units and sends them. The middle button or Ctrl pans.";
        if (i % 5 == 0) row = kit.row(38);
        const Rect place = {cutLeft(row, pitch).x, row.y, pitch - kit.px(4), kit.px(34)};
        actionButton(kit, commands, tool.action, place,
                     {.label = tool.picture, .tooltip = tool.help});
    }
    row = kit.row(28);
    kit.text(cutLeft(row, kit.px(62)), "Brush " + std::to_string(toolbox.brushSize),
             kit.muted(TextKind::Small));
    // Squared, so that the small sizes, which are the most used, are easy to hit.
    constexpr double span = Toolbox::largestBrush - 1;
    if (const auto share =
            slider(kit, "Brush size", row, std::sqrt((toolbox.brushSize - 1) / span))) {
        toolbox.brushSize = 1 + static_cast<int>(std::lround(*share * *share * span));
    }
}

void showGraphTools(Kit& kit, const Commands& commands) {
    heading(kit, "Graph");
    constexpr std::array<std::pair<Action, std::string_view>, 6> tools = {
        {{Action::Pointer, "Move and edit"},
         {Action::Brush, "Add a node"},
         {Action::Line, "Draw an edge"},
         {Action::Eraser, "Remove"},
         {Action::PlaceStart, "Choose the start"},
         {Action::PlaceGoal, "Choose the goal"}}};
    for (const auto& [action, label] : tools) {
        actionButton(kit, commands, action, kit.row(28), {.label = label});
        kit.row(4);
    }
    paragraph(kit, "Click a node for its name and H, or an edge for its cost.",
              kit.muted(TextKind::Small));
}

void showModelTools(Kit& kit, const Commands& commands) {
    heading(kit, "Level");
    for (const auto& [action, label] : {std::pair(Action::Pointer, "Look and inspect"),
                                        {Action::PlaceStart, "Place the start"},
                                        {Action::PlaceGoal, "Place the goal"}}) {
        actionButton(kit, commands, action, kit.row(28), {.label = label});
        kit.row(4);
    }
    paragraph(kit, "In 3D, drag to orbit. The right button pans, and the wheel zooms.",
              kit.muted(TextKind::Small));
}

}  // namespace astarlab
