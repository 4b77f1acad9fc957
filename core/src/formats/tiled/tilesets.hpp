// A map's tilesets. Each tile becomes one of the level's pieces when it is first used.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/tiled/files.hpp"
#include "formats/tiled/guesses.hpp"

namespace astarlab {

/// What it takes to place a tile, apart from its picture.
struct TileBody {
    Point size;
    Point offset;
    std::optional<Point> anchor;  ///< as an object, if its tileset chooses one
    std::vector<Outline> shapes;  ///< in the unit square
};

class Tilesets {
public:
    Tilesets(const TiledNode& map, const std::filesystem::path& folder, TiledFiles& files,
             Guesser& guesser, Level& level);

    /// The piece for a global id, with its flip bits. `user` is blamed for an id that is in no
    /// tileset.
    Placed place(std::uint32_t id, const TiledNode& user);
    const TileBody& bodyOf(Placed placed) const { return bodies_[placed.index()]; }

    /// Gives each guessed terrain the colour of a tile that is all of it.
    void colorTerrains();

private:
    /// The terrains of a tile's corners and edges, clockwise from the top. Null where there is
    /// none.
    using Surround = std::array<const TiledNode*, 8>;

    struct Tileset {
        const TiledNode* node = nullptr;
        std::filesystem::path folder;
        std::string name;
        std::map<int, const TiledNode*> tiles;
        std::map<int, Surround> surrounds;
    };

    static void indexTerrainSets(Tileset& tileset);
    void addPiece(const Tileset& tileset, int local);
    void guessTerrain(const TiledNode& tile, const Surround& surround, Piece& piece);
    Bitmap pictureOf(const Tileset& tileset, const TiledNode& tile, int local, Point size);

    TiledFiles& files_;
    Guesser& guesser_;
    Level& level_;
    std::map<std::uint32_t, Tileset> byFirstId_;
    std::unordered_map<std::uint32_t, std::uint32_t> pieces_ = {{0, 0}};
    std::vector<TileBody> bodies_ = std::vector<TileBody>(1);
};

}  // namespace astarlab
