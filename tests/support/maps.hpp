// Maps for tests: drawn in ASCII, or made from a seed.
#pragma once

#include <initializer_list>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/kinds/mesh_problem.hpp"
#include "analysis/run.hpp"
#include "base/random.hpp"
#include "search/grid_search.hpp"
#include "search/space_kinds.hpp"

namespace astarlab {

using SettingList = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// A plain text grid with "/" between its rows.
Scene drawn(std::string rows, SettingList settings = {});
Scene with(Scene scene, SettingList settings);
/// One of the examples, such as "28-romania".
Scene shipped(const std::string& name, SettingList settings = {});
Run solved(const Scene& scene, const RunOptions& options = {});
Run solvedOnMesh(const Scene& scene, RunOptions options = {});
inline const MeshProblem& meshOf(const Run& run) {
    return *run.as<MeshProblem>();
}
inline const GridSpace& gridOf(const Run& run) {
    return asGrid(run.space());
}
/// The cells of the run's path.
inline std::vector<Cell> pathOf(const Run& run) {
    return asCells(run.space()).cellsOf(run.result().path);
}

/// The node of a cell, or of a graph's node that is drawn there.
NodeId nodeIn(const Scene& scene, Cell cell);
/// As the public library would give it.
inline SearchResult resultOf(const Run& run) {
    return {run.result().status, pathOf(run), run.result().cost, run.result().expanded};
}

/// A corridor that winds through the whole square, from its top left corner to its last row.
Scene serpentine(int side, int corridorWidth);

/// Up to `side` cells each way, with both ends on free cells and a random movement rule.
Scene randomScene(Random& random, bool withTerrain, int side = 14);
/// A random algorithm, heuristic, weight, tie rule, neighbour order and reopening.
void randomizeSearch(Scene& scene, Random& random);

template <class Item>
Item pick(Random& random, std::initializer_list<Item> items) {
    return items.begin()[random.below(static_cast<int>(items.size()))];
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The message of the InputError that `work` throws.
template <class Work>
std::string refusal(const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(not refused)";
}

// So that a failure shows the values, and a scene that can be opened.
std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Scene& scene);

}  // namespace astarlab
