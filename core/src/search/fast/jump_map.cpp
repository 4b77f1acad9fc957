#include "search/fast/jump_map.hpp"

namespace astarlab {

JumpMap::JumpMap(const GridSpace& space) {
    for (std::size_t i = 0; i < planes_.size(); ++i) {
        Plane& plane = planes_[i];
        plane.length = i < 2 ? space.width() : space.height();
        plane.pitch = plane.length / 8 + 9;
        plane.walls.assign(plane.pitch * ((i < 2 ? space.height() : space.width()) + 2), 0xff);
        plane.stops = plane.walls;
    }
    repair(space, {{0, 0}, {space.width(), space.height()}});
}

void JumpMap::repair(const GridSpace& space, Box changed) {
    changed.forEachCell([&](Cell cell) {
        const unsigned wall = space.walkable(cell) ? 0 : 1;
        const auto mark = [wall](Plane& plane, int row, int at) {
            std::uint8_t& byte = plane.walls[(row + 1) * plane.pitch + at / 8];
            byte = static_cast<std::uint8_t>((byte & ~(1U << at % 8)) | wall << at % 8);
        };
        mark(planes_[0], cell.y, cell.x);
        mark(planes_[1], cell.y, space.width() - 1 - cell.x);
        mark(planes_[2], cell.x, cell.y);
        mark(planes_[3], cell.x, space.height() - 1 - cell.y);
    });
    const Box turned = {{changed.first.y, changed.first.x}, {changed.end.y, changed.end.x}};
    for (std::size_t i = 0; i < planes_.size(); ++i) {
        const Box box = i < 2 ? changed : turned;
        const int length = planes_[i].length;
        planes_[i].findStops(
            i % 2 == 0 ? box
                       : Box{{length - box.end.x, box.first.y}, {length - box.first.x, box.end.y}});
    }
}

void JumpMap::Plane::findStops(Box changed) {
    const auto wallsEnded = [this](std::size_t byte, bool firstInRow) {
        const unsigned before = firstInRow ? 1U : walls[byte - 1] >> 7U;
        return ~unsigned{walls[byte]} & (unsigned{walls[byte]} << 1U | before);
    };
    const Box near = changed.grown(1, {length, static_cast<int>(walls.size() / pitch) - 2});
    for (int row = near.first.y; row < near.end.y; ++row) {
        for (int column = near.first.x / 8; column * 8 < near.end.x; ++column) {
            const std::size_t byte = (row + 1) * pitch + column;
            stops[byte] =
                static_cast<std::uint8_t>(walls[byte] | wallsEnded(byte - pitch, column == 0) |
                                          wallsEnded(byte + pitch, column == 0));
        }
    }
}

}  // namespace astarlab
