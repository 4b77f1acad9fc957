#include "sharing/frames.hpp"

#include <fmt/format.h>

#include "scene/text.hpp"
#include "views/theme.hpp"

namespace astarlab {

JsonParts FrameWords::json() const {
    JsonParts frame;
    frame.add("label", jsonString(label));
    frame.add("narration", jsonString(narration));
    frame.add("headline", jsonString(headline));
    frame.add("detail", jsonString(trimmed(detail)));
    if (outcome) {
        const Tone tone = lightTheme().toneOf(*outcome);
        frame.add("tone", fmt::format("[{}, {}]", jsonColor(tone.ink), jsonColor(tone.wash)));
    }
    return frame;
}

std::string jsonStrings(std::span<const std::string> texts) {
    JsonParts list;
    for (const std::string& text : texts) list.add(jsonString(text));
    return list.list();
}

std::string jsonPhase(std::string_view name, std::size_t frames) {
    return fmt::format(R"({{"name": {}, "frames": {}}})", jsonString(name), frames);
}

std::string jsonColor(Color color) {
    return fmt::format("\"#{:06x}\"", color.rgb);
}

}  // namespace astarlab
