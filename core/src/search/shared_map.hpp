// What stands behind a PreparedMap: a space that many finders read and any thread may edit.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <shared_mutex>

#include "search/edit_lock.hpp"
#include "space/cells/cell_space.hpp"

namespace astarlab {

class SharedMap {
public:
    SharedMap(const Grid& grid, const SearchSettings& settings);

    void set(Cell cell, TerrainId terrain);
    void reset(const Grid& grid);

    const SearchSettings& settings() const { return settings_; }
    /// Whether a goal in another region is answered without searching.
    bool knowsRegions() const { return settings_.ties == Ties::Any; }

    /// Holds off edits. The functions below need it.
    std::shared_lock<EditLock> lockForReading() const { return std::shared_lock(lock_); }
    /// An edit changes the space in place if it can, and otherwise replaces it.
    const std::shared_ptr<CellSpace>& space() const { return space_; }
    std::uint64_t edits() const { return edits_; }
    /// Whether the edits since that count may have changed the steps of a cell that `matters`.
    bool mayHaveChanged(std::uint64_t since, const std::function<bool(Cell)>& matters) const;

private:
    void prepare(const Grid& grid);

    SearchSettings settings_;
    std::shared_ptr<CellSpace> space_;
    std::uint64_t edits_ = 0;
    std::deque<Box> latestChanges_;  // one for each of the last edits that were made in place
    mutable EditLock lock_;
};

}  // namespace astarlab
