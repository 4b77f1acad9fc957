#include "platform/sdl_events.hpp"

#include <string_view>

#include "formats/file_text.hpp"

namespace astarlab {
namespace {

Key keyOf(SDL_Keycode code) {
    switch (code) {
        case SDLK_LEFT: return Key::Left;
        case SDLK_RIGHT: return Key::Right;
        case SDLK_UP: return Key::Up;
        case SDLK_DOWN: return Key::Down;
        case SDLK_HOME: return Key::Home;
        case SDLK_END: return Key::End;
        case SDLK_PAGEUP: return Key::PageUp;
        case SDLK_PAGEDOWN: return Key::PageDown;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return Key::Enter;
        case SDLK_ESCAPE: return Key::Escape;
        case SDLK_TAB: return Key::Tab;
        case SDLK_BACKSPACE: return Key::Backspace;
        case SDLK_DELETE: return Key::Delete;
        case SDLK_F1: return Key::F1;
        case SDLK_F5: return Key::F5;
        case SDLK_KP_PLUS: return Key{'+'};
        case SDLK_KP_MINUS: return Key{'-'};
        default: return code >= ' ' && code <= '~' ? static_cast<Key>(code) : Key::None;
    }
}

/// A layout with no Latin letters, such as Russian or Greek, gets its shortcuts from the keys'
/// places on a US keyboard. So does any other key that types no ASCII character.
SDL_Keycode shortcutCodeOf(const SDL_Keysym& key) {
    // In the order of SDL's scancodes, from SDL_SCANCODE_A. A space stands for a key of no
    // interest.
    constexpr std::string_view usLayout = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";
    const int place = key.scancode - SDL_SCANCODE_A;
    if (place < 0 || place >= std::ssize(usLayout) || usLayout[place] == ' ') return key.sym;
    const auto usCode = static_cast<unsigned char>(usLayout[place]);
    const bool lacksLetter =
        key.scancode <= SDL_SCANCODE_Z && SDL_GetScancodeFromKey(usCode) == SDL_SCANCODE_UNKNOWN;
    const bool typesOtherScript = key.sym > '~' + 1 && (key.sym & SDLK_SCANCODE_MASK) == 0;
    return lacksLetter || typesOtherScript ? usCode : key.sym;
}

KeyChanged keyEvent(const SDL_KeyboardEvent& event) {
    const int held = event.keysym.mod;
    const bool down = event.state == SDL_PRESSED;
    const bool shift = (held & KMOD_SHIFT) != 0;
    const Key key = keyOf(shortcutCodeOf(event.keysym));
    // AltGr types a character. Windows reports it as the right Alt together with Control.
    if ((held & (KMOD_MODE | KMOD_RALT)) != 0)
        return {down && key >= Key::Space ? Key::None : key, down, {.shift = shift}};
    return {key,
            down,
            {.control = (held & (KMOD_CTRL | KMOD_GUI)) != 0,
             .shift = shift,
             .alt = (held & KMOD_LALT) != 0}};
}

void postButton(const SDL_MouseButtonEvent& event, double density, Lab& lab) {
    lab.post(PointerMoved{{event.x * density, event.y * density}});
    const bool down = event.state == SDL_PRESSED;
    if (event.button == SDL_BUTTON_LEFT) lab.post(ButtonChanged{Button::Left, down});
    if (event.button == SDL_BUTTON_RIGHT) lab.post(ButtonChanged{Button::Right, down});
    if (event.button == SDL_BUTTON_MIDDLE) lab.post(ButtonChanged{Button::Middle, down});
}

}  // namespace

void postEvent(const SDL_Event& event, double density, Lab& lab) {
    switch (event.type) {
        case SDL_QUIT: lab.post(CloseRequested{}); break;
        case SDL_MOUSEMOTION:
            lab.post(PointerMoved{{event.motion.x * density, event.motion.y * density}});
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: postButton(event.button, density, lab); break;
        // With "natural" scrolling SDL has turned the value round already, as the user asked.
        case SDL_MOUSEWHEEL: lab.post(WheelTurned{event.wheel.preciseY}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: lab.post(keyEvent(event.key)); break;
        case SDL_TEXTINPUT: lab.post(TextTyped{event.text.text}); break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: SDL_free(event.editExt.text); break;
#endif
        case SDL_DROPFILE:
            lab.post(FileDropped{pathFromText(event.drop.file)});
            SDL_free(event.drop.file);
            break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) lab.post(PointerLeft{});
            break;
        default: break;
    }
}

}  // namespace astarlab
