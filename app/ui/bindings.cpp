#include "ui/bindings.hpp"

#include <algorithm>
#include <cmath>

#include "canvas/picture.hpp"
#include "formats/file_text.hpp"
#include "model/edits.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {
namespace {

void exportPicture(LabState& state, const FontFiles& fonts, const std::filesystem::path& path) {
    const Timeline* shown = state.search.player().timeline();
    const auto run = shown != nullptr ? shown->sharedRun() : nullptr;
    const Moment moment = shown != nullptr ? shown->moment() : Moment{};
    const Theme& theme = state.preferences.dark ? darkTheme() : lightTheme();
    // The worker gets a timeline and glyphs of its own, since the window goes on using its own.
    state.errand.start(
        "export the picture",
        [=, &fonts, &theme, &prompts = state.prompts, layers = state.layers,
         scene = state.document.snapshot()]() -> Errand::Finish {
            std::optional<Timeline> timeline;
            if (run) timeline.emplace(run).seek(moment);
            Typeface typeface(fonts);
            writeAtomically(path,
                            encodePicture({*scene, timeline ? &*timeline : nullptr, layers, theme},
                                          typeface, path));
            return [&prompts, path] { prompts.mention("Exported " + pathText(path.filename())); };
        });
}

void bindFiles(LabState& state, Dialog& openDialog, const FontFiles& fonts) {
    FileKeeper& files = state.files;
    const auto create = [&](const MapRecipe& recipe) {
        files.afterGuardingWork([&, recipe] {
            state.errand.start("make the map", [&, recipe]() -> Errand::Finish {
                return [&, recipe, scene = newScene(recipe)] {
                    files.show(scene, "untitled.json");
                    if (recipe.kind == MapKind::Empty) state.toolbox.tool = Tool::Brush;
                };
            });
        });
    };
    state.commands.bind(Action::New, {[&, create] {
                            openDialog = mapDialog("New map", {.width = 20, .height = 12}, create);
                        }});
    state.commands.bind(Action::Open, {[&] { files.chooseAndOpen(); }});
    state.commands.bind(Action::Save, {[&] { files.save(); }});
    state.commands.bind(Action::SaveAs, {[&] { files.saveAs(); }});
    state.commands.bind(Action::Quit, {[&] { files.quit(); }});
    state.commands.bind(
        Action::ExportPicture, {[&] {
            state.prompts.askPath(
                {.title = "Export picture",
                 .saving = true,
                 .folder = files.folder(),
                 .name = pathText(pathFromText(files.name()).replace_extension(".png")),
                 .extensions = {".png", ".svg"},
                 .chosen = [&](const std::filesystem::path& path) {
                     exportPicture(state, fonts, path);
                 }});
        }});
}

void bindEdits(LabState& state, Dialog& openDialog) {
    Document& document = state.document;
    const auto generate = [&](const MapRecipe& recipe) {
        state.errand.start("make the map", [&, recipe]() -> Errand::Finish {
            return [&, map = generateMap(recipe)] {
                document.apply("generating", [&](Scene& scene) { replaceMap(scene, map); });
            };
        });
    };
    state.commands.bind(Action::Undo,
                        {[&] { document.undo(); }, [&] { return !document.undoName().empty(); }});
    state.commands.bind(Action::Redo,
                        {[&] { document.redo(); }, [&] { return !document.redoName().empty(); }});
    state.commands.bind(Action::Generate, {[&, generate] {
                            const Grid& grid = document.scene().grid;
                            openDialog =
                                mapDialog("Generate map",
                                          {MapKind::Maze, grid.width(), grid.height()}, generate);
                        }});
    state.commands.bind(Action::Resize, {[&] { openDialog = resizeDialog(document); }});
    state.commands.bind(Action::Clear, {[&] { document.apply("clearing", clearMap); }});
    state.commands.bind(Action::Describe, {[&] { openDialog = descriptionDialog(document); }});
}

void bindView(Commands& commands, Camera& camera, Preferences& preferences) {
    const auto zoomMap = [&](double factor) {
        return [&, factor] { camera.zoom(factor, camera.viewport().center()); };
    };
    const auto zoomInterface = [&](double change) {
        return [&, change] {
            preferences.zoom = std::clamp(std::round((preferences.zoom + change) * 10) / 10,
                                          Preferences::leastZoom, Preferences::mostZoom);
        };
    };
    commands.bind(Action::ZoomIn, {zoomMap(1.4)});
    commands.bind(Action::ZoomOut, {zoomMap(1 / 1.4)});
    commands.bind(Action::Fit, {[&] { camera.fit(); }});
    commands.bind(
        Action::DarkTheme,
        {[&] { preferences.dark = !preferences.dark; }, {}, [&] { return preferences.dark; }});
    commands.bind(Action::LargerText, {zoomInterface(0.1)});
    commands.bind(Action::SmallerText, {zoomInterface(-0.1)});
    commands.bind(Action::UsualText,
                  {[&] { preferences.zoom = 1; }, {}, [&] { return preferences.zoom == 1; }});
}

void bindPlayback(Commands& commands, Player& player) {
    const auto hasRun = [&] { return player.timeline() != nullptr; };
    commands.bind(Action::Play, {[&] { player.togglePlaying(); }, hasRun});
    commands.bind(Action::StepForward, {[&] { player.stepForward(player.fine()); }, hasRun});
    commands.bind(Action::StepBack, {[&] { player.stepBack(player.fine()); }, hasRun});
    commands.bind(Action::NeighborForward, {[&] { player.stepForward(true); }, hasRun});
    commands.bind(Action::NeighborBack, {[&] { player.stepBack(true); }, hasRun});
    commands.bind(Action::ToStart, {[&] { player.seek(0); }, hasRun});
    commands.bind(Action::ToEnd, {[&] { player.seekEnd(); }, hasRun});
    commands.bind(Action::FineSteps,
                  {[&] { player.setFine(!player.fine()); }, {}, [&] { return player.fine(); }});
    commands.bind(Action::Faster, {[&] { player.setSpeed(player.speed() + 1); }});
    commands.bind(Action::Slower, {[&] { player.setSpeed(player.speed() - 1); }});
}

void bindPaths(Commands& commands, Player& player, Race& race, Layers& layers) {
    const auto found = [&] {
        return player.timeline() != nullptr && player.timeline()->run().found();
    };
    const auto walk = [&](Walkers walkers) {
        return [&, walkers] {
            player.seekEnd();
            race.start(player.timeline()->run(), walkers);
        };
    };
    commands.bind(Action::WalkRaw, {walk({.raw = true}), found});
    commands.bind(Action::WalkPulled, {walk({.pulled = true}), found});
    commands.bind(Action::RacePaths, {walk({.raw = true, .pulled = true}), found});
    commands.bind(Action::ShowOptimal,
                  {[&] {
                       layers.optimalPath = !layers.optimalPath;
                       player.seekEnd();
                   },
                   [&, found] { return found() && !player.timeline()->run().optimal(); },
                   [&] { return layers.optimalPath; }});
}

void bindTools(Commands& commands, Toolbox& toolbox) {
    // The two lists are in the same order.
    for (int i = 0; i <= static_cast<int>(Tool::Goal); ++i) {
        const auto tool = static_cast<Tool>(i);
        commands.bind(
            static_cast<Action>(static_cast<int>(Action::Pointer) + i),
            {[&, tool] { toolbox.tool = tool; }, {}, [&, tool] { return toolbox.tool == tool; }});
    }
    commands.bind(Action::SmallerBrush,
                  {[&] { --toolbox.brushSize; }, [&] { return toolbox.brushSize > 1; }});
    commands.bind(Action::LargerBrush, {[&] { ++toolbox.brushSize; },
                                        [&] { return toolbox.brushSize < Toolbox::largestBrush; }});
}

}  // namespace

void bindActions(LabState& state, Dialog& openDialog, const FontFiles& fonts) {
    bindFiles(state, openDialog, fonts);
    bindEdits(state, openDialog);
    bindView(state.commands, state.camera, state.preferences);
    bindPlayback(state.commands, state.search.player());
    bindPaths(state.commands, state.search.player(), state.search.race(), state.layers);
    bindTools(state.commands, state.toolbox);
    state.commands.bind(Action::Shortcuts, {[&] { openDialog = shortcutSheet(); }});
}

}  // namespace astarlab
