#include "formats/tiled/tile_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/tiled/layer_data.hpp"

namespace astarlab {

std::vector<TilePatch> TileReader::read(const TiledNode& layer) {
    constexpr int farthest = 100'000'000;
    std::vector<const TiledNode*> holders = layer.all("chunk");
    if (holders.empty()) holders = {&layer};
    std::vector<TilePatch> patches;
    for (const TiledNode* holder : holders) {
        TilePatch patch = {{holder->integer("x", -farthest, farthest, 0),
                            holder->integer("y", -farthest, farthest, 0)},
                           holder->integer("width", 1, maxMapSide)};
        const std::size_t count =
            static_cast<std::size_t>(patch.width) * holder->integer("height", 1, maxMapSide);
        claim(*holder, count);
        const std::vector<std::uint32_t> ids = decodeTiles(layer, *holder, count);
        patch.tiles.resize(count);
        std::ranges::transform(ids, patch.tiles.begin(), [&](std::uint32_t id) {
            return id == 0 ? Placed{} : tilesets_.place(id, layer);
        });
        patches.push_back(std::move(patch));
    }
    return patches;
}

void TileReader::claim(const TiledNode& user, std::size_t tiles) {
    claimed_ += tiles;
    if (claimed_ > maxFileBytes / 4)
        user.fail(fmt::format(
            "the layers come to more than {} MB once unpacked; use a smaller map, or fewer layers",
            maxFileBytes >> 20));
}

}  // namespace astarlab
