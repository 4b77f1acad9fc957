// astarlab share: one web page that replays a scene, a comparison or a lesson.
#include <fmt/format.h>

#include <memory>

#include "cli/commands.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "playback/comparison.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "skirmish/skirmish.hpp"
#include "system/atomic_write.hpp"
#include "system/folders.hpp"
#include "workspaces/lessons/lesson_sharing.hpp"

namespace astarlab {
namespace {

/// "algorithm=greedy;steps=10-14". A comma can be part of a value.
SettingChanges changesIn(std::string_view text) {
    SettingChanges changes;
    while (!trimmed(text).empty()) {
        const std::string_view change = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(text.size(), change.size() + 1));
        const std::size_t sign = change.find('=');
        const std::string key = lowercase(trimmed(change.substr(0, sign)));
        if (sign == std::string_view::npos || findSetting(key) == nullptr)
            throw InputError(fmt::format(
                "--versus: {} is not a setting with a value; write one such as algorithm=dijkstra",
                inQuotes(change)));
        changes.emplace_back(key, trimmed(change.substr(sign + 1)));
    }
    return changes;
}

void addComparedRuns(SharedPage& page, const std::vector<std::string>& others) {
    if (others.size() >= mostSides)
        throw InputError(fmt::format("--versus: a comparison has at most {} sides", mostSides));
    const Scene& scene = *page.scene;
    Comparison comparison;
    for (std::size_t side = 1; side <= others.size(); ++side) {
        if (side == comparison.sideCount()) comparison.addSide(scene);
        comparison.change(side, scene, changed(scene.settings, changesIn(others[side - 1])));
    }
    for (std::size_t side = 0; side < comparison.sideCount(); ++side) {
        const auto own = std::make_shared<Scene>(scene);
        own->settings = comparison.settingsOf(side, scene);
        page.runs.push_back(std::make_shared<const Run>(own, RunOptions{.record = true}));
        page.labels.push_back(sideName(side) + ": " + comparison.describe(side, scene));
    }
    page.options.set({layer::numbers, layer::arrows, layer::pulledPath, layer::funnel}, false);
}

SharedPage pageOfScene(const SceneSource& source, const ShareOptions& options) {
    const auto scene = std::make_shared<const Scene>(readScene(source));
    SharedPage page = {.text = scene->note, .scene = scene, .plays = !options.predict};
    const bool hasUnits = !crowdOf(*scene).units.empty() || battleOf(*scene).exists();
    if (hasUnits && !hasEnds(*scene) && !options.predict && options.versus.empty()) return page;

    const bool onMesh = usesMesh(source, *scene);
    requireEnds(source, *scene, options.versus.empty());
    if (scene->puzzle) page.options.companion = Companion::Tree;
    if (options.predict) page.panel = SidePanel::Predict;
    if (!options.versus.empty()) {
        addComparedRuns(page, options.versus);
        return page;
    }
    if (scene->model) warn("a 3D level is shared as one still picture of the result");
    page.options.set(layer::optimalPath, true);
    page.options.set(layer::gridPaths, source.rivals);
    RunOptions wanted = {.record = true, .progress = &showProgress("Searching", "expansion")};
    if (onMesh) wanted.mesh = {source.rivals};
    page.runs = {std::make_shared<const Run>(scene, wanted)};
    return page;
}

}  // namespace

ExitStatus share(const SceneSource& source, const ShareOptions& options, const std::string& output,
                 bool json) {
    const std::filesystem::path path = webPagePath(output);
    const std::filesystem::path file = pathFromText(source.file);
    std::string title;
    std::vector<SharedPage> pages;
    if (isLessonName(file)) {
        const Lesson lesson = loadLesson(file);
        for (const std::string& warning : lesson.warnings) warn(warning);
        if (options.sceneFlag)
            throw InputError(*options.sceneFlag +
                             ": a lesson's pages have their own maps and settings; leave it out");
        title = lesson.title;
        pages = sharedPagesOf(lesson);
        if (options.predict) offerPrediction(pages);
    } else {
        pages = {pageOfScene(source, options)};
        const std::string& own = pages.front().scene->title;
        title = own.empty() ? pathText(file.stem()) : own;
    }
    const FontFiles fonts = loadFontFiles();
    Typeface typeface(fonts);
    const std::string html = writeWebPage(title, pages, standardFolders().assets, typeface,
                                          &showProgress("Drawing", "step"));
    writeAtomically(path, html);
    JsonParts root;
    root.add("output", jsonString(output));
    root.add("pages", std::to_string(pages.size()));
    root.add("bytes", std::to_string(html.size()));
    printResult(
        "{}", json ? root.document()
                   : fmt::format("Wrote {}, {} in {} kB\n", output, countText(pages.size(), "page"),
                                 countText((html.size() + 999) / 1000)));
    return ExitStatus::Done;
}

}  // namespace astarlab
