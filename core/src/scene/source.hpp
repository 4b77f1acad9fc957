// The level that a scene was imported from, and all that it takes to import it again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "astarlab/world/grid.hpp"
#include "scene/routes.hpp"

namespace astarlab {

/// So many cells for so many tiles or pixels, each way. One of the two is 1.
struct Resolution {
    static constexpr int mostCells = 16;
    static constexpr int mostUnits = 256;

    int cells = 1;
    int units = 1;

    double cellsPerUnit() const { return static_cast<double>(cells) / units; }

    friend bool operator==(Resolution, Resolution) = default;
};

/// "2" or "1/8".
std::string resolutionText(Resolution resolution);
/// Also takes "0.125". Throws InputError.
Resolution parseResolution(std::string_view text);

/// Ground and wall take the other two terrains.
inline constexpr int mostColors = static_cast<int>(maxTerrains) - 2;

/// What a table holds. One that is not stated is a grid of costs, unless it looks like something
/// else.
enum class TableKind : std::uint8_t { Unstated, Grid, Graph, Tiles };

/// A part of a level, or a character of a maze, may be assigned these in place of a terrain.
inline constexpr std::string_view asStart = "start";
inline constexpr std::string_view asGoal = "goal";

/// What a file does not say about itself.
struct ReadOptions {
    /// In a grid or a table, the digit that is the wall.
    std::optional<char> wallDigit;
    /// Whether a table's first row, and its first column, only count the others.
    std::optional<bool> header;
    std::optional<bool> index;
    /// The most that an image keeps.
    std::optional<int> colors;
    Resolution resolution;
    /// A cell that covers any wall is a wall. Otherwise it is what it covers most of.
    bool keepThinWalls = false;
    TableKind tableKind = TableKind::Unstated;
    /// Whether the edges of an edge list or a matrix are one-way.
    std::optional<bool> directed;
    /// Which level of a project. Empty for the first.
    std::string levelName;
    /// What the characters of a text maze stand for: a terrain's name, a cost, the start or the
    /// goal.
    std::map<std::string, std::string> characters;

    /// Whether both take the same level from a file, however they then make cells of it.
    bool readsSameLevel(const ReadOptions& other) const {
        return levelName == other.levelName &&
               (tableKind == TableKind::Tiles) == (other.tableKind == TableKind::Tiles);
    }

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

/// The map as the level gave it, so that what was painted since can be told apart.
struct ImportedCells {
    /// For a cell of which only that is known.
    static constexpr TerrainId painted = 255;

    explicit ImportedCells(const Grid& grid);
    bool isPainted(const Grid& now, Cell cell) const;
    /// Of the level's terrain there. Empty if that is not known.
    std::string_view symbolAt(Cell cell) const;

    int width;
    int height;
    std::vector<TerrainId> cells;
    std::vector<std::string> symbols;
    /// Painted cells under which the level has changed, until the user chooses. Row by row.
    std::vector<Cell> conflicts;
    /// The two ends of each link that the level gave.
    std::vector<std::pair<Cell, Cell>> links;
};

/// A terrain that the level's first guess made.
struct GuessedTerrain {
    std::string symbol;
    /// What the level said, so that a change there can be told from tuning. Empty once the terrain
    /// has been removed, and the symbol is another's.
    OwnPrice price;
    /// Likewise for the directions of one-way terrain, as text. Empty for other terrain.
    std::string directions;

    friend bool operator==(const GuessedTerrain&, const GuessedTerrain&) = default;
};

struct Source {
    std::filesystem::path file;  ///< absolute
    std::string fingerprint;     ///< of its contents, when it was last read
    ReadOptions options;
    Cell origin;  ///< the tile at the top left, which moves as an infinite map grows
    /// The user's choices: the symbol for a tile, a colour, a layer or a shape, or "" to ignore it.
    std::map<std::string, std::string> assigned;
    /// By the name that the level gives it.
    std::map<std::string, GuessedTerrain> guessed;
    std::shared_ptr<const ImportedCells> imported;

    /// For when a terrain is removed, and another takes its cells.
    void replaceSymbol(const std::string& removed, const std::string& replacement);
    /// Whether version 1.0 would make the same map from the level.
    bool fitsVersionOne() const;

    friend bool operator==(const Source&, const Source&) = default;
};

}  // namespace astarlab
