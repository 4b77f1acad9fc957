#include "levels/rasterize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "levels/outlines.hpp"
#include "levels/resample.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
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

class Rasterizer {
public:
    Rasterizer(const Level& level, std::vector<Terrain> terrains, Source& source,
               std::vector<std::string>& notes)
        : level_(level),
          source_(source),
          notes_(notes),
          palette_(1, 1, std::move(terrains)),
          fine_(source.options.resolution.cells) {
        sizeAt(source.options.resolution, level.width, level.height);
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
        return coarsened(sheet_, palette_.terrains(), source_.options.resolution.units,
                         source_.options.keepThinWalls);
    }

private:
    /// Nothing if the user has left it to the guess.
    std::optional<Stamp> chosen(std::string_view key) const {
        const auto found = source_.assigned.find(std::string(key));
        if (found == source_.assigned.end()) return std::nullopt;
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

    /// A terrain is made only once a cell needs it.
    Stamp stampOf(const std::optional<Guess>& guess) {
        if (!guess) return {};
        auto& [symbol, price] = source_.guessed[guess->terrain.name];
        if (const auto id = terrainWithSymbol(palette_, symbol)) {
            if (price.cost) followPrice(*id, guess->terrain, price);
            return {id, guess->strength};
        }
        price = {guess->terrain.cost, guess->terrain.penalty, guess->terrain.blocked};
        Terrain terrain = guess->terrain;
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
        forEachCovered(outline, fine_, {sheet_.width, sheet_.height}, thinWall,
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
    std::vector<Stamp> stampsOf(const Piece& piece, const std::optional<Guess>& ofLayer) {
        if (const auto mark = chosen(piece.key)) return {*mark};
        if (ofLayer && (!piece.guess || piece.guess->strength == Strength::Hinted))
            return {stampOf(ofLayer)};
        std::vector<Stamp> stamps = {stampOf(piece.guess)};
        for (const std::optional<Guess>& corner : piece.corners) {
            if (fine_ > 1) stamps.push_back(stampOf(corner));
        }
        return stamps;
    }

    void stampTiles(const LevelLayer& layer,
                    const std::function<std::vector<Stamp>(const Piece&)>& stampsFor) {
        std::vector<std::vector<Stamp>> byPiece(level_.pieces.size());
        for (int y = 0; !layer.cells.empty() && y < sheet_.height; ++y) {
            for (int x = 0; x < sheet_.width; ++x) {
                const Placed placed = level_.at(layer, {x / fine_, y / fine_});
                if (placed.index() == 0) continue;
                std::vector<Stamp>& stamps = byPiece[placed.index()];
                if (stamps.empty()) stamps = stampsFor(level_.pieces[placed.index()]);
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
        stampTiles(layer, [&](const Piece& piece) {
            return whole ? std::vector{*whole} : stampsOf(piece, guess);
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
