#include "support/temp_folder.hpp"

#include <fstream>
#include <random>

#include "formats/file_text.hpp"

namespace astarlab {

TempFolder::TempFolder() {
    std::random_device random;
    while (path_.empty() || !create_directory(path_)) {
        path_ =
            std::filesystem::temp_directory_path() / ("astarlab-test-" + std::to_string(random()));
    }
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::filesystem::path TempFolder::operator/(std::string_view name) const {
    return path_ / pathFromText(name);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = *this / name;
    create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return *this / name;
}

std::string TempFolder::read(std::string_view name) const {
    return readBytes(*this / name);
}

}  // namespace astarlab
