#include "navmesh/mesh_search.hpp"

#include <algorithm>

#include "search/grid_heuristic.hpp"

namespace astarlab {

MeshSearch::MeshSearch(const MeshGraph& graph, const SearchSettings& settings)
    : space_{{.graph = &graph, .hScale = usesHeuristic(settings.algorithm) ? graph.cheapest() : 0},
             workspace_.nodes},
      loop_(space_, space_, Strategy(settings), workspace_) {
    if (settings.algorithm > Algorithm::Dfs)
        throw InputError(
            "this algorithm needs a grid; on a navmesh choose A*, Dijkstra, greedy, breadth-first "
            "or depth-first");
}

template <class Observer>
Status MeshSearch::run(Observer& observer) {
    loop_.begin(measure().start.polygon, measure().goal.polygon, observer);
    return loop_.advance(unlimited, observer);
}

const Corridor& MeshSearch::find(MeshPlace start, MeshPlace goal, Recorder* recorder) {
    space_.measure.start = start;
    space_.measure.goal = goal;
    Unobserved nobody;
    const Status status = recorder != nullptr ? run(*recorder) : run(nobody);

    corridor_.start = start.at;
    corridor_.goal = goal.at;
    corridor_.polygons.clear();
    corridor_.portals.clear();
    corridor_.expanded = loop_.expanded();
    if (status != Status::Found) return corridor_;

    const NodeTable& nodes = workspace_.nodes;
    for (NodeId polygon = goal.polygon; polygon != start.polygon; polygon = nodes.parent(polygon)) {
        corridor_.polygons.push_back(polygon);
        corridor_.portals.push_back(&measure().graph->link(nodes.parent(polygon), polygon));
    }
    corridor_.polygons.push_back(start.polygon);
    std::ranges::reverse(corridor_.polygons);
    std::ranges::reverse(corridor_.portals);
    corridor_.cost = corridor_.portals.empty() ? measure().across(start.polygon, start.at, goal.at)
                                               : nodes.g(goal.polygon);
    return corridor_;
}

}  // namespace astarlab
