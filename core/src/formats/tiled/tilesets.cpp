#include "formats/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "formats/tiled/geometry.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr int largestTile = 16384;
constexpr int largestId = static_cast<int>(Placed::indexBits);
constexpr std::size_t mostPieces = 65536;
/// Top left, top right, bottom left and bottom right, as places in a surround.
constexpr std::array<std::size_t, 4> cornerPlaces = {7, 1, 5, 3};

/// Numbers with commas between them, each an index into `terrains` that counts from `base`.
std::vector<const TiledNode*> terrainsIn(std::string_view list,
                                         const std::vector<const TiledNode*>& terrains, int base) {
    std::vector<const TiledNode*> found;
    for (std::size_t begin = 0; begin <= list.size() && found.size() <= 8;) {
        const std::size_t end = std::min(list.find(',', begin), list.size());
        const std::int64_t number = parseInteger(list.substr(begin, end - begin)).value_or(-1);
        found.push_back(number >= base && number - base < std::ssize(terrains)
                            ? terrains[number - base]
                            : nullptr);
        begin = end + 1;
    }
    return found;
}

std::optional<Point> anchorOf(const TiledNode& tileset) {
    const std::string name = lowercase(tileset.text("objectalignment"));
    if (name.empty() || name == "unspecified") return std::nullopt;
    Point anchor = {0.5, 0.5};
    if (name.ends_with("left")) anchor.x = 0;
    if (name.ends_with("right")) anchor.x = 1;
    if (name.starts_with("top")) anchor.y = 0;
    if (name.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

std::vector<Outline> collisionShapes(const TiledNode& tileset, const TiledNode& tile, Point size) {
    const TiledNode* group = tile.first("objectgroup");
    if (group == nullptr) return {};
    // In an isometric tileset they are drawn on one cell of an isometric map, under the picture.
    Projection projection;
    Point corner;
    if (const TiledNode* grid = tileset.first("grid");
        grid != nullptr && grid->text("orientation") == "isometric") {
        projection = {
            true, {std::max(1.0, grid->number("width")), std::max(1.0, grid->number("height"))}};
        corner = projection.footOf({0, 0}) - Point{0, size.y};
    }
    std::vector<Outline> shapes;
    for (const TiledNode* object : group->all("object")) {
        for (Point& point : shapes.emplace_back(outlineOf(*object, projection)).points)
            point = {(point.x - corner.x) / size.x, (point.y - corner.y) / size.y};
    }
    return shapes;
}

}  // namespace

Tilesets::Tilesets(const TiledNode& map, const std::filesystem::path& folder, TiledFiles& files,
                   Guesser& guesser, Level& level)
    : files_(files), guesser_(guesser), level_(level) {
    std::set<std::string> names;
    for (const TiledNode* entry : map.all("tileset")) {
        Tileset tileset = {entry, folder};
        if (!entry->text("source").empty()) {
            const std::filesystem::path path = besideFolder(folder, entry->text("source"));
            tileset = {&files.open(*entry, path, "tileset"), path.parent_path()};
        }
        tileset.name = tileset.node->text("name");
        while (!names.insert(tileset.name).second) tileset.name += '+';
        for (const TiledNode* tile : tileset.node->all("tile"))
            tileset.tiles[tile->integer("id", 0, largestId)] = tile;
        indexTerrainSets(tileset);
        byFirstId_[entry->integer("firstgid", 1, largestId)] = std::move(tileset);
    }
}

void Tilesets::indexTerrainSets(Tileset& tileset) {
    const std::vector<const TiledNode*> oldTerrains =
        tileset.node->all("terrain");  // before Tiled 1.5
    for (const auto& [local, tile] : tileset.tiles) {
        const std::vector<const TiledNode*> corners =
            terrainsIn(tile->text("terrain"), oldTerrains, 0);
        for (std::size_t i = 0; corners.size() == 4 && i < 4; ++i)
            tileset.surrounds[local][cornerPlaces[i]] = corners[i];
    }
    for (const TiledNode* set : tileset.node->all("wangset")) {
        const std::vector<const TiledNode*> colors = set->all("wangcolor");
        for (const TiledNode* tile : set->all("wangtile")) {
            const std::vector<const TiledNode*> around =
                terrainsIn(tile->text("wangid"), colors, 1);
            if (around.size() == 8)
                std::ranges::copy(around,
                                  tileset.surrounds[tile->integer("tileid", 0, largestId)].begin());
        }
    }
}

Placed Tilesets::place(std::uint32_t id, const TiledNode& user) {
    const std::uint32_t plain = id & Placed::indexBits;
    auto known = pieces_.find(plain);
    if (known == pieces_.end()) {
        auto owner = byFirstId_.upper_bound(plain);
        if (owner == byFirstId_.begin())
            user.fail(fmt::format(
                "tile {} is in none of the map's tilesets; add its tileset in Tiled", plain));
        if (pieces_.size() > mostPieces)
            user.fail(fmt::format("the map uses more than {} kinds of tile; use fewer",
                                  countText(mostPieces)));
        --owner;
        known = pieces_.emplace(plain, level_.pieces.size()).first;
        try {
            addPiece(owner->second, static_cast<int>(plain - owner->first));
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("the tileset {}: {}", inQuotes(owner->second.name), error.what()));
        }
    }
    return {known->second | (id & (Placed::flipX | Placed::flipY | Placed::transpose))};
}

void Tilesets::addPiece(const Tileset& tileset, int local) {
    const TiledNode& set = *tileset.node;
    const TiledNode plain;
    const TiledNode& tile = tileset.tiles.contains(local) ? *tileset.tiles.at(local) : plain;
    if (&tile == &plain && local >= set.integer("tilecount", 0, largestId, largestId)) {
        files_.warn(fmt::format(
            "the map uses tiles past the end of the tileset {}, which say nothing about the ground",
            inQuotes(tileset.name)));
    }
    const auto side = [&](const char* own, const char* ofImage, const char* ofSet) -> double {
        return tile.integer(
            own, 1, largestTile,
            tile.integer(ofImage, 1, largestTile, set.integer(ofSet, 1, largestTile, 1)));
    };
    TileBody body = {.size = {side("width", "imagewidth", "tilewidth"),
                              side("height", "imageheight", "tileheight")},
                     .anchor = anchorOf(set)};
    if (const TiledNode* offset = set.first("tileoffset"))
        body.offset = {offset->number("x"), offset->number("y")};
    body.shapes = collisionShapes(set, tile, body.size);

    const std::string label = fmt::format("{}:{}", tileset.name, local);
    Piece piece = {.key = "tile " + label,
                   .label = label,
                   .picture = pictureOf(tileset, tile, local, body.size)};
    guessTerrain(tile, tileset.surrounds.contains(local) ? tileset.surrounds.at(local) : Surround{},
                 piece);
    level_.pieces.push_back(std::move(piece));
    bodies_.push_back(std::move(body));
}

void Tilesets::guessTerrain(const TiledNode& tile, const Surround& surround, Piece& piece) {
    const auto guessOf = [&](const TiledNode* terrain) -> std::optional<Guess> {
        if (terrain == nullptr) return std::nullopt;
        const std::string_view name = terrain->text("name");
        if (auto stated = guesser_.byProperties(*terrain, name, "a terrain set")) return stated;
        return name.empty() ? std::nullopt : std::optional(guesser_.byName(name, "a terrain set"));
    };
    // The most common. Of two, the later in its set, which is usually the one drawn on the other.
    const TiledNode* main = std::ranges::max(surround, {}, [&](const TiledNode* terrain) {
        return std::pair(terrain == nullptr ? 0 : std::ranges::count(surround, terrain), terrain);
    });
    const std::string_view name =
        tile.className().empty() && main != nullptr ? main->text("name") : tile.className();
    piece.guess = guesser_.byProperties(tile, name, "a tile");
    if (!piece.guess && !tile.className().empty())
        piece.guess = guesser_.byName(name, "a tile's class");
    if (piece.guess) return;
    piece.guess = guessOf(main);
    const auto differs = [&](std::size_t place) {
        return surround[place] != nullptr && surround[place] != main;
    };
    if (std::ranges::none_of(cornerPlaces, differs)) return;
    for (const std::size_t place : cornerPlaces) piece.corners.push_back(guessOf(surround[place]));
}

Bitmap Tilesets::pictureOf(const Tileset& tileset, const TiledNode& tile, int local, Point size) {
    const TiledNode& set = *tileset.node;
    const bool own = !tile.text("image").empty();
    const Bitmap& sheet = files_.imageOf(own ? tile : set, tileset.folder);
    const Cell extent = cellAt(size);
    if (extent.x > sheet.width || extent.y > sheet.height) return own ? sheet : Bitmap();
    if (own)
        return cropped(sheet,
                       {tile.integer("x", 0, largestTile, 0), tile.integer("y", 0, largestTile, 0)},
                       extent);
    const int margin = set.integer("margin", 0, largestTile, 0);
    const int spacing = set.integer("spacing", 0, largestTile, 0);
    const int columns = std::max(1, (sheet.width - margin + spacing) / (extent.x + spacing));
    if (local / columns > sheet.height / extent.y) return {};
    return cropped(sheet,
                   {margin + local % columns * (extent.x + spacing),
                    margin + local / columns * (extent.y + spacing)},
                   extent);
}

void Tilesets::colorTerrains() {
    std::map<std::string, std::uint32_t> colors;
    for (const Piece& piece : level_.pieces) {
        if (!piece.guess || !piece.corners.empty() || piece.guess->terrain.name == "wall" ||
            colors.contains(piece.guess->terrain.name))
            continue;
        // Paler, so that paths and numbers can be read on it, or darker like a wall.
        const std::uint32_t wash = piece.guess->terrain.blocked ? 0xff101828 : 0xffffffff;
        if (const auto mean = meanColor(piece.picture))
            colors[piece.guess->terrain.name] =
                composited(0xff000000 | *mean, wash, 0.4) & 0xffffff;
    }
    const auto color = [&](std::optional<Guess>& guess) {
        if (guess && colors.contains(guess->terrain.name))
            guess->terrain.color = colors[guess->terrain.name];
    };
    for (Piece& piece : level_.pieces) {
        color(piece.guess);
        std::ranges::for_each(piece.corners, color);
    }
}

}  // namespace astarlab
