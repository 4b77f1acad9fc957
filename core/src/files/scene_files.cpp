#include "files/scene_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include "agents/crowd_json.hpp"
#include "formats/cost_table.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/ldtk/ldtk_project.hpp"
#include "formats/maze/maze.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/moving_ai.hpp"
#include "formats/obj.hpp"
#include "formats/png.hpp"
#include "formats/ros_map.hpp"
#include "formats/scene_json.hpp"
#include "formats/scene_sections.hpp"
#include "formats/text_grid.hpp"
#include "formats/tiled/tiled_map.hpp"
#include "levels/import.hpp"
#include "levels/tile_uses.hpp"
#include "scene/text.hpp"
#include "skirmish/battle_json.hpp"
#include "tuning/tuning_json.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

/// In the order in which they are read and written.
std::vector<SceneSection> sceneSections() {
    return {tuningSection(), crowdSection(), battleSection()};
}

std::string about(const fs::path& path, std::string_view message) {
    return fmt::format("{}: {}", pathText(path), message);
}

template <class Work>
auto namingFile(const fs::path& path, const Work& work) {
    try {
        return work();
    } catch (const Ambiguous& error) {
        throw Ambiguous(about(path, error.what()), error.question());
    } catch (const InputError& error) {
        throw InputError(about(path, error.what()));
    }
}

void checkFormat(const fs::path& path, const std::vector<std::string>& known) {
    if (std::ranges::count(known, extensionOf(path)) > 0) return;
    if (extensionOf(path) == ".pgm" && std::ranges::count(known, ".yaml") > 0)
        throw InputError(
            "a robot's image does not say which of its grays can be walked on; open the .yaml file "
            "that names it");
    throw InputError(fmt::format(
        "the name's ending is not that of a known format; use .json for a scene, or one of {}",
        fmt::join(known.begin() + 1, known.end(), ", ")));
}

fs::path wholePath(const fs::path& path) {
    std::error_code ignored;
    return absolute(path, ignored).lexically_normal();
}

/// Whether the text is a table or an array, where a text grid or a scene was expected.
bool isTable(std::string_view text, std::string_view extension) {
    if (extension == ".json")
        return trimmed(text).starts_with('[') && text.find('{') == std::string_view::npos &&
               text.find(',') != std::string_view::npos;
    const std::string_view body = trimmed(text);
    return extension == ".txt" &&
           trimmed(body.substr(body.rfind('\n') + 1)).find_first_of(",;\t ]})") !=
               std::string_view::npos;
}

/// The text of the .co file that has this one's name, or nothing.
std::string coordinatesBeside(fs::path path) {
    std::vector<std::string> warnings;  // of the encoding, which digits do not depend on
    std::error_code ignored;
    for (const char* extension : {".co", ".CO"}) {
        if (exists(path.replace_extension(extension), ignored))
            return decodeText(readBytes(path), warnings);
    }
    return {};
}

WrittenScene encodeGraph(const Scene& scene, std::string_view extension) {
    if (extension == ".dot" || extension == ".gv") return writeDot(scene);
    if (extension == ".graphml") return writeGraphMl(scene);
    if (extension == ".gr") return writeDimacs(scene);
    if (extension == ".csv") return writeEdgeList(scene, ',');
    if (extension == ".tsv" || extension == ".edges") return writeEdgeList(scene, '\t');
    throw InputError(
        "that format holds only a grid; end a graph's name in .json, .csv, .tsv, .edges, .dot, "
        ".graphml or .gr");
}

bool isYamlName(const fs::path& path) {
    return extensionOf(path) == ".yaml" || extensionOf(path) == ".yml";
}

bool isImageName(const fs::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".bmp";
}

/// Whether the text has a line, besides a title and a header, that is as long as its last one and
/// that the table has left out.
bool hasMoreRows(std::string_view text, const Level& table) {
    const std::string_view body = trimmed(text);
    const std::size_t width = body.size() - body.rfind('\n') - 1;
    LineReader lines(text);
    int alike = 0;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next())
        alike += line.size() == width ? 1 : 0;
    return alike > table.height + 1;
}

using Contents = std::variant<ReadScene, ReadLevel>;

Contents readTable(std::string_view text, const ReadOptions& options) {
    if (isGraphTable(text, options)) return readGraphTable(text, options);
    return readCostTable(text, options);
}

/// Digits such as 0 for a wall, 1 for ground, 2 for the start and 3 for the goal, which are no
/// costs.
bool hasDigitCodes(std::string_view text) {
    return text.find_first_of(".#") == std::string_view::npos &&
           text.find('0') != std::string_view::npos &&
           text.find_first_of("23456789") != std::string_view::npos;
}

/// A .txt file may hold a graph, a table, an array, a text grid or a maze.
Contents readPlainText(std::string_view text, const ReadOptions& options) {
    if (isDot(text)) return readDot(text);
    const bool tabular = isTable(text, ".txt");
    const bool saidGraph = options.tableKind == TableKind::Graph;
    if (options.tableKind == TableKind::Tiles) return readCostTable(text, options);
    if (!saidGraph && !tabular && isTextGrid(text)) {
        const bool plain = options.characters.empty() && !hasDigitCodes(text);
        return plain ? readTextGrid(text, options) : readMaze(text, options);
    }
    if (!saidGraph && isDrawnMaze(text)) return readMaze(text, options);
    if (const std::string rows = mazeInStrings(text); !rows.empty() && !isTextGrid(rows))
        return readMaze(rows, options);
    if (!tabular) {
        const bool mayBeGraph = saidGraph || text.find("->") != std::string_view::npos;
        if (mayBeGraph && isGraphTable(text, options)) return readGraphTable(text, options);
        return readMaze(text, options);
    }
    try {
        Contents table = readTable(text, options);
        // A table leaves out the rows above its first row of numbers, which may be most of a maze.
        const auto* read = std::get_if<ReadLevel>(&table);
        if (read == nullptr || !couldBeMaze(text) || !hasMoreRows(text, read->level)) return table;
    } catch (const Ambiguous&) {
        throw;
    } catch (const InputError&) {
        if (saidGraph || !couldBeMaze(text)) throw;
    }
    return readMaze(text, options);
}

Contents readText(std::string_view text, const fs::path& path, const ReadOptions& options) {
    const std::string extension = extensionOf(path);
    const fs::path folder = wholePath(path).parent_path();
    if (extension == ".tmx" || extension == ".tmj" || (extension == ".json" && isTiledJson(text)))
        return readTiledMap(text, folder);
    if (extension == ".ldtk" || (extension == ".json" && isLdtkJson(text)))
        return readLdtkProject(text, folder, options);
    if (extension == ".ldtkl") return readLdtkLevelFile(text, folder);
    if (isYamlName(path)) return readRosMap(text, folder);
    if (extension == ".dot" || extension == ".gv") return readDot(text);
    if (extension == ".graphml") return readGraphMl(text);
    if (extension == ".gr") return readDimacs(text, coordinatesBeside(path));
    if (extension == ".edges") return readGraphTable(text, options);
    if (extension == ".lay") return readMaze(text, options);
    if (extension == ".txt" || extension == ".maze") return readPlainText(text, options);
    if (extension == ".csv" || extension == ".tsv" || isTable(text, extension))
        return readTable(text, options);
    if (extension == ".json") return readSceneJson(text, folder);
    if (extension == ".obj") return readObjScene(text);
    return readMovingAiMap(text);
}

Contents readContents(const fs::path& path, const ReadOptions& options) {
    std::error_code ignored;
    if (is_regular_file(path, ignored))
        checkFormat(path, readableExtensions());  // else readBytes knows better
    std::vector<std::string> warnings;
    const std::string bytes = readBytes(path);
    std::string fingerprint;
    const auto parse = [&](const std::string& text) {
        fingerprint = fingerprintOf(text);
        // Read as tiles, the same table is another level.
        if (options.tableKind == TableKind::Tiles) fingerprint = fingerprintOf(fingerprint);
        return readText(text, path, options);
    };
    const bool image = isImageName(path);
    Contents contents = image ? readImageLevel(bytes, options) : parseText(bytes, warnings, parse);
    std::visit(
        [&](auto& read) {
            read.warnings.insert(read.warnings.begin(), warnings.begin(), warnings.end());
            for (std::string& warning : read.warnings) warning = about(path, warning);
        },
        contents);
    if (auto* read = std::get_if<ReadLevel>(&contents)) {
        read->level.files.insert(read->level.files.begin(), wholePath(path));
        if (read->level.fingerprint.empty())
            read->level.fingerprint = image ? fingerprintOf(bytes) : fingerprint;
        countUses(read->level);
    } else if (extensionOf(path) == ".json") {
        std::get<ReadScene>(contents).fingerprint = fingerprintOf(bytes);
    }
    return contents;
}

}  // namespace

ReadScene readSceneJson(std::string_view text, const fs::path& folder) {
    return parseScene(text, folder, sceneSections());
}

std::string writeSceneJson(const Scene& scene, const fs::path& folder) {
    return sceneJson(scene, folder, sceneSections());
}

std::vector<std::string> readableExtensions() {
    return {".json", ".txt",  ".map",   ".grid", ".tmx", ".tmj",     ".png",  ".csv",
            ".tsv",  ".obj",  ".edges", ".dot",  ".gv",  ".graphml", ".gr",   ".lay",
            ".maze", ".ldtk", ".ldtkl", ".yaml", ".yml", ".jpg",     ".jpeg", ".bmp"};
}
std::vector<std::string> writableExtensions() {
    return {".json",  ".txt", ".map", ".png",     ".csv", ".tsv",
            ".edges", ".dot", ".gv",  ".graphml", ".gr"};
}

ReadScene loadScene(const fs::path& path, const ReadOptions& options) {
    return namingFile(path, [&]() -> ReadScene {
        Contents contents = readContents(path, options);
        if (auto* read = std::get_if<ReadScene>(&contents)) return std::move(*read);
        ReadLevel& read = std::get<ReadLevel>(contents);
        const auto level = std::make_shared<const Level>(std::move(read.level));
        return {.scene = importLevel(*level, options),
                .warnings = std::move(read.warnings),
                .level = level,
                .reading = std::move(read.reading)};
    });
}

ReadLevel loadLevel(const Source& source) {
    return namingFile(source.file, [&] {
        ReadOptions options = source.options;
        // It has been imported as a grid already.
        if (options.tableKind != TableKind::Tiles) options.tableKind = TableKind::Grid;
        Contents contents = readContents(source.file, options);
        if (auto* read = std::get_if<ReadLevel>(&contents)) return std::move(*read);
        throw InputError("this is no longer a level, an image or a table; open it by itself");
    });
}

ReadScene readPasted(std::string bytes, const ReadOptions& options) {
    std::vector<std::string> warnings;
    Contents contents = readText(decodeText(std::move(bytes), warnings), "pasted.txt", options);
    if (auto* read = std::get_if<ReadScene>(&contents)) return std::move(*read);
    const ReadLevel& read = std::get<ReadLevel>(contents);
    if (options.tableKind == TableKind::Tiles)
        throw InputError(
            "tiles are assigned on a level that is in a file; save the table as .csv or .txt, and "
            "open that");
    Scene scene = importLevel(read.level, options);
    scene.source.reset();
    return {std::move(scene), read.warnings};
}

WrittenScene encodeScene(const Scene& scene, const fs::path& path) {
    return namingFile(path, [&] {
        checkFormat(path, writableExtensions());
        const std::string extension = extensionOf(path);
        if (scene.graph && extension != ".json") return encodeGraph(scene, extension);
        if (scene.puzzle && extension != ".json")
            throw InputError("only a scene can hold a puzzle; end the name in .json");
        if (scene.model && extension != ".json")
            throw InputError("only a scene can hold a 3D level; end the name in .json");
        if (extension == ".map") return writeMovingAiMap(scene);
        if (extension == ".txt") return writeTextGrid(scene);
        if (extension == ".png") return writePngMap(scene);
        if (extension == ".csv" || extension == ".tsv")
            return writeCostTable(scene, extension == ".csv" ? ',' : '\t');
        if (extension != ".json")
            throw InputError(
                "that format holds only a graph; end a grid's name in .json, .txt, .map, .png, "
                ".csv or .tsv");
        checkHeightsFit(scene.grid);
        WrittenScene written = {writeSceneJson(scene, wholePath(path).parent_path()), {}};
        if (written.text.size() > maxFileBytes) {
            throw InputError(
                "the scene would be too large to open again; use a smaller map, or ASCII symbols "
                "for its terrains");
        }
        return written;
    });
}

bool isLessonName(const std::filesystem::path& path) {
    return extensionOf(path) == ".json" && extensionOf(path.stem()) == ".lesson";
}

bool isRosMapFile(const fs::path& path) {
    std::vector<std::string> warnings;
    std::error_code ignored;
    try {
        return isYamlName(path) && file_size(path, ignored) < 1 << 20 &&
               isRosMap(decodeText(readBytes(path), warnings));
    } catch (const InputError&) {
        return false;
    }
}

bool isNodeTableFile(const fs::path& path) {
    std::vector<std::string> warnings;
    try {
        return (extensionOf(path) == ".csv" || extensionOf(path) == ".tsv") &&
               isNodeTable(decodeText(readBytes(path), warnings));
    } catch (const InputError&) {
        return false;
    }
}

std::vector<std::string> loadNodeTable(const fs::path& path, Graph& graph) {
    std::vector<std::string> warnings;
    namingFile(path,
               [&] { readNodeTable(decodeText(readBytes(path), warnings), graph, warnings); });
    for (std::string& warning : warnings) warning = about(path, warning);
    return warnings;
}

std::vector<Query> loadScenario(const fs::path& path, const Grid& grid) {
    return namingFile(path, [&] {
        std::vector<std::string> warnings;  // only the map's name could be affected
        return readMovingAiScenario(decodeText(readBytes(path), warnings), grid);
    });
}

}  // namespace astarlab
