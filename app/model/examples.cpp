#include "model/examples.hpp"

#include <set>

#include "formats/file_text.hpp"
#include "formats/scene_files.hpp"

namespace astarlab {

std::vector<Example> loadExamples(const std::filesystem::path& assets) {
    std::error_code ignored;
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(assets / "scenes", ignored))
        paths.insert(entry.path());

    std::vector<Example> examples;
    for (const std::filesystem::path& path : paths) {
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
