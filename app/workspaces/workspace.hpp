// A workspace is one tab of the window. Each has a folder of its own and a row in
// workspace_table.cpp. It overrides only what differs from a map with tools and a timeline.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "playback/playback.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/left_panels.hpp"
#include "ui/panels/settings.hpp"
#include "ui/tools/map_pointer.hpp"
#include "views/picture.hpp"
#include "workspaces/layout.hpp"

namespace astarlab {

class Workspace;

/// The part of the window's state that stays the same when the user changes tab.
struct SharedUi {
    explicit SharedUi(Document& document) : pointer(document, camera, toolbox, focus) {}

    Camera camera;
    Toolbox toolbox;
    Focus focus;
    MapPointer pointer;
    Commands commands;
    std::optional<Dialog> dialog;
    std::optional<Notice> notice;  ///< shown above the map in every workspace
    Workspace* front = nullptr;    ///< the tab in view; a workspace may put itself here
    bool presenting = false;
    bool showsArt = true;
};

struct WorkspaceContext {
    Session& session;
    Playback& playback;
    SharedUi& ui;
};

/// What a workspace wants when a scene is opened. Of those that say Open, the last tab wins.
enum class Claim : std::uint8_t { Leave, Stay, Open };

enum class Role : std::uint8_t {
    Tab,
    LessonList,
    Page,  ///< the page gives the explanations, so the banner has no advice
    Quiz,  ///< a page that also keeps its deliberate bug secret
};

/// The words under the map in presenter mode.
struct Subtitle {
    std::string label;
    std::string sentence;
    bool isAnswer = false;  ///< it answers the pointer, so it replaces a lesson's text
};

/// What presenter mode shows around the map.
struct Slide {
    std::string title;
    std::string place;        ///< the lesson and the page's number
    Kit::Contents drawWords;  ///< fills the top of the side column
    std::string text;         ///< replaces the subtitle
};

class Workspace {
public:
    ViewOptions options;
    SidePanel sidePanel = SidePanel::None;
    Role role = Role::Tab;
    Bindings actions;        ///< these apply while the workspace is in view
    Bindings globalActions;  ///< these apply in every tab

    explicit Workspace(const WorkspaceContext& context)
        : session_(context.session),
          document_(session_.document),
          playback_(context.playback),
          ui_(context.ui) {}
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    virtual ~Workspace() = default;

    /// The workspace that supplies the map, the tools and the timeline. Lessons borrows another's.
    virtual Workspace& content() { return *this; }

    // Keeping up with the document.
    virtual Claim claim(const Scene& /*scene*/) const { return Claim::Stay; }
    virtual void sceneOpened() {}
    virtual void tabOpened() {}
    virtual Playback::Needs needs() const { return {}; }
    /// Called once a frame for every workspace, after the playback's update.
    virtual void update(double /*seconds*/, bool /*shown*/) {}
    /// Whether its background work has something to deliver.
    virtual bool busy() const { return false; }
    virtual Player& player() { return playback_.search.player(); }
    virtual bool animating() { return player().playing(); }

    // Input.
    virtual std::vector<ToolButton> tools() const;
    /// Replaces the pointer tool with whichever tool the user will need first.
    virtual void pickFirstTool() { ui_.toolbox.turnToMissingEnd(document_.scene()); }
    /// For a press of the left or the right button.
    virtual Drag beginDrag(Button button, Modifiers modifiers);
    virtual bool canGrab() const { return ui_.pointer.overMarker(); }
    virtual void click(Modifiers modifiers);
    virtual void escape() {}
    /// Returns whether it took the file.
    virtual bool openDropped(const std::filesystem::path& /*path*/) { return false; }

    /// The same for text from another program.
    virtual bool openPasted(const std::string& /*text*/) { return false; }

    // What it shows.
    /// The scene that view() refers to. Hold it for as long as the view is used.
    virtual const Snapshot& shownScene() const { return document_.snapshot(); }
    virtual MapView view(const Theme& theme) const;
    virtual Picture picture(const Theme& theme) const { return {{view(theme)}}; }
    virtual Message message(const Theme& theme) = 0;
    virtual Subtitle subtitle(const Theme& theme);

    void draw(Kit& kit, const Rect& rect);
    /// Presenter mode: only the map and the words, large enough for the back of a room.
    virtual void present(Kit& kit) { drawSlide(kit, {document_.scene().title}); }
    void drawSlide(Kit& kit, const Slide& slide);
    /// Takes rows under the text of a lesson page.
    virtual void drawLessonPanel(Kit& /*kit*/) {}

protected:
    virtual Regions layOut(const Kit& kit, const Rect& rect) const { return regionsOf(kit, rect); }
    /// By default the banner, the map with its legend, and the scene's note.
    virtual void drawCanvas(Kit& kit, Rect room);
    virtual void drawPanels(Kit& kit, Rect rect) = 0;
    virtual void drawLayerSwitches(Kit& /*kit*/) {}
    virtual bool offersCompanions() const { return false; }
    /// It is drawn before the map, so it may mark a node in `map`.
    virtual void drawCompanion(Kit& /*kit*/, const Rect& /*rect*/, MapView& /*map*/) {}
    virtual void drawBar(Kit& kit, const Rect& rect);
    virtual void drawSidePanel(Kit& /*kit*/, double /*codeRowHeight*/) {}
    /// If it is not empty, it replaces the timeline's own narration.
    virtual std::string narration() const { return {}; }
    /// The message at the end of the run, for which the banner keeps room.
    virtual std::optional<Message> finalMessage(const Theme& /*theme*/) { return std::nullopt; }

    void drawBanner(Kit& kit, Rect& room);
    void drawMapAndLegend(Kit& kit, Rect room);
    virtual SettingsEditor settings() const {
        return editorOf(document_, session_.prompts, needs().mesh.has_value());
    }
    /// For a workspace that gives way when an example about something else is opened.
    Claim openIf(bool suited) const;
    void exportSteps(const Timeline& timeline) const;

    Session& session_;
    Document& document_;
    Playback& playback_;
    SharedUi& ui_;

private:
    void drawMiddle(Kit& kit, Rect rect);
    void drawLeftSide(Kit& kit);
    void paintMap(Kit& kit, Rect& room, MapView& shown);

    BannerSlot banner_;
};

}  // namespace astarlab
