// The dialogs that make, resize and describe a map.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "scene/text.hpp"
#include "session/edits.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/question_dialog.hpp"
#include "ui/dialogs/whole_field.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

class MapDialog {
public:
    MapDialog(const MapRecipe& recipe, std::function<void(const MapRecipe&)> chosen)
        : recipe_(recipe),
          chosen_(std::move(chosen)),
          width_{"Width", std::to_string(recipe.width)},
          height_{"Height", std::to_string(recipe.height)},
          seed_{"Seed", std::to_string(recipe.seed), 0, 999'999} {}

    bool operator()(Kit& kit) {
        choose(kit, kit.row(32), {"Empty", "Maze", "Rooms", "Scattered", "Natural"}, recipe_.kind);
        kit.row(12);
        showCellChoice(kit);
        width_.show(kit);
        height_.show(kit);
        if (recipe_.kind != MapKind::Empty) showChance(kit);
        recipe_.width = width_.value().value_or(recipe_.width);
        recipe_.height = height_.value().value_or(recipe_.height);
        if (const auto seed = seed_.value()) recipe_.seed = *seed;
        showPreview(kit);
        return finishWith(kit, "Create", [&] {
            const bool valid = width_.value() && height_.value() &&
                               (recipe_.kind == MapKind::Empty || seed_.value());
            if (valid) chosen_(recipe_);
            return valid;
        });
    }

private:
    void showCellChoice(Kit& kit) {
        constexpr std::array layouts = {Layout::Square, Layout::HexOddR, Layout::HexOddQ};
        int shape = isHex(recipe_.layout) ? 1 + static_cast<int>(hasFlatTops(recipe_.layout)) : 0;
        if (choose(kit, labelledRow(kit, "Cells"), {"Squares", "Pointy hexes", "Flat hexes"},
                   shape))
            recipe_.layout = layouts[shape];
    }

    void showChance(Kit& kit) {
        Rect beside = seed_.show(kit);
        if (const auto seed = seed_.value();
            seed && button(kit, "Next seed", cutLeft(beside, kit.px(32)),
                           {.label = icon::shuffle, .tooltip = "Next seed"})) {
            seed_.text = std::to_string((*seed + 1) % (seed_.most + 1));
        }
        Rect row = labelledRow(kit, "Density",
                               "Fewer loops in a maze, smaller rooms, more walls, or rougher land");
        kit.text(cutRight(row, kit.px(44)), numberText(recipe_.density),
                 kit.muted(TextKind::Body, Align::Right));
        if (const auto share = slider(kit, "Density", row, recipe_.density))
            recipe_.density = std::round(*share * 20) / 20;
    }

    void showPreview(Kit& kit) {
        // The preview is made between two frames, so it must be small.
        constexpr int mostSide = 256;
        MapRecipe small = recipe_;
        small.width = std::min(small.width, mostSide);
        small.height = std::min(small.height, mostSide);
        if (!preview_ || small != previewed_)
            preview_ = std::make_shared<const Scene>(newScene(small));
        previewed_ = small;
        kit.row(6);
        showScenePreview(kit, kit.row(210), preview_);
        if (small != recipe_)
            kit.text(kit.row(22), "A smaller map of the same kind",
                     kit.muted(TextKind::Small, Align::Center));
    }

    MapRecipe recipe_;
    std::function<void(const MapRecipe&)> chosen_;
    WholeField width_;
    WholeField height_;
    WholeField seed_;
    MapRecipe previewed_;
    Snapshot preview_;
};

}  // namespace

Dialog mapDialog(std::string title, const MapRecipe& recipe,
                 std::function<void(const MapRecipe&)> chosen) {
    return {std::move(title), 520, MapDialog(recipe, std::move(chosen))};
}

Dialog resizeDialog(Document& document) {
    const Grid& grid = document.scene().grid;
    auto show = [&document, width = WholeField{"Width", std::to_string(grid.width())},
                 height = WholeField{"Height", std::to_string(grid.height())}](Kit& kit) mutable {
        width.show(kit);
        height.show(kit);
        hint(kit, "Cells are added or cut off at the right and at the bottom.");
        return finishWith(kit, "Resize", [&] {
            const auto columns = width.value();
            const auto rows = height.value();
            if (columns && rows)
                document.apply("resizing",
                               [&](Scene& scene) { resizeMap(scene, *columns, *rows); });
            return columns && rows;
        });
    };
    return {"Resize map", 460, std::move(show)};
}

Dialog costImageDialog(Document& document, std::shared_ptr<const HeightImage> image) {
    auto show = [&document, image = std::move(image),
                 white = WholeField{"White adds", numberText(usualCostOfWhite), 1,
                                    static_cast<int>(maxExtraCost)}](Kit& kit) mutable {
        hint(kit,
             "The image is stretched over the map, and replaces any costs that were painted. "
             "Black adds nothing to the cost of a step.");
        kit.row(8);
        const Rect beside = white.show(kit);
        if (white.value()) kit.text(beside, "straight steps", kit.muted());
        return finishWith(kit, "Apply", [&] {
            if (const auto cost = white.value())
                document.apply("the extra costs",
                               [&](Scene& scene) { image->setExtraCosts(scene.grid, *cost); });
            return white.value().has_value();
        });
    };
    return {"Extra costs from an image", 460, std::move(show)};
}

Dialog descriptionDialog(Document& document) {
    auto show = [&document, title = document.scene().title,
                 note = document.scene().note](Kit& kit) mutable {
        textField(kit, "Title", labelledRow(kit, "Title"), title);
        textField(kit, "Note", labelledRow(kit, "Note"), note);
        hint(kit, "They are shown under the map, and saved with the scene.");
        return finishWith(kit, "Apply", [&] {
            document.apply("the title and note", [&](Scene& scene) {
                scene.title = title;
                scene.note = note;
            });
            return true;
        });
    };
    return {"Title and note", 640, std::move(show)};
}

}  // namespace astarlab
