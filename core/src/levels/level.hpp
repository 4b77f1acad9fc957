// A level as another program saved it, before it is a grid. Its unit is a tile, a pixel or a field
// of a table. A `key` names a part in a scene's source, and a `label` names it for people.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "levels/bitmap.hpp"
#include "scene/source.hpp"

namespace astarlab {

/// What a part of the level seems to be.
struct Guess {
    enum class Strength : std::uint8_t {
        Hinted,     ///< by a name alone: it does not open a wall below it
        Stated,     ///< it replaces whatever is below it
        Collision,  ///< nothing above it replaces it
    };

    Terrain terrain;  ///< without a symbol. Within a level one name has one price.
    std::string reason;
    Strength strength = Strength::Stated;
};

struct Outline {
    std::vector<Point> points;
    bool closed = true;

    /// Of its bounding box. There must be a point.
    Point middle() const {
        const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
        return {(left.x + right.x) / 2, (top.y + bottom.y) / 2};
    }
};

/// A kind of tile, a colour, or a number in a table.
struct Piece {
    std::string key;
    std::string label;
    std::optional<Guess> guess;  ///< without one, what is below shows through
    /// None, or from a terrain set: top left, top right, bottom left, bottom right.
    std::vector<std::optional<Guess>> corners;
    Bitmap picture;

    /// A tile's label is its tileset, a colon, and its name there. Other pieces have no tileset.
    std::string_view tileset() const {
        const std::size_t colon = label.rfind(':');
        return std::string_view(label).substr(0, colon == std::string::npos ? 0 : colon);
    }
    std::string_view name() const { return std::string_view(label).substr(label.rfind(':') + 1); }
};

/// A piece's index, and how it is turned. The bits are Tiled's.
struct Placed {
    static constexpr std::uint32_t flipX = 1U << 31;
    static constexpr std::uint32_t flipY = 1U << 30;
    static constexpr std::uint32_t transpose = 1U << 29;
    /// On a hexagonal map this turns a tile by 120°, and `transpose` turns it by 60°.
    static constexpr std::uint32_t thirdTurn = 1U << 28;
    static constexpr std::uint32_t indexBits = (1U << 28) - 1;

    std::uint32_t index() const { return bits & indexBits; }
    /// Clockwise, on a hexagonal map.
    int sixthTurns() const {
        return ((bits & transpose) != 0 ? 1 : 0) + ((bits & thirdTurn) != 0 ? 2 : 0);
    }
    /// Between the unit square as it is shown and as it is in the tileset.
    Point toSource(Point shown) const {
        shown = mirrored(shown);
        return (bits & transpose) != 0 ? Point{shown.y, shown.x} : shown;
    }
    Point toShown(Point source) const {
        return mirrored((bits & transpose) != 0 ? Point{source.y, source.x} : source);
    }
    Point mirrored(Point point) const {
        return {(bits & flipX) != 0 ? 1 - point.x : point.x,
                (bits & flipY) != 0 ? 1 - point.y : point.y};
    }

    std::uint32_t bits = 0;
};

struct LevelLayer {
    std::string key;
    std::string label;
    std::optional<Guess> guess;  ///< for all that is on it
    bool hidden = false;         ///< then it counts only if it has a guess
    Cell offset;
    std::vector<Placed> cells;  ///< row by row; none on a layer of shapes
    /// How many of the cells hold each piece, by its index. See `countUses`.
    std::map<std::uint32_t, std::size_t> uses;
};

struct LevelShape {
    std::string key;
    std::string label;
    std::size_t layer = 0;
    std::optional<Guess> guess;
    Outline outline;
};

/// A teleporter, a ladder or a jump.
struct LevelLink {
    Point from;
    Point to;
    double cost = 1;  ///< in tiles
    bool oneWay = true;
};

struct Level {
    /// Piece 0 stands for no piece at all.
    static constexpr std::string_view emptyKey = "empty";
    static constexpr std::string_view tileShapesKey = "shapes";
    static constexpr std::string_view offMapName = "off the map";

    std::string unit;  ///< "tile", "pixel" or "field"
    int width = 0;
    int height = 0;
    Cell origin;
    /// On hexes, points are on the sheet that `world/layout.hpp` describes.
    Layout layout = Layout::Square;
    /// Where the level's east points. A staggered map's diamonds are turned to make squares.
    Point east = {1, 0};
    /// Row by row, the places that only fill out the rectangle. Empty if there are none.
    std::vector<bool> offMap;
    std::string name;                   ///< within its project; empty if the file is one level
    std::vector<std::string> siblings;  ///< the names of all the project's levels
    std::vector<Piece> pieces = {{std::string(emptyKey), "Nothing"}};
    std::vector<LevelLayer> layers;  ///< from the bottom up
    std::vector<LevelShape> shapes;
    std::vector<Outline> tileShapes;  ///< the collision shapes of the tiles, where those lie
    std::vector<LevelLink> links;
    std::optional<Point> start;
    std::optional<Point> goal;
    Bitmap art;  ///< seen from above, and stretched over the whole sheet; may be empty

    std::vector<std::filesystem::path> files;  ///< the level's own, then those that it uses
    std::string fingerprint;
    std::vector<std::string> notes;  ///< how it was read, and what else could be done
    /// By a part's key, the warning that holds only while that part is left to the guess.
    std::map<std::string, std::string> guessWarnings;

    /// Two one-way links that are each other's reverse become one. Throws InputError past the
    /// limit.
    void addLink(const LevelLink& link);
    /// Whether any part says what its terrain is.
    bool hasGuesses() const;
    /// The size of the area that the tiles cover.
    Point sheet() const;
    /// The cell of the map that a point of the level falls in. It may be off the map.
    Cell cellUnder(Point point, Resolution resolution) const;

    Placed at(const LevelLayer& layer, Cell place) const {
        place = place - layer.offset;
        const bool inside = place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
        return inside && !layer.cells.empty()
                   ? layer.cells[static_cast<std::size_t>(place.y) * width + place.x]
                   : Placed{};
    }
};

}  // namespace astarlab
