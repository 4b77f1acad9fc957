#include "views/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "agents/crowd_report.hpp"
#include "astarlab/world/error.hpp"
#include "explain/narration.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/png.hpp"
#include "skirmish/battle_report.hpp"
#include "views/crop_painter.hpp"
#include "views/figure.hpp"
#include "views/gray_painter.hpp"
#include "views/legend.hpp"
#include "views/line_breaks.hpp"
#include "views/map_view.hpp"
#include "views/raster_painter.hpp"
#include "views/svg_painter.hpp"

namespace astarlab {
namespace {

constexpr double pictureMargin = 20;
constexpr double lineHeight = 22;
constexpr double leastWidth = 560;
constexpr Point plotSize = {1000, 640};

struct CaptionLine {
    std::string text;
    TextStyle style;
};

using Caption = std::vector<CaptionLine>;

class PictureLayout {
public:
    PictureLayout(const Picture& picture, Typeface& typeface)
        : picture_(picture),
          views_(picture.views),
          theme_(views_.front().theme),
          typeface_(typeface) {
        const std::size_t columns = views_.size() > 1 && !picture.plot ? 2 : 1;
        for (MapView& view : views_) {
            if (isBare(view)) view.timeline = nullptr;
        }
        pane_ = picture.plot ? plotSize : paneSize(columns);
        size_.x = pictureMargin + (pane_.x + pictureMargin) * static_cast<double>(columns);

        Caption title;
        if (picture.withCaption)
            addWrapped(title, views_.front().scene.title, {{17, true}, theme_.text});
        for (std::size_t i = 0; picture.plot && i < views_.size(); ++i) addLabel(title, i);
        double y = place(title, {pictureMargin, pictureMargin});
        if (picture.plot) {
            footer_ = {pictureMargin, y, pane_.x, pane_.y};
            size_.y = footer_.bottom() + pictureMargin / 2;
            return;
        }
        for (std::size_t first = 0; first < views_.size(); first += columns)
            y = placeRow(first, std::min(first + columns, views_.size()), y) + 10;
        footer_ = {pictureMargin, y, size_.x - 2 * pictureMargin, 0};
        SvgPainter scratch(typeface);
        int legendRows = 0;
        if (picture.withLegend)
            legendRows = picture.isFrame ? 2 : drawLegend(scratch, legendView(), footer_);
        size_.y = y + legendRows * legendRowHeight + pictureMargin / 2;
    }

    int width() const { return static_cast<int>(size_.x); }
    int height() const { return static_cast<int>(size_.y); }
    Rect bounds() const { return {0, 0, size_.x, size_.y}; }

    void draw(Painter& painter) const {
        GrayPainter gray(painter, typeface_);
        drawParts(theme_.grayscale ? gray : painter);
    }

private:
    void drawParts(Painter& painter) const {
        painter.fillBox(bounds(), theme_.panel, 0);
        for (const auto& [anchor, line] : lines_) painter.text(anchor, line.text, line.style);
        if (picture_.plot) return picture_.plot(painter, footer_);
        for (const MapView& view : views_) {
            CropPainter cropped(painter, typeface_, view.camera.viewport());
            drawMap(isCropped(view) ? cropped : painter, view);
            if (isCropped(view)) painter.strokeBox(view.camera.viewport(), {theme_.gridLine}, 0);
            if (axisRoomOf(view) > 0)
                drawAxisNumbers(painter, view, picture_.crop.value_or(*wholeCrop(view)));
        }
        if (picture_.withLegend) drawLegend(painter, legendView(), footer_);
    }

    bool isCropped(const MapView& view) const { return picture_.crop && wholeCrop(view); }
    static double axisRoomOf(const MapView& view) {
        const bool hasRows = has(view.scene, &Capabilities::cells) && wholeCrop(view);
        return hasRows && view.shows(layer::axes) ? axisRoom : 0;
    }

    Point paneSize(std::size_t columns) const {
        const MapView& first = views_.front();
        Point sheet = first.sheet();
        if (isCropped(first)) {
            const Rect area = areaOf(first, *picture_.crop);
            sheet = {area.width, area.height};
        }
        // Numbers fit on a small map, and a large one has at least a pixel a cell up to 2,048.
        const double side = std::max(sheet.x, sheet.y);
        const double most = (picture_.isFrame ? 1024 : 2048) / static_cast<double>(columns);
        double cell = side > most ? most / side : std::min(64.0, std::floor(most / side));
        if ((first.scene.graph && side > 64) || first.showsTriangles())
            cell = std::min(most, 1400.0) / side;
        Point pane = {std::ceil(sheet.x * cell) + axisRoomOf(first),
                      std::ceil(sheet.y * cell) + axisRoomOf(first)};
        if (picture_.withCaption || picture_.withLegend || !picture_.labels.empty())
            pane.x = std::max(pane.x, leastWidth);
        if (views_.back().asTree) pane = {std::max(pane.x, 800.0), std::max(pane.y, 560.0)};
        return pane;
    }

    const MapView& legendView() const {
        return views_.back().asTree ? views_.back() : views_.front();
    }

    /// Returns the bottom of the caption.
    double place(const Caption& caption, Point corner) {
        for (const CaptionLine& line : caption) {
            lines_.emplace_back(corner + Point{0, lineHeight / 2}, line);
            corner.y += lineHeight;
        }
        return corner.y;
    }

    /// The maps of a row stand level, under its longest caption. Returns the bottom of the row.
    double placeRow(std::size_t first, std::size_t end, double top) {
        const auto leftOf = [&](std::size_t i) {
            return pictureMargin + (pane_.x + pictureMargin) * static_cast<double>(i - first);
        };
        double y = top;
        for (std::size_t i = first; i < end; ++i) {
            Caption caption;
            addLabel(caption, i);
            const std::size_t labelLines = caption.size();
            if (picture_.withCaption) {
                if (i == 0 || !views_[i].asTree) addState(caption, picture_.views[i]);
                if (picture_.isFrame) caption.resize(labelLines + (pane_.x < 800 ? 3 : 2));
            }
            y = std::max(y, place(caption, {leftOf(i), top}));
        }
        if (!lines_.empty()) y += 10;
        for (std::size_t i = first; i < end; ++i) {
            MapView& view = views_[i];
            const double axes = axisRoomOf(view);
            const Rect room = {leftOf(i) + axes, y + axes, pane_.x - axes, pane_.y - axes};
            view.camera = {};
            if (isCropped(view)) {
                view.camera.frameCrop(room, view.sheet(), areaOf(view, *picture_.crop));
            } else {
                view.camera.frame(room, view.sheet());
            }
        }
        return y + pane_.y;
    }

    void addWrapped(Caption& caption, std::string_view text, const TextStyle& style) const {
        const auto width = [&](std::string_view part) { return typeface_.width(part, style.font); };
        for (std::string& line : wrapped(text, pane_.x, width))
            caption.push_back({std::move(line), style});
    }

    void addLabel(Caption& caption, std::size_t i) const {
        if (i < picture_.labels.size())
            addWrapped(caption, picture_.labels[i], {{15, true}, theme_.sides[i]});
    }

    void addState(Caption& caption, const MapView& view) const {
        const TextStyle plain = {{15}, theme_.text};
        if (view.crowd != nullptr) {
            const Verdict verdict =
                view.skirmish != nullptr ? judgeSkirmish(*view.skirmish) : judgeCrowd(*view.crowd);
            addWrapped(caption,
                       fmt::format("{} after {}. {}", verdict.headline,
                                   clockText(view.crowd->world().tick), verdict.detail),
                       plain);
        }
        if (view.anyTimeline() == nullptr) return;
        const Timeline& timeline = *view.anyTimeline();
        if (timeline.phase() != Phase::Search)
            addWrapped(caption, timeline.truncationNotice(), {{15, true}, theme_.warning.ink});
        if (!timeline.atEnd())
            return addWrapped(caption, timeline.label() + ". " + narrate(timeline), plain);
        const Verdict& verdict = timeline.verdict();
        addWrapped(caption, verdict.headline, {{15, true}, theme_.toneOf(verdict.outcome).ink});
        addWrapped(caption,
                   verdict.detail + (picture_.isFrame ? "" : " " + adviceWithWarning(verdict)),
                   plain);
    }

    const Picture& picture_;
    std::vector<MapView> views_;
    const Theme& theme_;
    Typeface& typeface_;
    std::vector<std::pair<Point, CaptionLine>> lines_;
    Point pane_;
    Point size_;
    Rect footer_;  // the legend, or the plot
};

}  // namespace

void Picture::addTree(bool besideMap) {
    if (besideMap) views.push_back(MapView(views.front()));
    views.back().asTree = true;
}

void Picture::copyTimelines() {
    std::vector<std::shared_ptr<Timeline>> copies;
    for (MapView& view : views) {
        if (view.anyTimeline() == nullptr) continue;
        const Timeline* copy =
            copies.emplace_back(std::make_shared<Timeline>(*view.anyTimeline())).get();
        for (MapView& other : views) std::ranges::replace(other.otherSides, view.timeline, copy);
        (view.mesh ? view.mesh->timeline : view.timeline) = copy;
    }
    timelines = std::move(copies);
}

std::string encodePng(const Image& image) {
    return encodePng(image.width(), image.height(),
                     {image.row(0), static_cast<std::size_t>(image.width()) * image.height()});
}

std::string encodePicture(const Picture& picture, Typeface& typeface,
                          const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    if (extension != ".png" && extension != ".svg") {
        throw InputError(pathText(path) +
                         ": the name's ending is not that of a picture; use .png or .svg, or .gif "
                         "for a whole run");
    }
    if (extension == ".png") return encodePng(drawPicture(picture, typeface));
    Picture withoutArt = picture;  // only a PNG can hold the level's art
    for (MapView& view : withoutArt.views) view.withArt = false;
    const PictureLayout layout(withoutArt, typeface);
    SvgPainter painter(typeface);
    layout.draw(painter);
    return painter.document(layout.width(), layout.height());
}

Image drawPicture(const Picture& picture, Typeface& typeface) {
    const PictureLayout layout(picture, typeface);
    Image image(layout.width(), layout.height());
    RasterPainter painter(image, typeface, layout.bounds());
    layout.draw(painter);
    return image;
}

}  // namespace astarlab
