// The Terrain workspace: pinned routes on the level, the weights that move them, and their costs.
#pragma once

#include "workspaces/terrain/level_page.hpp"
#include "workspaces/terrain/terrain_panels.hpp"
#include "workspaces/workspace.hpp"

namespace astarlab {

class TerrainWorkspace : public Workspace {
public:
    Tuner tuner;

    explicit TerrainWorkspace(const WorkspaceContext& context);

    Claim claim(const Scene& scene) const override {
        return openIf(scene.source || !scene.routes.empty());
    }
    void sceneOpened() override;
    void update(double seconds, bool shown) override;
    bool busy() const override { return tuner.busy() || resolution_.busy(); }
    std::vector<ToolButton> tools() const override;
    void pickFirstTool() override;
    Drag beginDrag(Button button, Modifiers modifiers) override;
    bool canGrab() const override;
    void click(Modifiers modifiers) override;
    void escape() override {
        tuner.fitter.drop();
        levelPage_.escape();
    }
    MapView view(const Theme& theme) const override;
    Message message(const Theme& theme) override { return tuningMessage(theme, editor_, options); }

private:
    Regions layOut(const Kit& kit, const Rect& rect) const override;
    void drawCanvas(Kit& kit, Rect room) override;
    void drawPanels(Kit& kit, Rect rect) override;
    void drawLayerSwitches(Kit& kit) override;
    void drawBar(Kit& kit, const Rect& rect) override;
    /// Asks first, if the map shows a fit that has not been applied.
    void settleFitThen(const std::function<void()>& write);
    void exportWeights();
    void exportCpp();

    TuningEditor editor_ = {document_, tuner, session_.prompts};
    ResolutionChoice resolution_;
    LevelPage levelPage_{session_, ui_};
    CostPlotPanel plot_;
    bool showsLevel_ = false;
    std::size_t routeCount_ = 0;
    // What the pointer was on in the last frame, for the map to show.
    std::optional<PointedStretch> pointed_;
    std::vector<std::string> pointedParts_;
};

}  // namespace astarlab
