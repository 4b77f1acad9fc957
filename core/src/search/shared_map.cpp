#include "search/shared_map.hpp"

#include "astarlab/search/path_finder.hpp"
#include "search/fast/hierarchy.hpp"
#include "search/fast/jump_map.hpp"
#include "search/fast/landmarks.hpp"
#include "search/grid_search.hpp"
#include "search/space_kinds.hpp"
#include "space/connectivity.hpp"

namespace astarlab {
namespace {

void repairPrepared(const CellSpace& space, Box changed) {
    Prepared& prepared = space.prepared();
    std::vector<NodeId> nodes;
    changed.forEachCell([&](Cell cell) { nodes.push_back(space.nodeAt(cell)); });
    if (auto* regions = prepared.toRepair<Connectivity>()) regions->repair(space, nodes);
    if (auto* landmarks = prepared.toRepair<Landmarks>()) landmarks->repair(space, nodes);
    if (auto* jumps = prepared.toRepair<JumpMap>()) jumps->repair(asGrid(space), changed);
    if (auto* clusters = prepared.toRepair<Hierarchy>()) clusters->repair(asGrid(space), changed);
}

}  // namespace

SharedMap::SharedMap(const Grid& grid, const SearchSettings& settings) : settings_(settings) {
    prepare(grid);
}

void SharedMap::prepare(const Grid& grid) {
    std::shared_ptr<CellSpace> space = makeCellSpace(grid, settings_.moves);
    const auto clusters = space_ ? space_->prepared().find<Hierarchy>() : nullptr;
    // Making a search checks the settings, and prepares whatever its algorithm needs.
    SearchMemory memory;
    const Search trial(*space, settings_, memory,
                       {.knowsRegions = knowsRegions(), .earlier = clusters.get()});
    space_ = std::move(space);
    ++edits_;
}

void SharedMap::reset(const Grid& grid) {
    const std::scoped_lock turn(turnstile_);
    const std::scoped_lock writing(access_);
    prepare(grid);
}

void SharedMap::set(Cell cell, TerrainId terrain) {
    const std::scoped_lock turn(turnstile_);
    const std::scoped_lock writing(access_);
    if (space_->grid().cells()[nodeOnMap(*space_, "cell", cell)] == terrain) return;
    if (const std::optional<Box> changed = space_->setInPlace(cell, terrain)) {
        repairPrepared(*space_, *changed);
        ++edits_;
        return;
    }
    Grid edited = space_->grid();
    edited.set(cell, terrain);
    prepare(edited);
}

std::shared_lock<std::shared_mutex> SharedMap::lockForReading() const {
    const std::scoped_lock turn(turnstile_);
    return std::shared_lock(access_);
}

PreparedMap::PreparedMap(const Grid& grid, const SearchSettings& settings)
    : shared_(std::make_shared<SharedMap>(grid, settings)) {}
PreparedMap::PreparedMap(PreparedMap&&) noexcept = default;
PreparedMap& PreparedMap::operator=(PreparedMap&&) noexcept = default;
PreparedMap::~PreparedMap() = default;

void PreparedMap::set(Cell cell, TerrainId terrain) {
    shared_->set(cell, terrain);
}

void PreparedMap::reset(const Grid& grid) {
    shared_->reset(grid);
}

const Grid& PreparedMap::grid() const {
    return shared_->space()->grid();
}

}  // namespace astarlab
