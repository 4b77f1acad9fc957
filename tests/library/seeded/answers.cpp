// Prints the library's answers on seeded maps, so that the builds for two systems can be compared.

#include <cstdio>
#include <exception>

#include "astarlab/path/smoothing.hpp"
#include "astarlab/search/path_finder.hpp"
#include "astarlab/world/error.hpp"
#include "queries.hpp"

namespace astarlab {
namespace {

void printSearch(const SeededQuery& query, Algorithm algorithm, Ties ties) {
    std::printf("algorithm %d, ties %d:", static_cast<int>(algorithm), static_cast<int>(ties));
    try {
        PathFinder finder(
            query.grid,
            {.algorithm = algorithm, .moves = query.moves, .ties = ties, .maxExpansions = 20'000});
        const SearchResult& result = finder.find(query.start, query.goal);
        std::printf(" status %d, cost %.17g, expanded %zu, path", static_cast<int>(result.status),
                    result.cost, result.expanded);
        for (const Cell cell : result.path) std::printf(" %d,%d", cell.x, cell.y);
    } catch (const InputError& error) {
        std::printf(" %s", error.what());  // not every algorithm takes every map
    }
    std::puts("");
}

// The next two print nine decimals, since the last bit of a sine or a hypotenuse is each system's
// own.
void printLines(const SeededQuery& query) {
    PathFinder finder(query.grid, {.moves = query.moves});
    const std::vector<Cell> path = finder.find(query.start, query.goal).path;
    for (const Smoothing smoothing : {Smoothing::Funnel, Smoothing::Turns, Smoothing::Sight,
                                      Smoothing::Bezier, Smoothing::Spline}) {
        for (const double radius : {0.0, 0.3}) {
            MoveRules moves = query.moves;
            moves.radius = radius;
            const Line line = smoothPath(query.grid, path, moves, smoothing);
            std::printf("smoothing %d, radius %.1f: length %.9f, points",
                        static_cast<int>(smoothing), radius, lineLength(line.points));
            for (const Point point : line.points) std::printf(" %.9f,%.9f", point.x, point.y);
            std::puts("");
        }
    }
}

void printMeshPath(const SeededQuery& query) {
    const MeshPath path = NavMesh(squaresOf(query.grid))
                              .find(middleOfSquare(query.start), middleOfSquare(query.goal));
    std::printf("navmesh: status %d, cost %.9f, expanded %zu, points",
                static_cast<int>(path.status), path.cost, path.expanded);
    for (const Point3 point : path.points) std::printf(" %.9f,%.9f", point.x, point.z);
    std::puts("");
}

void printAnswers(int seed) {
    const SeededQuery query = seededQuery(seed);
    std::printf("seed %d: ", seed);
    for (const TerrainId id : query.grid.cells()) std::printf("%d", id);
    std::puts("");
    for (int algorithm = 0; algorithm <= static_cast<int>(Algorithm::Iddfs); ++algorithm)
        printSearch(query, static_cast<Algorithm>(algorithm), Ties::LowH);
    for (const Ties ties : {Ties::LowG, Ties::Oldest, Ties::Newest, Ties::Any})
        printSearch(query, Algorithm::AStar, ties);
    printLines(query);
    printMeshPath(query);
}

}  // namespace
}  // namespace astarlab

int main() {
    try {
        for (int seed = 1; seed <= 200; ++seed) astarlab::printAnswers(seed);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "library_answers: %s\n", error.what());
        return 1;
    }
}
