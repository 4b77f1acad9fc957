// Reads the tiles of a map's layers, and finds the rectangle that they fill.
#pragma once

#include <vector>

#include "formats/tiled/tilesets.hpp"

namespace astarlab {

/// A whole layer, or a chunk of an infinite one.
struct TilePatch {
    Cell corner;
    int width = 0;
    std::vector<Placed> tiles;

    template <class Visit>
    void forEachTile(const Visit& visit) const {
        for (int i = 0; i < std::ssize(tiles); ++i) {
            if (tiles[i].index() != 0) visit(corner + Cell{i % width, i / width}, tiles[i]);
        }
    }
};

class TileReader {
public:
    explicit TileReader(Tilesets& tilesets) : tilesets_(tilesets) {}

    std::vector<TilePatch> read(const TiledNode& layer);
    /// Counts tiles against the limit on a file's unpacked size, before memory is taken for them.
    void claim(const TiledNode& user, std::size_t tiles);

private:
    Tilesets& tilesets_;
    std::size_t claimed_ = 0;
};

}  // namespace astarlab
