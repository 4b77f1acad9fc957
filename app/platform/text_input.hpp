// Turns SDL's text input on only while text is wanted. While it is on, an input method such as
// Pinyin takes the letters that are our shortcuts, and a Mac offers accents for a key that is held.
#pragma once

#include <SDL.h>

#include <optional>

#include "views/rect.hpp"

namespace astarlab {

/// Where an input method should put its candidates, in the window's units. Nothing if text input
/// should be off. `density` is the number of pixels in a unit.
std::optional<SDL_Rect> textInputArea(const std::optional<Rect>& caret, double density,
                                      SDL_Keymod held);

class TextInput {
public:
    /// SDL starts with it on, so this turns it off.
    TextInput();

    void follow(const std::optional<SDL_Rect>& area);

private:
    std::optional<SDL_Rect> area_;
};

}  // namespace astarlab
