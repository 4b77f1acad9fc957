// Finds fonts by the names of their files, for systems that have no Fontconfig.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"
#include "scene/text.hpp"
#include "system/font_files.hpp"

namespace astarlab {

FontFiles fontsInFolders(const std::vector<std::filesystem::path>& folders) {
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
             !error && entry != end; entry.increment(error))
            files.emplace(lowercase(pathText(entry->path().filename())), entry->path());
    }
    const auto firstOf = [&](std::initializer_list<const char*> names) {
        for (const char* name : names) {
            try {
                if (files.contains(name)) return readBytes(files[name]);
            } catch (const InputError&) {
                continue;
            }
        }
        return std::string();
    };
    return {.regular = firstOf({"inter-regular.otf", "inter-regular.ttf", "segoeui.ttf",
                                "arial.ttf", "helvetica.ttc", "dejavusans.ttf"}),
            .bold = firstOf({"inter-semibold.otf", "inter-semibold.ttf", "seguisb.ttf",
                             "arialbd.ttf", "arial bold.ttf", "dejavusans-bold.ttf"}),
            .icons = firstOf({"forkawesome-webfont.ttf"}),
            .chinese = firstOf({"wqy-microhei.ttc", "msyh.ttc", "arial unicode.ttf"})};
}

}  // namespace astarlab
