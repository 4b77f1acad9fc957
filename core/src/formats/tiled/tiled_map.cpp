#include "formats/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "formats/tiled/geometry.hpp"
#include "formats/tiled/links.hpp"
#include "formats/tiled/tile_layers.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

constexpr int largestArt = 4096;
/// Pixels that may be painted, so that a map of huge pictures loses some art and not minutes.
constexpr std::size_t artBudget = 400'000'000;

/// A layer, with what its groups pass down to it.
struct FlatLayer {
    const TiledNode* node = nullptr;
    std::optional<Guess> guess;
    bool hidden = false;
    double opacity = 1;
    Point offset;
    GroundProperties properties;
    std::vector<TilePatch> patches;
};

std::uint32_t tileIdOf(const TiledNode& object) {
    return static_cast<std::uint32_t>(std::clamp(object.number("gid"), 0.0, 4294967295.0));
}

/// What the instance does not set is as in its template's object.
TiledNode completed(TiledNode instance, TiledNode model) {
    const auto replaceTogether = [&](std::initializer_list<const char*> names) {
        if (std::ranges::all_of(names,
                                [&](const char* name) { return instance.text(name).empty(); }))
            return;
        for (const char* name : names) model.attributes.erase(name);
    };
    replaceTogether({"polygon", "polyline", "ellipse", "capsule"});
    replaceTogether({"class", "type"});
    instance.attributes.merge(model.attributes);
    instance.children.insert(instance.children.begin(), model.children.begin(),
                             model.children.end());
    return instance;
}

class MapReader {
public:
    MapReader(std::string_view text, std::filesystem::path folder, ReadLevel& read)
        : level_(read.level),
          folder_(std::move(folder)),
          files_(read),
          map_(files_.parse(text, "map")),
          projection_(projectionOf(map_)),
          infinite_(map_.flag("infinite")),
          properties_(folder_, files_),
          tilesets_(map_, folder_, files_, properties_, guesser_, level_) {}

    void read() {
        level_.layout = projection_.layout();
        if (!infinite_)
            setBounds({0, 0}, {map_.integer("width", 1, maxMapSide),
                               map_.integer("height", 1, maxMapSide)});
        flatten(map_, {});
        if (infinite_) fitBounds();
        // Hexes stretch the art unevenly, which looks ragged unless it has pixels to spare.
        const double detail = isHex(level_.layout) ? 64 : 1;
        perTile_ =
            std::min(static_cast<int>(std::max({projection_.tile.x, projection_.tile.y, detail})),
                     largestArt / std::max(level_.width, level_.height));
        TileReader spread(tilesets_);
        for (FlatLayer& layer : layers_) {
            if (layer.node->tag == "layer")
                spread.claim(*layer.node, static_cast<std::size_t>(level_.width) * level_.height);
            addLayer(layer);
        }
        tilesets_.colorTerrains();
        links_.addTo(level_);
        if (projection_.isometric && !projection_.isStaggered() && guesser_.hasOneWay())
            files_.warn(
                "the map is isometric, so north was taken to be towards row 0, which Tiled draws "
                "at the "
                "upper right; check the arrows of the one-way terrain");
        if (!level_.tileShapes.empty())
            level_.notes.emplace_back(
                "some tiles have collision shapes, which count only when \"shapes\" is assigned to "
                "a "
                "terrain");
    }

private:
    /// The map's tiles are those from `first` up to, but not including, `end`.
    void setBounds(Cell first, Cell end) {
        checkMapSize(end.x - first.x, end.y - first.y);
        // Hexes begin on an even row or column, so that the same ones stay shifted.
        if (isHex(level_.layout)) (hasFlatTops(level_.layout) ? first.x : first.y) &= ~1;
        level_.origin = first;
        level_.width = end.x - first.x;
        level_.height = end.y - first.y;
        if (projection_.isStaggered()) encloseDiamonds(first, end);
        checkMapSize(level_.width, level_.height);
        shift_ = projection_.shiftFor(level_.origin);
    }

    /// A staggered map stands on a corner in its square grid, and the rest of that is off the map.
    void encloseDiamonds(Cell first, Cell end) {
        const auto forEachCell = [&](const auto& visit) {
            for (int y = first.y; y < end.y; ++y) {
                for (int x = first.x; x < end.x; ++x) visit(projection_.cellOf({x, y}));
            }
        };
        Cell least = projection_.cellOf(first);
        Cell most = least;
        forEachCell([&](Cell cell) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        });
        level_.origin = least;
        level_.width = most.x - least.x + 1;
        level_.height = most.y - least.y + 1;
        checkMapSize(level_.width, level_.height);
        level_.offMap.assign(static_cast<std::size_t>(level_.width) * level_.height, true);
        forEachCell([&](Cell cell) { level_.offMap[indexOf(cell - least)] = false; });
        level_.east = normalized({1, -1});
        level_.notes.push_back(fmt::format(
            "the map is staggered, so it is turned by 45° to make its diamonds square; Tiled's "
            "tile {} is cell {}",
            cellText(first), cellText(projection_.cellOf(first) - least)));
    }

    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * level_.width + cell.x;
    }

    void fitBounds() {
        std::optional<std::pair<Cell, Cell>> bounds;
        for (const FlatLayer& layer : layers_) {
            for (const TilePatch& patch : layer.patches) {
                patch.forEachTile([&](Cell cell, Placed /*tile*/) {
                    const auto [first, last] = bounds.value_or(std::pair(cell, cell));
                    bounds = {{std::min(first.x, cell.x), std::min(first.y, cell.y)},
                              {std::max(last.x, cell.x), std::max(last.y, cell.y)}};
                });
            }
        }
        if (!bounds)
            map_.fail(
                "the map is infinite and has no tiles, so it has no size; paint some in Tiled");
        setBounds(bounds->first, bounds->second + Cell{1, 1});
        if (projection_.isStaggered()) return;  // which has a note of its own
        level_.notes.push_back(
            fmt::format("the map is infinite, so it is cut to its tiles; cell (0, 0) is tile {}",
                        cellText(level_.origin)));
    }

    void guessFor(FlatLayer& layer, const FlatLayer& group) {
        const TiledNode& node = *layer.node;
        const std::string_view name = node.text("name");
        const bool collision = namesWalls(name) || namesWalls(node.className());
        const GroundProperties own =
            properties_.withClass(node, "layer", "the layer " + inQuotes(name));
        layer.properties = own.within(group.properties);
        if (!own.empty()) {
            layer.guess = guesser_.byProperties(
                layer.properties, node.className().empty() ? name : node.className(), "a layer");
        } else if (collision) {
            layer.guess = Guesser::wall("the layer " + inQuotes(name));
        } else if (!group.guess && !node.className().empty() && node.tag == "layer") {
            layer.guess = guesser_.byName(node.className(), "a layer's class");
        } else {
            layer.guess = group.guess;
        }
        if (collision && layer.guess->terrain.blocked)
            layer.guess->strength = Guess::Strength::Collision;
    }

    /// To the nearest tile. On other than orthogonal maps a layer is moved to look higher, and not
    /// to lie elsewhere.
    Cell tileOffsetOf(const FlatLayer& layer) const {
        const Point tiles = projection_.isOrthogonal() ? projection_.toMap(layer.offset) : Point{};
        return length(tiles) < 2 * maxMapSide ? cellAt(tiles + Point{0.5, 0.5}) : Cell{};
    }

    /// An infinite map is cut to its tiles where they are drawn, so they are moved there first.
    void applyOffset(FlatLayer& layer) const {
        const Cell shift = tileOffsetOf(layer);
        for (TilePatch& patch : layer.patches) patch.corner = patch.corner + shift;
        layer.offset = layer.offset - projection_.toScreen(centerOf(shift) - centerOf({0, 0}));
    }

    void flatten(const TiledNode& group, const FlatLayer& inherited) {
        for (const TiledNode& node : group.children) {
            if (node.tag != "layer" && node.tag != "objectgroup" && node.tag != "imagelayer" &&
                node.tag != "group")
                continue;
            FlatLayer layer = {
                &node, std::nullopt, inherited.hidden || !node.flag("visible", true),
                inherited.opacity * std::clamp(node.number("opacity", 1), 0.0, 1.0),
                inherited.offset + Point{node.number("offsetx"), node.number("offsety")}};
            guessFor(layer, inherited);
            if (node.tag == "group") {
                flatten(node, layer);
                continue;
            }
            if (node.tag == "layer" &&
                (!infinite_ || node.first("chunk") != nullptr || !node.text("data").empty()))
                layer.patches = tiles_.read(node);
            if (node.tag == "layer" && infinite_) applyOffset(layer);
            layers_.push_back(std::move(layer));
        }
    }

    void addLayer(FlatLayer& layer) {
        if (layer.node->tag == "imagelayer") {
            const Bitmap& image = files_.imageOf(*layer.node, folder_);
            return paint(layer, image,
                         {shift_ + layer.offset,
                          {static_cast<double>(image.width), 0},
                          {0, static_cast<double>(image.height)}},
                         {});
        }
        const std::string name(layer.node->text("name"));
        LevelLayer& added =
            level_.layers.emplace_back("layer " + name, name, layer.guess, layer.hidden);
        while (std::ranges::count(level_.layers, added.key, &LevelLayer::key) > 1) added.key += '+';
        if (layer.hidden && !layer.guess)
            level_.notes.push_back(
                fmt::format("the layer {} is hidden, so it does not count", inQuotes(name)));
        for (const TiledNode* object : layer.node->all("object")) addInstance(layer, *object);
        if (layer.node->tag != "layer") return;

        added.offset = tileOffsetOf(layer);
        added.cells.resize(static_cast<std::size_t>(level_.width) * level_.height);
        for (const TilePatch& patch : std::exchange(layer.patches, {})) {
            patch.forEachTile([&](Cell cell, Placed tile) {
                cell = projection_.cellOf(cell) - level_.origin;
                if (cell.x >= 0 && cell.y >= 0 && cell.x < level_.width && cell.y < level_.height)
                    added.cells[indexOf(cell)] = tile;
            });
        }
        // Tiles overlap, so within a row the columns that are shifted down are drawn last.
        const int passes = hasFlatTops(level_.layout) ? 2 : 1;
        for (int y = 0; y < level_.height; ++y) {
            for (int pass = 0; pass < passes; ++pass) {
                const int first = level_.layout == Layout::HexEvenQ ? 1 - pass : pass;
                for (int x = first; x < level_.width; x += passes)
                    addTile(layer, {x, y}, added.cells[indexOf({x, y})]);
            }
        }
    }

    void addTile(const FlatLayer& layer, Cell cell, Placed tile) {
        if (tile.index() == 0) return;
        const int sixthTurns = isHex(level_.layout) ? tile.sixthTurns() : 0;
        if (sixthTurns != 0) tile.bits &= ~Placed::transpose;
        const TileLook& look = tilesets_.bodyOf(tile).look;
        const bool transposed = (tile.bits & Placed::transpose) != 0;
        Point size = look.fillsCell ? projection_.tile : look.size;
        if (transposed) size = {size.y, size.x};
        const Frame box = {
            projection_.footOf(cell) + layer.offset - Point{0, size.y}, {size.x, 0}, {0, size.y}};
        const Frame frame = look.drawnIn(box, transposed);
        addPicture(layer, tile,
                   sixthTurns == 0 ? frame : frame.turnedBy(sixthTurns * std::numbers::pi / 3));
    }

    void addPicture(const FlatLayer& layer, Placed tile, const Frame& frame) {
        paint(layer, level_.pieces[tile.index()].picture, frame, tile);
        if (layer.hidden && !layer.guess) return;
        for (Outline outline : tilesets_.bodyOf(tile).shapes) {
            for (Point& point : outline.points)
                point = projection_.toMap(frame.toScreen(tile.toShown(point)));
            level_.tileShapes.push_back(std::move(outline));
        }
    }

    void paint(const FlatLayer& layer, const Bitmap& picture, const Frame& frame, Placed turn) {
        if (layer.hidden || picture.empty() || perTile_ < 1 || painted_ > artBudget) return;
        if (level_.art.empty()) {
            const Cell size = cellAt(level_.sheet() * perTile_ + Point{0.5, 0.5});
            level_.art = Bitmap(size.x, size.y);
        }
        painted_ +=
            paintArt(level_.art, perTile_, projection_, picture, frame, turn, layer.opacity);
    }

    void addInstance(const FlatLayer& layer, const TiledNode& object) {
        Placed tile = tilesets_.place(tileIdOf(object), object);
        if (object.text("template").empty()) return addObject(layer, object, tile);
        const std::filesystem::path path = besideFolder(folder_, object.text("template"));
        const TiledNode& file = files_.open(object, path, "template");
        const TiledNode* model = file.first("object");
        try {
            if (model == nullptr) file.fail("it has no object; save it again from Tiled");
            if (tile.index() == 0 && tileIdOf(*model) != 0)
                tile = tilesets_.placeFromTemplate(tileIdOf(*model), file, path.parent_path());
        } catch (const InputError& error) {
            object.fail(fmt::format("the template {}: {}", pathText(path), error.what()));
        }
        addObject(layer, completed(object, *model), tile);
    }

    void addObject(const FlatLayer& layer, const TiledNode& object, Placed tile) {
        if (object.first("text") != nullptr) return;
        const std::string id = object.text("id").empty()
                                   ? fmt::format("at {}", level_.shapes.size())
                                   : std::string(object.text("id"));
        LevelShape shape = {"object " + id, std::string(object.text("name")),
                            level_.layers.size() - 1};
        const Point moved = shift_ + layer.offset;
        if (tile.index() == 0) {
            shape.outline = outlineOf(object, projection_);
            for (Point& point : shape.outline.points) point = point + moved;
        } else {
            const TileLook& look = tilesets_.bodyOf(tile).look;
            const bool standsCentered = projection_.isometric && !projection_.isStaggered();
            Frame frame =
                look.drawnIn(frameOf(object, projection_, look.size,
                                     look.anchor.value_or(Point{standsCentered ? 0.5 : 0, 1})),
                             false);
            frame.corner = frame.corner + moved;
            shape.outline = frame.outline();
            if (object.flag("visible", true)) addPicture(layer, tile, frame);
        }
        for (Point& point : shape.outline.points) point = projection_.toMap(point);
        if (shape.outline.points.empty()) return;
        // A link's cost is its own, and not that of the ground under it.
        if (!links_.take(object, *layer.node, shape.outline))
            shape.guess = guessForObject(object, tile, id);
        if (takeAsEnd(object, shape, "start", level_.start) ||
            takeAsEnd(object, shape, "goal", level_.goal))
            return;
        if (shape.label.empty())
            shape.label = object.className().empty() ? shape.key
                                                     : fmt::format("{} {}", object.className(), id);
        level_.shapes.push_back(std::move(shape));
    }

    std::optional<Guess> guessForObject(const TiledNode& object, Placed tile,
                                        const std::string& id) {
        const TileBody& body = tilesets_.bodyOf(tile);
        const GroundProperties own = properties_.own(object, "object " + id);
        const GroundProperties ofClass = properties_.ofClass(object, "object");
        std::optional<Guess> guess = level_.pieces[tile.index()].guess;
        if (!own.empty() || !ofClass.empty()) {
            guess = guesser_.byProperties(
                own.over(body.own).over(ofClass).over(body.all),
                object.className().empty() ? object.text("name") : object.className(), "an object");
        } else if (namesWalls(object.className())) {
            guess = Guesser::wall("an object's class");
        }
        // An object that only says that it is no wall leaves the ground under it as it is.
        return guess && guess->strength == Guess::Strength::Hinted ? std::nullopt : guess;
    }

    bool takeAsEnd(const TiledNode& object, const LevelShape& shape, std::string_view word,
                   std::optional<Point>& end) {
        const bool exactly =
            lowercase(shape.label) == word || lowercase(object.className()) == word;
        if (!exactly &&
            (end || shape.guess || level_.layers.back().guess || !hasWord(shape.label, word)))
            return false;
        const Point middle = shape.outline.middle();
        if (middle.x < 0 || middle.y < 0 || middle.x > level_.sheet().x ||
            middle.y > level_.sheet().y) {
            files_.warn(fmt::format("the {} object is off the map, so it is left out", word));
        } else {
            if (end)
                files_.warn(fmt::format("more than one object could be the {}; {} is taken", word,
                                        shape.key));
            end = middle;
        }
        return true;
    }

    Level& level_;
    std::filesystem::path folder_;
    TiledFiles files_;
    TiledNode map_;
    Projection projection_;
    bool infinite_;
    PropertyReader properties_;
    Guesser guesser_;
    Tilesets tilesets_;
    TileReader tiles_{tilesets_};
    TiledLinks links_{files_};
    std::vector<FlatLayer> layers_;
    Point shift_;  // on the screen, that brings the level's first tile to (0, 0)
    int perTile_ = 0;
    std::size_t painted_ = 0;
};

}  // namespace

bool isTiledJson(std::string_view text) {
    const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    if (!has("\"orientation\"") || !has("\"tilesets\"")) return false;
    if (!has("\"rows\"")) return true;
    const JsonValue root = JsonValue::parse(text, maxFileBytes);
    return root.isObject() && !root.find("rows");
}

ReadLevel readTiledMap(std::string_view text, const std::filesystem::path& folder) {
    ReadLevel read = {{.unit = "tile"}};
    MapReader(text, folder, read).read();
    if (!read.level.hasGuesses())
        read.reading =
            "nothing in the map says where its walls are; assign its tiles on the Level page or "
            "with --assign";
    return read;
}

}  // namespace astarlab
