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
    struct Block {
        std::size_t offset = 0;
        std::vector<TerrainId> cells;
    };

    Scene withoutCells_;
    int width_;
    int height_;
    std::vector<Block> blocks_;
};

}  // namespace astarlab
