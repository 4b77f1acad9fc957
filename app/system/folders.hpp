// Where the program's own files are.
#pragma once

#include <filesystem>

namespace astarlab {

struct Folders {
    std::filesystem::path assets;
    std::filesystem::path settings;  ///< may not exist yet
    std::filesystem::path recovery;  ///< may not exist yet
};

Folders standardFolders();
std::filesystem::path homeFolder();

}  // namespace astarlab
