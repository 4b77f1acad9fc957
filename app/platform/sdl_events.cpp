#include "platform/sdl_events.hpp"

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

KeyChanged keyEvent(const SDL_KeyboardEvent& event) {
    return {keyOf(event.keysym.sym),
            event.state == SDL_PRESSED,
            {.control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
             .shift = (event.keysym.mod & KMOD_SHIFT) != 0}};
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
        case SDL_MOUSEWHEEL: lab.post(WheelTurned{event.wheel.preciseY}); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: lab.post(keyEvent(event.key)); break;
        case SDL_TEXTINPUT: lab.post(TextTyped{event.text.text}); break;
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
