#include "workspaces/terrain/tile_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/text.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/imgui_bridge.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "views/line_breaks.hpp"

namespace astarlab {
namespace {

/// Over a chequer, so that what is transparent shows.
Image thumbnailOf(const Bitmap& picture, int side) {
    Image image(side, side);
    const double step = std::max(picture.width, picture.height) / static_cast<double>(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Cell source = cellAt(Point{picture.width / 2.0, picture.height / 2.0} +
                                       (centerOf({x, y}) - Point{side / 2.0, side / 2.0}) * step);
            const bool inside = source.x >= 0 && source.y >= 0 && source.x < picture.width &&
                                source.y < picture.height;
            image.row(y)[x] = composited((x / 6 + y / 6) % 2 == 0 ? 0xffd9dce2 : 0xffc4c8d0,
                                         inside ? picture.at(source.x, source.y) : 0, 1) &
                              0xffffff;
        }
    }
    return image;
}

/// The name of the tile's terrain, under its picture.
void showTerrainStrip(Kit& kit, const Rect& strip, const Scene& scene, const TileUse& use) {
    const Theme& theme = kit.theme();
    const std::optional<TerrainId> id = use.shares.front().meaning.terrain;
    if (use.unassigned() || !id) {
        const bool open = use.unassigned();
        kit.fill(strip, open ? theme.warning.wash : theme.field);
        kit.text(strip, open ? "?" : "–",
                 {TextKind::Heading, open ? theme.warning.ink : theme.muted, Align::Center});
        return;
    }
    const Terrain& terrain = scene.grid.terrains()[*id];
    const Color color = theme.colorOf(terrain);
    kit.fill(strip, color);
    const std::string name = shortened(terrain.name, strip.width, [&](std::string_view part) {
        return kit.textWidth(part, TextKind::Heading);
    });
    kit.text(strip, name, {TextKind::Heading, inkOn(color), Align::Center});
}

}  // namespace

void TilePicker::follow(const Snapshot& scene, const std::shared_ptr<const Level>& level) {
    if (scene == scene_ && level == level_) return;
    if (level != level_) {
        selected_.clear();
        anchor_ = 0;
    }
    scene_ = scene;
    level_ = level;
    uses_ = level ? tileUses(*scene, *level) : std::vector<TileUse>();
}

std::vector<std::string> TilePicker::show(Kit& kit, std::optional<Cell> hovered) {
    showUnassigned(kit);
    pointed_.reset();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) sweeping_.reset();
    const std::uint32_t underPointer =
        hovered ? topPieceAt(*level_, placeOf(*scene_->source, *hovered)) : 0;
    const auto columns = static_cast<std::size_t>(std::max(1.0, Kit::rest().width / kit.px(48)));
    const double pitch = std::floor(Kit::rest().width / static_cast<double>(columns));
    Rect row;
    bool visible = false;
    for (std::size_t i = 0, column = 0; i < uses_.size(); ++i, column = (column + 1) % columns) {
        const std::string_view tileset = level_->pieces[uses_[i].piece].tileset();
        if (i == 0 || tileset != level_->pieces[uses_[i - 1].piece].tileset()) {
            heading(kit, tileset.empty() ? "Most used first" : tileset);
            column = 0;
        }
        if (column == 0) {
            row = Kit::pixelRow(pitch + kit.px(14));
            visible = ImGui::IsItemVisible();
        }
        if (visible)
            showTile(kit, i, cutLeft(row, pitch).inset(kit.px(3)), uses_[i].piece == underPointer);
    }
    std::vector<std::string> keys = selectedKeys();
    if (pointed_) keys.push_back(level_->pieces[*pointed_].key);
    return keys;
}

void TilePicker::showUnassigned(Kit& kit) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(uses_, &TileUse::unassigned));
    kit.row(6);
    hint(kit, "Click or drag to select, with Shift for a range. Then choose their terrain.");
    kit.row(6);
    if (button(kit, "Select on the map", kit.row(28),
               {.emphasis = toolbox_.tool == Tool::Pointer ? Emphasis::Selected : Emphasis::Usual,
                .tooltip = "With the pointer tool, a click on the map selects the tile there"}))
        toolbox_.tool = Tool::Pointer;
    if (count == 0) return;
    kit.row(6);
    Rect row = kit.row(26);
    if (button(kit, "Select the unassigned", cutRight(row, kit.px(54)),
               {.label = "Select", .emphasis = Emphasis::Link})) {
        selected_.clear();
        for (const TileUse& use : uses_) {
            if (use.unassigned()) selected_.insert(use.piece);
        }
    }
    checkbox(kit, fmt::format("Show {} unassigned", countText(count)), row, highlights_);
}

void TilePicker::showTile(Kit& kit, std::size_t position, const Rect& rect, bool underPointer) {
    const Theme& theme = kit.theme();
    const TileUse& use = uses_[position];
    const Piece& piece = level_->pieces[use.piece];
    const Touch touch = kit.touch(piece.key, rect);
    handleDrag(position, touch, rect);
    const Rect square = {rect.x, rect.y, rect.width, rect.width};
    if (piece.picture.empty()) {
        kit.fill(square, theme.field, 3);
        kit.text(square, piece.name(), kit.muted(TextKind::Heading, Align::Center));
    } else if (piece.picture.pixels.size() == 1) {
        const Color color = {piece.picture.at(0, 0) & 0xffffff};
        kit.fill(square, color, 3);
        kit.outline(square, theme.border, 3);
        if (!piece.name().starts_with('#'))
            kit.text(square, piece.name(), {TextKind::Heading, inkOn(color), Align::Center});
    } else {
        kit.paint(square, [level = level_, &piece, square](Painter& painter) {
            painter.image(thumbnailOf(piece.picture, static_cast<int>(square.width)), square);
        });
    }
    showTerrainStrip(kit, {rect.x, square.bottom() + kit.px(1), rect.width, kit.px(13)}, *scene_,
                     use);
    if (touch.hovered || underPointer) kit.outline(rect.inset(-kit.px(2)), theme.openEdge, 3, 2);
    if (selected_.contains(use.piece)) {
        kit.outline(rect.inset(-kit.px(2)), theme.button, 3, 3);
        const Rect badge = {square.right() - kit.px(14), square.y, kit.px(14), kit.px(14)};
        kit.fill(badge, theme.button, 2);
        kit.text(badge, icon::check, {TextKind::Heading, white, Align::Center});
    }
    if (!touch.hovered) return;
    pointed_ = use.piece;
    kit.tooltip(rect, accountOf(use));
}

void TilePicker::handleDrag(std::size_t position, const Touch& touch, const Rect& rect) {
    const std::uint32_t piece = uses_[position].piece;
    if (touch.held && !sweeping_) {
        const bool range = ImGui::GetIO().KeyShift;
        sweeping_ = range || !selected_.contains(piece);
        if (!range) anchor_ = position;
        for (std::size_t i = std::min(anchor_, position); i <= std::max(anchor_, position); ++i)
            selected_.insert(uses_[i].piece);
    }
    if (!sweeping_ || !(touch.held || rect.contains(fromImGui(ImGui::GetMousePos())))) return;
    if (*sweeping_) {
        selected_.insert(piece);
    } else {
        selected_.erase(piece);
    }
}

std::string TilePicker::accountOf(const TileUse& use) const {
    using Origin = TileMeaning::Origin;
    const Piece& piece = level_->pieces[use.piece];
    std::string text = piece.label;
    for (const auto& [meaning, count] : use.shares) {
        const std::string terrain =
            meaning.terrain ? scene_->grid.terrains()[*meaning.terrain].name : "ignored";
        text += fmt::format("{} {} ", &count == &use.shares.front().count ? ":" : ";",
                            countText(count, level_->unit));
        switch (meaning.origin) {
            case Origin::Unassigned:
                text += "unassigned, so what is below counts, or ground";
                break;
            case Origin::Guessed: text += terrain + ", from " + piece.guess->reason; break;
            case Origin::Assigned: text += terrain + ", by your choice"; break;
            case Origin::Layer: text += terrain + ", as the whole layer is"; break;
        }
    }
    return text;
}

void TilePicker::showSelection(Kit& kit) {
    kit.row(6);
    Rect row = kit.row(24);
    const bool cleared = button(kit, "Clear the selection", cutRight(row, kit.px(48)),
                                {.label = "Clear", .emphasis = Emphasis::Link});
    kit.text(row, fmt::format("{} selected", countText(selected_.size())), {TextKind::Bold});
    kit.row(4);
    std::optional<std::optional<std::string>> choice;
    std::string newName;
    dropDown(kit, "Terrain of the selection", kit.row(30), "Choose their terrain", [&] {
        for (const Terrain& terrain : scene_->grid.terrains()) {
            const std::string price = terrain.blocked ? "blocked" : "× " + numberText(terrain.cost);
            if (menuItem(kit, {.label = "Make them " + terrain.name, .hint = price}))
                choice = terrain.symbol;
        }
        menuRule(kit);
        if (menuItem(kit, {.label = "Ignore them", .tooltip = "What is below them counts"}))
            choice = "";
        if (menuItem(kit, {.label = "Go back to the guess"})) choice.emplace();
        menuRule(kit);
        Rect field = kit.row(28);
        kit.text(cutLeft(field, kit.px(104)).inset(kit.px(6)), "New terrain");
        std::string& draft = kit.draftOf("new terrain");
        const FieldLook look = {.takesFocus = ImGui::IsWindowAppearing()};
        if (textField(kit, "New terrain", field, draft, look)) newName = trimmed(draft);
        if (newName.empty()) return;
        draft.clear();
        closePopup();
    });
    if (choice) watch_.assign(selectedKeys(), *choice);
    if (!newName.empty()) watch_.assignNew(selectedKeys(), newName);
    if (cleared || choice || !newName.empty()) selected_.clear();
}

void TilePicker::toggleAt(Cell cell) {
    const std::uint32_t piece = level_ ? topPieceAt(*level_, placeOf(*scene_->source, cell)) : 0;
    if (piece != 0 && selected_.erase(piece) == 0) selected_.insert(piece);
}

std::vector<std::string> TilePicker::selectedKeys() const {
    std::vector<std::string> keys;
    keys.reserve(selected_.size());
    for (const std::uint32_t piece : selected_) keys.push_back(level_->pieces[piece].key);
    return keys;
}

}  // namespace astarlab
