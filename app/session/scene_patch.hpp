// What it takes to turn one scene into another. A small edit of a large map makes a small patch.
#pragma once

#include <cstddef>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab {

class ScenePatch {
public:
    ScenePatch(const Scene& from, const Scene& to);

    /// `from` must equal the scene that the patch was made from.
    Scene appliedTo(const Scene& from) const;
    std::size_t bytes() const;

private:
    /// The blocks of a list that differ.
    template <class Item>
    class Changes {
    public:
        Changes(std::span<const Item> before, std::span<const Item> after);
        std::vector<Item> appliedTo(std::vector<Item> items) const;
        std::size_t bytes() const;

    private:
        std::size_t size_;
        std::vector<std::pair<std::size_t, std::vector<Item>>> blocks_;  // each with its offset
    };

    Scene withoutCells_;
    int width_;
    int height_;
    Changes<TerrainId> cells_;
    Changes<Height> heights_;
    Changes<ExtraCost> extraCosts_;
    Layout layout_;
    std::vector<CellLink> links_;
};

}  // namespace astarlab
