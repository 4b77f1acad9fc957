// Which tiles a level uses, how often, and the terrain that each of them makes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/level.hpp"
#include "scene/scene.hpp"

namespace astarlab {

/// Fills in each layer's `uses`. A large level takes long, so this is done once, as it is read.
void countUses(Level& level);

struct TileMeaning {
    enum class Origin : std::uint8_t { Unassigned, Guessed, Assigned, Layer };

    Origin origin = Origin::Unassigned;
    std::optional<TerrainId> terrain;  ///< without one, what is below the tile shows through

    friend bool operator==(const TileMeaning&, const TileMeaning&) = default;
};

/// What a piece makes of the cells under it on this layer. The scene must have a source.
TileMeaning meaningOf(const Scene& scene, const LevelLayer& layer, const Piece& piece);

struct TileUse {
    struct Share {
        TileMeaning meaning;
        std::size_t count = 0;
    };

    std::uint32_t piece = 0;
    std::size_t count = 0;
    /// More than one if the tile means different things on different layers. The largest is first.
    std::vector<Share> shares;

    bool unassigned() const;
};

/// Tileset by tileset. Both the tilesets and the tiles within each have the most used first.
std::vector<TileUse> tileUses(const Scene& scene, const Level& level);

/// The tile or pixel that a cell of the scene lies on.
Cell placeOf(const Source& source, Cell cell);
/// The uppermost piece there on a layer that is shown. 0 if there is none.
std::uint32_t topPieceAt(const Level& level, Cell place);

}  // namespace astarlab
