#include "platform/text_input.hpp"

#include <cmath>

namespace astarlab {

std::optional<SDL_Rect> textInputArea(const std::optional<Rect>& caret, double density,
                                      SDL_Keymod held) {
    if (caret) {
        const auto units = [density](double pixels) {
            return static_cast<int>(std::ceil(pixels / density));
        };
        return SDL_Rect{units(caret->x), units(caret->y), units(caret->width),
                        units(caret->height)};
    }
    // A shortcut that needs AltGr is known only by the character that it types.
    if ((held & (KMOD_MODE | KMOD_RALT)) != 0) return SDL_Rect{0, 0, 1, 1};
    return std::nullopt;
}

TextInput::TextInput() {
    SDL_StopTextInput();
}

void TextInput::follow(const std::optional<SDL_Rect>& area) {
    if (area && (!area_ || SDL_RectEquals(&*area, &*area_) == SDL_FALSE))
        SDL_SetTextInputRect(&*area);
    if (area && !area_) SDL_StartTextInput();
    if (!area && area_) SDL_StopTextInput();
    area_ = area;
}

}  // namespace astarlab
