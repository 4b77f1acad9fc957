#include "support/detour_peer.hpp"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace astarlab {
namespace {

constexpr int slots = DT_VERTS_PER_POLYGON;
constexpr unsigned short noIndex = 0xffff;
constexpr int longestPath = 8192;

/// Recast's own layout: each polygon's vertices, then its neighbours.
struct PackedMesh {
    explicit PackedMesh(const RecastMesh& mesh)
        : polygons(mesh.polygons.size() * 2 * slots, noIndex) {
        std::map<std::array<long, 3>, unsigned short> numbers;
        std::map<std::pair<int, int>, std::size_t> edges;
        for (std::size_t id = 0; id < mesh.polygons.size(); ++id) {
            const std::vector<Point3>& corners = mesh.polygons[id].corners;
            const std::size_t first = id * 2 * slots;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Point3 at = corners[i] - mesh.origin;
                const std::array voxel = {std::lround(at.x / mesh.voxel),
                                          std::lround(at.y / mesh.voxelHeight),
                                          std::lround(at.z / mesh.voxel)};
                const auto [known, isNew] = numbers.try_emplace(voxel, numbers.size());
                if (isNew) vertices.insert(vertices.end(), voxel.begin(), voxel.end());
                polygons[first + i] = known->second;
            }
            for (std::size_t i = 0; i < corners.size(); ++i)
                edges[{polygons[first + i], polygons[first + (i + 1) % corners.size()]}] =
                    first + slots + i;
        }
        for (const auto& [ends, slot] : edges) {
            if (const auto back = edges.find({ends.second, ends.first}); back != edges.end())
                polygons[slot] = back->second / (2 * slots);
        }
    }

    std::vector<unsigned short> vertices;
    std::vector<unsigned short> polygons;
};

}  // namespace

struct DetourPeer::Parts {
    std::array<float, 3> local(Point3 point) const {
        const Point3 at = point - origin;
        return {static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z)};
    }

    Point3 origin;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    dtPolyRef base = 0;
    std::array<float, 3> start{};
    std::array<float, 3> goal{};
    std::vector<dtPolyRef> corridor = std::vector<dtPolyRef>(longestPath);
    std::vector<float> points = std::vector<float>(3 * longestPath);
    int polygonCount = 0;
    int pointCount = 0;
};

DetourPeer::DetourPeer(const RecastMesh& mesh) : parts_(std::make_unique<Parts>()) {
    const PackedMesh packed(mesh);
    const std::vector<unsigned short> flags(mesh.polygons.size(), 1);
    const std::vector<unsigned char> areas(mesh.polygons.size(), 0);
    dtNavMeshCreateParams given{};
    given.verts = packed.vertices.data();
    given.vertCount = static_cast<int>(packed.vertices.size() / 3);
    given.polys = packed.polygons.data();
    given.polyFlags = flags.data();
    given.polyAreas = areas.data();
    given.polyCount = static_cast<int>(flags.size());
    given.nvp = slots;
    given.cs = static_cast<float>(mesh.voxel);
    given.ch = static_cast<float>(mesh.voxelHeight);
    std::ranges::fill(given.bmax, 10'000.0F);

    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&given, &data, &size) ||
        dtStatusFailed(parts_->mesh.init(data, size, DT_TILE_FREE_DATA)) ||
        dtStatusFailed(parts_->query.init(&parts_->mesh, 16'384)))
        throw std::runtime_error("Detour refused the mesh");
    parts_->base = parts_->mesh.getPolyRefBase(std::as_const(parts_->mesh).getTile(0));
    parts_->origin = mesh.origin;
}

DetourPeer::~DetourPeer() = default;

bool DetourPeer::search(MeshPlace start, MeshPlace goal) {
    Parts& own = *parts_;
    own.start = own.local(start.at);
    own.goal = own.local(goal.at);
    own.query.findPath(own.base | start.polygon, own.base | goal.polygon, own.start.data(),
                       own.goal.data(), &own.filter, own.corridor.data(), &own.polygonCount,
                       longestPath);
    return own.polygonCount > 0 && own.corridor[own.polygonCount - 1] == (own.base | goal.polygon);
}

void DetourPeer::setCorridor(const Corridor& corridor) {
    parts_->start = parts_->local(corridor.start);
    parts_->goal = parts_->local(corridor.goal);
    parts_->polygonCount = 0;
    for (const NodeId polygon : corridor.polygons)
        parts_->corridor[parts_->polygonCount++] = parts_->base | polygon;
}

std::size_t DetourPeer::pull() {
    Parts& own = *parts_;
    own.query.findStraightPath(own.start.data(), own.goal.data(), own.corridor.data(),
                               own.polygonCount, own.points.data(), nullptr, nullptr,
                               &own.pointCount, longestPath);
    return own.pointCount;
}

std::vector<Point3> DetourPeer::points() const {
    std::vector<Point3> points;
    for (int i = 0; i < 3 * parts_->pointCount; i += 3)
        points.push_back(parts_->origin +
                         Point3{parts_->points[i], parts_->points[i + 1], parts_->points[i + 2]});
    return points;
}

}  // namespace astarlab
