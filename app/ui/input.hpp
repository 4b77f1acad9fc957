// Mouse, keyboard and window events, as plain values that a test can make as well as SDL.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <variant>

#include "astarlab/world/geometry.hpp"
#include "views/view_state.hpp"

namespace astarlab {

/// A key that types a character has that character's code, in lower case: Key{'z'}.
enum class Key : std::uint8_t {
    None,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    F1,
    F5,
    Space = ' ',
};

struct Modifiers {
    bool control = false;  ///< Command on a Mac
    bool shift = false;
    bool alt = false;  ///< no shortcut has it, since the system uses it; AltGr is not Alt

    friend bool operator==(Modifiers, Modifiers) = default;
};

enum class Button : std::uint8_t { Left, Right, Middle };

struct PointerMoved {
    Point pixel;
};
struct PointerLeft {};
struct ButtonChanged {
    Button button = Button::Left;
    bool down = false;
};
struct WheelTurned {
    double notches = 0;  ///< positive scrolls up and zooms in
};
struct KeyChanged {
    Key key = Key::None;  ///< None for a modifier, and for a key that is typed with AltGr
    bool down = false;
    Modifiers modifiers;
};
struct TextTyped {
    std::string text;
};
struct FileDropped {
    std::filesystem::path path;
};
struct CloseRequested {};

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const char*)> write;
};

using InputEvent = std::variant<PointerMoved, PointerLeft, ButtonChanged, WheelTurned, KeyChanged,
                                TextTyped, FileDropped, CloseRequested>;

}  // namespace astarlab
