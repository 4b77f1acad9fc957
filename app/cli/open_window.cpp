// astarlab [FILE]: the window.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/format.hpp"
#include "platform/window.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"
#include "workspaces/navmesh/navmesh_workspace.hpp"

namespace astarlab {

ExitStatus openWindow(SceneSource source) {
    if (!source.level.reload) source.level.reload = false;  // the window asks
    const FontFiles fonts = loadFontFiles();
    Lab lab(standardFolders(), fonts);
    Session& session = lab.session();
    const std::filesystem::path path = pathFromText(source.file);
    bool refused = false;
    try {
        if (isLessonName(path)) {
            auto& lessons = lab.tabs().get<LessonsWorkspace>();
            lessons.openPage({lessons.course.add(path), 0});
        } else if (!path.empty()) {
            session.files.showRead(readFile(source), path);
        }
    } catch (const Ambiguous&) {
        session.files.open(path);  // which asks
    } catch (const InputError& error) {
        // A name that leads nowhere was typed in a terminal. Any other file may have been
        // double-clicked, and then only a window can say what is wrong with it.
        std::error_code ignored;
        if (!exists(symlink_status(path, ignored))) throw;
        printMessage(fmt::format("astarlab: {}\n", error.what()));
        session.prompts.tell("Could not open the file", error.what());
        refused = true;
    }
    if (!refused)
        session.document.apply("the flags", [&](Scene& scene) { applyFlags(source, scene); });
    lab.tabs().settle();  // first, so that the flag overrides the tab that the scene opens in
    if (source.navmesh) lab.ui().front = &lab.tabs().get<NavmeshWorkspace>();
    endProgress();
    runWindow(lab);
    return refused ? ExitStatus::BadInput : ExitStatus::Done;
}

}  // namespace astarlab
