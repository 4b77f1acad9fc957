// astarlab worksheet: exercises and their key, to print.
#include <fmt/format.h>

#include <filesystem>

#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {

std::filesystem::path webPagePath(const std::string& name) {
    std::filesystem::path path = pathFromText(name);
    if (extensionOf(path) != ".html" && extensionOf(path) != ".htm")
        throw InputError(name + ": this writes a web page; end the name in .html");
    return path;
}

ExitStatus worksheet(const SceneSource& source, WorksheetRecipe recipe, const std::string& output,
                     const std::string& key, bool json) {
    const std::filesystem::path path = webPagePath(output);
    if (!key.empty() &&
        weakly_canonical(absolute(webPagePath(key))) == weakly_canonical(absolute(path)))
        throw InputError("--key: that is the worksheet's own file; give the key another name");
    if (!source.file.empty()) {
        recipe.scene = readScene(source);
        recipe.count = 1;
        requireEnds(source, *recipe.scene, true);
    }
    const FontFiles fonts = loadFontFiles();
    Typeface typeface(fonts);
    showProgress("Making the exercises");
    const Worksheet sheet = writeWorksheet(recipe, typeface);
    writeAtomically(path, key.empty() ? sheet.both : sheet.exercises);
    if (!key.empty()) writeAtomically(pathFromText(key), sheet.key);

    JsonParts root;
    root.add("output", jsonString(output));
    root.add("key", jsonString(key.empty() ? output : key));
    root.add("count", std::to_string(recipe.count));
    root.add("variants", std::to_string(recipe.variants));
    root.add("seed", std::to_string(recipe.seed));
    const std::string sentence =
        fmt::format("Wrote {}, {}{} and the key{}\n", output, countText(recipe.count, "exercise"),
                    recipe.variants > 1 ? " in " + countText(recipe.variants, "variant") : "",
                    key.empty() ? "" : " in " + key);
    printResult("{}", json ? root.document() : sentence);
    return ExitStatus::Done;
}

}  // namespace astarlab
