#include "lab/picture_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "astarlab/world/error.hpp"
#include "scene/text.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "views/figure.hpp"

namespace astarlab {
namespace {

/// Each pixel is the mean of those that it stands for, which keeps thin lines and small text.
Image shrunkToFit(const Image& image, const Rect& room) {
    const double share = std::min({1.0, room.width / image.width(), room.height / image.height()});
    Image small(std::max(1, static_cast<int>(image.width() * share)),
                std::max(1, static_cast<int>(image.height() * share)));
    const auto cornerOf = [&](int x, int y) {
        return Cell{x * image.width() / small.width(), y * image.height() / small.height()};
    };
    const auto meanOf = [&](Cell first, Cell end) {
        std::array<int, 3> sum = {};
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const Color color = {image.row(y)[x]};
                sum = {sum[0] + color.red(), sum[1] + color.green(), sum[2] + color.blue()};
            }
        }
        const int count = std::max(1, (end.x - first.x) * (end.y - first.y));
        return static_cast<std::uint32_t>(sum[0] / count << 16 | sum[1] / count << 8 |
                                          sum[2] / count);
    };
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x)
            small.row(y)[x] = meanOf(cornerOf(x, y), cornerOf(x + 1, y + 1));
    }
    return small;
}

class PictureDialog {
public:
    PictureDialog(FigureChoice choice, std::function<Picture(const FigureChoice&)> pictureFor,
                  const FontFiles& fonts, std::function<void(const FigureChoice&)> chosen)
        : choice_(std::move(choice)),
          pictureFor_(std::move(pictureFor)),
          chosen_(std::move(chosen)),
          typeface_(std::make_shared<Typeface>(fonts)) {
        const Picture shown = pictureFor_({});
        MapView map = shown.views.front();
        isPlot_ = static_cast<bool>(shown.plot);
        choice_.options = map.options;
        if (shown.labels.empty() && map.timeline != nullptr && !map.tuning) {
            using enum FigureChoice::Content;
            const FigureChoice::Content withMap = shown.views.back().asTree ? Both : Map;
            choice_.content = map.asTree ? Tree : withMap;
        }
        map.asTree = false;
        layers_ = figureLayers(map);
        const std::optional<Box> whole = wholeCrop(map);
        if (!whole || isPlot_) {
            choice_.crop.reset();
            return;
        }
        crops_ = choice_.crop.has_value();
        const auto [first, end] = choice_.crop.value_or(*whole);
        cropText_ =
            fmt::format("{}, {}, {}, {}", first.x, first.y, end.x - first.x, end.y - first.y);
    }

    bool operator()(Kit& kit) {
        Rect body = kit.row(480);
        const Rect controls = cutLeft(body, kit.px(232));
        cutLeft(body, kit.px(16));
        Kit::scroller("figure", controls, [&] { showControls(kit); });
        showPreview(kit, body);
        return finishWith(kit, "Export…", [&] {
            if (fault_.empty()) chosen_(choice_);
            return fault_.empty();
        });
    }

private:
    bool showsMap() const { return !isPlot_ && choice_.content != FigureChoice::Content::Tree; }

    void showControls(Kit& kit) {
        if (choice_.content) {
            stale_ |= choose(kit, kit.row(28), {"Map", "Tree", "Both"}, *choice_.content);
            kit.row(8);
        }
        stale_ |= checkbox(kit, "Grayscale", kit.row(24), choice_.grayscale);
        stale_ |= checkbox(kit, "Caption", kit.row(24), choice_.withCaption);
        if (!isPlot_) stale_ |= checkbox(kit, "Legend", kit.row(24), choice_.withLegend);
        if (!showsMap()) return;
        if (cropText_) stale_ |= checkbox(kit, "Crop", kit.row(24), crops_);
        if (crops_) {
            const std::string before = *cropText_;
            textField(kit, "Cropped cells", kit.row(28), *cropText_);
            hint(kit, "Column, row, width, height");
            stale_ |= before != *cropText_;
        }
        if (!layers_.empty()) heading(kit, "Layers");
        for (const Layer& layer : layers_) {
            bool on = choice_.options->shows(layer);
            if (!checkbox(kit, layer.label, kit.row(24), on)) continue;
            choice_.options->set(layer, on);
            stale_ = true;
        }
    }

    void drawPreview(const Rect& room) {
        fault_.clear();
        choice_.crop.reset();
        Picture picture = pictureFor_(choice_);
        try {
            if (crops_ && showsMap()) choice_.crop = parseCrop(picture.views.front(), *cropText_);
        } catch (const InputError& error) {
            fault_ = fmt::format("Crop: {}.", error.what());
            return;
        }
        picture.crop = choice_.crop;
        const Image whole = drawPicture(picture, *typeface_);
        sizeText_ = fmt::format("{} × {} pixels as a PNG", whole.width(), whole.height());
        preview_ = std::make_shared<const Image>(shrunkToFit(whole, room));
    }

    void showPreview(Kit& kit, Rect room) {
        const Rect foot = cutBottom(room, kit.px(24));
        kit.fill(room, kit.theme().backdrop, 8);
        room = room.inset(kit.px(10));
        const bool resized = std::exchange(previewWidth_, room.width) != room.width;
        if (std::exchange(stale_, false) || resized) drawPreview(room);
        if (!fault_.empty())
            return kit.paragraph(room.inset(kit.px(12)), fault_, {.color = kit.theme().bad.ink});
        const Rect place = centered(room, preview_->width(), preview_->height());
        kit.paint(place,
                  [image = preview_, place](Painter& painter) { painter.image(*image, place); });
        kit.text(foot, sizeText_, kit.muted(TextKind::Small, Align::Center));
    }

    FigureChoice choice_;
    std::function<Picture(const FigureChoice&)> pictureFor_;
    std::function<void(const FigureChoice&)> chosen_;
    std::shared_ptr<Typeface> typeface_;
    std::vector<Layer> layers_;
    bool isPlot_ = false;
    bool crops_ = false;
    std::optional<std::string> cropText_;  // nothing if the map cannot be cropped
    std::string fault_;
    bool stale_ = true;
    double previewWidth_ = 0;
    std::shared_ptr<const Image> preview_;
    std::string sizeText_;
};

}  // namespace

Picture FigureChoice::appliedTo(Picture picture) const {
    if (content) {
        while (picture.views.size() > 1) picture.views.pop_back();
        picture.views.front().asTree = false;
        if (content != Content::Map) picture.addTree(content == Content::Both);
    }
    for (MapView& view : picture.views) {
        if (options) view.options = *options;
        // What follows the pointer is no part of a figure.
        view.focus = {.crowd = view.focus.crowd};
        view.race = nullptr;
        if (view.mesh) view.mesh->image = std::make_shared<LevelImage>();
        if (view.mesh) view.mesh->backdrop = view.theme.panel;
    }
    picture.crop = crop;
    picture.withCaption = withCaption;
    picture.withLegend = withLegend;
    return picture;
}

Dialog pictureDialog(const FigureChoice& choice,
                     std::function<Picture(const FigureChoice&)> pictureFor, const FontFiles& fonts,
                     std::function<void(const FigureChoice&)> chosen) {
    return {"Export picture", 940,
            PictureDialog(choice, std::move(pictureFor), fonts, std::move(chosen))};
}

}  // namespace astarlab
