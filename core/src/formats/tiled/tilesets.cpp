#include "formats/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/tiled/geometry.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr int largestTile = 16384;
constexpr int largestId = static_cast<int>(Placed::indexBits);
constexpr std::size_t mostPieces = 65536;
constexpr std::uint32_t turnBits = ~Placed::indexBits;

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
                   const PropertyReader& properties, Guesser& guesser, Level& level)
    : files_(files), properties_(properties), guesser_(guesser), level_(level) {
    for (const TiledNode* entry : map.all("tileset"))
        byFirstId_[entry->integer("firstgid", 1, largestId)] = &tilesetOf(*entry, folder);
}

Tilesets::Tileset& Tilesets::tilesetOf(const TiledNode& entry,
                                       const std::filesystem::path& folder) {
    Tileset tileset = {&entry, folder};
    if (!entry.text("source").empty()) {
        const std::filesystem::path path = besideFolder(folder, entry.text("source"));
        tileset = {&files_.open(entry, path, "tileset"), path.parent_path()};
    }
    if (const auto known = tilesets_.find(tileset.node); known != tilesets_.end())
        return known->second;
    tileset.name = tileset.node->text("name");
    while (!names_.insert(tileset.name).second) tileset.name += '+';
    for (const TiledNode* tile : tileset.node->all("tile"))
        tileset.tiles[tile->integer("id", 0, largestId)] = tile;
    tileset.surrounds = surroundsIn(*tileset.node);
    const TiledNode* key = tileset.node;
    return tilesets_[key] = std::move(tileset);
}

Placed Tilesets::place(std::uint32_t id, const TiledNode& user) {
    const std::uint32_t plain = id & Placed::indexBits;
    auto known = pieces_.find(plain);
    if (known == pieces_.end()) {
        auto owner = byFirstId_.upper_bound(plain);
        if (owner == byFirstId_.begin())
            user.fail(fmt::format(
                "tile {} is in none of the map's tilesets; add its tileset in Tiled", plain));
        --owner;
        known = pieces_
                    .emplace(plain,
                             pieceOf(*owner->second, static_cast<int>(plain - owner->first), user))
                    .first;
    }
    return {known->second | (id & turnBits)};
}

Placed Tilesets::placeFromTemplate(std::uint32_t id, const TiledNode& model,
                                   const std::filesystem::path& folder) {
    const TiledNode* entry = model.first("tileset");
    const int local = entry == nullptr ? -1
                                       : static_cast<int>(id & Placed::indexBits) -
                                             entry->integer("firstgid", 1, largestId);
    if (local < 0) model.fail("its tile is in no tileset; save the template again from Tiled");
    return {pieceOf(tilesetOf(*entry, folder), local, model) | (id & turnBits)};
}

std::uint32_t Tilesets::pieceOf(Tileset& tileset, int local, const TiledNode& user) {
    const auto [entry, isNew] = tileset.pieces.try_emplace(local, level_.pieces.size());
    if (!isNew) return entry->second;
    if (level_.pieces.size() > mostPieces)
        user.fail(fmt::format("the map uses more than {} kinds of tile; use fewer",
                              countText(mostPieces)));
    try {
        addPiece(tileset, local);
    } catch (const InputError& error) {
        throw InputError(fmt::format("the tileset {}: {}", inQuotes(tileset.name), error.what()));
    }
    return entry->second;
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
    TileBody body = {lookOf(tileset, tile)};
    body.shapes = collisionShapes(set, tile, body.look.size);

    const std::string label = fmt::format("{}:{}", tileset.name, local);
    Piece piece = {.key = "tile " + label,
                   .label = label,
                   .picture = pictureOf(tileset, tile, local, body.look.size)};
    guessTerrain(tileset, tile, surroundOf(tileset, local), piece, body);
    level_.pieces.push_back(std::move(piece));
    bodies_.push_back(std::move(body));
}

TileLook Tilesets::lookOf(const Tileset& tileset, const TiledNode& tile) {
    const TiledNode& set = *tileset.node;
    const Bitmap& image = files_.imageOf(tile, tileset.folder);
    // Tiled writes 0 for a size that it does not know.
    const auto side = [&](const std::string& name, int ofImage) -> double {
        for (const int size : {tile.integer(name, 0, largestTile, 0),
                               tile.integer("image" + name, 0, largestTile, 0), ofImage,
                               set.integer("tile" + name, 0, largestTile, 0)}) {
            if (size > 0) return size;
        }
        return 1;
    };
    TileLook look = {.size = {side("width", image.width), side("height", image.height)},
                     .anchor = anchorOf(set),
                     .fillsCell = set.text("tilerendersize") == "grid",
                     .keepsAspect = set.text("fillmode") == "preserve-aspect-fit"};
    if (const TiledNode* offset = set.first("tileoffset"))
        look.offset = {offset->number("x"), offset->number("y")};
    return look;
}

GroundProperties Tilesets::propertiesOf(const TiledNode* terrain) const {
    if (terrain == nullptr) return {};
    return properties_.withClass(*terrain, "wangcolor",
                                 "the terrain " + inQuotes(terrain->text("name")));
}

/// Sets are independent. The one that says most about the ground counts, or else the later.
Surround Tilesets::surroundOf(const Tileset& tileset, int local) const {
    const auto found = tileset.surrounds.find(local);
    if (found == tileset.surrounds.end()) return {};
    return std::ranges::max(found->second, {}, [&](const Surround& surround) {
        const bool stated = std::ranges::any_of(surround.terrains, [&](const TiledNode* terrain) {
            return terrain != nullptr &&
                   (!propertiesOf(terrain).empty() || namesWalls(terrain->text("name")));
        });
        return std::tuple(stated, -std::ranges::count(surround.terrains, nullptr), &surround);
    });
}

void Tilesets::guessTerrain(const Tileset& tileset, const TiledNode& tile, const Surround& surround,
                            Piece& piece, TileBody& body) {
    GroundProperties shared =
        properties_.withClass(*tileset.node, "tileset", "the tileset " + inQuotes(tileset.name));
    if (surround.set != nullptr)
        shared = properties_
                     .withClass(*surround.set, "wangset",
                                "the terrain set " + inQuotes(surround.set->text("name")))
                     .within(shared);
    const auto guessOf = [&](const TiledNode* terrain) -> std::optional<Guess> {
        const std::string_view name = terrain == nullptr ? "" : terrain->text("name");
        const GroundProperties own = propertiesOf(terrain);
        if (own.empty() && namesWalls(name)) return Guesser::wall("a terrain set");
        if (auto stated = guesser_.byProperties(own.within(shared), name,
                                                terrain == nullptr ? "a tileset" : "a terrain set"))
            return stated;
        return name.empty() ? std::nullopt : std::optional(guesser_.byName(name, "a terrain set"));
    };
    const TiledNode* main = surround.main();
    const std::string_view name =
        tile.className().empty() && main != nullptr ? main->text("name") : tile.className();
    body.own = properties_.own(tile, "the tile " + inQuotes(piece.label));
    const GroundProperties stated = body.own.over(properties_.ofClass(tile, "tile"));
    body.all = stated.within(propertiesOf(main).within(shared));
    if (stated.empty() && tile.className().empty()) {
        piece.guess = guessOf(main);
        if (!surround.cornersDiffer()) return;
        for (const std::size_t place : Surround::cornerPlaces)
            piece.corners.push_back(guessOf(surround.terrains[place]));
    } else if (stated.empty() && (body.all.empty() || namesWalls(name))) {
        piece.guess = guesser_.byName(name, "a tile's class");
    } else {
        piece.guess = guesser_.byProperties(body.all, name, "a tile");
    }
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
