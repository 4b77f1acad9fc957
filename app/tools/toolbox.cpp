#include "tools/toolbox.hpp"

#include <algorithm>

namespace astarlab {

void Toolbox::prepareFor(const Scene& scene) {
    const std::vector<Terrain>& terrains = scene.grid.terrains();
    const auto wall = std::ranges::find_if(terrains, &Terrain::blocked);
    terrain =
        wall == terrains.end() ? TerrainId{0} : static_cast<TerrainId>(wall - terrains.begin());
    turnToMissingEnd(scene);
}

void Toolbox::turnToMissingEnd(const Scene& scene) {
    if (tool == Tool::Start || tool == Tool::Goal) tool = Tool::Pointer;
    if (!scene.goal) tool = Tool::Goal;
    if (!scene.start) tool = Tool::Start;
}

void Toolbox::pick(TerrainId picked) {
    terrain = picked;
    if (!paints()) tool = Tool::Brush;
}

}  // namespace astarlab
