// The tool buttons, the brush's size and the layer switches.
#include <array>
#include <cmath>
#include <string>

#include "base/random.hpp"
#include "space/puzzle/puzzle_space.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"
#include "views/graph/graph_edits.hpp"

namespace astarlab {

std::vector<ToolButton> mapToolsAnd(std::initializer_list<ToolButton> own) {
    std::vector<ToolButton> tools = {
        {Tool::Pointer, icon::pointer,
         "Hover to inspect a cell, click to pin it, and drag to pan."},
        {Tool::Brush, icon::brush, "Paints the chosen terrain."},
        {Tool::Eraser, icon::eraser, "A drag with the right button erases too."},
        {Tool::Line, icon::line, "Drag from one end to the other."},
        {Tool::Rectangle, icon::rectangle, "Hold Shift for the outline alone."},
        {Tool::Fill, icon::fill, "Repaints a whole patch of one terrain."},
        {Tool::Select, icon::select, "Drag the selection to move it, or with Shift to copy it."},
        {Tool::Raise, icon::hill,
         "With the right button or Shift it digs. Steep ground is not walkable."},
        {Tool::OneWay, icon::oneWay, "Paints a ledge or a conveyor."},
        {Tool::Link, icon::link,
         "A teleporter, a ladder or a jump. Drag from one end to the other."},
        {Tool::CostBrush, icon::costBrush,
         "Adds a cost with a soft edge, on top of the terrain's. The right button erases it."},
    };
    tools.insert(tools.end(), own);
    return tools;
}

Action actionOf(Tool tool) {
    // The two lists are in the same order.
    return static_cast<Action>(static_cast<int>(Action::Pointer) + static_cast<int>(tool));
}

void showTools(Kit& kit, const Commands& commands, Toolbox& toolbox,
               const std::vector<ToolButton>& tools) {
    heading(kit, "Tools");
    Rect row;
    const double pitch = std::floor((Kit::rest().width + kit.px(4)) / 5);
    for (std::size_t i = 0; i < tools.size(); ++i) {
        if (i % 5 == 0) row = kit.row(38);
        const Rect place = {cutLeft(row, pitch).x, row.y, pitch - kit.px(4), kit.px(34)};
        actionButton(kit, commands, actionOf(tools[i].tool), place,
                     {.label = tools[i].picture, .tooltip = tools[i].help});
    }
    if (toolbox.tool == Tool::Link) return;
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

void showGraphTools(Kit& kit, const Commands& commands, Document& document, Prompts& prompts) {
    heading(kit, "Graph");
    Graph graph = *document.scene().graph;
    const auto typedInto = [&](const std::string& label, std::span<const NodeId> nodes) {
        std::string names;
        for (const NodeId node : nodes)
            names += (names.empty() ? "" : ", ") + graph.nodes()[node].name;
        Rect row = kit.row(28);
        kit.text(cutLeft(row, kit.px(46)), label, kit.muted());
        kit.row(4);
        return valueField(kit, label + " node", row, names);
    };
    prompts.attempt([&] {
        if (const auto typed =
                typedInto("Start", {graph.start ? &*graph.start : nullptr, graph.start ? 1U : 0U}))
            graph.start = nodesNamed(graph, *typed, 1).front();
    });
    prompts.attempt([&] {
        if (const auto typed = typedInto("Goal", graph.goals))
            graph.goals = nodesNamed(graph, *typed, maxGoals);
    });
    if (graph != document.scene().graph)
        document.apply("choosing the start and the goal",
                       [&](Scene& scene) { scene.graph = graph; });
    constexpr std::array<std::pair<Action, std::string_view>, 5> tools = {
        {{Action::Pointer, "Move and edit"},
         {Action::Eraser, "Remove"},
         {Action::PlaceStart, "Choose the start"},
         {Action::PlaceGoal, "Choose the goal"},
         {Action::EditGraphTable, "Edit as a table…"}}};
    for (const auto& [action, label] : tools) {
        actionButton(kit, commands, action, kit.row(28),
                     {.label = label,
                      .tooltip = action == Action::PlaceGoal
                                     ? "With Shift, a click adds a goal or removes one."
                                     : ""});
        kit.row(4);
    }
    hint(kit,
         "Double-click to add a node. Drop one node on another to join them. Click a node or an "
         "edge, and type.");
}

void showPuzzleTools(Kit& kit, Document& document, Prompts& prompts) {
    heading(kit, "Puzzle");
    Puzzle puzzle = *document.scene().puzzle;
    for (const auto& [name, board] : {std::pair("Start", &puzzle.start), {"Goal", &puzzle.goal}}) {
        Rect row = kit.row(28);
        kit.text(cutLeft(row, kit.px(46)), name, kit.muted());
        if (const auto typed = valueField(kit, std::string(name) + " board", row, board->text()))
            prompts.attempt([&, edited = board] { *edited = Board::parse(*typed); });
        kit.row(4);
    }
    if (button(kit, "Shuffle", kit.row(28),
               {.tooltip = "Makes forty random moves from the goal."})) {
        Random random(puzzle.start.node());
        puzzle.start = puzzle.goal;
        for (int moves = 0; moves < 40; ++moves) {
            const std::vector<Link> links = PuzzleSpace().edgesFrom(puzzle.start.node(), noNode);
            puzzle.start = Board::ofNode(links[random.below(static_cast<int>(links.size()))].node);
        }
    }
    kit.row(4);
    hint(kit, "Type a board row by row, with 0 for the gap.");
    if (puzzle != document.scene().puzzle)
        document.apply("changing the puzzle", [&](Scene& scene) { scene.puzzle = puzzle; });
}

void showModelTools(Kit& kit, const Commands& commands) {
    heading(kit, "Level");
    for (const auto& [action, label] : {std::pair(Action::Pointer, "Look and inspect"),
                                        {Action::PlaceStart, "Place the start"},
                                        {Action::PlaceGoal, "Place the goal"}}) {
        actionButton(kit, commands, action, kit.row(28), {.label = label});
        kit.row(4);
    }
    hint(kit, "In 3D, drag to orbit. The right button pans, and the wheel zooms.");
}

void showLayerSwitches(Kit& kit, ViewOptions& options, std::initializer_list<Layer> layers) {
    for (const Layer& layer : layers) {
        const Rect row = kit.row(26);
        if (bool on = options.shows(layer); checkbox(kit, layer.label, row, on))
            options.set(layer, on);
        kit.tooltip(row, layer.tip);
    }
}

}  // namespace astarlab
