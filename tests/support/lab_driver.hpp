// Works the whole program with the events that a mouse and a keyboard make, and no display.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "lab/lab.hpp"
#include "support/temp_folder.hpp"

namespace astarlab {

inline constexpr Modifiers control = {.control = true};
inline constexpr Modifiers shift = {.shift = true};

const FontFiles& installedFonts();

class LabDriver {
public:
    explicit LabDriver(int width = 1200, int height = 800, double displayScale = 1);

    /// Ends the program with no chance to tidy up, and starts it again.
    void restart();
    /// Saves the scene as map.json, drops that on the window and goes to the end of the run.
    void open(const Scene& scene);

    /// Draws until all events and work are done. Time stands still, so nothing plays.
    void settle();
    void frame(double seconds);
    /// Plays for that long, and waits for the simulation's ticks, however slow the machine is.
    void letPass(double seconds);
    void unpaintedFrame(double seconds) {
        lab_->advance({image_.width(), image_.height()}, displayScale_, seconds);
    }
    void resize(int width, int height) { image_ = Image(width, height); }
    void send(InputEvent event);

    void press(Key key, Modifiers modifiers = {});
    void press(char key, Modifiers modifiers = {}) { press(static_cast<Key>(key), modifiers); }
    void type(std::string_view text);
    void clickAt(Point pixel, Button button = Button::Left);
    /// Throws if no control of that name is shown.
    void click(std::string_view name) { clickAt(rectOf(name).center()); }
    /// Types over what the field holds, and presses Enter.
    void enter(std::string_view field, std::string_view text);
    /// Jumps from one place to the next, as a fast hand does.
    void dragPixels(std::initializer_list<Point> pixels, Button button = Button::Left);
    void drag(Cell from, Cell to, Button button = Button::Left) {
        dragPixels({pixelOf(from), pixelOf(to)}, button);
    }

    /// Exports the picture under this name through the dialog, and returns the file's bytes.
    std::string exportedPicture(const std::string& name);

    Rect rectOf(std::string_view name) const;
    Point pixelOf(Cell cell) { return ui().camera.toPixel(centerOf(scene().grid.layout(), cell)); }
    bool shows(std::string_view text) const;
    std::uint32_t pixel(Point at) const { return image_.row(cellAt(at).y)[cellAt(at).x]; }

    const Image& image() const { return image_; }
    Lab& lab() { return *lab_; }
    Session& session() { return lab_->session(); }
    Playback& playback() { return lab_->playback(); }
    SharedUi& ui() { return lab_->ui(); }
    /// The workspace whose map is in view.
    Workspace& content() { return lab_->tabs().content(); }
    template <class Kind>
    Kind& workspace() {
        return lab_->tabs().get<Kind>();
    }
    std::string_view tab() { return workspaceTable()[lab_->tabs().current()].name; }
    const Scene& scene() { return session().document.scene(); }
    const Timeline& timeline();
    const TempFolder& folder() const { return folder_; }
    /// The map's rows with "/" between them.
    std::string rows();

private:
    TempFolder folder_;
    Image image_;
    double displayScale_;
    std::optional<Lab> lab_;
};

}  // namespace astarlab
