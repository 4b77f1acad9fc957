// Takes the place of voxels.cpp, partition.cpp and tiles.cpp in a build that has no Recast. Every
// mesh begins with voxels, so each request for one is refused here.

#include "astarlab/world/error.hpp"
#include "meshing/voxels.hpp"

namespace astarlab {
namespace {

[[noreturn]] void refuseWithoutRecast() {
    throw InputError(
        "this build of A* Lab has no Recast, so it cannot make a navmesh; install Recast and build "
        "it again, or search a grid's cells instead");
}

}  // namespace

struct Voxels::Parts {};

void checkVoxelCount(double /*columns*/, double /*rows*/) {
    refuseWithoutRecast();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the real one keeps it
Voxels::Voxels(RecastMesh /*frame*/, Cell /*size*/) {
    refuseWithoutRecast();
}

Voxels::~Voxels() = default;

void Voxels::addGround(Cell /*column*/, int /*area*/) {
    refuseWithoutRecast();
}

void Voxels::addFace(const Face& /*face*/, bool /*walkable*/, int /*climb*/) {
    refuseWithoutRecast();
}

RecastMesh Voxels::makePolygons(const VoxelRules& /*rules*/, const Cancellation* /*cancellation*/) {
    refuseWithoutRecast();
}

}  // namespace astarlab
