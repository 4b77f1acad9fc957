#include "support/mesh_places.hpp"

namespace astarlab {

MeshPlace anyPlace(const MeshGraph& graph, Random& random) {
    const auto polygon = static_cast<NodeId>(random.below(static_cast<int>(graph.size())));
    Point3 sum;
    double weights = 0;
    for (const Point3 corner : graph.polygon(polygon).corners) {
        const double weight = 0.02 + std::pow(random.fraction(), 3);
        sum = sum + corner * weight;
        weights += weight;
    }
    return {polygon, sum * (1 / weights)};
}

}  // namespace astarlab
