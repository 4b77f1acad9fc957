// Records what a shared page plays. The JSON's types are in assets/player/recording.js.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/json_output.hpp"
#include "sharing/shared_page.hpp"
#include "views/color.hpp"

namespace astarlab {

// Each adds the page's `sides`, `phases`, `opensAt` and `framesPerSecond`.
void addSearchFrames(JsonParts& json, const SharedPage& page, Typeface& typeface,
                     RunProgress* progress);
void addCrowdFrames(JsonParts& json, const SharedPage& page, Typeface& typeface);

/// The words of one frame.
struct FrameWords {
    std::string label;
    std::string narration;
    std::string headline;
    std::string detail;
    std::optional<Outcome> outcome;  ///< set if the headline is a verdict

    JsonParts json() const;
};

std::string jsonStrings(std::span<const std::string> texts);
std::string jsonPhase(std::string_view name, std::size_t frames);
/// "#rrggbb", in quotes.
std::string jsonColor(Color color);

}  // namespace astarlab
