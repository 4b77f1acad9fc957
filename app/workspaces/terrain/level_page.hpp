// The Level page of the Terrain workspace: how the level is read, and what its parts mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "workspaces/terrain/tile_picker.hpp"
#include "workspaces/workspace.hpp"

namespace astarlab {

class LevelPage {
public:
    LevelPage(Session& session, SharedUi& ui)
        : session_(session), ui_(ui), tiles_(session.levelWatch, ui.toolbox) {}

    /// Fills the rectangle. Returns the keys of the parts that are selected or pointed at.
    std::vector<std::string> show(Kit& kit, Rect rect);
    /// For a click of the pointer tool on the map.
    void click();
    void escape() { tiles_.clear(); }
    bool highlightsUnassigned() const {
        return part_ == Part::Tiles && tiles_.highlightsUnassigned();
    }

private:
    enum class Part : std::uint8_t { Tiles, Layers, Objects };

    void showFile(Kit& kit, const Scene& scene);
    void showReading(Kit& kit, const Source& source, const Level& level);
    void choosePart(Kit& kit, const Level& level);
    void exportTiles(const Snapshot& scene, const std::shared_ptr<const Level>& level);

    Session& session_;
    SharedUi& ui_;
    TilePicker tiles_;
    Part part_ = Part::Tiles;
};

// Each of these takes a row for each part, and returns the keys of the one that is pointed at.
std::vector<std::string> showLevelLayers(Kit& kit, LevelWatch& watch, const Scene& scene);
std::vector<std::string> showLevelObjects(Kit& kit, LevelWatch& watch, const Scene& scene);

}  // namespace astarlab
