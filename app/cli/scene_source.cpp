// Reads the scene that a command is about, and applies the flags to it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/problem.hpp"
#include "cli/commands.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/height_image.hpp"
#include "navmesh/winding.hpp"
#include "scene/move_names.hpp"
#include "scene/presets.hpp"
#include "scene/profiles.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

Point3 parseSpot(std::string_view flag, std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : splitWords(text, ", ()[]"))
        numbers.push_back(parseNumber(word).value_or(std::nan("")));
    if (numbers.size() != 3 || !std::ranges::all_of(numbers, [](double number) {
            return std::abs(number) <= maxCoordinate;
        }))
        throw InputError(fmt::format(
            "--{}: {} is not a place on a 3D level; write X,Y,Z with Y up, such as 3,0,4.5", flag,
            inQuotes(text)));
    return {numbers[0], numbers[1], numbers[2]};
}

void refuseModel(const SceneSource& source, const Scene& scene) {
    if (scene.model)
        throw InputError(source.file +
                         ": this is a 3D level, and the command needs a grid; solve, render and "
                         "convert take such levels");
}

NodeId parseNode(std::string_view flag, std::string_view text, const Graph& graph) {
    if (const std::optional<NodeId> node = graph.nodeNamed(text)) return *node;
    throw InputError(fmt::format(
        "--{}: no node is named {}; this is a graph of {} and {}, so give a node's name{}", flag,
        inQuotes(text), countText(graph.nodes().size(), "node"),
        countText(graph.edges().size(), "edge"),
        graph.nodes().empty() ? "" : ", such as " + inQuotes(graph.nodes().front().name)));
}

Cell parseCell(std::string_view flag, std::string_view text, const Grid& grid) {
    const std::vector<std::string_view> parts = splitWords(text, ", ()[]");
    const auto x = parts.size() == 2 ? parseInteger(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? parseInteger(parts[1]) : std::nullopt;
    if (!x || !y)
        throw InputError(
            fmt::format("--{}: {} is not a cell; write X,Y, such as 3,4", flag, inQuotes(text)));
    if (*x < 0 || *y < 0 || *x >= grid.width() || *y >= grid.height()) {
        throw InputError(
            fmt::format("--{}: {},{} is off the map; X goes from 0 to {} and Y from 0 to {}", flag,
                        *x, *y, grid.width() - 1, grid.height() - 1));
    }
    return {static_cast<int>(*x), static_cast<int>(*y)};
}

Board parseBoard(std::string_view flag, std::string_view text) {
    try {
        return Board::parse(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", flag, error.what()));
    }
}

void applyEnds(const SceneSource& source, Scene& scene) {
    const std::string& start = source.start;
    const std::vector<std::string>& goals = source.goals;
    if (const std::size_t most = scene.model || scene.puzzle ? 1 : maxGoals; goals.size() > most)
        throw InputError(
            fmt::format("--goal: this map may have at most {}", countText(most, "goal")));
    if (scene.model) {
        if (!start.empty()) scene.model->start = parseSpot("start", start);
        if (!goals.empty()) scene.model->goal = parseSpot("goal", goals.front());
    } else if (scene.puzzle) {
        if (!start.empty()) scene.puzzle->start = parseBoard("start", start);
        if (!goals.empty()) scene.puzzle->goal = parseBoard("goal", goals.front());
    } else if (std::optional<Graph>& graph = scene.graph) {
        if (!start.empty()) graph->start = parseNode("start", start, *graph);
        if (!goals.empty()) graph->goals.clear();
        for (const std::string& name : goals) {
            if (const NodeId goal = parseNode("goal", name, *graph); !graph->isGoal(goal))
                graph->goals.push_back(goal);
        }
    } else {
        if (!start.empty()) scene.start = parseCell("start", start, scene.grid);
        if (goals.empty()) return;
        scene.goal = parseCell("goal", goals.front(), scene.grid);
        scene.moreGoals.clear();
        for (const std::string& goal : std::span(goals).subspan(1))
            scene.moreGoals.push_back(parseCell("goal", goal, scene.grid));
    }
}

void applyGridFlags(const SceneSource& source, Scene& scene) {
    const auto isGiven = [&](const std::string& value, std::string_view flag,
                             std::string_view what) {
        if (!value.empty() && !has(scene, &Capabilities::cells))
            throw InputError(
                fmt::format("{}: only a grid can be given {}; leave it out", flag, what));
        return !value.empty();
    };
    if (isGiven(source.layout, "--layout", "a layout")) {
        scene.grid.setLayout(parseLayout(source.layout));
        for (const std::string& warning : warnOfMissingDirections(scene.grid)) warn(warning);
    }
    if (isGiven(source.heights, "--heights", "hills"))
        HeightImage(pathFromText(source.heights))
            .shape(scene.grid, source.heightOfWhite.value_or(usualTop(scene.grid)));
    if (isGiven(source.extraCosts, "--extra-costs", "extra costs"))
        HeightImage(pathFromText(source.extraCosts))
            .setExtraCosts(scene.grid, source.costOfWhite.value_or(usualCostOfWhite));
}

/// Throws if the command would write over a file that it has read.
void protectInputs(const SceneSource& source, const ReadScene& read) {
    const std::filesystem::path file = pathFromText(source.file);
    std::vector<std::filesystem::path> inputs = read.levelFiles;
    inputs.insert(inputs.end(), {file, pathFromText(source.heights),
                                 pathFromText(source.extraCosts), pathFromText(source.nodes)});
    if (read.scene.source) inputs.push_back(read.scene.source->file);
    if (read.level) inputs.insert(inputs.end(), read.level->files.begin(), read.level->files.end());
    const bool isScene = !read.fingerprint.empty();
    for (const std::filesystem::path& output : source.outputs) {
        // A Tiled map's name may end in .json too, but a scene written over it is no rewrite.
        if (source.mayRewriteFile && isSameFile(output, file) &&
            extensionOf(output) == extensionOf(file) && isScene == (extensionOf(file) == ".json")) {
            if (!isScene || !hasUnknownEncoding(readBytes(file))) continue;
            throw InputError(source.file +
                             ": the file is not UTF-8, so rewriting it could garble its names; "
                             "save it as UTF-8, or give the output another name");
        }
        for (const std::filesystem::path& input : inputs) {
            if (isSameFile(output, input))
                throw InputError(
                    fmt::format("{}: this would replace {}, which the command reads; give the "
                                "output another name",
                                pathText(output), pathText(input)));
        }
    }
}

}  // namespace

void applyFlags(const SceneSource& source, Scene& scene) {
    if (!source.nodes.empty()) {
        if (!scene.graph) throw InputError("--nodes: only a graph has named nodes; leave it out");
        for (const std::string& warning : loadNodeTable(pathFromText(source.nodes), *scene.graph))
            warn(warning);
    }
    applyEnds(source, scene);
    applyGridFlags(source, scene);
    try {
        if (!source.preset.empty()) scene.settings = withPreset(scene.settings, source.preset);
    } catch (const InputError& error) {
        throw InputError(fmt::format("--preset: {}", error.what()));
    }
    try {
        if (!source.profile.empty()) adoptProfile(scene, source.profile);
    } catch (const InputError& error) {
        throw InputError(fmt::format("--profile: {}", error.what()));
    }
    applyCostFlags(source, scene);
    for (const auto& [key, value] : source.settings) {
        try {
            if (!value.empty()) findSetting(key)->set(scene.settings, value);
        } catch (const InputError& error) {
            throw InputError(fmt::format("--{}: {}", key, error.what()));
        }
    }
}

Scene readScene(const SceneSource& source) {
    return readScene(source, readFile(source));
}

Scene readPinnedScene(SceneSource source) {
    source.level.reloadsUnlessTold = true;
    const std::string profile = std::exchange(source.profile, "");
    Scene scene = readGridScene(source);
    if (scene.routes.empty())
        warn(source.file +
             " has no pinned routes; add some under \"routes\", or in the Terrain workspace");
    const std::string name = profile.empty() ? profile : profileNamed(scene, profile).name;
    for (Route& route : scene.routes) {
        if (route.profile.empty()) route.profile = name;
    }
    return scene;
}

Scene readScene(const SceneSource& source, ReadScene read) {
    protectInputs(source, read);
    for (const std::string& warning : read.warnings) warn(warning);
    if (!read.reading.empty()) printMessage(fmt::format("astarlab: note: {}\n", read.reading));
    applyFlags(source, read.scene);
    if (read.scene.settings.bugs.any())
        warn("wrong on purpose; bugs on: " + findSetting("bugs")->get(read.scene.settings));
    showProgress("Working");
    return std::move(read.scene);
}

void requireEnds(const SceneSource& source, const Scene& scene, bool onMesh) {
    if (!onMesh) refuseModel(source, scene);
    try {
        requireEnds(scene);
    } catch (const InputError& error) {
        throw InputError(source.file + ": " + error.what());
    }
}

bool usesMesh(const SceneSource& source, const Scene& scene) {
    const bool onMesh = source.navmesh || scene.model;
    const Capabilities& capabilities = kindOf(scene, onMesh).capabilities;
    const char* withoutCells = scene.puzzle ? "puzzle" : "graph";
    const char* kind = capabilities.hexCells ? "hex grid" : withoutCells;
    for (const auto& [key, value] : source.settings) {
        const SettingInfo& setting = *findSetting(key);
        // The steps' lengths set the unit of cost on a grid's navmesh.
        if (value.empty() || (onMesh && key == "steps")) continue;
        if (!has(capabilities, setting.needs)) {
            warn(fmt::format("--{} does nothing on a {}", key, onMesh ? "navmesh" : kind));
        } else if (setting.section == meshSection && !onMesh) {
            warn(fmt::format("--{} does nothing without a navmesh", key));
        }
    }
    return onMesh;
}

Scene readGridScene(const SceneSource& source) {
    Scene scene = readScene(source);
    refuseModel(source, scene);
    if (scene.graph || scene.puzzle)
        throw InputError(
            fmt::format("{0}: this is a {1}, and the command needs a grid; solve, audit, "
                        "counterexample, render and trace take {1}s",
                        source.file, scene.graph ? "graph" : "puzzle"));
    return scene;
}

}  // namespace astarlab
