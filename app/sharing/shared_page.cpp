#include "sharing/shared_page.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "astarlab/world/error.hpp"
#include "explain/arithmetic.hpp"
#include "explain/marking.hpp"
#include "formats/file_text.hpp"
#include "formats/packing.hpp"
#include "formats/text_table.hpp"
#include "sharing/frames.hpp"
#include "views/theme.hpp"

namespace astarlab {
namespace {

/// They share one scope, and each uses those before it.
constexpr std::array playerScripts = {"recording.js", "elements.js", "picture.js", "panels.js",
                                      "quiz.js",      "player.js",   "main.js"};

std::string playerFile(const std::filesystem::path& assets, std::string_view name) {
    const std::filesystem::path path = assets / "player" / name;
    try {
        return readBytes(path);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}; install A* Lab again", pathText(path), error.what()));
    }
}

/// The window's colours, for player.css.
std::string colorVariables(const Theme& theme) {
    std::string css;
    for (const auto& [name, color] : std::initializer_list<std::pair<std::string_view, Color>>{
             {"panel", theme.panel},
             {"backdrop", theme.backdrop},
             {"border", theme.border},
             {"field", theme.field},
             {"hovered", theme.fieldHovered},
             {"text", theme.text},
             {"muted", theme.muted},
             {"accent", theme.accent.ink},
             {"accent-wash", theme.accent.wash},
             {"good", theme.good.ink},
             {"good-wash", theme.good.wash},
             {"bad", theme.bad.ink},
             {"bad-wash", theme.bad.wash},
             {"open", laidOver(theme.panel, theme.openFill)},
             {"open-edge", theme.openEdge},
             {"raw", theme.rawPath},
             {"pulled", theme.pulledPath}})
        css += fmt::format("--{}: #{:06x}; ", name, color.rgb);
    return ":root { " + css + "}\n";
}

std::string questionJson(const Question& question) {
    JsonParts replies;
    for (const Reply& reply : question.replies) {
        JsonParts item;
        item.add("text", jsonString(reply.text));
        item.add("correct", reply.correct ? "true" : "false");
        item.add("why", jsonString(reply.why));
        replies.add(item.object());
    }
    JsonParts object;
    object.add("replies", replies.list());
    if (question.number) object.add("number", jsonNumber(*question.number));
    object.add("tolerance", jsonNumber(markingTolerance));
    object.add("why", jsonString(question.why));
    object.add("hint", jsonString(question.hint));
    return object.object();
}

std::string sharedPageJson(const SharedPage& page, Typeface& typeface, RunProgress* progress) {
    constexpr std::array<std::string_view, 3> views = {"map", "tree", "table"};
    JsonParts object;
    object.add("title", jsonString(page.title));
    object.add("text", jsonString(page.text));
    object.add("explanation", jsonStrings(page.explanation));
    object.add("answer", jsonString(page.answer));
    if (page.question) object.add("question", questionJson(*page.question));
    object.add("view", jsonString(views[static_cast<std::size_t>(page.options.companion)]));
    object.add("showsHeap", page.panel == SidePanel::Heap ? "true" : "false");
    object.add("predicts", page.panel == SidePanel::Predict ? "true" : "false");
    object.add("plays", page.plays ? "true" : "false");
    if (page.runs.empty()) {
        addCrowdFrames(object, page, typeface);
    } else {
        addSearchFrames(object, page, typeface, progress);
    }
    return object.object();
}

}  // namespace

void offerPrediction(std::span<SharedPage> pages) {
    for (SharedPage& page : pages)
        page.offersPrediction = page.runs.size() == 1 && !page.opensAt.neighbors &&
                                !page.options.in3d && !page.scene->model &&
                                whyNotPredictable(*page.runs.front()).empty();
}

std::string writeWebPage(const std::string& title, std::span<const SharedPage> pages,
                         const std::filesystem::path& assets, Typeface& typeface,
                         RunProgress* progress) {
    JsonParts list;
    for (const SharedPage& page : pages) {
        try {
            list.add(sharedPageJson(page, typeface, progress));
        } catch (const InputError& error) {
            if (pages.size() == 1) throw;
            throw InputError(fmt::format("page {}: {}", &page - pages.data() + 1, error.what()));
        }
    }
    std::string script;
    for (const char* name : playerScripts) script += playerFile(assets, name);
    // All of the user's text but the title is inside the Base64, where it cannot end an element.
    return fmt::format(
        fmt::runtime(playerFile(assets, "page.html")), fmt::arg("title", htmlText(title)),
        fmt::arg("style", colorVariables(lightTheme()) + playerFile(assets, "player.css")),
        fmt::arg("recording", encodeBase64(deflated(list.list()))), fmt::arg("script", script));
}

}  // namespace astarlab
