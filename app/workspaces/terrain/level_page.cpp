#include "workspaces/terrain/level_page.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <span>

#include "formats/file_text.hpp"
#include "formats/tile_table.hpp"
#include "levels/paint_conflicts.hpp"
#include "scene/text.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

void showPaintConflicts(Kit& kit, LevelWatch& watch, const Scene& scene) {
    const std::vector<std::string> lines = describeConflicts(scene, 20);
    if (lines.empty()) return;
    heading(kit, "Paint that hides changes");
    for (const std::string& line : lines)
        paragraph(kit, capitalized(line) + ".", {TextKind::Small, kit.theme().warning.ink});
    kit.row(6);
    if (button(kit, "Keep my painted cells", kit.row(30))) watch.resolve(ConflictChoice::KeepPaint);
    kit.row(4);
    if (button(kit, "Take the cells from the level", kit.row(30)))
        watch.resolve(ConflictChoice::TakeLevel);
    kit.row(6);
}

}  // namespace

std::vector<std::string> LevelPage::show(Kit& kit, Rect rect) {
    LevelWatch& watch = session_.levelWatch;
    const Snapshot scene = session_.document.snapshot();  // a button may replace the document's
    const std::shared_ptr<const Level> level = watch.level();
    tiles_.follow(scene, level);
    if (part_ == Part::Tiles && tiles_.hasSelection()) {
        const Rect bar = cutBottom(rect, kit.px(74));
        kit.panel("selected tiles", bar, 16, [&] {
            kit.fill({bar.x, bar.y, bar.width, 1}, kit.theme().border);
            tiles_.showSelection(kit);
        });
    }
    std::vector<std::string> pointed;
    kit.panel("level", rect, 16, [&] {
        showFile(kit, *scene);
        if (!level || session_.document.snapshot() != scene) return;
        showReading(kit, *scene->source, *level);
        choosePart(kit, *level);
        if (part_ == Part::Layers) pointed = showLevelLayers(kit, watch, *scene);
        if (part_ == Part::Objects) pointed = showLevelObjects(kit, watch, *scene);
        if (part_ == Part::Tiles) pointed = tiles_.show(kit, ui_.focus.aimedCell);
        kit.row(8);
        for (const std::string& note : level->notes) hint(kit, capitalized(note) + ".");
        kit.row(8);
    });
    return pointed;
}

void LevelPage::click() {
    const std::optional<Cell> cell = ui_.pointer.cell();
    if (!cell) return;
    part_ = Part::Tiles;
    tiles_.toggleAt(*cell);
}

void LevelPage::showFile(Kit& kit, const Scene& scene) {
    LevelWatch& watch = session_.levelWatch;
    kit.row(10);
    if (scene.source) {
        Rect title = kit.row(24);
        if (watch.level() &&
            button(kit, "Export tiles…", cutRight(title, kit.px(98)),
                   {.emphasis = Emphasis::Link,
                    .tooltip = "Save a table with the terrain and the cost of each tile"}))
            exportTiles(session_.document.snapshot(), watch.level());
        kit.text(title, pathText(scene.source->file.filename()), {TextKind::Bold});
    } else {
        hint(kit,
             "This map has no level behind it. Open a Tiled map, an LDtk project, an image or a "
             "table, or drop one on the window, and choose here what its tiles mean.");
    }
    kit.row(6);
    Rect row = kit.row(30);
    if (scene.grid.layout() == Layout::Square) {
        actionButton(kit, ui_.commands, Action::ChooseResolution,
                     cutLeft(row, std::floor(row.width / 2) - kit.px(3)), {});
        cutLeft(row, kit.px(6));
    }
    actionButton(kit, ui_.commands, scene.source ? Action::ReloadLevel : Action::Open, row,
                 {.label = scene.source ? "Reload" : "Open…"});
    if (!scene.source) return;
    kit.row(6);
    if (!watch.problem().empty())
        paragraph(kit, watch.problem(), {TextKind::Small, kit.theme().bad.ink});
    if (watch.outdated())
        paragraph(kit,
                  "The level has changed since this map was made. Reload it to see its art and "
                  "assign its tiles.",
                  {TextKind::Small, kit.theme().warning.ink});
    showPaintConflicts(kit, watch, scene);
}

void LevelPage::showReading(Kit& kit, const Source& source, const Level& level) {
    ReadOptions options = source.options;
    if (level.siblings.size() > 1) {
        dropDown(kit, "Level of the project", labelledRow(kit, "Level"), level.name, [&] {
            for (const std::string& name : level.siblings) {
                if (menuItem(kit, {.label = name, .checked = name == level.name}))
                    options.levelName = name;
            }
        });
    }
    if (level.unit == "field") {
        kit.text(kit.row(24), "The table's numbers are", kit.muted());
        if (bool tiles = options.tableKind == TableKind::Tiles;
            choose(kit, kit.row(28), {"Costs", "Tile numbers"}, tiles))
            options.tableKind = tiles ? TableKind::Tiles : TableKind::Grid;
    }
    if (!options.readsSameLevel(source.options)) session_.levelWatch.readAs(options);
}

void LevelPage::choosePart(Kit& kit, const Level& level) {
    constexpr std::array<std::string_view, 3> labels = {"Tiles", "Layers", "Objects"};
    std::size_t count = level.shapes.empty() ? 2 : 3;
    if (level.unit != "tile") count = 1;
    if (static_cast<std::size_t>(part_) >= count) part_ = Part::Tiles;
    if (count == 1) return;
    kit.row(6);
    if (const auto clicked = segments(kit, kit.row(28), std::span(labels).first(count),
                                      static_cast<std::size_t>(part_)))
        part_ = static_cast<Part>(*clicked);
    if (part_ != Part::Tiles) kit.row(10);
}

void LevelPage::exportTiles(const Snapshot& scene, const std::shared_ptr<const Level>& level) {
    session_.exportAs("Export tiles", "-tiles.csv", {".csv", ".json"},
                      [scene, level](const std::filesystem::path& path) {
                          return encodeTiles(tabulateTiles(*scene, *level), path);
                      });
}

}  // namespace astarlab
