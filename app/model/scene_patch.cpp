#include "model/scene_patch.hpp"

#include <algorithm>
#include <span>

namespace astarlab {
namespace {

constexpr std::size_t blockSize = 256;

Scene withGrid(Scene scene, Grid grid) {
    scene.grid = std::move(grid);
    return scene;
}

}  // namespace

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
    : withoutCells_(withGrid(to, Grid(1, 1, to.grid.terrains()))),
      width_(to.grid.width()),
      height_(to.grid.height()) {
    const std::span before = from.grid.cells();
    const std::span after = to.grid.cells();
    for (std::size_t offset = 0; offset < after.size(); offset += blockSize) {
        const auto block = after.subspan(offset, std::min(blockSize, after.size() - offset));
        const bool same = offset + block.size() <= before.size() &&
                          std::equal(block.begin(), block.end(), before.subspan(offset).begin());
        if (!same) blocks_.push_back({offset, {block.begin(), block.end()}});
    }
}

Scene ScenePatch::appliedTo(const Scene& from) const {
    std::vector<TerrainId> cells = from.grid.cells();
    cells.resize(static_cast<std::size_t>(width_) * height_);
    for (const Block& block : blocks_) std::ranges::copy(block.cells, &cells[block.offset]);
    return withGrid(withoutCells_,
                    Grid(width_, height_, withoutCells_.grid.terrains(), std::move(cells)));
}

std::size_t ScenePatch::bytes() const {
    return sizeof(*this) + withoutCells_.grid.terrains().size() * sizeof(Terrain) +
           blocks_.size() * (sizeof(Block) + blockSize);
}

}  // namespace astarlab
