#include "formats/scene_files.hpp"

#include <fmt/core.h>

#include "formats/file_text.hpp"
#include "formats/moving_ai.hpp"
#include "formats/scene_json.hpp"
#include "formats/text_grid.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

std::string about(const std::filesystem::path& path, std::string_view message) {
    return fmt::format("{}: {}", pathText(path), message);
}

template <class Work>
auto namingFile(const std::filesystem::path& path, const Work& work) {
    try {
        return work();
    } catch (const WallIsAmbiguous& error) {
        throw WallIsAmbiguous(about(path, error.what()));
    } catch (const InputError& error) {
        throw InputError(about(path, error.what()));
    }
}

void checkFormat(const std::filesystem::path& path) {
    if (isSceneFormat(path)) return;
    throw InputError(
        "the name's ending is not that of a known format; use .json for a scene, .txt "
        "for a text grid or .map for a Moving AI map");
}

ReadScene readByExtension(std::string_view text, const std::string& extension,
                          const ReadOptions& options) {
    if (extension == ".json") return readSceneJson(text);
    if (extension == ".map") return readMovingAiMap(text);
    return readTextGrid(text, options);
}

}  // namespace

std::string extensionOf(const std::filesystem::path& path) {
    return lowercase(pathText(path.extension()));
}

bool isSceneFormat(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    return extension == ".json" || extension == ".txt" || extension == ".map";
}

ReadScene loadScene(const std::filesystem::path& path, const ReadOptions& options) {
    return namingFile(path, [&] {
        std::error_code ignored;
        if (is_regular_file(path, ignored)) checkFormat(path);  // else readBytes knows better
        std::vector<std::string> warnings;
        const std::string text = decodeText(readBytes(path), warnings);
        ReadScene read = readByExtension(text, extensionOf(path), options);
        read.warnings.insert(read.warnings.begin(), warnings.begin(), warnings.end());
        for (std::string& warning : read.warnings) warning = about(path, warning);
        return read;
    });
}

WrittenScene encodeScene(const Scene& scene, const std::filesystem::path& path) {
    return namingFile(path, [&] {
        checkFormat(path);
        if (extensionOf(path) == ".map") return writeMovingAiMap(scene);
        if (extensionOf(path) == ".txt") return writeTextGrid(scene);
        WrittenScene written = {writeSceneJson(scene), {}};
        if (written.text.size() > maxFileBytes) {
            throw InputError("the scene would be too large to open again; use ASCII symbols");
        }
        return written;
    });
}

std::vector<Query> loadScenario(const std::filesystem::path& path, const Grid& grid) {
    return namingFile(path, [&] {
        std::vector<std::string> warnings;  // only the map's name could be affected
        return readMovingAiScenario(decodeText(readBytes(path), warnings), grid);
    });
}

}  // namespace astarlab
