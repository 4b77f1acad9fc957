#include "ui/kit/imgui_bridge.hpp"

#include <imgui_internal.h>

#include <array>
#include <cfloat>
#include <utility>

namespace astarlab {
namespace {

constexpr std::array<std::pair<Key, int>, 17> editingKeys = {{{Key::Left, ImGuiKey_LeftArrow},
                                                              {Key::Right, ImGuiKey_RightArrow},
                                                              {Key::Up, ImGuiKey_UpArrow},
                                                              {Key::Down, ImGuiKey_DownArrow},
                                                              {Key::Home, ImGuiKey_Home},
                                                              {Key::End, ImGuiKey_End},
                                                              {Key::Enter, ImGuiKey_Enter},
                                                              {Key::Escape, ImGuiKey_Escape},
                                                              {Key::Tab, ImGuiKey_Tab},
                                                              {Key::Backspace, ImGuiKey_Backspace},
                                                              {Key::Delete, ImGuiKey_Delete},
                                                              {Key{'a'}, ImGuiKey_A},
                                                              {Key{'c'}, ImGuiKey_C},
                                                              {Key{'v'}, ImGuiKey_V},
                                                              {Key{'x'}, ImGuiKey_X},
                                                              {Key{'y'}, ImGuiKey_Y},
                                                              {Key{'z'}, ImGuiKey_Z}}};

// ImGui 1.87 replaced its arrays of input state with a queue of events.
#if IMGUI_VERSION_NUM < 18700
void configureInput(ImGuiIO& io) {
    for (const auto& [key, theirs] : editingKeys) io.KeyMap[theirs] = static_cast<int>(key);
}
void feedPosition(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
void feed(ImGuiIO& io, const ButtonChanged& event) {
    io.MouseDown[static_cast<int>(event.button)] = event.down;
}
void feed(ImGuiIO& io, const WheelTurned& event) {
    io.MouseWheel += static_cast<float>(event.notches);
}
void feed(ImGuiIO& io, const KeyChanged& event) {
    io.KeysDown[static_cast<int>(event.key)] = event.down;
    io.KeyCtrl = event.modifiers.control;
    io.KeyShift = event.modifiers.shift;
}
ImVec2 caretOf(const ImGuiContext& context) {
    return context.PlatformImePos;
}
#else
// The modifier keys got their present names on the way to 1.89.
#if IMGUI_VERSION_NUM < 18823
constexpr ImGuiKey controlKey = ImGuiKey_ModCtrl;
constexpr ImGuiKey shiftKey = ImGuiKey_ModShift;
#else
constexpr ImGuiKey controlKey = ImGuiMod_Ctrl;
constexpr ImGuiKey shiftKey = ImGuiMod_Shift;
#endif

void configureInput(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
void feedPosition(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
void feed(ImGuiIO& io, const ButtonChanged& event) {
    io.AddMouseButtonEvent(static_cast<int>(event.button), event.down);
}
void feed(ImGuiIO& io, const WheelTurned& event) {
    io.AddMouseWheelEvent(0, static_cast<float>(event.notches));
}
void feed(ImGuiIO& io, const KeyChanged& event) {
    io.AddKeyEvent(controlKey, event.modifiers.control);
    io.AddKeyEvent(shiftKey, event.modifiers.shift);
    for (const auto& [key, theirs] : editingKeys) {
        if (key == event.key) io.AddKeyEvent(static_cast<ImGuiKey>(theirs), event.down);
    }
}
ImVec2 caretOf(const ImGuiContext& context) {
    return context.PlatformImeData.InputPos;
}
#endif

void feed(ImGuiIO& io, const PointerMoved& event) {
    feedPosition(io, toImGui(event.pixel));
}
void feed(ImGuiIO& io, const PointerLeft& /*event*/) {
    feedPosition(io, {-FLT_MAX, -FLT_MAX});
}
void feed(ImGuiIO& io, const TextTyped& event) {
    io.AddInputCharactersUTF8(event.text.c_str());
}
void feed(ImGuiIO& /*io*/, const FileDropped& /*event*/) {}
void feed(ImGuiIO& /*io*/, const CloseRequested& /*event*/) {}

}  // namespace

void configureImGui() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // blinking would keep an idle window awake
    // Command arrives as Control. On a Mac, ImGui would wait for another key to copy and paste.
    io.ConfigMacOSXBehaviors = false;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    configureInput(io);
}

void styleImGui(const Theme& theme, double scale) {
    const auto px = [scale](double size) { return static_cast<float>(std::round(size * scale)); };
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = {0, 0};
    style.WindowMinSize = {1, 1};
    style.FramePadding = {px(9), px(5.5)};
    style.ItemInnerSpacing = {px(8), px(8)};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
    style.FrameRounding = px(6);
    style.PopupRounding = px(8);
    style.ScrollbarSize = px(10);
    style.AntiAliasedLinesUseTex = false;

    const auto set = [&](ImGuiCol role, Color color) {
        style.Colors[role] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(ImGuiCol_Text, theme.text);
    set(ImGuiCol_TextDisabled, theme.muted);
    set(ImGuiCol_TextSelectedBg, theme.accent.ink.faded(0.3));
    set(ImGuiCol_WindowBg, theme.panel);
    set(ImGuiCol_PopupBg, theme.panel);
    set(ImGuiCol_Border, theme.muted.faded(0.45));
    set(ImGuiCol_FrameBg, theme.field);
    set(ImGuiCol_ScrollbarBg, theme.panel.faded(0));
    set(ImGuiCol_ScrollbarGrab, theme.muted.faded(0.35));
    set(ImGuiCol_ScrollbarGrabHovered, theme.muted.faded(0.6));
    set(ImGuiCol_ScrollbarGrabActive, theme.muted);
    set(ImGuiCol_ModalWindowDimBg, theme.panel.faded(0));  // ImGui's own fades in over many frames
}

void connectImGui(ClipboardLink& link) {
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &link;
    io.SetClipboardTextFn = [](void* data, const char* text) {
        static_cast<ClipboardLink*>(data)->clipboard.write(text);
    };
    io.GetClipboardTextFn = [](void* data) {
        auto& linked = *static_cast<ClipboardLink*>(data);
        linked.lastRead = linked.clipboard.read();
        return linked.lastRead.c_str();
    };
}

Rect caretOfImGui() {
    const ImVec2 top = caretOf(*ImGui::GetCurrentContext());
    return {top.x, top.y, 1, ImGui::GetFontSize()};
}

void feedImGui(const InputEvent& event) {
    std::visit([](const auto& one) { feed(ImGui::GetIO(), one); }, event);
}

}  // namespace astarlab
