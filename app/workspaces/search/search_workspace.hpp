// The Search workspace: a handful of settings, the inspector, the open list and the two paths.
#pragma once

#include "explain/pseudocode.hpp"
#include "playback/predictor.hpp"
#include "workspaces/search/auditor.hpp"
#include "workspaces/search/tree_pane.hpp"
#include "workspaces/workspace.hpp"

namespace astarlab {

class SearchWorkspace : public Workspace {
public:
    explicit SearchWorkspace(const WorkspaceContext& context)
        : SearchWorkspace(context, context.playback.search) {}

    void sceneOpened() override;
    Playback::Needs needs() const override { return {.search = true}; }
    void update(double seconds, bool shown) override;
    bool busy() const override { return auditor_.busy(); }
    bool animating() override { return search_.animating(); }
    Player& player() override { return search_.player(); }
    Drag beginDrag(Button button, Modifiers modifiers) override;
    void click(Modifiers modifiers) override;
    const Snapshot& shownScene() const override { return playback_.profile.sceneOf(document_); }
    MapView view(const Theme& theme) const override;
    Picture picture(const Theme& theme) const override;
    bool openDropped(const std::filesystem::path& path) override;
    Message message(const Theme& theme) override;
    Subtitle subtitle(const Theme& theme) override;
    void drawLessonPanel(Kit& kit) override;

protected:
    SearchWorkspace(const WorkspaceContext& context, LiveSearch& search);

    SettingsEditor settings() const override;
    void drawProfileChoice(Kit& kit) const;
    void drawPanels(Kit& kit, Rect rect) override;
    void drawLayerSwitches(Kit& kit) override;
    bool offersCompanions() const override { return true; }
    void drawCompanion(Kit& kit, const Rect& rect, MapView& map) override;
    void drawSidePanel(Kit& kit, double codeRowHeight) override;
    std::string narration() const override;
    std::optional<Message> finalMessage(const Theme& theme) override;
    virtual std::vector<CodeLine> code() const { return pseudocodeAt(*timeline()); }
    /// The choice of a side panel, that panel, and the inspector.
    void drawSearchPanels(Kit& kit);
    const Timeline* timeline() const { return search_.player().timeline(); }

    LiveSearch& search_;
    Auditor auditor_;
    bool showsMoreSettings_ = false;

private:
    bool needsAudit() const;
    void clickOnGraph(const Graph& graph);
    void drawPanelChoice(Kit& kit);
    void drawPanel(Kit& kit, SidePanel panel, double codeRowHeight);

    Predictor predictor_{search_};
    TreePane treePane_;
    bool wasPuzzle_ = false;
    std::optional<std::size_t>
        clickedStep_;  // in the table; the timeline stays still within a frame
    // Of the last click that met nothing, to tell a double click.
    Point emptyClickAt_;
    double sinceEmptyClick_ = 1;
    // The map is drawn before the panels, so it marks what was pointed at in the last frame.
    std::optional<NodeId> pointedInPanel_;
    std::optional<NodeId> marked_;
};

}  // namespace astarlab
