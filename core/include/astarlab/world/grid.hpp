// The map: a rectangle of cells, each of one terrain.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "astarlab/world/error.hpp"
#include "astarlab/world/geometry.hpp"
#include "astarlab/world/movement.hpp"

namespace astarlab {

inline constexpr int maxMapSide = 8192;
inline constexpr std::size_t maxTerrains = 250;
inline constexpr double minTerrainCost = 0.01;
inline constexpr double maxTerrainCost = 1000;
inline constexpr double maxTerrainPenalty = 1000;
inline constexpr std::size_t maxLinks = 1000;
inline constexpr double maxLinkCost = 100'000;

/// The shape of the cells. Each is still named by its column and row. With HexOddR the hexes have
/// pointy tops, and odd rows are shifted half a cell right. With HexOddQ they have flat tops, and
/// odd columns are shifted half a cell down. Neighbouring centres are 1 apart.
enum class Layout : std::uint8_t { Square, HexOddR, HexEvenR, HexOddQ, HexEvenQ };

/// A kind of ground. A step into it costs length × cost + straight step × penalty.
struct Terrain {
    std::string symbol;  ///< the one character that stands for it in a file
    std::string name;
    double cost = 1;     ///< counts to four decimals
    double penalty = 0;  ///< counts to four decimals
    bool blocked = false;
    std::optional<std::uint32_t> color;  ///< 0xRRGGBB
    /// The directions of travel in which its cells can be entered, and left.
    DirectionSet enter = {};
    DirectionSet leave = {};

    bool isOneWay() const { return !enter.hasAll() || !leave.hasAll(); }

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// An index into a grid's terrains.
using TerrainId = std::uint8_t;

/// In hundredths of a cell's side.
using Height = std::uint16_t;
inline constexpr double heightsPerCell = 100;
inline constexpr double maxHeight = 650;

/// In hundredths of a straight step.
using ExtraCost = std::uint16_t;
inline constexpr double extraCostsPerStep = 100;
inline constexpr double maxExtraCost = 650;

/// A teleporter, a ladder or a jump.
struct CellLink {
    Cell from;
    Cell to;
    double cost = 1;  ///< in straight steps, to four decimals; it replaces the cost of entering
    bool oneWay = false;

    friend bool operator==(const CellLink&, const CellLink&) = default;
};

/// Ground (".", id 0) and wall ("#", id 1).
std::vector<Terrain> groundAndWall();

/// Whatever builds or changes a grid throws InputError past one of the limits above.
class Grid {
public:
    /// `cells` holds the rows from the top. Without it every cell is of the first terrain.
    Grid(int width, int height, std::vector<Terrain> terrains = groundAndWall(),
         std::vector<TerrainId> cells = {});

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<TerrainId>& cells() const { return cells_; }
    const std::vector<Terrain>& terrains() const { return terrains_; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }
    /// The map's edge is a wall, so this takes any cell. The next three need one on the map.
    bool blocked(Cell cell) const { return !contains(cell) || terrainAt(cell).blocked; }
    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(cell.x);
    }
    TerrainId idAt(Cell cell) const { return cells_[indexOf(cell)]; }
    const Terrain& terrainAt(Cell cell) const { return terrains_[idAt(cell)]; }

    void set(Cell cell, TerrainId terrain);
    TerrainId addTerrain(Terrain terrain);
    void setTerrain(TerrainId id, Terrain terrain);

    /// On a grid with hills, lengths are measured along the ground.
    bool hilly() const { return !heights_.empty(); }
    /// Of the cell's centre, in cells.
    double heightAt(Cell cell) const {
        return hilly() ? heights_[indexOf(cell)] / heightsPerCell : 0;
    }
    /// In the order of the cells. Empty if the grid is flat.
    const std::vector<Height>& heights() const { return heights_; }
    void setHeights(std::vector<Height> heights);

    Layout layout() const { return layout_; }
    void setLayout(Layout layout) { layout_ = layout; }

    const std::vector<CellLink>& links() const { return links_; }
    /// Each must join two different cells of the map.
    void setLinks(std::vector<CellLink> links);

    /// What entering the cell costs on top of its terrain, in straight steps.
    double extraCostAt(Cell cell) const {
        return extraCosts_.empty() ? 0 : extraCosts_[indexOf(cell)] / extraCostsPerStep;
    }
    /// In the order of the cells. Empty if there are none.
    const std::vector<ExtraCost>& extraCosts() const { return extraCosts_; }
    void setExtraCosts(std::vector<ExtraCost> costs);

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int width_;
    int height_;
    std::vector<Terrain> terrains_;
    std::vector<TerrainId> cells_;
    std::vector<Height> heights_;
    Layout layout_ = Layout::Square;
    std::vector<CellLink> links_;
    std::vector<ExtraCost> extraCosts_;
};

}  // namespace astarlab
