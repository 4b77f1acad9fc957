#include "platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "astarlab/world/error.hpp"
#include "platform/display_scale.hpp"
#include "platform/sdl_events.hpp"
#include "platform/text_input.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

using Clock = std::chrono::steady_clock;

[[noreturn]] void failWithoutDisplay(std::string_view cause) {
    throw InputError("the window cannot be opened (" + std::string(cause) +
                     "); solve, render, convert and bench need no display: see astarlab --help");
}

class Video {
public:
    Video() {
        // A signal should end the program at once. The copy of unsaved work is there for that.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        // These are given by name, since older versions of SDL have no macros for them.
        // Without the first, Windows stretches a blurred picture over a dense display.
        SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
        // We draw no text that is still being composed, so the input method must show it.
        SDL_SetHint("SDL_IME_SHOW_UI", "1");
        SDL_SetHint("SDL_IME_INTERNAL_EDITING", "1");
        // Without this, composed text is cut off at 31 bytes, which is ten Chinese characters.
        SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
        SDL_SetMainReady();
        if (SDL_Init(SDL_INIT_VIDEO) != 0) failWithoutDisplay(SDL_GetError());
        const std::string driver = SDL_GetCurrentVideoDriver();
        if (driver == "offscreen" || driver == "dummy") {
            SDL_Quit();
            failWithoutDisplay("there is no display");
        }
        // The frame is already pixels. Without a GPU, passing them through OpenGL is slow.
        if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
};

double scaleOfDisplay(int display) {
    float dots = 96;
    SDL_Rect bounds = {};
    SDL_GetDisplayDPI(display, nullptr, &dots, nullptr);
    SDL_GetDisplayBounds(display, &bounds);
    DisplayFacts facts = {SDL_GetCurrentVideoDriver(), dots, 1.0 * std::min(bounds.w, bounds.h)};
    for (const char* name : {"GDK_SCALE", "QT_SCALE_FACTOR"}) {
        const char* value = std::getenv(name);
        if (!facts.asked && value != nullptr) facts.asked = parseNumber(value);
    }
    return displayScale(facts);
}

SDL_Rect centeredIn(const SDL_Rect& room, SDL_Point size) {
    const int width = std::min(room.w, size.x);
    const int height = std::min(room.h, size.y);
    return {room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

class Window {
public:
    Window() {
        const double scale = scaleOfDisplay(0);
        const SDL_Point wanted = {static_cast<int>(1440 * scale), static_cast<int>(900 * scale)};
        SDL_Rect room = {0, 0, 1440, 900};
        SDL_GetDisplayUsableBounds(0, &room);
        const SDL_Rect place = centeredIn(room, wanted);
        window_.reset(SDL_CreateWindow("A* Lab", place.x, place.y, place.w, place.h,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
        if (!window_) failWithoutDisplay(SDL_GetError());
        SDL_SetWindowMinimumSize(window_.get(), 720, 490);
        makeRoomForFrame(room, wanted);
        textInput_.emplace();
        // In the order of Cursor.
        for (const auto shape : {SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_IBEAM,
                                 SDL_SYSTEM_CURSOR_HAND, SDL_SYSTEM_CURSOR_CROSSHAIR}) {
            cursors_.emplace_back(SDL_CreateSystemCursor(shape), SDL_FreeCursor);
        }
    }

    void draw(Lab& lab, double seconds) {
        if (std::exchange(fullScreen_, lab.ui().presenting) != lab.ui().presenting) {
            SDL_SetWindowFullscreen(window_.get(), fullScreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
        SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
        if (surface == nullptr) failWithoutDisplay(SDL_GetError());
        if (surface->w != frame_.width() || surface->h != frame_.height())
            frame_ = Image(surface->w, surface->h);
        int units = 0;
        SDL_GetWindowSize(window_.get(), &units, nullptr);
        density_ = static_cast<double>(surface->w) / units;
        if (const int display = SDL_GetWindowDisplayIndex(window_.get());
            display >= 0 && display != display_) {
            display_ = display;
            displayScale_ = scaleOfDisplay(display);
        }

        lab.frame(frame_, density_ > 1 ? density_ : displayScale_, seconds);
        followTyping(lab);

        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGB888, frame_.row(0),
                          4 * frame_.width(), surface->format->format, surface->pixels,
                          surface->pitch);
        SDL_UpdateWindowSurface(window_.get());
        if (lab.title() != SDL_GetWindowTitle(window_.get()))
            SDL_SetWindowTitle(window_.get(), lab.title().c_str());
        SDL_Cursor* cursor = cursors_[static_cast<std::size_t>(lab.cursor())].get();
        if (cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
    }

    /// Waits for an event for as long as the program can, counted from when the frame began.
    void takeEvents(Lab& lab, Clock::time_point began) {
        SDL_Event event;
        int arrived = 0;
        if (const auto idleTimeout = lab.idleTimeout()) {
            const double left =
                *idleTimeout - std::chrono::duration<double>(Clock::now() - began).count();
            arrived = SDL_WaitEventTimeout(&event, static_cast<int>(std::max(0.0, left) * 1000));
        } else {
            arrived = SDL_WaitEvent(&event);
        }
        for (; arrived != 0; arrived = SDL_PollEvent(&event)) postEvent(event, density_, lab);
        followTyping(lab);  // AltGr may have gone down, and the next key need not wait for a frame
    }

private:
    void followTyping(const Lab& lab) {
        textInput_->follow(textInputArea(lab.caret(), density_, SDL_GetModState()));
    }

    /// The size of the title bar and the borders is known only once the window is shown.
    void makeRoomForFrame(SDL_Rect room, SDL_Point wanted) {
        int top = 0;
        int left = 0;
        int bottom = 0;
        int right = 0;
        SDL_PumpEvents();
        SDL_GetWindowBordersSize(window_.get(), &top, &left, &bottom, &right);
        room = {room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
        const SDL_Rect place = centeredIn(room, wanted);
        SDL_SetWindowSize(window_.get(), place.w, place.h);
        SDL_SetWindowPosition(window_.get(), place.x, place.y);
        // With SDL 3 under sdl2-compat, a move by exactly the frame's size is lost, which would
        // leave the title bar off the screen. A move by way of another place is not.
        SDL_Point reached = {};
        SDL_GetWindowPosition(window_.get(), &reached.x, &reached.y);
        if (reached.y < room.y) {
            SDL_SetWindowPosition(window_.get(), place.x, place.y + 1);
            SDL_SetWindowPosition(window_.get(), place.x, place.y);
        }
    }

    Video video_;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::vector<std::unique_ptr<SDL_Cursor, decltype(&SDL_FreeCursor)>> cursors_;
    std::optional<TextInput> textInput_;  // made once there is a window
    Image frame_;
    double density_ = 1;
    int display_ = -1;
    bool fullScreen_ = false;
    double displayScale_ = 1;
};

std::string clipboardText() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

}  // namespace

void runWindow(Lab& lab) {
    Window window;
    lab.useClipboard({clipboardText, [](const char* text) { SDL_SetClipboardText(text); }});
    for (Clock::time_point last = Clock::now(); !lab.session().files.hasQuit();) {
        const Clock::time_point now = Clock::now();
        // Time spent waiting for the user is not time played.
        window.draw(lab, std::min(0.12, std::chrono::duration<double>(now - last).count()));
        last = now;
        if (!lab.session().files.hasQuit()) window.takeEvents(lab, now);
    }
}

}  // namespace astarlab
