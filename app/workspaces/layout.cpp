#include "workspaces/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/settings_table.hpp"
#include "ui/kit/widgets.hpp"
#include "views/figure.hpp"

namespace astarlab {

void showMention(Kit& kit, const Rect& over, const std::string& text) {
    if (text.empty()) return;
    const double width = std::min(std::ceil(kit.textWidth(text)) + 1, over.width - kit.px(48));
    const double height = kit.paragraphHeight(text, width);
    const Rect place = {std::round(over.center().x - width / 2),
                        over.bottom() - height - kit.px(24), width, height};
    kit.fill(place.inset(-kit.px(11)), kit.theme().text, 8);
    kit.paragraph(place, text, {.color = kit.theme().panel});
}

void showBugWarning(Kit& kit, Rect& room, Document& document) {
    const Settings settings = document.scene().settings;
    if (!settings.bugs.any()) return;
    Rect strip = cutTop(room, kit.px(28));
    cutTop(room, kit.px(6));
    kit.fill(strip, lightTheme().bad.ink, 6);
    strip = strip.inset(kit.px(3));
    if (button(kit, "Turn off", cutRight(strip, kit.px(76))))
        document.apply("turning the bugs off", [](Scene& scene) { scene.settings.bugs = {}; });
    cutLeft(strip, kit.px(9));
    kit.text(strip, "Wrong on purpose. Bugs on: " + findSetting("bugs")->get(settings),
             {TextKind::SmallBold, white});
}

void showNotice(Kit& kit, Rect& room, const Notice& notice) {
    Rect strip = cutTop(room, kit.px(32));
    cutTop(room, kit.px(6));
    kit.fill(strip, kit.theme().accent.wash, 6);
    strip = strip.inset(kit.px(3));
    if (button(kit, notice.button, cutRight(strip, kit.px(170)), {.emphasis = Emphasis::Primary}))
        notice.press();
    cutLeft(strip, kit.px(9));
    kit.text(strip, notice.text, {TextKind::SmallBold, kit.theme().accent.ink});
}

Regions regionsOf(const Kit& kit, Rect rect) {
    const bool narrow = rect.width < kit.px(1300);
    Regions regions = {.bottom = cutBottom(rect, kit.px(108))};
    regions.left = cutLeft(rect, kit.px(narrow ? 192 : 208));
    regions.right = cutRight(rect, kit.px(narrow ? 296 : 316));
    regions.middle = rect;
    return regions;
}

void showSpotlight(Kit& kit, const Rect& room, Point pixel) {
    if (!room.contains(pixel)) return;
    kit.paint(room, [pixel, radius = kit.px(30), color = kit.theme().corner](Painter& painter) {
        painter.fillDisc(pixel, radius, color.faded(0.2));
        painter.strokeBox({pixel.x - radius, pixel.y - radius, 2 * radius, 2 * radius},
                          {color, radius / 9}, radius);
    });
}

void BannerSlot::show(Kit& kit, Rect& room, const Message& message,
                      const std::optional<Message>& final, const Document& document,
                      const Camera& camera) {
    const double needed = bannerHeight(kit, room.width, message);
    const bool anotherScene =
        std::exchange(generation_, document.generation()) != document.generation();
    const bool resized = std::exchange(width_, room.width) != room.width;
    if (anotherScene || resized)
        height_ =
            std::max(needed, bannerHeight(kit, room.width, {}) + kit.lineHeight(TextKind::Small));
    if (final && (resized || (document.undoName().empty() && document.redoName().empty())))
        height_ = std::max(height_, bannerHeight(kit, room.width, *final));
    Rect place = cutTop(room, height_);
    const double freeAboveMap = camera.toPixel({0, 0}).y - camera.viewport().y;
    place.height = std::clamp(needed, height_, height_ + std::max(0.0, freeAboveMap));
    showBanner(kit, place, message);
    cutTop(room, kit.px(10));
}

void frameWithAxes(Kit& kit, Rect& room, Camera& camera, const MapView& view) {
    const bool numbered =
        view.shows(layer::axes) && has(view.scene, &Capabilities::cells) && !view.showsTriangles();
    // Noughts, since no digit is wider.
    const Grid& grid = view.scene.grid;
    const std::string digits(std::to_string(std::max(grid.width(), grid.height()) - 1).size(), '0');
    const double widest = std::ceil(kit.textWidth(digits, TextKind::Heading)) + 2;
    const double beside = cutLeft(room, numbered ? widest + kit.px(4) : 0).width;
    const double above = cutTop(room, numbered ? kit.px(18) : 0).height;
    camera.frame(room, view.sheet());
    if (!numbered) return;
    MapView framed = view;
    framed.camera = camera;
    const auto [first, end] = framed.visibleCells();
    const Point corner = camera.toPixel({0, 0});
    const Point map = {std::max(corner.x, room.x), std::max(corner.y, room.y)};
    const int stride = axisStride(camera.cellSize(), widest);
    // On hexes each number is in line with the first row or column.
    for (int x = first.x; x < end.x; ++x) {
        const double middle = framed.pixelOf({x, 0}).x;
        if (x % stride == 0 && room.contains({middle, map.y}))
            kit.text({middle - widest, map.y - above, 2 * widest, above}, std::to_string(x),
                     kit.muted(TextKind::Heading, Align::Center));
    }
    for (int y = first.y; y < end.y; ++y) {
        const double middle = framed.pixelOf({0, y}).y;
        if (y % stride == 0 && room.contains({map.x, middle}))
            kit.text({map.x - beside, middle - above / 2, beside - kit.px(4), above},
                     std::to_string(y), kit.muted(TextKind::Heading, Align::Right));
    }
}

void showNote(Kit& kit, Rect& room, const Scene& scene) {
    if (scene.title.empty() && scene.note.empty()) return;
    const double noteHeight = kit.paragraphHeight(scene.note, room.width, TextKind::Small);
    kit.paragraph(cutBottom(room, std::min(noteHeight, 4 * kit.lineHeight(TextKind::Small))),
                  scene.note, kit.muted(TextKind::Small));
    if (!scene.title.empty()) kit.text(cutBottom(room, kit.px(22)), scene.title, {TextKind::Bold});
    cutBottom(room, kit.px(4));
}

}  // namespace astarlab
