#include "formats/ear_clipping.hpp"

#include <algorithm>

namespace astarlab {

void addTriangles(std::vector<Point3> corners, std::vector<Face>& faces) {
    Point3 up;
    for (std::size_t i = 2; i < corners.size(); ++i)
        up = up + normalOf({corners[0], corners[i - 1], corners[i]});
    const auto earAt = [&](std::size_t i) {
        return Face{corners[i], corners[(i + 1) % corners.size()],
                    corners[(i + 2) % corners.size()]};
    };
    const auto isFree = [&](const Face& ear) {
        const auto holds = [&](Point3 point) {
            const auto inside = [&](std::size_t edge) {
                return dot(normalOf({ear[edge], ear[(edge + 1) % 3], point}), up) >= 0;
            };
            return std::ranges::count(ear, point) == 0 && inside(0) && inside(1) && inside(2);
        };
        return dot(normalOf(ear), up) > 0 && std::ranges::none_of(corners, holds);
    };

    while (corners.size() > 3) {
        std::size_t first = 0;
        while (first < corners.size() && !isFree(earAt(first))) ++first;
        if (first == corners.size()) break;  // it crosses itself or has no area, so a fan will do
        faces.push_back(earAt(first));
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>((first + 1) % corners.size()));
    }
    for (std::size_t i = 2; i < corners.size(); ++i)
        faces.push_back({corners[0], corners[i - 1], corners[i]});
}

}  // namespace astarlab
