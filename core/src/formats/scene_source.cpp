// The level that a scene came from, in a scene file.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/scene_sections.hpp"
#include "levels/paint_conflicts.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

/// Pairs in a list, since a level may have more tiles than an object may have keys.
std::map<std::string, std::string> readPairs(const std::optional<JsonValue>& list) {
    std::map<std::string, std::string> pairs;
    for (const JsonValue& item : list ? list->items() : std::vector<JsonValue>()) {
        const std::vector<JsonValue> pair = item.items();
        if (pair.size() != 2) item.fail("this is not a pair; write a name and a terrain's symbol");
        pairs[pair[0].asText()] = pair[1].asText();
    }
    return pairs;
}

std::string pairsJson(const std::map<std::string, std::string>& pairs) {
    JsonParts list;
    for (const auto& [key, symbol] : pairs)
        list.add(fmt::format("[{}, {}]", jsonString(key), jsonString(symbol)));
    return list.list();
}

std::map<std::string, GuessedTerrain> readGuessed(const JsonValue& list) {
    std::map<std::string, GuessedTerrain> guessed;
    for (const JsonValue& item : list.items()) {
        const std::vector<JsonValue> parts = item.items();
        if (parts.size() != 2 && parts.size() != 5 && parts.size() != 6)
            item.fail(
                "write a name and a symbol, then perhaps a cost, a penalty and whether it is "
                "blocked");
        GuessedTerrain& terrain = guessed[parts[0].asText()] = {parts[1].asText()};
        if (parts.size() == 2) continue;
        const Terrain said = {
            .name = parts[0].asText(), .cost = parts[2].number(), .penalty = parts[3].number()};
        checkAt(item, [&] { checkTerrain(said); });
        terrain.price = {said.cost, said.penalty, parts[4].boolean()};
        if (parts.size() == 6) terrain.directions = parts[5].asText();
    }
    return guessed;
}

std::string guessedJson(const Source& source) {
    JsonParts list;
    for (const auto& [name, terrain] : source.guessed) {
        const OwnPrice& price = terrain.price;
        std::string said = price.cost ? fmt::format(", {}, {}, {}", jsonNumber(*price.cost),
                                                    jsonNumber(*price.penalty), *price.blocked)
                                      : "";
        if (price.cost && !terrain.directions.empty())
            said += ", " + jsonString(terrain.directions);
        list.add(fmt::format("[{}, {}{}]", jsonString(name), jsonString(terrain.symbol), said));
    }
    return list.list();
}

ReadOptions readOptions(const JsonValue& object) {
    ReadOptions options;
    if (const auto wall = object.find("wall")) options.wallDigit = wall->integer() == 0 ? '0' : '1';
    if (const auto header = object.find("header")) options.header = header->boolean();
    if (const auto index = object.find("index")) options.index = index->boolean();
    if (const auto kind = object.find("as")) {
        const std::string word = lowercase(kind->asText());
        if (word != "grid" && word != "tiles")
            kind->fail(R"(this is not known; write "grid" or "tiles")");
        options.tableKind = word == "grid" ? TableKind::Grid : TableKind::Tiles;
    }
    if (const auto name = object.find("level")) options.levelName = name->asText();
    if (const auto colors = object.find("colors"))
        options.colors = std::clamp(colors->integer(), 2, mostColors);
    if (const auto thin = object.find("keep_thin_walls")) options.keepThinWalls = thin->boolean();
    if (const auto text = object.find("resolution"))
        options.resolution = checkAt(*text, [&] { return parseResolution(text->asText()); });
    return options;
}

void addOptions(const ReadOptions& options, JsonParts& object) {
    if (options.wallDigit) object.add("wall", std::string(1, *options.wallDigit));
    if (options.header) object.add("header", *options.header ? "true" : "false");
    if (options.index) object.add("index", *options.index ? "true" : "false");
    if (options.tableKind == TableKind::Grid) object.add("as", jsonString("grid"));
    if (options.tableKind == TableKind::Tiles) object.add("as", jsonString("tiles"));
    if (!options.levelName.empty()) object.add("level", jsonString(options.levelName));
    if (options.colors) object.add("colors", std::to_string(*options.colors));
    if (options.keepThinWalls) object.add("keep_thin_walls", "true");
    if (options.resolution != Resolution{})
        object.add("resolution", jsonString(resolutionText(options.resolution)));
}

/// Each row's runs are one string of "x" or "x-x", which keeps a much painted map's file small.
/// The cells come row by row.
std::string runsJson(const std::vector<Cell>& cells) {
    std::map<std::string, std::string> rows;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell first = cells[i];
        while (i + 1 < cells.size() && cells[i + 1] == cells[i] + Cell{1, 0}) ++i;
        std::string& runs = rows[std::to_string(first.y)];
        runs += fmt::format("{}{}{}", runs.empty() ? "" : " ", first.x,
                            cells[i].x > first.x ? fmt::format("-{}", cells[i].x) : "");
    }
    return pairsJson(rows);
}

template <class Visit>
void forEachInRuns(const std::optional<JsonValue>& list, const Grid& grid, const Visit& visit) {
    for (const auto& [row, runs] : readPairs(list)) {
        const std::int64_t y = parseInteger(row).value_or(-1);
        for (const std::string_view run : splitWords(runs)) {
            const std::int64_t first = parseInteger(run.substr(0, run.find('-'))).value_or(-1);
            const std::int64_t last = parseInteger(run.substr(run.find('-') + 1)).value_or(-1);
            if (y < 0 || y >= grid.height() || first < 0 || last < first || last >= grid.width()) {
                list->fail(fmt::format("{} in row {} is not a run of cells on the map; remove it",
                                       inQuotes(run), inQuotes(row)));
            }
            for (std::int64_t x = first; x <= last; ++x)
                visit(static_cast<std::size_t>(y * grid.width() + x));
        }
    }
}

void addPaint(const Scene& scene, JsonParts& object) {
    const ImportedCells& imported = *scene.source->imported;
    std::vector<Cell> painted;
    std::map<std::string_view, std::vector<Cell>> bySymbolUnder;
    for (int y = 0; y < scene.grid.height(); ++y) {
        for (int x = 0; x < scene.grid.width(); ++x) {
            if (!imported.isPainted(scene.grid, {x, y})) continue;
            painted.push_back({x, y});
            if (const std::string_view under = imported.symbolAt({x, y}); !under.empty())
                bySymbolUnder[under].push_back({x, y});
        }
    }
    JsonParts under;
    for (const auto& [symbol, cells] : bySymbolUnder)
        under.add(fmt::format("[{}, {}]", jsonString(symbol), runsJson(cells)));
    std::vector<Cell> conflicts;
    for (const PaintConflict& conflict : paintConflicts(scene)) conflicts.push_back(conflict.cell);
    if (!painted.empty()) object.add("painted", runsJson(painted));
    if (!under.empty()) object.add("under_paint", under.list());
    if (!conflicts.empty()) object.add("conflicts", runsJson(conflicts));
}

ImportedCells readPaint(const JsonValue& object, const Grid& grid) {
    ImportedCells imported(grid);
    forEachInRuns(object.find("painted"), grid,
                  [&](std::size_t index) { imported.cells[index] = ImportedCells::painted; });
    const std::optional<JsonValue> under = object.find("under_paint");
    for (const JsonValue& item : under ? under->items() : std::vector<JsonValue>()) {
        const std::vector<JsonValue> pair = item.items();
        if (pair.size() != 2)
            item.fail("this is not a pair; write a terrain's symbol and its cells");
        const TerrainId id =
            terrainWithSymbol(grid, pair[0].asText()).value_or(ImportedCells::painted);
        forEachInRuns(pair[1], grid, [&](std::size_t index) {
            if (imported.cells[index] == ImportedCells::painted) imported.cells[index] = id;
        });
    }
    std::set<std::size_t> conflicts;
    forEachInRuns(object.find("conflicts"), grid,
                  [&](std::size_t index) { conflicts.insert(index); });
    for (const std::size_t index : conflicts)
        imported.conflicts.push_back(
            {static_cast<int>(index % grid.width()), static_cast<int>(index / grid.width())});
    return imported;
}

std::vector<std::pair<Cell, Cell>> readLevelLinks(const std::optional<JsonValue>& list) {
    std::vector<std::pair<Cell, Cell>> links;
    for (const JsonValue& item : list ? list->items() : std::vector<JsonValue>()) {
        const std::vector<JsonValue> ends = item.items();
        if (ends.size() != 4) item.fail("this is not a link; write the x and y of both its ends");
        links.emplace_back(Cell{ends[0].integer(), ends[1].integer()},
                           Cell{ends[2].integer(), ends[3].integer()});
    }
    return links;
}

}  // namespace

void readSource(const JsonValue& object, const fs::path& folder, ReadScene& read) {
    Source source = {
        .file = (folder / pathFromText(object.require("file", "name the level").string()))
                    .lexically_normal(),
        .options = readOptions(object),
        .assigned = readPairs(object.find("assigned"))};
    if (const auto guessed = object.find("guessed")) source.guessed = readGuessed(*guessed);
    if (const auto fingerprint = object.find("fingerprint"))
        source.fingerprint = fingerprint->asText();
    if (const auto origin = object.find("origin")) {
        const std::vector<JsonValue> pair = origin->items();
        if (pair.size() != 2) origin->fail("this is not a tile; write it as [x, y]");
        source.origin = {pair[0].integer(), pair[1].integer()};
    }
    ImportedCells imported = readPaint(object, read.scene.grid);
    imported.links = readLevelLinks(object.find("links"));
    source.imported = std::make_shared<const ImportedCells>(std::move(imported));
    read.scene.source = std::move(source);
    keepUnknownKeys(object,
                    {"file", "fingerprint", "wall", "header", "index", "as", "level", "colors",
                     "keep_thin_walls", "resolution", "origin", "assigned", "guessed", "painted",
                     "under_paint", "conflicts", "links"},
                    "source", read);
}

std::string sourceJson(const Scene& scene, const fs::path& folder) {
    const Source& source = *scene.source;
    const std::u8string file =
        (folder.empty() ? source.file : source.file.lexically_proximate(folder)).generic_u8string();
    JsonParts object;
    object.add("file", jsonString(std::string(file.begin(), file.end())));
    object.add("fingerprint", jsonString(source.fingerprint));
    addOptions(source.options, object);
    if (source.origin != Cell{}) object.add("origin", jsonCell(source.origin));
    if (!source.assigned.empty()) object.add("assigned", pairsJson(source.assigned));
    object.add("guessed", guessedJson(source));
    addPaint(scene, object);
    JsonParts links;
    for (const auto& [from, to] : source.imported->links)
        links.add(fmt::format("[{}, {}, {}, {}]", from.x, from.y, to.x, to.y));
    if (!links.empty()) object.add("links", links.list());
    addUnknownKeys(scene, "source", object);
    return object.tallObject();
}

}  // namespace astarlab
