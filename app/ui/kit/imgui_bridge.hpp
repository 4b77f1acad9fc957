// Converts between our values and ImGui's.
#pragma once

#include <imgui.h>

#include "ui/input.hpp"
#include "views/rect.hpp"
#include "views/theme.hpp"

namespace astarlab {

inline ImVec2 toImGui(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Point fromImGui(ImVec2 vector) {
    return {vector.x, vector.y};
}
inline ImVec2 sizeOf(const Rect& rect) {
    return toImGui({rect.width, rect.height});
}
inline ImU32 packed(Color color) {
    return IM_COL32(color.red(), color.green(), color.blue(),
                    static_cast<int>(color.opacity * 255));
}

/// Sets up the current context.
void configureImGui();
/// For what ImGui draws itself: popups, scroll bars, text fields and the colour picker.
void styleImGui(const Theme& theme, double scale);
void feedImGui(const InputEvent& event);
/// Of the field that is being typed in. Call it at the end of a frame.
Rect caretOfImGui();

struct ClipboardLink {
    Clipboard clipboard;
    std::string lastRead;  ///< ImGui wants a pointer that lasts
};

/// The link must last as long as the context.
void connectImGui(ClipboardLink& link);

}  // namespace astarlab
