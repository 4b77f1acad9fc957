#include "model/examples.hpp"

#include <set>

#include "formats/file_text.hpp"
#include "formats/scene_files.hpp"
#include "scene/text.hpp"

namespace astarlab {

std::vector<Example> loadExamples(const std::filesystem::path& assets) {
    std::error_code ignored;
    std::set<std::pair<std::int64_t, std::filesystem::path>> paths;
    for (const auto& entry : std::filesystem::directory_iterator(assets / "scenes", ignored)) {
        const std::string name = pathText(entry.path().filename());
        paths.emplace(parseInteger(name.substr(0, name.find('-'))).value_or(0), entry.path());
    }

    std::vector<Example> examples;
    for (const auto& [number, path] : paths) {
        try {
            const std::string name = pathText(path.filename());
            examples.push_back({name.substr(name.find('-') + 1), loadScene(path).scene});
        } catch (const InputError&) {
            continue;
        }
    }
    return examples;
}

}  // namespace astarlab
