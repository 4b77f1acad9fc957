#include "workspaces/lessons/lesson.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/scene_sections.hpp"
#include "scene/presets.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"
#include "workspaces/lessons/question_json.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

constexpr int newestLessonVersion = 2;
constexpr std::array<std::string_view, 3> secondVersionKeys = {"explanation", "question", "show"};
/// The first three are in the order of Companion.
constexpr std::array<std::string_view, 5> showNames = {"map", "tree", "table", "map-and-tree",
                                                       "map-and-table"};
constexpr std::array<std::string_view, 6> panelNames = {"none", "list",    "heap",
                                                        "code", "predict", "audit"};
constexpr std::array<std::string_view, 4> bookmarkNames = {"start", "found", "pull", "end"};
constexpr std::array<std::string_view, 5> heatNames = {"f", "g", "h", "cost", "accuracy"};
constexpr std::array<std::string_view, 4> viewNames = {"grid", "mesh", "3d", "agents"};
/// The layers that a page's list switches on or off. The others keep their defaults.
constexpr std::array pageLayers = {
    layer::sets,         layer::numbers,         layer::arrows,        layer::rawPath,
    layer::pulledPath,   layer::funnel,          layer::optimalPath,   layer::overestimates,
    layer::inconsistent, layer::allOptimalPaths, layer::forcedAndTied, layer::corridor,
    layer::gridPaths,    layer::flowField};

std::size_t choiceOf(const JsonValue& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowercase(value.asText()));
    if (found == names.end())
        value.fail(fmt::format("{} is not known; choose from {}", inQuotes(value.asText()),
                               fmt::join(names, ", ")));
    return found - names.begin();
}

std::size_t countOf(const JsonValue& value) {
    if (value.integer() < 0) value.fail("this is negative; count from 0");
    return value.integer();
}

Bookmark readBookmark(const JsonValue& value) {
    if (value.isList()) {
        const std::vector<JsonValue> pair = value.items();
        if (pair.size() != 2)
            value.fail(
                "write a step and the number of its neighbours that have been looked at, such as "
                "[3, 2]");
        return {.moment = {countOf(pair[0]), countOf(pair[1])}};
    }
    if (parseNumber(value.asText())) return {.moment = {countOf(value)}};
    return {static_cast<Bookmark::Kind>(choiceOf(value, bookmarkNames))};
}

void warnOfUnknownKeys(const JsonValue& object, const std::vector<std::string_view>& known,
                       Lesson& lesson) {
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::count(known, lowercase(key)) == 0)
            lesson.warnings.push_back(fmt::format("the key {} is not known; the nearest is \"{}\"",
                                                  inQuotes(value.place()),
                                                  nearestWord(key, known)));
    }
}

Scene readPageScene(const JsonValue& page, const JsonValue& root, Lesson& lesson) {
    JsonValue value = page.require("scene", "name one of \"scenes\", or write one here");
    if (!value.isObject()) {
        const auto named = root.require("scenes", "add it, for the pages that name a scene")
                               .find(lowercase(value.asText()));
        if (!named)
            value.fail(fmt::format("there is no scene named {} under \"scenes\"; add it",
                                   inQuotes(value.asText())));
        value = *named;
    }
    ReadScene read = checkAt(
        value, [&] { return readSceneJson(value.dump(), absolute(lesson.file).parent_path()); });
    for (const std::string& warning : read.warnings)
        lesson.warnings.push_back(value.place() + ": " + warning);
    const auto settings = page.find("search");
    if (!settings) return read.scene;
    for (const auto& [key, setting] : settings->members()) {
        const SettingChanges change = {{lowercase(key), setting.asText()}};
        if (findSetting(change[0].first) == nullptr)
            setting.fail("there is no such setting; remove it");
        read.scene.settings =
            checkAt(setting, [&] { return changed(read.scene.settings, change); });
    }
    return read.scene;
}

void readSecondVersionKeys(const JsonValue& object, LessonPage& page) {
    if (const auto explanation = object.find("explanation")) {
        for (const JsonValue& part :
             explanation->isList() ? explanation->items() : std::vector{*explanation})
            page.explanation.push_back(part.asText());
    }
    if (const auto question = object.find("question")) {
        if (!page.answer.empty())
            question->fail("the page also has an \"answer\"; remove one of them");
        page.question = readQuestion(*question);
    }
    if (const auto show = object.find("show")) {
        const std::size_t choice = choiceOf(*show, showNames);
        if (choice > 0 && page.view == PageView::Agents)
            show->fail("a crowd has no search tree or table; remove it");
        page.options.keepsMap = choice == 0 || choice > 2;
        page.options.companion = static_cast<Companion>(choice > 2 ? choice - 2 : choice);
    }
}

/// Version 1 ignored these keys, whatever they held, and still does.
void warnOfSecondVersionKeys(const JsonValue& object, Lesson& lesson) {
    for (const std::string_view key : secondVersionKeys) {
        if (const auto value = object.find(key))
            lesson.warnings.push_back(
                fmt::format("the key {} is ignored; it needs \"version\": 2 at the top of the file",
                            inQuotes(value->place())));
    }
}

int versionNeededBy(const LessonPage& page) {
    const bool usesNewKey =
        !page.explanation.empty() || page.question || page.options.companion != Companion::None;
    return usesNewKey ? 2 : 1;
}

LessonPage readPage(const JsonValue& object, const JsonValue& root, Lesson& lesson) {
    const auto textOf = [&](std::string_view key) {
        return object.find(key) ? object.find(key)->asText() : "";
    };
    LessonPage page = {textOf("title"), object.require("text", "write a few sentences").asText(),
                       textOf("try"), textOf("answer"), readPageScene(object, root, lesson)};
    if (const auto layers = object.find("layers")) {
        std::vector<std::string_view> keys;
        for (const Layer& each : pageLayers) {
            keys.push_back(each.key);
            page.options.set(each, false);
        }
        for (const JsonValue& key : layers->items())
            page.options.set(pageLayers[choiceOf(key, keys)], true);
    }
    if (const auto view = object.find("view"))
        page.view = static_cast<PageView>(choiceOf(*view, viewNames));
    page.options.in3d = page.view == PageView::Mesh3d;
    if (const auto heat = object.find("heat")) {
        page.options.set(layer::heatMap, true);
        page.options.heat = static_cast<Heat>(choiceOf(*heat, heatNames));
    }
    if (const auto panel = object.find("panel"))
        page.sidePanel = static_cast<SidePanel>(choiceOf(*panel, panelNames));
    if (const auto controls = object.find("controls")) {
        std::vector<std::string_view> keys;
        for (const SettingInfo& setting : settingsTable()) keys.push_back(setting.key);
        for (const JsonValue& key : controls->items())
            page.controls.emplace_back(keys[choiceOf(key, keys)]);
    }
    if (const auto step = object.find("step")) page.at = readBookmark(*step);
    if (const auto until = object.find("until")) page.until = readBookmark(*until);
    if (const auto plays = object.find("play")) page.plays = plays->boolean();
    if (const auto unit = object.find("unit")) {
        page.unit = countOf(*unit);
        if (page.unit >= crowdOf(page.scene).units.size())
            unit->fail("the scene has no such unit; count from 0");
    }
    if (const auto pinned = object.find("pin"))
        page.pinned =
            readCell(*pinned, page.scene.graph
                                  ? Grid(std::max(maxGraphSide, page.scene.graph->sheet().size.x),
                                         std::max(maxGraphSide, page.scene.graph->sheet().size.y))
                                  : page.scene.grid);
    if (root.find("version")->integer() >= 2) {
        readSecondVersionKeys(object, page);
    } else {
        warnOfSecondVersionKeys(object, lesson);
    }
    warnOfUnknownKeys(
        object,
        {"title", "text", "try", "answer", "scene", "search", "layers", "view", "heat", "panel",
         "controls", "step", "until", "play", "pin", "unit", "explanation", "question", "show"},
        lesson);
    return page;
}

std::string pageJson(const LessonPage& page, const fs::path& folder) {
    JsonParts object;
    object.add("title", jsonString(page.title));
    object.add("text", jsonString(page.text));
    if (!page.task.empty()) object.add("try", jsonString(page.task));
    JsonParts paragraphs;
    for (const std::string& paragraph : page.explanation) paragraphs.add(jsonString(paragraph));
    if (!paragraphs.empty()) object.add("explanation", paragraphs.deepList());
    if (page.question) object.add("question", questionJson(*page.question));
    if (const auto companion = static_cast<std::size_t>(page.options.companion); companion > 0)
        object.add("show", jsonString(showNames[companion + (page.options.keepsMap ? 2 : 0)]));
    JsonParts layers;
    const bool onMesh = page.view == PageView::Mesh || page.view == PageView::Mesh3d;
    for (const Layer& each : pageLayers) {
        if (page.options.shows(each) && (onMesh || each.key != layer::corridor.key))
            layers.add(jsonString(each.key));
    }
    object.add("layers", layers.list());
    if (page.view != PageView::Grid)
        object.add("view", jsonString(viewNames[static_cast<std::size_t>(page.view)]));
    if (page.options.shows(layer::heatMap))
        object.add("heat", jsonString(heatNames[static_cast<std::size_t>(page.options.heat)]));
    object.add("panel", jsonString(panelNames[static_cast<std::size_t>(page.sidePanel)]));
    const Moment moment = page.at.moment;
    const std::string counted = moment.neighbors
                                    ? fmt::format("[{}, {}]", moment.step, *moment.neighbors)
                                    : std::to_string(moment.step);
    object.add("step", page.at.kind == Bookmark::Kind::Step
                           ? counted
                           : jsonString(bookmarkNames[static_cast<std::size_t>(page.at.kind)]));
    if (page.unit) object.add("unit", std::to_string(*page.unit));
    if (page.pinned) object.add("pin", jsonCell(*page.pinned));
    object.add("scene", trimmed(writeSceneJson(page.scene, folder)));
    return object.tallObject();
}

JsonValue parseFile(const fs::path& path, std::vector<std::string>& warnings) {
    return parseText(readBytes(path), warnings,
                     [](const std::string& text) { return JsonValue::parse(text); });
}

void readLesson(const JsonValue& root, Lesson& lesson) {
    const JsonValue version = root.require("version", "add \"version\": 2");
    if (version.integer() < 1 || version.integer() > newestLessonVersion)
        version.fail(fmt::format(
            "this program reads lessons of versions 1 to {}; open it with a newer A* Lab",
            newestLessonVersion));
    lesson.title = root.require("title", "give the lesson one").asText();
    const JsonValue pages = root.require("pages", "add a list of them");
    for (const JsonValue& page : pages.items())
        lesson.pages.push_back(readPage(page, root, lesson));
    if (lesson.pages.empty()) pages.fail("there are none; add a page");
    warnOfUnknownKeys(root, {"version", "title", "scenes", "pages"}, lesson);
}

/// A higher version gives a meaning to keys that were ignored, which may then be errors.
void checkThatItOpens(const std::string& document, const fs::path& path) {
    try {
        Lesson lesson = {.file = path};
        readLesson(JsonValue::parse(document), lesson);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: with this page the lesson would not open: {}",
                                     pathText(path), error.what()));
    }
}

}  // namespace

Moment Bookmark::in(const Timeline& timeline) const {
    switch (kind) {
        case Kind::Found:
            return {std::max<std::size_t>(timeline.stepsOf(Phase::Search).end, 1) - 1};
        case Kind::Pull: return {timeline.stepsOf(Phase::Pull).first};
        case Kind::End: return {timeline.lastStep()};
        case Kind::Step: break;
    }
    return moment.step < timeline.lastStep() ? moment : Moment{timeline.lastStep()};
}

Lesson loadLesson(const fs::path& path) {
    try {
        Lesson lesson = {.file = path};
        readLesson(parseFile(path, lesson.warnings), lesson);
        return lesson;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", pathText(path), error.what()));
    }
}

fs::path appendPage(const fs::path& folder, const std::string& lessonTitle,
                    const LessonPage& page) {
    std::string name = lowercase(trimmed(lessonTitle));
    if (name.empty()) throw InputError("the lesson needs a title");
    std::ranges::replace_if(
        name, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, '-');
    fs::path path = folder / pathFromText(name + ".lesson.json");
    std::error_code ignored;
    JsonParts root;
    JsonParts pages;
    if (exists(path, ignored)) {
        std::vector<std::string> warnings = loadLesson(path).warnings;
        if (hasUnknownEncoding(readBytes(path)))
            throw InputError(pathText(path) +
                             ": the file is not UTF-8, so adding a page could garble its text; "
                             "save it as UTF-8 first");
        for (const auto& [key, value] : parseFile(path, warnings).members()) {
            if (lowercase(key) == "version") {
                root.add(key, std::to_string(std::max(value.integer(), versionNeededBy(page))));
            } else if (lowercase(key) != "pages") {
                root.add(key, value.dump());
            }
            for (const JsonValue& old :
                 lowercase(key) == "pages" ? value.items() : std::vector<JsonValue>())
                pages.add(old.dump(2));
        }
    } else {
        root.add("version", std::to_string(versionNeededBy(page)));
        root.add("title", jsonString(trimmed(lessonTitle)));
    }
    pages.add(pageJson(page, folder));
    root.add("pages", pages.tallList());
    create_directories(folder, ignored);
    checkThatItOpens(root.document(), path);
    writeAtomically(path, root.document());
    return path;
}

}  // namespace astarlab
