// The subcommands, apart from the parsing of their flags. Bad input throws InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/terminal.hpp"
#include "formats/format.hpp"
#include "formats/weight_export.hpp"
#include "sharing/worksheet.hpp"
#include "views/view_state.hpp"

namespace astarlab {

enum class ExitStatus : std::uint8_t { Done, AnswerIsNo, BadInput };

/// How a level becomes a map. What is empty was not given.
struct LevelFlags {
    std::string wall;
    std::string tableKind;
    std::string levelName;
    std::optional<bool> directed;
    std::optional<bool> header;
    std::optional<bool> index;
    std::optional<int> colors;
    std::string resolution;
    bool keepThinWalls = false;
    std::vector<std::string> assignments;
    std::optional<bool> reload;
    std::string onConflict;  ///< "paint" or "level"
    bool reloadsUnlessTold = false;
};

/// A file to read, and the flags that override what it says.
struct SceneSource {
    std::string file;
    std::string start;
    std::vector<std::string> goals;
    std::string nodes;  ///< a table for a graph
    LevelFlags level;
    std::string profile;
    std::vector<std::string> costs;
    std::string preset;
    std::map<std::string, std::string> settings;  ///< by key; empty if not given
    std::string heights;                          ///< an image
    std::optional<double> heightOfWhite;
    std::string extraCosts;  ///< an image
    std::optional<double> costOfWhite;
    std::string layout;
    bool navmesh = false;
    bool rivals = false;
    std::vector<std::filesystem::path> outputs;  ///< that the command will write
    bool mayRewriteFile = false;                 ///< whether FILE itself may be among them
};

ReadScene readFile(const SceneSource& source);
void applyFlags(const SceneSource& source, Scene& scene);
void applyCostFlags(const SceneSource& source, Scene& scene);
/// Does both of those, and prints the file's warnings.
Scene readScene(const SceneSource& source);
Scene readScene(const SceneSource& source, ReadScene read);
/// For the commands on pinned routes. There --profile is for the routes that name none.
Scene readPinnedScene(SceneSource source);
/// For the commands that have no meaning on any map but a grid.
Scene readGridScene(const SceneSource& source);
/// Refuses a model too, unless the command searches a mesh.
void requireEnds(const SceneSource& source, const Scene& scene, bool onMesh = false);
/// Warns of flags that do nothing there.
bool usesMesh(const SceneSource& source, const Scene& scene);

/// Throws InputError unless the name ends in .html.
std::filesystem::path webPagePath(const std::string& name);

struct RenderOptions {
    std::string output;
    std::optional<std::int64_t> step;
    std::string heat;
    std::string view = "map";
    std::optional<std::string> layers;  ///< with commas between them
    std::optional<std::string> crop;
    bool grayscale = false;
    bool noCaption = false;
    bool noLegend = false;
    bool dark = false;
    bool frames = false;
    bool solid = false;
    Orbit orbit;
};

struct BenchOptions {
    std::string scenario;
    int every = 1;
    int threads = 1;
};

struct SimulateOptions {
    std::optional<double> seconds;
    std::optional<int> seed;
    std::optional<int> budget;
    std::optional<int> unit;
    std::string avoidance;
    std::optional<int> seeds;
    std::vector<std::string> assignments;
    bool log = false;
    std::string picture;
    int threads = 1;
};

struct SweepOptions {
    std::string terrain;
    std::string route;
    std::optional<double> from;
    std::optional<double> to;
};

struct ReachOptions {
    double budget = 0;
    int turns = 1;
};

struct ShareOptions {
    bool predict = false;
    std::vector<std::string> versus;       ///< each further side's changes to the settings
    std::optional<std::string> sceneFlag;  ///< one of those given that apply only to a scene
};

ExitStatus solve(const SceneSource& source, bool json);
ExitStatus solveOnMesh(const SceneSource& source, const std::shared_ptr<const Scene>& scene,
                       bool json);
ExitStatus render(SceneSource source, const RenderOptions& options, bool json);
ExitStatus convert(const SceneSource& source, const std::string& output, bool json);
ExitStatus bench(const SceneSource& source, const BenchOptions& options, bool json);
ExitStatus audit(const SceneSource& source, const std::string& hTable, bool json);
ExitStatus counterexample(const SceneSource& source, const std::string& output, bool json);
/// `table` is "steps", "frontier" or empty.
ExitStatus trace(const SceneSource& source, const std::string& output, const std::string& table,
                 bool json);
ExitStatus sweep(const SceneSource& source, const SweepOptions& options, bool json);
ExitStatus check(const SceneSource& source, bool json);
ExitStatus fit(const SceneSource& source, const std::string& output, bool bestEffort, bool json);
ExitStatus reach(const SceneSource& source, const ReachOptions& options, bool json);
ExitStatus exportWeights(SceneSource source, const std::string& output, ExportOptions options,
                         bool json);
ExitStatus exportTiles(SceneSource source, const std::string& output, bool json);
/// With no file the boards are generated. With no `key` that follows the exercises.
ExitStatus worksheet(const SceneSource& source, WorksheetRecipe recipe, const std::string& output,
                     const std::string& key, bool json);
ExitStatus share(const SceneSource& source, const ShareOptions& options, const std::string& output,
                 bool json);
ExitStatus simulate(SceneSource source, const SimulateOptions& options, bool json);
ExitStatus simulateSkirmish(Scene scene, const SimulateOptions& options, bool json);
ExitStatus openWindow(SceneSource source);

}  // namespace astarlab
