#include "levels/tile_uses.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <tuple>

#include "levels/rasterize.hpp"
#include "scene/profiles.hpp"

namespace astarlab {

void countUses(Level& level) {
    for (LevelLayer& layer : level.layers) {
        if (layer.cells.empty()) continue;
        std::vector<std::size_t> counts(level.pieces.size());
        for (const Placed placed : layer.cells) ++counts[placed.index()];
        for (std::uint32_t index = 1; index < counts.size(); ++index) {
            if (counts[index] > 0) layer.uses[index] = counts[index];
        }
    }
}

TileMeaning meaningOf(const Scene& scene, const LevelLayer& layer, const Piece& piece) {
    using Origin = TileMeaning::Origin;
    const Source& source = *scene.source;
    const auto guessed = [&](const Guess& guess) -> std::optional<TerrainId> {
        const auto made = source.guessed.find(guess.terrain.name);
        if (made == source.guessed.end()) return std::nullopt;
        return terrainWithSymbol(scene.grid, made->second.symbol);
    };
    const auto ofLayer = source.assigned.find(layer.key);
    const bool layerChosen = ofLayer != source.assigned.end();
    if (layerChosen && ofLayer->second != byItsParts)
        return {Origin::Layer, terrainWithSymbol(scene.grid, ofLayer->second)};
    if (!layerChosen && layer.hidden && !layer.guess) return {Origin::Layer};
    const bool layerGuessed = !layerChosen && layer.guess;
    if (layerGuessed && layer.guess->terrain.blocked) return {Origin::Layer, guessed(*layer.guess)};
    if (const auto own = source.assigned.find(piece.key); own != source.assigned.end())
        return {Origin::Assigned, terrainWithSymbol(scene.grid, own->second)};
    if (layerGuessed && (!piece.guess || piece.guess->strength == Guess::Strength::Hinted))
        return {Origin::Layer, guessed(*layer.guess)};
    return piece.guess ? TileMeaning{Origin::Guessed, guessed(*piece.guess)} : TileMeaning{};
}

bool TileUse::unassigned() const {
    return std::ranges::any_of(shares, [](const Share& share) {
        return share.meaning.origin == TileMeaning::Origin::Unassigned;
    });
}

std::vector<TileUse> tileUses(const Scene& scene, const Level& level) {
    std::vector<TileUse> uses(level.pieces.size());
    std::map<std::string_view, std::size_t> byTileset;
    for (const LevelLayer& layer : level.layers) {
        for (const auto& [index, count] : layer.uses) {
            TileUse& use = uses[index];
            use.piece = index;
            use.count += count;
            byTileset[level.pieces[index].tileset()] += count;
            const TileMeaning meaning = meaningOf(scene, layer, level.pieces[index]);
            auto share = std::ranges::find(use.shares, meaning, &TileUse::Share::meaning);
            if (share == use.shares.end()) share = use.shares.insert(share, {meaning});
            share->count += count;
        }
    }
    std::erase_if(uses, [](const TileUse& use) { return use.count == 0; });
    for (TileUse& use : uses) {
        std::ranges::sort(use.shares, std::greater(), [](const TileUse::Share& share) {
            return std::tuple(share.count, share.meaning.origin, share.meaning.terrain);
        });
    }
    std::ranges::sort(uses, {}, [&](const TileUse& use) {
        const Piece& piece = level.pieces[use.piece];
        return std::tuple(-static_cast<std::int64_t>(byTileset[piece.tileset()]), piece.tileset(),
                          -static_cast<std::int64_t>(use.count), piece.name().size(), piece.name());
    });
    return uses;
}

Cell placeOf(const Source& source, Cell cell) {
    return cellAt(centerOf(cell) * (1 / source.options.resolution.cellsPerUnit()));
}

std::uint32_t topPieceAt(const Level& level, Cell place) {
    std::uint32_t top = 0;
    for (const LevelLayer& layer : level.layers) {
        const std::uint32_t index = level.at(layer, place).index();
        if (index != 0 && !layer.hidden) top = index;
    }
    return top;
}

}  // namespace astarlab
