#include <cstdio>

#include <astarlab/path/smoothing.hpp>
#include <astarlab/search/path_finder.hpp>

int main() {
    astarlab::Grid grid(8, 5);
    const astarlab::TerrainId wall = 1;
    for (int y = 0; y < 4; ++y) grid.set({3, y}, wall);

    astarlab::PathFinder finder(grid);
    const astarlab::SearchResult& result = finder.find({0, 0}, {7, 0});
    if (result.status != astarlab::Status::Found) return 1;

    std::printf("cost %.2f:", result.cost);
    for (const astarlab::Point point : astarlab::smoothPath(grid, result.path).points) {
        std::printf(" (%g, %g)", point.x, point.y);
    }
    std::printf("\n");
}
