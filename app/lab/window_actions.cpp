#include "lab/window_actions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "files/scene_files.hpp"
#include "formats/cost_table.hpp"
#include "formats/file_text.hpp"
#include "lab/share_action.hpp"
#include "lab/worksheet_dialog.hpp"
#include "scene/text.hpp"
#include "session/edits.hpp"
#include "system/atomic_write.hpp"
#include "system/folders.hpp"
#include "ui/manual/manual_dialog.hpp"
#include "ui/tools/region.hpp"
#include "views/animation.hpp"
#include "views/graph/graph_edits.hpp"
#include "workspaces/workspace_table.hpp"

namespace astarlab {

WindowActions::WindowActions(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts)
    : session_(context.session),
      document_(session_.document),
      ui_(context.ui),
      tabs_(tabs),
      actions_(tabs.windowActions),
      fonts_(fonts) {
    addFileActions();
    addShareAction(context, tabs, fonts);
    addWorksheetAction(context, tabs, fonts);
    addEditActions();
    addCostActions();
    addViewActions();
    addPlayActions();
    addHelpActions();
}

void WindowActions::addHelpActions() {
    actions_.add(Action::Manual, [this] {
        const std::string_view page =
            document_.scene().graph ? "graphs.md" : workspaceTable()[tabs_.current()].manualPage;
        session_.prompts.attempt(
            [&] { ui_.dialog = manualDialog(loadManual(manualFolder()), page); });
    });
    actions_.add(Action::Shortcuts, [this] {
        std::vector<std::string_view> names;
        for (const WorkspaceInfo& info : workspaceTable()) names.push_back(info.name);
        ui_.dialog = shortcutSheet(std::move(names));
    });
}

void WindowActions::addFileActions() {
    FileKeeper& files = session_.files;
    const auto create = [&](const MapRecipe& recipe) {
        files.afterGuardingWork([&, recipe] {
            session_.fileTask.start("make the map", [&, recipe]() -> FileTask::Finish {
                return [&, recipe, scene = newScene(recipe)] {
                    files.show(scene, "untitled.json");
                    if (recipe.kind == MapKind::Empty) ui_.toolbox.tool = Tool::Brush;
                };
            });
        });
    };
    actions_.add(Action::New, [this, create] {
        ui_.dialog = mapDialog("New map", {.width = 20, .height = 12}, create);
    });
    actions_.add(Action::NewGraph, [&] {
        files.afterGuardingWork([&] { files.show(newGraphScene(), "graph.json"); });
    });
    actions_.add(Action::OpenNodeTable, [this] {
        session_.prompts.askPath(
            {.title = "Add positions or H from a table",
             .folder = session_.files.folder(),
             .extensions = {".csv", ".tsv", ".txt"},
             .chosen = [this](const std::filesystem::path& path) { session_.addNodeTable(path); }});
    });
    const auto fitsTable = [this] {
        const std::optional<Graph>& graph = session_.document.scene().graph;
        return graph && std::max(graph->nodes().size(), graph->edges().size()) <= mostTableRows;
    };
    actions_.add(
        Action::EditGraphTable, [this] { ui_.dialog = graphTableDialog(session_.document); },
        fitsTable);
    actions_.add(Action::Open, [&] { files.chooseAndOpen(); });
    actions_.add(Action::Save, [&] { files.save(); });
    actions_.add(Action::SaveAs, [&] { files.saveAs(); });
    actions_.add(Action::Quit, [&] { files.quit(); });
    actions_.add(
        Action::ReloadLevel, [this] { session_.levelWatch.reload(); },
        [this] { return session_.levelWatch.outdated(); });
    actions_.add(Action::ExportPicture, [this] { askForFigure(); });
    const auto exportAnimation = [&] {
        files.askExportPath("Export a GIF, or numbered PNG or SVG frames", ".gif",
                            {".gif", ".png", ".svg"},
                            [this](const auto& path) { exportPicture(path, true, {}); });
    };
    actions_.add(Action::ExportAnimation, exportAnimation,
                 [this] { return tabs_.content().player().timeline() != nullptr; });
}

Picture WindowActions::pictureFor(const FigureChoice& choice) const {
    const Theme& colors = session_.preferences.dark ? darkTheme() : lightTheme();
    return choice.appliedTo(tabs_.content().picture(choice.grayscale ? grayTheme() : colors));
}

void WindowActions::askForFigure() {
    // The file must show the step that the preview does.
    Player& player = tabs_.content().player();
    if (player.playing()) player.togglePlaying();
    std::vector<std::string> extensions = {".png", ".svg"};
    if (player.timeline() != nullptr) extensions.emplace_back(".gif");
    const auto save = [this, extensions](const FigureChoice& choice) {
        figureStyle_ = {.grayscale = choice.grayscale,
                        .withCaption = choice.withCaption,
                        .withLegend = choice.withLegend};
        session_.files.askExportPath("Export picture", ".png", extensions,
                                     [this, choice](const auto& path) {
                                         exportPicture(path, extensionOf(path) == ".gif", choice);
                                     });
    };
    FigureChoice first = figureStyle_;
    first.crop = ui_.focus.selection;
    ui_.dialog = pictureDialog(
        first, [this](const FigureChoice& choice) { return pictureFor(choice); }, fonts_, save);
}

void WindowActions::exportPicture(const std::filesystem::path& path, bool wholeRun,
                                  const FigureChoice& choice) {
    // The window goes on drawing, so the task gets its own timelines, level image and glyphs.
    Picture picture = pictureFor(choice);
    picture.copyTimelines();
    if (wholeRun) picture.plot = nullptr;
    session_.fileTask.start(
        "export the picture",
        [this, picture, path, wholeRun,
         scene = tabs_.content().shownScene()]() -> FileTask::Finish {
            Typeface typeface(fonts_);
            std::string what = pathText(path.filename());
            if (wholeRun && !picture.timelines.empty()) {
                what += ", " + countText(writeAnimation(picture, typeface, path), "frame");
            } else {
                writeAtomically(path, encodePicture(picture, typeface, path));
            }
            return [this, what] { session_.prompts.mention("Wrote " + what); };
        });
}

void WindowActions::addEditActions() {
    actions_.add(
        Action::Undo, [this] { document_.undo(); },
        [this] { return !document_.undoName().empty(); });
    actions_.add(
        Action::Redo, [this] { document_.redo(); },
        [this] { return !document_.redoName().empty(); });
    const auto generate = [this](const MapRecipe& recipe) {
        session_.fileTask.start("make the map", [this, recipe]() -> FileTask::Finish {
            return [this, map = generateMap(recipe)] {
                document_.apply("generating", [&](Scene& scene) { replaceMap(scene, map); });
            };
        });
    };
    actions_.add(Action::Generate, [this, generate] {
        const Grid& grid = document_.scene().grid;
        ui_.dialog = mapDialog("Generate map",
                               {.kind = MapKind::Maze,
                                .width = grid.width(),
                                .height = grid.height(),
                                .layout = grid.layout()},
                               generate);
    });
    actions_.add(Action::Resize, [this] { ui_.dialog = resizeDialog(document_); });
    actions_.add(Action::Clear, [this] { document_.apply("clearing", clearMap); });
    actions_.add(Action::Describe, [this] { ui_.dialog = descriptionDialog(document_); });

    const auto selected = [this] { return ui_.focus.selection.has_value(); };
    const auto clear = [this] {
        document_.apply("clearing a region",
                        [&](Scene& scene) { clearRegion(scene.grid, *ui_.focus.selection); });
    };
    const auto cut = [this, clear] {
        copySelection();
        clear();
    };
    actions_.add(Action::Copy, [this] { copySelection(); }, selected);
    actions_.add(Action::Cut, cut, selected);
    actions_.add(Action::ClearRegion, clear, selected);
    actions_.add(Action::Paste, [this] { paste(); });

    int& size = ui_.toolbox.brushSize;
    actions_.add(Action::SmallerBrush, [&] { --size; }, [&] { return size > 1; });
    actions_.add(
        Action::LargerBrush, [&] { ++size; }, [&] { return size < Toolbox::largestBrush; });
}

void WindowActions::addCostActions() {
    const auto load = [this](const std::filesystem::path& path) {
        session_.fileTask.start("read the image", [this, path]() -> FileTask::Finish {
            return [this, image = std::make_shared<const HeightImage>(path)] {
                ui_.dialog = costImageDialog(document_, image);
            };
        });
    };
    actions_.add(Action::CostImage, [this, load] {
        session_.prompts.askPath({.title = "Extra costs from a grayscale image",
                                  .folder = session_.files.folder(),
                                  .extensions = {".png", ".jpg", ".jpeg", ".bmp"},
                                  .chosen = load});
    });
    const auto clear = [this] {
        document_.apply("removing the extra costs",
                        [](Scene& scene) { scene.grid.setExtraCosts({}); });
    };
    actions_.add(Action::ClearCosts, clear,
                 [this] { return !document_.scene().grid.extraCosts().empty(); });
}

void WindowActions::copySelection() {
    Scene region = {copyRegion(document_.scene().grid, *ui_.focus.selection)};
    // As a table, so that a spreadsheet can take it too.
    copiedText_ = writeCostTable(region, '\t').text;
    copiedRegion_ = std::move(region.grid);
    if (clipboard.write) clipboard.write(copiedText_.c_str());
    session_.prompts.mention("Copied. Point at its new top left corner, and paste.");
}

void WindowActions::paste() {
    std::string text = clipboard.read ? clipboard.read() : "";
    std::erase(text, '\r');
    if (!trimmed(text).empty() && text != copiedText_) {
        const auto takes = [&](const auto& workspace) { return workspace->openPasted(text); };
        if (std::ranges::none_of(tabs_.all(), takes)) session_.files.openPasted(text);
        return;
    }
    if (!copiedRegion_)
        return session_.prompts.mention(
            "Copy a region first, or a table or an array from another program.");
    const Grid& region = *copiedRegion_;
    const Cell corner =
        ui_.focus.aimedCell.value_or(ui_.focus.selection ? ui_.focus.selection->first + Cell{1, 1}
                                                         : ui_.camera.visibleCells().first);
    const auto edit = [&](Scene& scene) { pasteRegion(scene.grid, region, corner); };
    if (!session_.prompts.attempt([&] { document_.apply("pasting", edit); })) return;
    ui_.focus.selection =
        clippedTo(document_.scene().grid, {corner, corner + Cell{region.width(), region.height()}});
    ui_.toolbox.tool = Tool::Select;
}

void WindowActions::addViewActions() {
    Camera& camera = ui_.camera;
    actions_.add(Action::ZoomIn, [&] { camera.zoom(1.4, camera.viewport().center()); });
    actions_.add(Action::ZoomOut, [&] { camera.zoom(1 / 1.4, camera.viewport().center()); });
    actions_.add(Action::Fit, [&] { camera.fit(); });

    Preferences& preferences = session_.preferences;
    const auto zoomInterface = [&](double change) {
        return [&, change] {
            preferences.zoom = std::clamp(std::round((preferences.zoom + change) * 10) / 10,
                                          Preferences::leastZoom, Preferences::mostZoom);
        };
    };
    actions_.add(
        Action::DarkTheme, [&] { preferences.dark = !preferences.dark; }, {},
        [&] { return preferences.dark; });
    actions_.add(Action::LargerText, zoomInterface(0.1));
    actions_.add(Action::SmallerText, zoomInterface(-0.1));
    actions_.add(
        Action::UsualText, [&] { preferences.zoom = 1; }, {},
        [&] { return preferences.zoom == 1; });

    const auto hasArt = [&watch = session_.levelWatch] {
        return watch.level() && !watch.level()->art.empty();
    };
    actions_.add(
        Action::LevelArt, [this] { ui_.showsArt = !ui_.showsArt; }, hasArt,
        [this, hasArt] { return ui_.showsArt && hasArt(); });
    const auto present = [this] {
        ui_.presenting = !ui_.presenting;
        ui_.toolbox.tool = Tool::Pointer;
        ui_.camera.fit();
    };
    actions_.add(Action::Present, present, {}, [this] { return ui_.presenting; });
}

void WindowActions::addPlayActions() {
    const auto current = [this]() -> Player& { return tabs_.content().player(); };
    const auto add = [this, current](Action action, void (*act)(Player&)) {
        actions_.add(
            action, [current, act] { act(current()); },
            [current] { return current().timeline() != nullptr; });
    };
    add(Action::Play, [](Player& player) { player.togglePlaying(); });
    add(Action::StepForward, [](Player& player) { player.stepForward(player.fine()); });
    add(Action::StepBack, [](Player& player) { player.stepBack(player.fine()); });
    add(Action::NeighborForward, [](Player& player) { player.stepForward(true); });
    add(Action::NeighborBack, [](Player& player) { player.stepBack(true); });
    add(Action::ToStart, [](Player& player) { player.seek(0); });
    add(Action::ToEnd, [](Player& player) { player.seekEnd(); });
    add(Action::Faster, [](Player& player) { player.setSpeed(player.speed() + 1); });
    add(Action::Slower, [](Player& player) { player.setSpeed(player.speed() - 1); });
    actions_.add(
        Action::FineSteps, [current] { current().setFine(!current().fine()); }, {},
        [current] { return current().fine(); });
    actions_.add(Action::Advance, [this] { ui_.commands.run(Action::StepForward); });
    actions_.add(Action::Retreat, [this] { ui_.commands.run(Action::StepBack); });
}

}  // namespace astarlab
