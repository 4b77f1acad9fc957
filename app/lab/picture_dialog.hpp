// File > Export picture: what the figure shows, beside a preview.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "system/font_files.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "views/picture.hpp"

namespace astarlab {

/// How an exported picture differs from what the workspace shows.
struct FigureChoice {
    enum class Content : std::uint8_t { Map, Tree, Both };

    std::optional<ViewOptions> options;
    std::optional<Content> content;  ///< only for a picture of one search
    std::optional<Box> crop;
    bool grayscale = false;
    bool withCaption = true;
    bool withLegend = true;

    /// The picture must already have the right theme.
    Picture appliedTo(Picture picture) const;
};

/// `pictureFor` is asked again for each preview, so the dialog keeps no view of its own. A crop in
/// `choice` is offered first. The fonts must outlive the dialog.
Dialog pictureDialog(const FigureChoice& choice,
                     std::function<Picture(const FigureChoice&)> pictureFor, const FontFiles& fonts,
                     std::function<void(const FigureChoice&)> chosen);

}  // namespace astarlab
