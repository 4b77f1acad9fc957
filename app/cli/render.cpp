// astarlab render: the canvas as a picture.
#include <fmt/format.h>

#include <memory>
#include <utility>

#include "analysis/kinds/mesh_problem.hpp"
#include "cli/commands.hpp"
#include "cli/under_flag.hpp"
#include "explain/timeline.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"
#include "views/animation.hpp"
#include "views/figure.hpp"
#include "views/picture.hpp"

namespace astarlab {
namespace {

MapView viewOf(const Scene& scene, const Timeline* timeline, const SceneSource& source,
               const RenderOptions& options) {
    const Theme& colors = options.dark ? darkTheme() : lightTheme();
    MapView view = {scene, {}, options.grayscale ? grayTheme() : colors, timeline};
    view.options.in3d = options.solid;
    view.options.orbit = options.orbit;
    if (timeline != nullptr && timeline->run().as<MeshProblem>() != nullptr)
        view.mesh = {std::exchange(view.timeline, nullptr), Viewpoint(scene, view.options),
                     std::make_shared<LevelImage>(), view.theme.panel};
    view.options.set(layer::optimalPath, true);
    if (options.layers) {
        if (view.timeline != nullptr && !scene.puzzle && needsInsight(*options.layers))
            view.insight = std::make_shared<const Insight>(studyRun(timeline->sharedRun()));
        underFlag("--layers", [&] { chooseLayers(view, *options.layers); });
    }
    if (source.rivals) view.options.set(layer::gridPaths, true);
    if (!options.heat.empty() && !view.mesh) view.options.set(layer::heatMap, true);
    if (options.heat == "g") view.options.heat = Heat::G;
    if (options.heat == "h") view.options.heat = Heat::H;
    if (options.heat == "cost") view.options.heat = Heat::TerrainCost;
    return view;
}

Picture pictureOf(const MapView& view, const RenderOptions& options) {
    Picture picture = {
        .views = {view}, .withCaption = !options.noCaption, .withLegend = !options.noLegend};
    if (options.view != "map") picture.addTree(options.view == "both");
    if (options.crop)
        underFlag("--crop",
                  [&] { picture.crop = parseCrop(picture.views.front(), *options.crop); });
    return picture;
}

}  // namespace

ExitStatus render(SceneSource source, const RenderOptions& options, bool json) {
    const std::filesystem::path path = pathFromText(options.output);
    source.outputs =
        options.frames && extensionOf(path) != ".gif" ? framePaths(path) : std::vector{path};
    // A map with no start and no goal is drawn bare. Only one of them is more likely a slip.
    ReadScene read = readFile(source);
    const std::shared_ptr<const Level> level = read.level;
    const auto scene = std::make_shared<const Scene>(readScene(source, std::move(read)));
    const bool onMesh = options.solid || usesMesh(source, *scene);
    const bool searches =
        kindOf(*scene).hasStart(*scene) || kindOf(*scene).hasGoal(*scene) || options.step;
    if (searches) requireEnds(source, *scene, true);
    std::unique_ptr<Timeline> timeline;
    if (onMesh || searches) {
        RunOptions wanted = {.record = true, .needsEnds = false};
        wanted.progress =
            &showProgress(onMesh ? "Building and searching the navmesh" : "Searching", "expansion");
        const bool rivals =
            source.rivals ||
            (options.layers && options.layers->find(layer::gridPaths.key) != std::string::npos);
        if (onMesh) wanted.mesh = {rivals, options.solid};
        timeline = std::make_unique<Timeline>(std::make_shared<const Run>(scene, wanted));
    }
    if (searches) {
        const std::size_t step =
            options.step ? static_cast<std::size_t>(*options.step) : timeline->lastStep();
        if (step > timeline->lastStep())
            warn(fmt::format("the last step is {}, so that one is drawn", timeline->lastStep()));
        timeline->seek({step});
        if (const std::string notice = timeline->truncationNotice(); !notice.empty()) warn(notice);
    } else {
        warn(source.file + " has no start and no goal, so the map is drawn without a search");
    }

    showProgress("Drawing");
    const FontFiles fonts = loadFontFiles();
    if (fonts.regular.empty()) warn("no font was found, so a PNG has no text; install Inter");
    Typeface typeface(fonts);
    if (options.view != "map") requireEnds(source, *scene, true);
    Picture picture = pictureOf(viewOf(*scene, timeline.get(), source, options), options);
    picture.views.front().level = level;
    std::string extent =
        timeline ? fmt::format(", at step {} of {}", timeline->step(), timeline->lastStep()) : "";
    if (options.frames || extensionOf(path) == ".gif") {
        requireEnds(source, *scene, true);
        if (options.step)
            throw InputError(
                "--step: an animation shows every step; leave it out, or write one .png or .svg");
        extent = ", " + countText(writeAnimation(picture, typeface, path,
                                                 &showProgress("Drawing", "frame")),
                                  "frame");
    } else {
        writeAtomically(path, encodePicture(picture, typeface, path));
    }
    if (json) {
        JsonParts root;
        root.add("output", jsonString(options.output));
        root.add("step", timeline ? std::to_string(timeline->step()) : "null");
        root.add("last_step", timeline ? std::to_string(timeline->lastStep()) : "null");
        printResult("{}", root.document());
    } else {
        printResult("Wrote {}{}\n", options.output, extent);
    }
    if (!timeline || timeline->verdict().outcome < Outcome::NoPath) return ExitStatus::Done;
    warn(timeline->verdict().headline + ". " + timeline->verdict().detail);
    return ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
