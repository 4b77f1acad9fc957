#include "ui/actions.hpp"

#include <algorithm>
#include <cctype>

namespace astarlab {
namespace {

Shortcut plain(Key key) {
    return {key, {}};
}
Shortcut plain(unsigned char key) {
    return plain(Key{key});
}
Shortcut shift(Key key) {
    return {key, {.shift = true}};
}
Shortcut control(unsigned char key) {
    return {Key{key}, {.control = true}};
}
Shortcut controlShift(unsigned char key) {
    return {Key{key}, {.control = true, .shift = true}};
}

std::string keyText(Key key) {
    switch (key) {
        case Key::Left: return "←";
        case Key::Right: return "→";
        case Key::Up: return "↑";
        case Key::Down: return "↓";
        case Key::Home: return "Home";
        case Key::End: return "End";
        case Key::Space: return "Space";
        case Key::F1: return "F1";
        case Key::F5: return "F5";
        case Key::PageUp: return "Page Up";
        case Key::PageDown: return "Page Down";
        case Key::Delete: return "Delete";
        default: return {static_cast<char>(std::toupper(static_cast<int>(key)))};
    }
}

constexpr bool section = true;

std::vector<ActionInfo> documentActions() {
    using enum ActionGroup;
    return {
        {Action::New, File, "New…", {control('n')}},
        {Action::NewGraph, File, "New graph", {}},
        {Action::Open, File, "Open…", {control('o')}},
        {Action::OpenNodeTable, File, "Add positions or H from a table…", {}, Maps::Graph},
        {Action::ReloadLevel, File, "Reload the level", {}},
        {Action::Save, File, "Save", {control('s')}, Maps::Any, section},
        {Action::SaveAs, File, "Save as…", {controlShift('s')}},
        {Action::Share, File, "Share as a web page…", {}},
        {Action::ExportPicture, File, "Export picture…", {control('e')}},
        {Action::ExportAnimation, File, "Export animation…", {}},
        {Action::ExportTrace, File, "Export the steps…", {}},
        {Action::ExportWeights, File, "Export weights…", {}, Maps::Grid},
        {Action::ExportCpp, File, "Export as C++…", {}, Maps::Grid},
        {Action::SavePage, File, "Save this view as a lesson page…", {}, Maps::Any, section},
        {Action::Worksheet, File, "Make a worksheet…", {}},
        {Action::CheckLog,
         File,
         "Open my program's output…",
         {control('l')},
         Maps::GridOrGraph,
         section},
        {Action::TestProgram, File, "Test my program…", {}},
        {Action::Quit, File, "Quit", {control('q')}, Maps::Any, section},

        {Action::Undo, Edit, "Undo", {control('z')}},
        {Action::Redo, Edit, "Redo", {control('y'), controlShift('z')}},
        {Action::Cut, Edit, "Cut", {control('x')}, Maps::Any, section},
        {Action::Copy, Edit, "Copy", {control('c')}},
        {Action::Paste, Edit, "Paste a map or a graph", {control('v')}},
        {Action::EditGraphTable, Edit, "Edit the graph as a table…", {control('t')}, Maps::Graph},
        {Action::ClearRegion,
         Edit,
         "Clear the selection",
         {plain(Key::Delete), plain(Key::Backspace)}},
        {Action::SelectUnits, Edit, "Select all units", {control('a')}},
        {Action::Generate, Edit, "Generate map…", {control('g')}, Maps::Any, section},
        {Action::Resize, Edit, "Resize map…", {control('r')}, Maps::Grid},
        {Action::ChooseResolution, Edit, "Resolution…", {}, Maps::Grid},
        {Action::HeightImage, Edit, "Heights from an image…", {}, Maps::Grid},
        {Action::Flatten, Edit, "Flatten the hills", {}},
        {Action::CostImage, Edit, "Extra costs from an image…", {}, Maps::Grid},
        {Action::ClearCosts, Edit, "Remove the extra costs", {}},
        {Action::Clear, Edit, "Clear map", {}, Maps::Grid},
        {Action::Describe, Edit, "Title and note…", {}, Maps::Any, section},

        {Action::ZoomIn, View, "Zoom in", {plain('+'), plain('='), shift(Key{'='})}},
        {Action::ZoomOut, View, "Zoom out", {plain('-')}},
        {Action::Fit, View, "Fit the map", {plain('0')}},
        {Action::View3d, View, "3D view", {plain('t')}, Maps::GridOrModel},
        {Action::Present,
         View,
         "Presenter mode",
         {plain(Key::F5), shift(Key::F5)},
         Maps::Any,
         section},
        {Action::LevelArt, View, "Level art", {plain('a')}, Maps::Any, section},
        {Action::DarkTheme, View, "Dark theme", {control('d')}},
        {Action::LargerText,
         View,
         "Larger interface",
         {control('='), control('+'), controlShift('=')},
         Maps::Any,
         section},
        {Action::SmallerText, View, "Smaller interface", {control('-')}},
        {Action::UsualText, View, "Default interface size", {control('0')}},
    };
}

std::vector<ActionInfo> workActions() {
    using enum ActionGroup;
    return {
        {Action::Play, Run, "Play or pause", {plain(Key::Space)}},
        {Action::StepForward, Run, "Step forward", {plain(Key::Right)}},
        {Action::StepBack, Run, "Step back", {plain(Key::Left)}},
        {Action::ToStart, Run, "To the beginning", {plain(Key::Home)}},
        {Action::ToEnd, Run, "To the end", {plain(Key::End)}},
        {Action::NeighborForward, Run, "Next neighbour", {shift(Key::Right)}, Maps::Any, section},
        {Action::NeighborBack, Run, "Previous neighbour", {shift(Key::Left)}},
        {Action::FineSteps, Run, "One neighbour at a time", {plain('n')}},
        {Action::Faster, Run, "Faster", {plain(Key::Up)}, Maps::Any, section},
        {Action::Slower, Run, "Slower", {plain(Key::Down)}},
        {Action::ShowOptimal, Run, "Show the optimal path", {plain('o')}, Maps::Any, section},
        {Action::RacePaths, Run, "Race both paths", {plain('w')}, Maps::Grid},

        {Action::Pointer, Tools, "Pointer", {plain('v')}},
        {Action::Brush, Tools, "Brush", {plain('b')}, Maps::GridOrGraph},
        {Action::Eraser, Tools, "Eraser", {plain('e')}, Maps::GridOrGraph},
        {Action::Line, Tools, "Line", {plain('l')}, Maps::GridOrGraph},
        {Action::Rectangle, Tools, "Rectangle", {plain('r')}, Maps::Grid},
        {Action::Fill, Tools, "Fill", {plain('f')}, Maps::Grid},
        {Action::PlaceStart, Tools, "Place the start", {plain('s')}},
        {Action::PlaceGoal, Tools, "Place the goal", {plain('g')}},
        {Action::Select, Tools, "Select a region", {plain('m')}, Maps::Grid},
        {Action::Raise, Tools, "Raise a hill", {plain('h')}, Maps::Grid},
        {Action::OneWay, Tools, "One-way terrain", {plain('y')}, Maps::Grid},
        {Action::Link, Tools, "Link two cells", {plain('z')}, Maps::Grid},
        {Action::CostBrush, Tools, "Cost brush", {shift(Key{'b'})}, Maps::Grid},
        {Action::PinRoute, Tools, "Pin a route", {plain('p')}, Maps::Grid},
        {Action::SketchRoute, Tools, "Sketch a route", {plain('d')}, Maps::Grid},
        {Action::PlaceUnit, Tools, "Place units", {plain('u')}, Maps::Grid},
        {Action::PlaceDoor, Tools, "Place a door", {plain('j')}, Maps::Grid},
        {Action::PlaceBox, Tools, "Moving box", {plain('x')}, Maps::Grid},
        {Action::PlaceDisc, Tools, "Moving disc", {plain('i')}, Maps::Grid},
        {Action::SmallerBrush, Tools, "Smaller brush", {plain('[')}},
        {Action::LargerBrush, Tools, "Larger brush", {plain(']')}},

        {Action::Continue, Workspaces, "To the next breakpoint", {plain('c')}},
        {Action::BreakOnCell, Workspaces, "Breakpoint on this cell", {plain('k')}},
        {Action::FirstWrongStep,
         Workspaces,
         "Go to my program's first wrong step",
         {plain('q')},
         Maps::GridOrGraph},
        {Action::FindCounterexample, Workspaces, "Find a counterexample", {}, Maps::GridOrGraph},
        {Action::OpenHTable, Workspaces, "Audit a table of H…", {}, Maps::GridOrGraph},
        {Action::Advance, Workspaces, "Next step or page", {plain(Key::PageDown)}},
        {Action::Retreat, Workspaces, "Previous step or page", {plain(Key::PageUp)}},
        {Action::WalkRaw, Workspaces, "Walk the raw path", {}, Maps::Grid},
        {Action::WalkPulled, Workspaces, "Walk the pulled path", {}, Maps::Grid},
        {Action::ExportBatch, Workspaces, "Export the queries", {}},

        {Action::FitWeights, Workspaces, "Fit the weights", {}},
        {Action::Manual, Help, "Manual", {shift(Key::F1)}},
        {Action::Shortcuts, Help, "Shortcuts", {plain(Key::F1), shift(Key{'/'})}},
    };
}

}  // namespace

std::span<const ActionInfo> actionTable() {
    static const std::vector<ActionInfo> table = [] {
        std::vector<ActionInfo> all = documentActions();
        for (ActionInfo& info : workActions()) all.push_back(std::move(info));
        return all;
    }();
    return table;
}

const ActionInfo& infoOf(Action action) {
    return *std::ranges::find(actionTable(), action, &ActionInfo::action);
}

std::string_view nameOf(ActionGroup group) {
    constexpr std::array<std::string_view, 7> names = {"File",  "Edit",       "View", "Run",
                                                       "Tools", "Workspaces", "Help"};
    return names[static_cast<std::size_t>(group)];
}

std::optional<Action> actionFor(Shortcut shortcut) {
    for (const ActionInfo& info : actionTable()) {
        if (std::ranges::count(info.shortcuts, shortcut) > 0) return info.action;
    }
    return std::nullopt;
}

std::string shortcutText(Action action) {
    const std::vector<Shortcut>& shortcuts = infoOf(action).shortcuts;
    if (shortcuts.empty()) return "";
    const auto [key, modifiers] = shortcuts.front();
    return std::string(modifiers.control ? "Ctrl+" : "") + (modifiers.shift ? "Shift+" : "") +
           keyText(key);
}

bool appliesTo(Maps maps, const Scene& scene) {
    if (maps == Maps::Graph) return scene.graph.has_value();
    // A puzzle is a graph whose edges are worked out.
    if (scene.graph || scene.puzzle) return maps == Maps::Any || maps == Maps::GridOrGraph;
    return !scene.model || maps == Maps::Any || maps == Maps::GridOrModel;
}

void Commands::run(Action action) const {
    if (enabled(action)) find(action)->run();
}

bool Commands::enabled(Action action) const {
    const Binding* binding = find(action);
    return binding != nullptr && (!binding->enabled || binding->enabled());
}

bool Commands::checked(Action action) const {
    const Binding* binding = find(action);
    return binding != nullptr && binding->checked && binding->checked();
}

}  // namespace astarlab
