#include "fuzz/readers.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <stdexcept>

#include "analysis/run.hpp"
#include "diagnosis/log_check.hpp"
#include "diagnosis/log_run.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/h_table.hpp"
#include "formats/height_image.hpp"
#include "formats/logs/log_files.hpp"
#include "formats/tile_table.hpp"
#include "scene/settings_table.hpp"
#include "session/preferences.hpp"
#include "skirmish/skirmish.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"
#include "workspaces/lessons/lesson.hpp"

namespace astarlab {
namespace {

using Reader = std::function<void(std::string_view bytes)>;

std::filesystem::path asFile(std::string_view name, std::string_view bytes) {
    static const TempFolder folder;
    return folder.write(name, bytes);
}

Scene smallScene() {
    return readSceneJson(
               R"({"version": 1, "rows": ["....", ".#..", "...."], "start": [0, 0], "goal": [3, 2]})")
        .scene;
}

/// What was accepted must also be safe to save, to search and to simulate.
void useScene(Scene read) {
    if (read.grid.cells().size() > 4096) return;
    if (read.graph && read.graph->nodes().size() > 4096) return;
    if (read.graph && !read.graph->nodes().empty() && !hasEnds(read)) {
        read.graph->start = 0;
        read.graph->goals = {static_cast<NodeId>(read.graph->nodes().size() - 1)};
    }
    const auto scene = std::make_shared<const Scene>(std::move(read));
    const std::string saved = writeSceneJson(*scene);
    try {
        if (writeSceneJson(readSceneJson(saved).scene) != saved) throw InputError("it has changed");
    } catch (const InputError& error) {
        throw std::logic_error(std::string("a saved scene does not open whole: ") + error.what() +
                               "\n" + saved);
    }
    if (hasEnds(*scene) && !scene->model) const Run run(scene);
    const auto runBriefly = [](auto world) {
        for (int tick = 0; tick < 20; ++tick) world->step();
    };
    if (battleOf(*scene).exists()) {
        runBriefly(std::make_unique<Skirmish>(scene));
    } else if (!crowdOf(*scene).units.empty()) {
        runBriefly(std::make_unique<Simulation>(scene));
    }
}

Reader sceneReader(const std::string& name) {
    return [name](std::string_view bytes) {
        try {
            useScene(loadScene(asFile(name, bytes)).scene);
        } catch (const Ambiguous& doubt) {
            const auto& readings = doubt.question().readings;
            useScene(
                loadScene(asFile(name, bytes), readings[bytes.size() % readings.size()].options)
                    .scene);
        }
    };
}

void readAsLog(std::string_view bytes) {
    const std::filesystem::path file = asFile("log.csv", bytes);
    isLogFile(file);
    const std::string text = decodeLog(std::string(bytes));
    const std::vector<Log> readings = readLog(text, smallScene());
    checkLog(smallScene(), readings.front());
    // These may refuse a log that has been read: as that of another map, or as no path or table.
    refusal([&] { runOf(diagnose(std::make_shared<const Scene>(smallScene()), readings)); });
    refusal([&] { readPathCells(text); });
    refusal([&] { readHTable(text, smallScene()); });
}

void readAsFormula(std::string_view bytes) {
    Scene scene = smallScene();
    findSetting("heuristic")->set(scene.settings, bytes);
    const Run run(std::make_shared<const Scene>(std::move(scene)));
}

void readAsNodeTable(std::string_view bytes) {
    Scene scene = readPasted("from,to,cost\nS,A,1\nA,G,2").scene;
    loadNodeTable(asFile("nodes.csv", bytes), *scene.graph);
    useScene(scene);
}

/// A form feed parts the arcs from their coordinates.
void readAsDimacs(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\f'), bytes.size());
    asFile("roads.co", bytes.substr(std::min(end + 1, bytes.size())));
    sceneReader("roads.gr")(bytes.substr(0, end));
}

void readAsImage(std::string_view bytes) {
    sceneReader("map.png")(bytes);
    Grid grid(5, 4);
    HeightImage(asFile("map.png", bytes)).shape(grid, 3);
}

/// A form feed parts the YAML file from its image.
void readAsRosMap(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\f'), bytes.size());
    asFile("map.pgm", bytes.substr(std::min(end + 1, bytes.size())));
    sceneReader("map.yaml")(bytes.substr(0, end));
}

void readAsTiles(std::string_view bytes) {
    const ReadScene read =
        loadScene(asFile("tiles.csv", bytes), {.header = false, .tableKind = TableKind::Tiles});
    encodeTiles(tabulateTiles(read.scene, *read.level), "tiles.json");
    useScene(read.scene);
}

const std::map<std::string, Reader, std::less<>>& readerTable() {
    static const std::map<std::string, Reader, std::less<>> table = {
        {"scene", sceneReader("scene.json")},
        {"text", sceneReader("grid.txt")},
        {"map", sceneReader("level.map")},
        {"table", sceneReader("costs.csv")},
        {"tmx", sceneReader("level.tmx")},
        {"tmj", sceneReader("level.tmj")},
        {"maze", sceneReader("maze.lay")},
        {"ldtk", sceneReader("project.ldtk")},
        {"ros", readAsRosMap},
        {"tiles", readAsTiles},
        {"obj", sceneReader("level.obj")},
        {"edges", sceneReader("graph.edges")},
        {"dot", sceneReader("graph.dot")},
        {"graphml", sceneReader("graph.graphml")},
        {"dimacs", readAsDimacs},
        {"nodes", readAsNodeTable},
        {"image", readAsImage},
        {"log", readAsLog},
        {"posthoc",
         [](std::string_view bytes) {
             checkLog(smallScene(), readLog(bytes, smallScene()).front());
         }},
        {"formula", readAsFormula},
        {"scenario",
         [](std::string_view bytes) {
             loadScenario(asFile("level.scen", bytes), smallScene().grid);
         }},
        {"lesson", [](std::string_view bytes) { loadLesson(asFile("a.lesson.json", bytes)); }},
        {"settings", [](std::string_view bytes) {
             loadPreferences(asFile("settings.json", bytes).parent_path());
         }}};
    return table;
}

}  // namespace

std::vector<std::string> fuzzedReaders() {
    std::vector<std::string> names;
    for (const auto& [name, reader] : readerTable()) names.push_back(name);
    return names;
}

bool feedReader(std::string_view reader, std::string_view bytes) {
    try {
        readerTable().at(std::string(reader))(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace astarlab
