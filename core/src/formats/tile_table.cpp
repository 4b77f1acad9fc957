#include "formats/tile_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "levels/tile_uses.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

std::vector<WeightTable::Field> tileRow(const Scene& scene, std::string_view profile,
                                        const Piece& piece, const TileUse::Share& share) {
    constexpr std::array origins = {"unassigned", "guess", "choice", "layer"};
    const std::optional<std::int64_t> number = parseInteger(piece.name());
    std::vector<WeightTable::Field> row = {
        {std::string(profile), true},
        {std::string(piece.tileset()), true},
        {number ? std::to_string(*number) : std::string(piece.name()), !number},
        {std::to_string(share.count)},
        {origins[static_cast<std::size_t>(share.meaning.origin)], true}};
    if (!share.meaning.terrain) {
        row.insert(row.end(), 4, {"null"});
        return row;
    }
    const Terrain terrain = terrainFor(scene, profile, *share.meaning.terrain);
    row.insert(row.end(), {{terrain.name, true},
                           {numberText(terrain.cost)},
                           {numberText(terrain.penalty)},
                           {terrain.blocked ? "true" : "false"}});
    return row;
}

}  // namespace

WeightTable tabulateTiles(const Scene& scene, const Level& level, std::string_view profile) {
    WeightTable table = {
        {"profile", "tileset", "tile", "count", "from", "terrain", "cost", "penalty", "blocked"}};
    std::vector<std::string_view> profiles = {profile};
    for (const Profile& other : scene.profiles) {
        if (profile.empty()) profiles.emplace_back(other.name);
    }
    const std::vector<TileUse> uses = tileUses(scene, level);
    for (const std::string_view name : profiles) {
        for (const TileUse& use : uses) {
            for (const TileUse::Share& share : use.shares)
                table.rows.push_back(tileRow(scene, name, level.pieces[use.piece], share));
        }
    }
    if (const auto open = std::ranges::count_if(uses, &TileUse::unassigned); open > 0) {
        table.warnings.push_back(
            fmt::format("the table gives no terrain for {}; an unassigned tile takes the terrain "
                        "below it, or else ground",
                        countText(static_cast<std::size_t>(open), "tile")));
    }
    return table;
}

std::string encodeTiles(const WeightTable& table, const std::filesystem::path& path) {
    if (extensionOf(path) != ".json") {
        WeightTable withBlanks = table;
        for (std::vector<WeightTable::Field>& row : withBlanks.rows) {
            for (WeightTable::Field& field : row) {
                if (!field.isWords && field.text == "null") field.text.clear();
            }
        }
        return encodeWeights(withBlanks, path);
    }
    JsonParts root;
    root.add("tiles", weightRowsJson(table));
    return root.document();
}

}  // namespace astarlab
