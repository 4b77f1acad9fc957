#include "session/scene_patch.hpp"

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

template <class Item>
ScenePatch::Changes<Item>::Changes(std::span<const Item> before, std::span<const Item> after)
    : size_(after.size()) {
    for (std::size_t offset = 0; offset < after.size(); offset += blockSize) {
        const auto block = after.subspan(offset, std::min(blockSize, after.size() - offset));
        const bool same = offset + block.size() <= before.size() &&
                          std::equal(block.begin(), block.end(), before.subspan(offset).begin());
        if (!same) blocks_.push_back({offset, {block.begin(), block.end()}});
    }
}

template <class Item>
std::vector<Item> ScenePatch::Changes<Item>::appliedTo(std::vector<Item> items) const {
    items.resize(size_);
    for (const auto& [offset, block] : blocks_) std::ranges::copy(block, &items[offset]);
    return items;
}

template <class Item>
std::size_t ScenePatch::Changes<Item>::bytes() const {
    return blocks_.size() * (sizeof(blocks_[0]) + blockSize * sizeof(Item));
}

ScenePatch::ScenePatch(const Scene& from, const Scene& to)
    : withoutCells_(withGrid(to, Grid(1, 1, to.grid.terrains()))),
      width_(to.grid.width()),
      height_(to.grid.height()),
      cells_(from.grid.cells(), to.grid.cells()),
      heights_(from.grid.heights(), to.grid.heights()),
      extraCosts_(from.grid.extraCosts(), to.grid.extraCosts()),
      layout_(to.grid.layout()),
      links_(to.grid.links()) {}

Scene ScenePatch::appliedTo(const Scene& from) const {
    Grid grid(width_, height_, withoutCells_.grid.terrains(), cells_.appliedTo(from.grid.cells()));
    grid.setHeights(heights_.appliedTo(from.grid.heights()));
    grid.setExtraCosts(extraCosts_.appliedTo(from.grid.extraCosts()));
    grid.setLayout(layout_);
    grid.setLinks(links_);
    return withGrid(withoutCells_, std::move(grid));
}

std::size_t ScenePatch::bytes() const {
    return sizeof(*this) + withoutCells_.grid.terrains().size() * sizeof(Terrain) + cells_.bytes() +
           heights_.bytes() + extraCosts_.bytes() + links_.size() * sizeof(CellLink);
}

}  // namespace astarlab
