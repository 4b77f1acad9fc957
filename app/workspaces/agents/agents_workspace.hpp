// The Agents workspace: units that walk their paths, or a skirmish, with the selected unit's
// decisions.
#pragma once

#include "workspaces/agents/crowd_gestures.hpp"
#include "workspaces/agents/crowd_preview.hpp"
#include "workspaces/agents/skirmish_panels.hpp"
#include "workspaces/workspace.hpp"

namespace astarlab {

class AgentsWorkspace : public Workspace {
public:
    explicit AgentsWorkspace(const WorkspaceContext& context);

    Claim claim(const Scene& scene) const override;
    void sceneOpened() override;
    void tabOpened() override { session_.files.comeBack(); }
    Playback::Needs needs() const override { return {.crowd = true}; }
    void update(double seconds, bool shown) override;
    bool busy() const override {
        return (odds_.busy() && !session_.files.isAside()) || preview_.busy();
    }
    bool animating() override { return shownCrowd().moving(); }
    std::vector<ToolButton> tools() const override;
    void pickFirstTool() override {}
    Drag beginDrag(Button button, Modifiers modifiers) override;
    bool canGrab() const override { return false; }
    void click(Modifiers modifiers) override;
    MapView view(const Theme& theme) const override;
    Message message(const Theme& theme) override;
    Subtitle subtitle(const Theme& theme) override;
    void drawLessonPanel(Kit& kit) override;

private:
    enum class Page : std::uint8_t { Tactics, Types, Unit, Log };

    void drawPanels(Kit& kit, Rect rect) override;
    void drawLayerSwitches(Kit& kit) override;
    void drawBar(Kit& kit, const Rect& rect) override {
        showCrowdBar(kit, rect, shownCrowd(), ui_.commands, preview_.ready());
    }
    void drawSidePanel(Kit& kit, double /*codeRowHeight*/) override {
        showCrowdSettings(kit, editor_);
    }
    /// Whether the scene has neither units nor a skirmish.
    bool isEmpty() const;
    LiveCrowd& shownCrowd() { return preview_.ready() ? preview_.crowd() : playback_.crowd; }
    void drawStartButtons(Kit& kit);
    void startCrowd();
    void startSkirmish();
    void drawFindings(Kit& kit) const;
    void drawSkirmishPages(Kit& kit);
    void openFightersSearch();
    const Fighter* selectedFighter() const;
    GestureContext gestureContext();

    CrowdEditor editor_ = {document_, session_.prompts};
    UnitChoice choice_;
    OddsMeter odds_;
    CrowdPreview preview_;
    Page page_ = Page::Tactics;
    // The skirmish that waits while a fighter's search is shown.
    std::optional<std::uint64_t> waitingGeneration_;
    CrowdSelection waitingSelection_;
    // As they were in the last frame.
    std::vector<std::size_t> selected_;
    Tool tool_ = Tool::Pointer;
};

}  // namespace astarlab
