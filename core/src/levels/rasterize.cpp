#include "levels/rasterize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "levels/outlines.hpp"
#include "levels/resample.hpp"
#include "levels/turned_terrain.hpp"
#include "scene/move_names.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"
#include "world/limits.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

using Strength = Guess::Strength;

/// What a part of the level does to the cells under it.
struct Stamp {
    std::optional<TerrainId> terrain;
    Strength strength = Strength::Stated;
};

std::string directionsNote(const Terrain& terrain) {
    if (!terrain.isOneWay()) return "";
    const auto text = [](DirectionSet directions) {
        return directions.hasAll() ? "any" : directionsText(directions, Layout::Square);
    };
    return fmt::format("enter {}; leave {}", text(terrain.enter), text(terrain.leave));
}

class Rasterizer {
public:
    Rasterizer(const Level& level, std::vector<Terrain> terrains, Source& source,
               std::vector<std::string>& notes)
        : level_(level),
          source_(source),
          notes_(notes),
          palette_(1, 1, std::move(terrains)),
          fine_(source.options.resolution.cells) {
        sizeAt(source.options.resolution, level.width, level.height, level.layout);
        sheet_ = {level.width * fine_, level.height * fine_};
    }

    Grid run() {
        ground_ = stampOf(Guess{{.name = "ground"}}).terrain.value_or(0);
        sheet_.cells.assign(static_cast<std::size_t>(sheet_.width) * sheet_.height, ground_);
        stampEmptyPlaces();
        for (const bool collisions : {false, true}) {
            for (std::size_t index = 0; index < level_.layers.size(); ++index) {
                const std::optional<Guess>& guess = level_.layers[index].guess;
                if ((guess && guess->strength == Strength::Collision) == collisions)
                    stampLayer(index);
            }
        }
        if (const auto stamp = chosen(Level::tileShapesKey)) {
            for (const Outline& outline : level_.tileShapes) stampOutline(outline, *stamp);
        }
        stampOffMap();
        Grid grid = coarsened(sheet_, palette_.terrains(), source_.options.resolution.units,
                              source_.options.keepThinWalls);
        grid.setLayout(level_.layout);
        grid.setLinks(linksOn(grid));
        return grid;
    }

private:
    std::vector<CellLink> linksOn(const Grid& grid) const {
        const Resolution resolution = source_.options.resolution;
        std::vector<CellLink> links;
        for (const LevelLink& link : level_.links) {
            const Cell from = level_.cellUnder(link.from, resolution);
            const Cell to = level_.cellUnder(link.to, resolution);
            if (grid.contains(from) && grid.contains(to) && from != to)
                links.push_back({from, to,
                                 std::min(maxLinkCost, link.cost * resolution.cellsPerUnit()),
                                 link.oneWay});
        }
        return links;
    }

    void stampOffMap() {
        if (level_.offMap.empty()) return;
        const Stamp mark = stampOf(
            Guess{{.name = std::string(Level::offMapName), .blocked = true, .color = 0xc4c8d0}});
        for (int y = 0; y < sheet_.height; ++y) {
            for (int x = 0; x < sheet_.width; ++x) {
                if (level_.offMap[static_cast<std::size_t>(y / fine_) * level_.width + x / fine_])
                    stamp({x, y}, mark);
            }
        }
    }

    /// Nothing if the user has left it to the guess.
    std::optional<Stamp> chosen(std::string_view key) const {
        const auto found = source_.assigned.find(std::string(key));
        if (found == source_.assigned.end()) return std::nullopt;
        if (found->second == asStart || found->second == asGoal) return Stamp{ground_};
        return Stamp{terrainWithSymbol(palette_, found->second)};
    }

    void followPrice(TerrainId id, const Terrain& now, OwnPrice& was) {
        Terrain terrain = palette_.terrains()[id];
        const auto follow = [&](double Terrain::* field, std::optional<double> old,
                                std::string_view what) {
            if (toFixed(now.*field) == toFixed(old.value_or(0))) return;
            if (toFixed(terrain.*field) == toFixed(old.value_or(0))) terrain.*field = now.*field;
            if (toFixed(terrain.*field) == toFixed(now.*field)) return;
            notes_.push_back(fmt::format(
                "the level now gives {} a {} of {}, and the tuned {} is kept", terrain.name, what,
                numberText(now.*field), numberText(terrain.*field)));
        };
        if (!now.blocked) {
            follow(&Terrain::cost, std::exchange(was.cost, now.cost), "cost");
            follow(&Terrain::penalty, std::exchange(was.penalty, now.penalty), "penalty");
        }
        if (std::exchange(was.blocked, now.blocked) != now.blocked) terrain.blocked = now.blocked;
        palette_.setTerrain(id, terrain);
    }

    void followDirections(TerrainId id, const Terrain& now, std::string& was) {
        if (std::exchange(was, directionsNote(now)) == directionsNote(now)) return;
        Terrain terrain = palette_.terrains()[id];
        terrain.enter = now.enter;
        terrain.leave = now.leave;
        palette_.setTerrain(id, terrain);
    }

    /// A terrain is made only once a cell needs it.
    Stamp stampOf(const std::optional<Guess>& guess, Placed turn = {}) {
        if (!guess) return {};
        Terrain terrain = turnedTerrain(guess->terrain, level_, turn);
        auto& [symbol, price, directions] = source_.guessed[terrain.name];
        if (const auto id = terrainWithSymbol(palette_, symbol)) {
            if (price.cost) followPrice(*id, terrain, price);
            if (price.cost) followDirections(*id, terrain, directions);
            return {id, guess->strength};
        }
        price = {terrain.cost, terrain.penalty, terrain.blocked};
        directions = directionsNote(terrain);
        const auto namesake = std::ranges::find(palette_.terrains(), terrain.name, &Terrain::name);
        if (namesake != palette_.terrains().end()) {
            symbol = namesake->symbol;
        } else {
            symbol = terrain.name.substr(0, 1);
            if (symbol < "a" || symbol > "z" || terrainWithSymbol(palette_, symbol))
                symbol = unusedSymbol(palette_);
            terrain.symbol = symbol;
            palette_.addTerrain(terrain);
        }
        return {terrainWithSymbol(palette_, symbol), guess->strength};
    }

    void stamp(Cell cell, const Stamp& stamp) {
        if (!stamp.terrain) return;
        TerrainId& id = sheet_.cells[static_cast<std::size_t>(cell.y) * sheet_.width + cell.x];
        if (stamp.strength != Strength::Hinted || !palette_.terrains()[id].blocked)
            id = *stamp.terrain;
    }

    void stampOutline(const Outline& outline, const Stamp& mark) {
        const bool thinWall = source_.options.keepThinWalls && mark.terrain &&
                              palette_.terrains()[*mark.terrain].blocked;
        forEachCovered(outline, fine_, {sheet_.width, sheet_.height}, level_.layout, thinWall,
                       [&](Cell cell) { stamp(cell, mark); });
    }

    void stampEmptyPlaces() {
        const auto mark = chosen(Level::emptyKey);
        for (int y = 0; mark && y < sheet_.height; ++y) {
            for (int x = 0; x < sheet_.width; ++x) {
                const auto covers = [&](const LevelLayer& layer) {
                    return level_.at(layer, {x / fine_, y / fine_}).index() != 0;
                };
                if (std::ranges::none_of(level_.layers, covers)) stamp({x, y}, *mark);
            }
        }
    }

    /// For the whole tile, then for each of its corners if they differ.
    std::vector<Stamp> stampsOf(Placed placed, const std::optional<Guess>& ofLayer) {
        const Piece& piece = level_.pieces[placed.index()];
        if (const auto mark = chosen(piece.key)) return {*mark};
        if (ofLayer && (!piece.guess || piece.guess->strength == Strength::Hinted))
            return {stampOf(ofLayer)};
        stampOf(piece.guess);  // the terrain of the tile as it is in its tileset
        std::vector<Stamp> stamps = {stampOf(piece.guess, placed)};
        for (const std::optional<Guess>& corner : piece.corners) {
            if (fine_ > 1) stamps.push_back(stampOf(corner, placed));
        }
        return stamps;
    }

    void stampTiles(const LevelLayer& layer,
                    const std::function<std::vector<Stamp>(Placed)>& stampsFor) {
        // For each piece, and each of the 16 ways in which it can be turned.
        std::vector<std::vector<Stamp>> byPiece(layer.cells.empty() ? 0
                                                                    : 16 * level_.pieces.size());
        for (int y = 0; !layer.cells.empty() && y < sheet_.height; ++y) {
            for (int x = 0; x < sheet_.width; ++x) {
                const Placed placed = level_.at(layer, {x / fine_, y / fine_});
                if (placed.index() == 0) continue;
                std::vector<Stamp>& stamps = byPiece[std::rotl(placed.bits, 4)];
                if (stamps.empty()) stamps = stampsFor(placed);
                if (stamps.size() == 1) {
                    stamp({x, y}, stamps[0]);
                    continue;
                }
                const Point inTile =
                    placed.toSource(centerOf({x % fine_, y % fine_}) * (1.0 / fine_));
                stamp({x, y}, stamps[1 + (inTile.x > 0.5 ? 1 : 0) + (inTile.y > 0.5 ? 2 : 0)]);
            }
        }
    }

    void stampLayer(std::size_t index) {
        const LevelLayer& layer = level_.layers[index];
        std::optional<Stamp> whole = chosen(layer.key);
        std::optional<Guess> guess = layer.guess;
        if (whole && source_.assigned[layer.key] == byItsParts) {
            whole.reset();
            guess.reset();
        } else if (!whole && layer.hidden && !guess) {
            whole = Stamp{};
        } else if (!whole && guess && guess->terrain.blocked) {
            whole = stampOf(guess);
        }
        stampTiles(layer, [&](Placed placed) {
            return whole ? std::vector{*whole} : stampsOf(placed, guess);
        });
        for (const LevelShape& shape : level_.shapes) {
            if (shape.layer != index) continue;
            std::optional<Stamp> mark = chosen(shape.key);
            if (!mark) mark = whole ? *whole : stampOf(shape.guess ? shape.guess : guess);
            if (mark->terrain) stampOutline(shape.outline, *mark);
        }
    }

    const Level& level_;
    Source& source_;
    std::vector<std::string>& notes_;
    Grid palette_;
    int fine_;
    CellSheet sheet_;
    TerrainId ground_ = 0;
};

}  // namespace

Grid rasterize(const Level& level, std::vector<Terrain> terrains, Source& source,
               std::vector<std::string>& notes) {
    return Rasterizer(level, std::move(terrains), source, notes).run();
}

}  // namespace astarlab
