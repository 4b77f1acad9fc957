#include "support/lab_driver.hpp"

#include <algorithm>
#include <stdexcept>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "support/tiled_samples.hpp"

namespace astarlab {

const FontFiles& installedFonts() {
    static const FontFiles fonts = loadFontFiles();
    return fonts;
}

LabDriver::LabDriver(int width, int height, double displayScale)
    : image_(width, height), displayScale_(displayScale) {
    restart();
}

void LabDriver::restart() {
    lab_.reset();
    lab_.emplace(Folders{standardFolders().assets, folder_ / "settings", folder_ / "recovery"},
                 installedFonts());
    settle();
}

void LabDriver::open(const Scene& scene) {
    send(FileDropped{folder_.write("map.json", writeSceneJson(scene))});
    press(Key::End);
}

void LabDriver::frame(double seconds) {
    lab_->frame(image_, displayScale_, seconds);
}

void LabDriver::letPass(double seconds) {
    for (int tenth = 0; tenth < seconds * 10; ++tenth) {
        frame(0.1);
        while (lab_->working()) unpaintedFrame(0);
    }
    settle();
}

void LabDriver::settle() {
    const auto working = [this] {
        return lab_->idleTimeout() == 0 || lab_->working() || session().files.busy();
    };
    for (int calm = 0; calm < 3; calm = working() ? 0 : calm + 1) unpaintedFrame(0);
    frame(0);
}

void LabDriver::send(InputEvent event) {
    lab_->post(std::move(event));
    settle();
}

void LabDriver::press(Key key, Modifiers modifiers) {
    lab_->post(KeyChanged{key, true, modifiers});
    send(KeyChanged{key, false, {}});
}

void LabDriver::type(std::string_view text) {
    send(TextTyped{std::string(text)});
}

void LabDriver::clickAt(Point pixel, Button button) {
    dragPixels({pixel}, button);
}

void LabDriver::enter(std::string_view field, std::string_view text) {
    click(field);
    press('a', control);
    type(text);
    press(Key::Enter);
}

void LabDriver::dragPixels(std::initializer_list<Point> pixels, Button button) {
    lab_->post(PointerMoved{*pixels.begin()});
    lab_->post(ButtonChanged{button, true});
    for (const Point pixel : pixels) lab_->post(PointerMoved{pixel});
    send(ButtonChanged{button, false});
}

std::string LabDriver::exportedPicture(const std::string& name) {
    press('e', control);
    click("Export…");
    type(pathText(folder_ / name));
    press(Key::Enter);
    return folder_.read(name);
}

Rect LabDriver::rectOf(std::string_view name) const {
    const auto& controls = lab_->lastFrame().controls;
    const auto found = controls.find(name);
    if (found == controls.end())
        throw std::runtime_error("no control is named " + std::string(name));
    return found->second;
}

bool LabDriver::shows(std::string_view text) const {
    return std::ranges::any_of(lab_->lastFrame().texts, [text](const std::string& shown) {
        return shown.find(text) != std::string::npos;
    });
}

const Timeline& LabDriver::timeline() {
    const Timeline* timeline = content().player().timeline();
    if (timeline == nullptr) throw std::runtime_error("there is no run");
    return *timeline;
}

std::string LabDriver::rows() {
    return rowsOf(scene().grid);
}

}  // namespace astarlab
