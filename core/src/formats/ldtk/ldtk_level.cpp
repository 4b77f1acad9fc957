#include "formats/ldtk/ldtk_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "formats/file_text.hpp"
#include "formats/tiled/files.hpp"
#include "formats/tiled/geometry.hpp"
#include "formats/tiled/guesses.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

constexpr std::string_view saveAgain = "save the project again from LDtk";
constexpr int largestLdtkArt = 4096;
constexpr int farthestPixel = 1 << 24;
/// Pixels that may be painted, so that a level of huge tiles loses some art and not minutes.
constexpr std::size_t ldtkArtBudget = 400'000'000;

std::string textAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? value->asText() : "";
}

std::vector<JsonValue> listAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> list = object.find(key);
    return list ? list->items() : std::vector<JsonValue>();
}

double numberAt(const JsonValue& object, std::string_view key, double otherwise = 0) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? std::clamp<double>(value->number(), -farthestPixel, farthestPixel) : otherwise;
}

int sizeAtKey(const JsonValue& object, std::string_view key, int most) {
    const JsonValue value = object.require(key, saveAgain);
    if (value.integer() < 1 || value.integer() > most)
        value.fail(fmt::format("this must be from 1 to {}; {}", most, saveAgain));
    return value.integer();
}

Point pairAt(const JsonValue& object, std::string_view key) {
    const JsonValue value = object.require(key, saveAgain);
    const std::vector<JsonValue> pair = value.items();
    if (pair.size() != 2 ||
        std::max(std::abs(pair[0].number()), std::abs(pair[1].number())) > farthestPixel)
        value.fail(fmt::format("this is not a place; {}", saveAgain));
    return {pair[0].number(), pair[1].number()};
}

/// The item of a list whose `key` has this value.
std::optional<JsonValue> itemWith(const std::vector<JsonValue>& list, std::string_view key,
                                  const std::string& value) {
    const auto found = std::ranges::find_if(
        list, [&](const JsonValue& item) { return textAt(item, key) == value; });
    return found == list.end() ? std::nullopt : std::optional(*found);
}

bool namesFloor(std::string_view name) {
    constexpr std::array words = {"floor",    "path",   "road",   "grass",   "bridge",
                                  "door",     "stairs", "ladder", "ladders", "air",
                                  "walkable", "empty",  "free"};
    return std::ranges::any_of(words, [&](const char* word) { return hasWord(name, word); }) &&
           !hasWord(name, "not") && !hasWord(name, "non");
}

/// A layer's own grid, which may be coarser than the level's and offset from it.
struct LdtkSheet {
    int pitch = 1;
    Point offset;
    int width = 0;
    int height = 0;
    std::vector<Placed> cells;
};

class LdtkLayers {
public:
    LdtkLayers(const JsonValue& definitions, std::filesystem::path folder, ReadLevel& read)
        : layerDefinitions_(listAt(definitions, "layers")),
          tilesets_(listAt(definitions, "tilesets")),
          folder_(std::move(folder)),
          level_(read.level),
          files_(read) {}

    void read(const JsonValue& level) {
        std::vector<JsonValue> layers = level.require("layerInstances", saveAgain).items();
        std::ranges::reverse(layers);  // LDtk lists the top layer first
        measure(level, layers);
        for (const JsonValue& layer : layers) {
            const std::string type = textAt(layer, "__type");
            if (type == "IntGrid") addIntGrid(layer);
            if (type == "Tiles") addTiles(layer);
            if (type == "Entities") addEntities(layer);
            paintTiles(layer, type == "Tiles" ? "gridTiles" : "autoLayerTiles");
        }
        takeEnd({"playerstart", "player_start", "start", "player", "hero", "spawn"}, level_.start);
        takeEnd({"goal", "exit", "finish"}, level_.goal);
        addLinks();
        warnOfGuesses();
    }

private:
    void measure(const JsonValue& level, const std::vector<JsonValue>& layers) {
        for (const std::string_view type : {"IntGrid", "Tiles"}) {
            for (const JsonValue& layer : layers) {
                if (textAt(layer, "__type") != type) continue;
                const int pitch = sizeAtKey(layer, "__gridSize", 4096);
                pitch_ = pitch_ == 0 ? pitch : std::min(pitch_, pitch);
            }
            if (pitch_ > 0) break;
        }
        if (pitch_ == 0)
            throw InputError("the level has no IntGrid layer and no tile layer; add one in LDtk");
        level_.width = (sizeAtKey(level, "pxWid", farthestPixel) + pitch_ - 1) / pitch_;
        level_.height = (sizeAtKey(level, "pxHei", farthestPixel) + pitch_ - 1) / pitch_;
        checkMapSize(level_.width, level_.height);
        artPerCell_ = std::min(pitch_, largestLdtkArt / std::max(level_.width, level_.height));
    }

    static Point offsetOf(const JsonValue& layer) {
        return {numberAt(layer, "__pxTotalOffsetX"), numberAt(layer, "__pxTotalOffsetY")};
    }
    static bool isShown(const JsonValue& layer) {
        const std::optional<JsonValue> visible = layer.find("visible");
        return !visible || visible->boolean();
    }

    void claim(std::size_t cells) {
        claimed_ += cells;
        if (claimed_ > maxFileBytes / 2)
            throw InputError("the layers are too large once unpacked; use a smaller level");
    }

    LdtkSheet emptySheet(const JsonValue& layer) {
        LdtkSheet sheet = {sizeAtKey(layer, "__gridSize", 4096), offsetOf(layer),
                           sizeAtKey(layer, "__cWid", maxMapSide),
                           sizeAtKey(layer, "__cHei", maxMapSide)};
        claim(static_cast<std::size_t>(sheet.width) * sheet.height);
        sheet.cells.resize(static_cast<std::size_t>(sheet.width) * sheet.height);
        return sheet;
    }

    LevelLayer& addLayer(const JsonValue& layer) {
        const std::string name = textAt(layer, "__identifier");
        return level_.layers.emplace_back("layer " + name, name);
    }

    /// Each cell of the level takes what the layer has at its centre.
    void sample(const LdtkSheet& sheet, LevelLayer& layer) {
        claim(static_cast<std::size_t>(level_.width) * level_.height);
        for (int y = 0; y < level_.height; ++y) {
            for (int x = 0; x < level_.width; ++x) {
                const Point pixel = centerOf({x, y}) * pitch_ - sheet.offset;
                const Cell cell = cellAt({pixel.x / sheet.pitch, pixel.y / sheet.pitch});
                const bool inside =
                    cell.x >= 0 && cell.y >= 0 && cell.x < sheet.width && cell.y < sheet.height;
                layer.cells.push_back(
                    inside ? sheet.cells[static_cast<std::size_t>(cell.y) * sheet.width + cell.x]
                           : Placed{});
            }
        }
    }

    template <class Make>
    Placed pieceWithKey(const std::string& key, const Make& make) {
        const auto [entry, isNew] =
            pieces_.try_emplace(key, static_cast<std::uint32_t>(level_.pieces.size()));
        if (pieces_.size() > 65536)
            throw InputError("the level uses more than 65,536 kinds of tile; use fewer");
        if (isNew) level_.pieces.emplace_back(make()).key = key;
        return {entry->second};
    }

    void addIntGrid(const JsonValue& layer) {
        LdtkSheet sheet = emptySheet(layer);
        std::map<int, Placed> byValue = {{0, {}}};
        const auto place = [&](int value) {
            if (!byValue.contains(value))
                byValue[value] =
                    pieceWithKey(fmt::format("tile {}:{}", textAt(layer, "__identifier"), value),
                                 [&] { return valuePiece(layer, value); });
            return byValue[value];
        };
        if (const auto list = layer.find("intGridCsv")) {
            const std::vector<JsonValue> values = list->items();
            if (values.size() != sheet.cells.size())
                list->fail(fmt::format("there are {} for {} × {} cells; {}",
                                       countText(values.size(), "value"), sheet.width, sheet.height,
                                       saveAgain));
            for (std::size_t i = 0; i < values.size(); ++i)
                sheet.cells[i] = place(values[i].integer());
        } else {
            // Before version 0.8 only the filled cells were listed, and values counted from 0.
            for (const JsonValue& item : layer.require("intGrid", saveAgain).items()) {
                const int index = item.require("coordId", saveAgain).integer();
                if (index < 0 || std::cmp_greater_equal(index, sheet.cells.size()))
                    item.fail(fmt::format("this cell is not on the layer; {}", saveAgain));
                sheet.cells[index] = place(static_cast<int>(numberAt(item, "v")) + 1);
            }
        }
        sample(sheet, addLayer(layer));
    }

    Piece valuePiece(const JsonValue& layer, int value) {
        const std::string layerName = textAt(layer, "__identifier");
        const auto definition = itemWith(layerDefinitions_, "uid", textAt(layer, "layerDefUid"));
        const std::vector<JsonValue> values =
            definition ? listAt(*definition, "intGridValues") : std::vector<JsonValue>();
        std::optional<JsonValue> own = itemWith(values, "value", std::to_string(value));
        // Before version 0.8 a value was known by its place in the list.
        if (value > 0 && value <= std::ssize(values) && !values[value - 1].find("value"))
            own = values[value - 1];
        const std::string name = own ? textAt(*own, "identifier") : "";
        const auto group = own ? itemWith(listAt(*definition, "intGridValuesGroups"), "uid",
                                          textAt(*own, "groupUid"))
                               : std::nullopt;
        std::uint32_t color = 0x808080;
        if (const std::string code = own ? textAt(*own, "color") : ""; code.size() == 7)
            std::from_chars(code.data() + 1, code.data() + code.size(), color, 16);

        Piece piece = {
            .label = fmt::format("{}:{}", layerName, name.empty() ? std::to_string(value) : name),
            .picture = Bitmap(1, 1)};
        piece.picture.at(0, 0) = 0xff000000 | color;
        if (namesWalls(name) || (group && namesWalls(textAt(*group, "identifier"))) ||
            (name.empty() && namesWalls(layerName))) {
            piece.guess = Guesser::wall("the IntGrid value " + piece.label);
        } else {
            piece.guess = guessByName(name.empty() ? fmt::format("{} {}", layerName, value) : name,
                                      namesWalls(layerName) && !namesFloor(name), piece);
        }
        return piece;
    }

    /// The project does not say whether such a value can be walked on, so there is a warning.
    Guess guessByName(const std::string& name, bool blocked, const Piece& piece) {
        const GroundProperties said = {.blocking = {{"blocked", blocked}}};
        Guess guess = *guesser_.byProperties(said, name, "");
        guess.reason = "the IntGrid value " + piece.label;
        guess.terrain.color =
            composited(piece.picture.at(0, 0), blocked ? 0xff101828 : 0xffffffff, 0.4) & 0xffffff;
        doubted_.push_back(level_.pieces.size());
        return guess;
    }

    std::optional<JsonValue> tilesetOf(const JsonValue& layer) const {
        return itemWith(tilesets_, "uid", textAt(layer, "__tilesetDefUid"));
    }

    const Bitmap& imageOf(const JsonValue& tileset) {
        return files_.imageOf({.attributes = {{"image", textAt(tileset, "relPath")}}}, folder_);
    }

    Piece tilePiece(const JsonValue& tileset, const JsonValue& tile, const std::string& label) {
        const Bitmap& image = imageOf(tileset);
        const int side = sizeAtKey(tileset, "tileGridSize", 4096);
        Piece piece = {.label = label};
        if (side <= std::min(image.width, image.height)) {
            claim(static_cast<std::size_t>(side) * side);
            piece.picture = cropped(image, cellAt(pairAt(tile, "src")), {side, side});
        }
        for (const JsonValue& tag : listAt(tileset, "enumTags")) {
            const std::string ids = "," + textAt(tag, "tileIds") + ",";
            if (namesWalls(textAt(tag, "enumValueId")) &&
                ids.find(fmt::format(",{},", piece.name())) != std::string::npos)
                piece.guess = Guesser::wall("a tile's tag");
        }
        return piece;
    }

    void addTiles(const JsonValue& layer) {
        const std::optional<JsonValue> tileset = tilesetOf(layer);
        if (!tileset) return;
        LdtkSheet sheet = emptySheet(layer);
        for (const JsonValue& tile : listAt(layer, "gridTiles")) {
            const Cell cell = cellAt((pairAt(tile, "px") + Point{0.5, 0.5}) * (1.0 / sheet.pitch));
            if (cell.x < 0 || cell.y < 0 || cell.x >= sheet.width || cell.y >= sheet.height)
                continue;
            const std::string label =
                textAt(*tileset, "identifier") + ":" + tile.require("t", saveAgain).asText();
            // The prefix keeps a tileset apart from an IntGrid layer of the same name.
            sheet.cells[static_cast<std::size_t>(cell.y) * sheet.width + cell.x] =
                pieceWithKey("picture " + label, [&] { return tilePiece(*tileset, tile, label); });
        }
        LevelLayer& added = addLayer(layer);
        added.hidden = !isShown(layer);
        if (namesWalls(added.label)) {
            added.guess = Guesser::wall("the layer " + inQuotes(added.label));
            added.guess->strength = Guess::Strength::Collision;
        }
        sample(sheet, added);
    }

    void paintTiles(const JsonValue& layer, std::string_view key) {
        const std::optional<JsonValue> tileset = tilesetOf(layer);
        if (!tileset || !isShown(layer) || artPerCell_ < 1) return;
        const Bitmap& image = imageOf(*tileset);
        const int side = sizeAtKey(*tileset, "tileGridSize", 4096);
        if (side > std::min(image.width, image.height)) return;
        const Projection projection = {.tile = {1.0 * pitch_, 1.0 * pitch_}};
        const Point offset = offsetOf(layer);
        const double opacity = numberAt(layer, "__opacity", 1);
        for (const JsonValue& tile : listAt(layer, key)) {
            if (painted_ > ldtkArtBudget) return;
            if (level_.art.empty())
                level_.art = Bitmap(level_.width * artPerCell_, level_.height * artPerCell_);
            const auto flips = static_cast<int>(numberAt(tile, "f"));
            const Placed turn = {((flips & 1) != 0 ? Placed::flipX : 0) |
                                 ((flips & 2) != 0 ? Placed::flipY : 0)};
            painted_ += static_cast<std::size_t>(side) * side;
            painted_ += paintArt(level_.art, artPerCell_, projection,
                                 cropped(image, cellAt(pairAt(tile, "src")), {side, side}),
                                 {pairAt(tile, "px") + offset, {1.0 * side, 0}, {0, 1.0 * side}},
                                 turn, std::clamp(opacity * numberAt(tile, "a", 1), 0.0, 1.0));
        }
    }

    void addEntities(const JsonValue& layer) {
        addLayer(layer);
        const double pitch = numberAt(layer, "__gridSize", pitch_);
        for (const JsonValue& entity : listAt(layer, "entityInstances")) {
            const Point size = {numberAt(entity, "width", pitch),
                                numberAt(entity, "height", pitch)};
            const Point pivot = entity.find("__pivot") ? pairAt(entity, "__pivot") : Point{};
            const Point corner =
                pairAt(entity, "px") + offsetOf(layer) - Point{pivot.x * size.x, pivot.y * size.y};
            const std::string id = textAt(entity, "iid");
            LevelShape shape = {
                "object " + (id.empty() ? fmt::format("at {}", level_.shapes.size()) : id),
                textAt(entity, "__identifier"), level_.layers.size() - 1, std::nullopt,
                Frame{corner, {size.x, 0}, {0, size.y}}.outline()};
            for (Point& point : shape.outline.points) point = point * (1.0 / pitch_);
            if (namesWalls(shape.label)) shape.guess = Guesser::wall("an entity's name");
            noteLinks(entity, shape);
            level_.shapes.push_back(std::move(shape));
        }
    }

    /// A reference may just as well join a switch to its door, so its name must say that it leads.
    void noteLinks(const JsonValue& entity, const LevelShape& shape) {
        for (const JsonValue& field : listAt(entity, "fieldInstances")) {
            const std::optional<JsonValue> value = field.find("__value");
            if (value && value->isObject() && textAt(field, "__type") == "EntityRef" &&
                (namesLink(shape.label) || namesLink(textAt(field, "__identifier"))))
                links_.emplace_back(shape.outline.middle(),
                                    "object " + textAt(*value, "entityIid"));
        }
    }

    /// Those that lead to another level are left out.
    void addLinks() {
        for (const auto& [from, key] : links_) {
            const auto target = std::ranges::find(level_.shapes, key, &LevelShape::key);
            if (target != level_.shapes.end()) level_.addLink({from, target->outline.middle()});
        }
    }

    /// The first of these names that only one entity has.
    void takeEnd(std::initializer_list<std::string_view> names, std::optional<Point>& end) const {
        const auto nameOf = [](const LevelShape& shape) { return lowercase(shape.label); };
        for (const std::string_view name : names) {
            if (!end && std::ranges::count(level_.shapes, name, nameOf) == 1)
                end = std::ranges::find(level_.shapes, name, nameOf)->outline.middle();
        }
    }

    void warnOfGuesses() {
        for (const std::size_t index : doubted_) {
            const Piece& piece = level_.pieces[index];
            const std::string warning = fmt::format(
                "the project does not say whether {} can be walked on, so it was made {}; change "
                "that on the Level page or with --assign",
                piece.label, piece.guess->terrain.blocked ? "blocked" : "a terrain of cost 1");
            files_.warn(warning);
            level_.guessWarnings[piece.key] = warning;
        }
        if (level_.hasGuesses()) return;
        const std::string warning =
            "the level has no IntGrid values, so every cell is ground; assign its tiles on the "
            "Level page or with --assign";
        files_.warn(warning);
        for (const Piece& piece : level_.pieces) level_.guessWarnings[piece.key] = warning;
        for (const LevelLayer& layer : level_.layers) level_.guessWarnings[layer.key] = warning;
    }

    std::vector<JsonValue> layerDefinitions_;
    std::vector<JsonValue> tilesets_;
    std::filesystem::path folder_;
    Level& level_;
    TiledFiles files_;
    Guesser guesser_;
    std::map<std::string, std::uint32_t> pieces_;
    std::vector<std::size_t> doubted_;                  // the pieces whose guess rests on little
    std::vector<std::pair<Point, std::string>> links_;  // from there to the shape with this key
    int pitch_ = 0;                                     // a cell's side in pixels
    int artPerCell_ = 0;
    std::size_t claimed_ = 0;
    std::size_t painted_ = 0;
};

}  // namespace

void readLdtkLayers(const JsonValue& level, const JsonValue& definitions,
                    const std::filesystem::path& folder, ReadLevel& read) {
    LdtkLayers(definitions, folder, read).read(level);
}

}  // namespace astarlab
