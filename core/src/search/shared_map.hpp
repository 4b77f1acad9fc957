// What stands behind a PreparedMap: a space that many finders read and any thread may edit.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>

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

    /// Holds off edits. The two functions below need it.
    std::shared_lock<std::shared_mutex> lockForReading() const;
    /// An edit changes the space in place if it can, and otherwise replaces it.
    const std::shared_ptr<CellSpace>& space() const { return space_; }
    std::uint64_t edits() const { return edits_; }

private:
    void prepare(const Grid& grid);

    SearchSettings settings_;
    std::shared_ptr<CellSpace> space_;
    std::uint64_t edits_ = 0;
    // A waiting edit holds this, so that searches which overlap cannot keep it out for ever.
    mutable std::mutex turnstile_;
    mutable std::shared_mutex access_;
};

}  // namespace astarlab
