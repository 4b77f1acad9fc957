// The whole program but for its window: events go in, and pixels come out.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "lab/tabs.hpp"
#include "system/font_files.hpp"
#include "ui/frame_record.hpp"
#include "views/image.hpp"

namespace astarlab {

enum class Cursor : std::uint8_t { Arrow, Text, Move, Crosshair };

class Lab {
public:
    /// The fonts must outlive it. It shows the first example, and offers any work left by a crash.
    Lab(const Folders& folders, const FontFiles& fonts);
    ~Lab();

    void useClipboard(Clipboard clipboard);
    void post(InputEvent event);
    /// Takes some of the events, moves time on, and draws at the image's size.
    void frame(Image& target, double displayScale, double seconds);
    /// The same without the pixels.
    void advance(Cell size, double displayScale, double seconds);
    /// The seconds that the next frame may wait for an event. Empty if it may wait for ever.
    std::optional<double> idleTimeout() const;

    std::string title() const;
    Cursor cursor() const;
    /// Where the text cursor is, in pixels, while a field is being typed in.
    std::optional<Rect> caret() const;
    /// Whether any background work has something to deliver.
    bool working() const;
    Session& session();
    Playback& playback();
    SharedUi& ui();
    Tabs& tabs();
    const FrameRecord& lastFrame() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace astarlab
