#include "meshing/partition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <span>
#include <utility>

namespace astarlab {
namespace {

/// Recast straightens the borders between regions, which can turn a thin region inside out, and
/// then drops it without a word. Monotone regions give worse shapes, and are less prone to that.
bool markRegions(RecastLog& log, rcCompactHeightfield& field, int smallestIsland, bool monotone) {
    constexpr int mergedArea = 400;
    if (monotone) return rcBuildRegionsMonotone(&log, field, 0, smallestIsland, mergedArea);
    return rcBuildDistanceField(&log, field) &&
           rcBuildRegions(&log, field, 0, smallestIsland, mergedArea);
}

struct Tally {
    std::int64_t twiceArea = 0;
    std::int64_t walls = 0;  ///< edges with nothing beyond them
};

Tally tallyOf(const rcPolyMesh& mesh) {
    Tally tally;
    for (int i = 0; i < mesh.npolys; ++i) {
        const unsigned short* corners = mesh.polys + 2 * cornersInPolygon * i;
        const auto count =
            std::find(corners, corners + cornersInPolygon, RC_MESH_NULL_IDX) - corners;
        std::int64_t twiceArea = 0;
        for (int k = 0; k < count; ++k) {
            const unsigned short* from = mesh.verts + 3 * corners[k];
            const unsigned short* to = mesh.verts + 3 * corners[(k + 1) % count];
            twiceArea += std::int64_t{from[0]} * to[2] - std::int64_t{to[0]} * from[2];
            tally.walls += corners[cornersInPolygon + k] == RC_MESH_NULL_IDX ? 1 : 0;
        }
        tally.twiceArea += std::abs(twiceArea);
    }
    return tally;
}

/// A hole shows as edges with no neighbour that are on no outline's wall. Where outlines are exact,
/// the area must also be that of the voxels.
bool isWhole(const rcPolyMesh& mesh, const rcContourSet& outlines,
             const rcCompactHeightfield& field, const VoxelRules& rules) {
    Tally expected;
    for (const rcContour& outline : std::span(outlines.conts, outlines.nconts)) {
        for (int i = 0; i < outline.nverts; ++i)
            expected.walls += (outline.verts[4 * i + 3] & RC_CONTOUR_REG_MASK) == 0 ? 1 : 0;
    }
    for (int i = 0; i < field.spanCount; ++i) {
        if (field.areas[i] == RC_NULL_AREA) continue;
        if (field.spans[i].reg == 0 && rules.smallestIsland == 0) return false;
        expected.twiceArea += 2;
    }
    const Tally found = tallyOf(mesh);
    return found.walls <= expected.walls &&
           (rules.outlineError > 0.1 || found.twiceArea == expected.twiceArea);
}

}  // namespace

void RecastLog::require(bool done) const {
    if (!done && complaint.find("Too many") != std::string::npos)
        throw InputError(
            "the walls have more corners than the 65,535 vertices that Recast can hold; use a "
            "smaller or simpler map");
    if (!done)
        throw InputError(fmt::format(
            "Recast could not build the mesh ({}); use a larger voxel, or a smaller or simpler map",
            complaint));
}

void RecastLog::doLog(rcLogCategory category, const char* message, int /*length*/) {
    if (category != RC_LOG_PROGRESS) complaint = message;
}

Partition partition(RecastLog& log, rcCompactHeightfield& field, const VoxelRules& rules,
                    const Cancellation* cancellation) {
    const auto attempt = [&](bool monotone) {
        throwIfCancelled(cancellation);
        const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
        Partition made = {{rcAllocPolyMesh(), rcFreePolyMesh}};
        const bool done = markRegions(log, field, rules.smallestIsland, monotone) &&
                          rcBuildContours(&log, field, rules.outlineError, rules.longestEdge,
                                          *outlines, RC_CONTOUR_TESS_WALL_EDGES) &&
                          (outlines->nconts == 0 ||
                           rcBuildPolyMesh(&log, *outlines, cornersInPolygon, *made.polygons)) &&
                          made.polygons->npolys < RC_MESH_NULL_IDX;
        made.whole = done && isWhole(*made.polygons, *outlines, field, rules);
        if (!done) made.polygons.reset();
        return made;
    };
    Partition best = attempt(false);
    if (!best.whole && log.complaint.find("Too many vertices") == std::string::npos) {
        if (Partition second = attempt(true); second.whole || !best.polygons)
            best = std::move(second);
    }
    log.require(best.polygons != nullptr);
    return best;
}

}  // namespace astarlab
