#include "levels/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "levels/rasterize.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

void takeEnds(Scene& scene, const Level& level) {
    const auto place = [&](const std::optional<Point>& point, std::optional<Cell>& end) {
        if (point)
            end = clampedTo(scene.grid,
                            cellAt(*point * scene.source->options.resolution.cellsPerUnit()));
    };
    place(level.start, scene.start);
    place(level.goal, scene.goal);
}

/// The new grid has the old one's terrains, in their order.
void keepPainted(const Grid& old, const ImportedCells& imported, const MapChange& change,
                 Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell was = cellAt(change.toOld(centerOf({x, y})));
            if (old.contains(was) && imported.isPainted(old, was)) grid.set({x, y}, old.idAt(was));
        }
    }
}

/// Each terrain's reasons, by its symbol.
std::map<std::string, std::set<std::string>> reasonsOf(const Source& source, const Level& level) {
    std::map<std::string, std::set<std::string>> reasons;
    const auto note = [&](const std::optional<Guess>& guess) {
        const auto made = guess ? source.guessed.find(guess->terrain.name) : source.guessed.end();
        if (made != source.guessed.end()) reasons[made->second].insert(guess->reason);
    };
    for (const Piece& piece : level.pieces) {
        note(piece.guess);
        std::ranges::for_each(piece.corners, note);
    }
    for (const LevelLayer& layer : level.layers) note(layer.guess);
    for (const LevelShape& shape : level.shapes) note(shape.guess);
    for (const auto& [key, symbol] : source.assigned) reasons[symbol].insert("your choice");
    return reasons;
}

}  // namespace

Scene importLevel(const Level& level, const ReadOptions& options) {
    Source source = {level.files.empty() ? std::filesystem::path() : level.files.front(),
                     level.fingerprint, options, level.origin};
    Scene scene = {.grid = rasterize(level, groundAndWall(), source)};
    source.imported = std::make_shared<const ImportedCells>(scene.grid);
    scene.source = std::move(source);
    takeEnds(scene, level);
    return scene;
}

MapChange reimportLevel(Scene& scene, const Level& level, const ReadOptions& options) {
    const Source old = *scene.source;
    Source source = {old.file, level.fingerprint, options, level.origin, old.assigned, old.guessed};
    Grid grid = rasterize(level, scene.grid.terrains(), source);
    source.imported = std::make_shared<const ImportedCells>(grid);

    const double cellsPerUnit = options.resolution.cellsPerUnit();
    const MapChange change = {cellsPerUnit / old.options.resolution.cellsPerUnit(),
                              (centerOf(old.origin) - centerOf(level.origin)) * cellsPerUnit};
    keepPainted(scene.grid, *old.imported, change, grid);
    scene.grid = std::move(grid);
    scene.source = std::move(source);
    followMapChange(scene, change);
    if (level.fingerprint != old.fingerprint) takeEnds(scene, level);
    return change;
}

std::vector<std::string> keysNamed(const Level& level, std::string_view name) {
    const std::string wanted = lowercase(trimmed(name));
    std::vector<std::string> keys;
    std::vector<std::string_view> known = {Level::tileShapesKey};
    const auto match = [&](const auto& part) {
        const std::string key = lowercase(part.key);
        if (wanted == key || wanted == lowercase(part.label)) keys.push_back(part.key);
        known.push_back(part.label);
    };
    std::ranges::for_each(level.pieces, match);
    std::ranges::for_each(level.layers, match);
    std::ranges::for_each(level.shapes, match);
    if (wanted == Level::tileShapesKey) keys.emplace_back(wanted);
    if (keys.empty()) {
        throw InputError(
            fmt::format("the level has no {}, layer or object named {}; the nearest is {}",
                        level.unit == "pixel" ? "colour" : level.unit, inQuotes(name),
                        inQuotes(nearestWord(name, known))));
    }
    return keys;
}

std::vector<std::string> describeImport(const Scene& scene, const Level& level) {
    auto reasons = reasonsOf(*scene.source, level);
    const std::vector<std::size_t> counts = countCells(scene.grid);
    std::vector<std::string> lines;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] == 0) continue;
        const Terrain& terrain = scene.grid.terrains()[id];
        std::string price = terrain.blocked ? "blocked" : "cost " + numberText(terrain.cost);
        if (!terrain.blocked && terrain.penalty > 0)
            price += ", penalty " + numberText(terrain.penalty);
        std::string origin;
        for (const std::string& reason : reasons[terrain.symbol])
            origin += (origin.empty() ? "from " : " and ") + reason;
        lines.push_back(fmt::format("{}: {}, {}, {}", terrain.name, price,
                                    countText(counts[id], "cell"),
                                    origin.empty() ? "where the level says nothing" : origin));
    }
    return lines;
}

}  // namespace astarlab
