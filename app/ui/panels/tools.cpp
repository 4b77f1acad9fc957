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

constexpr std::array<ToolButton, 8> toolButtons = {{
    {Action::Pointer, icon::pointer, "Hover to inspect a cell, click to pin it, and drag to pan."},
    {Action::Brush, icon::brush, "Paints the chosen terrain."},
    {Action::Eraser, icon::eraser, "A drag with the right button erases too."},
    {Action::Line, icon::line, "Drag from one end to the other."},
    {Action::Rectangle, icon::rectangle, "Hold Shift for the outline alone."},
    {Action::Fill, icon::fill, "Repaints a whole patch of one terrain."},
    {Action::PlaceStart, icon::start, "It can also be dragged with any tool."},
    {Action::PlaceGoal, icon::goal, "It can also be dragged with any tool."},
}};

}  // namespace

void showTools(Kit& kit, const Commands& commands, Toolbox& toolbox) {
    heading(kit, "Tools");
    Rect row;
    const double pitch = std::floor((Kit::rest().width + kit.px(5)) / 4);
    for (std::size_t i = 0; i < toolButtons.size(); ++i) {
        if (i % 4 == 0) row = kit.row(41);
        const Rect place = {cutLeft(row, pitch).x, row.y, pitch - kit.px(5), kit.px(36)};
        actionButton(kit, commands, toolButtons[i].action, place,
                     {.label = toolButtons[i].picture, .tooltip = toolButtons[i].help});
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

}  // namespace astarlab
