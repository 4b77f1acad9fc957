// Splits walkable voxels into regions and those into polygons, in the first way that leaves no
// hole.
#pragma once

#include <recastnavigation/Recast.h>

#include <memory>
#include <string>

#include "meshing/voxels.hpp"

namespace astarlab {

inline constexpr int cornersInPolygon = 6;

template <class Part>
using Owned = std::unique_ptr<Part, void (*)(Part*)>;

class RecastLog final : public rcContext {
public:
    std::string complaint;

    /// Throws InputError unless a stage was done.
    void require(bool done) const;

private:
    void doLog(rcLogCategory category, const char* message, int length) override;
};

struct Partition {
    Owned<rcPolyMesh> polygons;
    bool whole = false;  ///< no walkable ground was lost
};

/// Throws InputError.
Partition partition(RecastLog& log, rcCompactHeightfield& field, const VoxelRules& rules,
                    const Cancellation* cancellation);

}  // namespace astarlab
