// A picture for a PNG or SVG file: whole maps, each under its verdict or narration, and a legend.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "views/image.hpp"
#include "views/map_view.hpp"
#include "views/typeface.hpp"

namespace astarlab {

struct Picture {
    /// One view, or several views of the same map. Their cameras are not used.
    std::vector<MapView> views;
    std::vector<std::string> labels;  ///< none, or one for each view
    /// If this is set, it is drawn under the labels in place of the maps.
    std::function<void(Painter&, const Rect&)> plot;
    bool isFrame = false;  ///< a frame of an animation is smaller, and has one size at every step
    std::vector<std::shared_ptr<Timeline>> timelines;  ///< set by copyTimelines()
    std::optional<Box> crop;                           ///< of each map; a tree is drawn whole
    bool withCaption = true;                           ///< the title, and the verdict or narration
    bool withLegend = true;

    /// To a picture of one map, beside that or in its place.
    void addTree(bool besideMap);
    /// Gives the views timelines of their own, so that the picture can be moved to another step or
    /// drawn on another thread.
    void copyTimelines();
};

/// The bytes to save under this name. Throws InputError unless it ends in .png or .svg.
std::string encodePicture(const Picture& picture, Typeface& typeface,
                          const std::filesystem::path& path);

Image drawPicture(const Picture& picture, Typeface& typeface);
std::string encodePng(const Image& image);

}  // namespace astarlab
