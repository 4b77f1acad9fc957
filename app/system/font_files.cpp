#include "system/font_files.hpp"

#ifdef ASTARLAB_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

#include <memory>

#include "astarlab/world/error.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "system/folders.hpp"

namespace astarlab {
#ifdef ASTARLAB_FONTCONFIG

namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

Pattern parsePattern(const char* text) {
    return {FcNameParse(reinterpret_cast<const FcChar8*>(text)), FcPatternDestroy};
}

/// Fontconfig also lists web fonts and bitmap fonts, which stb_truetype cannot read.
std::string firstReadable(const FontSet& fonts) {
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
        FcChar8* name = nullptr;
        if (FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &name) != FcResultMatch) continue;
        const auto path = pathFromText(reinterpret_cast<const char*>(name));
        const std::string extension = extensionOf(path);
        if (extension != ".ttf" && extension != ".otf" && extension != ".ttc") continue;
        try {
            return readBytes(path);
        } catch (const InputError&) {
            continue;  // the cache may list a file that has gone
        }
    }
    return {};
}

std::string exactFont(FcConfig* config, const char* pattern) {
    const std::unique_ptr<FcObjectSet, decltype(&FcObjectSetDestroy)> wanted(
        FcObjectSetBuild(FC_FILE, nullptr), FcObjectSetDestroy);
    return firstReadable(
        {FcFontList(config, parsePattern(pattern).get(), wanted.get()), FcFontSetDestroy});
}

std::string nearestFont(FcConfig* config, const char* text) {
    const Pattern pattern = parsePattern(text);
    FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultMatch;
    return firstReadable(
        {FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy});
}

}  // namespace

FontFiles loadFontFiles() {
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                       FcConfigDestroy);
    FontFiles files = {.regular = exactFont(config.get(), ":postscriptname=Inter-Regular"),
                       .bold = exactFont(config.get(), ":postscriptname=Inter-SemiBold"),
                       .icons = exactFont(config.get(), "forkawesome"),
                       .chinese = exactFont(config.get(), "WenQuanYi Micro Hei")};
    // Roboto is about as narrow as Inter, and conda's environment has it.
    if (files.regular.empty()) files.regular = nearestFont(config.get(), "Roboto,sans-serif");
    if (files.bold.empty()) files.bold = nearestFont(config.get(), "Roboto,sans-serif:bold");
    return files.regular.empty() ? fontsInFolders(fontFolders()) : files;
}

#else

FontFiles loadFontFiles() {
    return fontsInFolders(fontFolders());
}

#endif

}  // namespace astarlab
