// astarlab [FILE]: the window.
#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/format.hpp"
#include "platform/window.hpp"
#include "ui/lesson_opening.hpp"

namespace astarlab {

ExitStatus openWindow(SceneSource source) {
    if (!source.level.reload) source.level.reload = false;  // the window asks
    const FontFiles fonts = loadFontFiles();
    Lab lab(standardFolders(), fonts);
    LabState& state = lab.state();
    if (isLessonName(pathFromText(source.file))) {
        openPage(state, {state.course.add(pathFromText(source.file)), 0});
    } else if (!source.file.empty()) {
        const std::filesystem::path path = pathFromText(source.file);
        try {
            state.files.showRead(readFile(source), path);
        } catch (const Ambiguous&) {
            state.files.open(path);  // which asks
        }
    }
    state.document.apply("the flags", [&](Scene& scene) { applyFlags(source, scene); });
    if (source.navmesh) state.openingTab = Tab::Navmesh;
    runWindow(lab);
    return ExitStatus::Done;
}

}  // namespace astarlab
