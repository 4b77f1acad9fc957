// Everything that a menu, a button or a key can ask for. The menus, the shortcuts and the shortcut
// sheet are all made from this table.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/scene.hpp"
#include "ui/input.hpp"

namespace astarlab {

enum class Action : std::uint8_t {
    New,
    Open,
    Save,
    SaveAs,
    ExportPicture,
    Quit,
    Undo,
    Redo,
    Generate,
    Resize,
    Clear,
    Describe,
    ZoomIn,
    ZoomOut,
    Fit,
    DarkTheme,
    LargerText,
    SmallerText,
    UsualText,
    Play,
    StepBack,
    StepForward,
    NeighborBack,
    NeighborForward,
    ToStart,
    ToEnd,
    FineSteps,
    Slower,
    Faster,
    WalkRaw,
    WalkPulled,
    RacePaths,
    ShowOptimal,
    Pointer,
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    PlaceStart,
    PlaceGoal,
    Select,
    Raise,
    OneWay,
    Link,
    CostBrush,
    PinRoute,
    SketchRoute,
    PlaceUnit,
    PlaceDoor,
    PlaceBox,
    PlaceDisc,
    SmallerBrush,
    LargerBrush,
    Present,
    Advance,
    Retreat,
    SavePage,
    NewGraph,
    OpenNodeTable,
    EditGraphTable,
    Worksheet,
    Share,
    ExportAnimation,
    Continue,
    BreakOnCell,
    FindCounterexample,
    CheckLog,
    TestProgram,
    OpenHTable,
    FirstWrongStep,
    ExportTrace,
    ExportBatch,
    Cut,
    Copy,
    Paste,
    ClearRegion,
    SelectUnits,
    ChooseResolution,
    ReloadLevel,
    LevelArt,
    FitWeights,
    ExportWeights,
    ExportCpp,
    HeightImage,
    Flatten,
    CostImage,
    ClearCosts,
    View3d,
    Manual,
    Shortcuts,
};

enum class ActionGroup : std::uint8_t { File, Edit, View, Run, Tools, Workspaces, Help };

struct Shortcut {
    Key key = Key::None;
    Modifiers modifiers;

    friend bool operator==(Shortcut, Shortcut) = default;
};

/// The kinds of map that an action or a workspace applies to.
enum class Maps : std::uint8_t { Any, Grid, Graph, GridOrGraph, GridOrModel };

bool appliesTo(Maps maps, const Scene& scene);

struct ActionInfo {
    Action action;
    ActionGroup group;
    std::string_view label;
    std::vector<Shortcut> shortcuts;  ///< the first is the one shown
    Maps maps = Maps::Any;
    bool startsSection = false;
};

std::span<const ActionInfo> actionTable();
const ActionInfo& infoOf(Action action);
std::string_view nameOf(ActionGroup group);
std::optional<Action> actionFor(Shortcut shortcut);
/// "Ctrl+Shift+S", or nothing.
std::string shortcutText(Action action);

struct Binding {
    std::function<void()> run;
    std::function<bool()> enabled;  ///< always, if empty
    std::function<bool()> checked;  ///< never, if empty
};

/// What some of the actions do.
class Bindings {
public:
    void add(Action action, std::function<void()> run, std::function<bool()> enabled = {},
             std::function<bool()> checked = {}) {
        bindings_[action] = {std::move(run), std::move(enabled), std::move(checked)};
    }
    const Binding* find(Action action) const {
        const auto found = bindings_.find(action);
        return found == bindings_.end() ? nullptr : &found->second;
    }

private:
    std::map<Action, Binding> bindings_;
};

/// What each action does at this moment. A panel that has this needs nothing else to offer one.
struct Commands {
    /// Returns null for an action that does not apply, which disables it.
    std::function<const Binding*(Action)> find;

    /// Does nothing if the action is not enabled.
    void run(Action action) const;
    bool enabled(Action action) const;
    bool checked(Action action) const;
};

}  // namespace astarlab
