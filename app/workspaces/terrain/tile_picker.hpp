// The tiles of a level, the most used first. The user selects many and gives them one terrain.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "levels/tile_uses.hpp"
#include "session/level_watch.hpp"
#include "ui/kit/kit.hpp"
#include "ui/tools/toolbox.hpp"

namespace astarlab {

class TilePicker {
public:
    TilePicker(LevelWatch& watch, Toolbox& toolbox) : watch_(watch), toolbox_(toolbox) {}

    /// Call before the rest in each frame. The level is null if it is not at hand.
    void follow(const Snapshot& scene, const std::shared_ptr<const Level>& level);

    /// Takes rows of the panel. Returns the keys of the tiles that are selected or pointed at.
    std::vector<std::string> show(Kit& kit, std::optional<Cell> hovered);
    /// Takes rows for the terrains that the selected tiles can be given.
    void showSelection(Kit& kit);

    bool hasSelection() const { return !selected_.empty(); }
    bool highlightsUnassigned() const { return highlights_; }
    /// Selects the uppermost tile at a cell of the map, or takes it out of the selection.
    void toggleAt(Cell cell);
    void clear() { selected_.clear(); }

private:
    void showUnassigned(Kit& kit);
    void showTile(Kit& kit, std::size_t position, const Rect& rect, bool underPointer);
    void handleDrag(std::size_t position, const Touch& touch, const Rect& rect);
    std::string accountOf(const TileUse& use) const;
    std::vector<std::string> selectedKeys() const;

    LevelWatch& watch_;
    Toolbox& toolbox_;
    Snapshot scene_;
    std::shared_ptr<const Level> level_;
    std::vector<TileUse> uses_;
    std::set<std::uint32_t> selected_;
    std::optional<std::uint32_t> pointed_;
    /// Where in `uses_` the last click was, from which Shift selects a range.
    std::size_t anchor_ = 0;
    /// While the button is held: whether the tiles that it passes are selected or released.
    std::optional<bool> sweeping_;
    bool highlights_ = false;
};

}  // namespace astarlab
