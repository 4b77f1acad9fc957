// The whole map as a PNG or SVG file, with its verdict or narration above and its legend below.
#pragma once

#include <filesystem>
#include <string>

#include "analysis/insight.hpp"
#include "canvas/image.hpp"
#include "canvas/theme.hpp"
#include "canvas/typeface.hpp"
#include "model/timeline.hpp"
#include "model/view_state.hpp"

namespace astarlab {

struct PictureSubject {
    const Scene& scene;
    const Timeline* timeline = nullptr;
    Layers layers;
    const Theme& theme = lightTheme();
    const Insight* insight = nullptr;
};

/// The bytes to save under this name. Throws InputError unless it ends in .png or .svg.
std::string encodePicture(const PictureSubject& subject, Typeface& typeface,
                          const std::filesystem::path& path);

std::string encodePng(const Image& image);

}  // namespace astarlab
