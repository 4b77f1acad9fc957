// Where the program's own files are.
#pragma once

#include <filesystem>
#include <vector>

namespace astarlab {

struct Folders {
    std::filesystem::path assets;
    std::filesystem::path settings;  ///< may not exist yet
    std::filesystem::path recovery;  ///< may not exist yet
};

Folders standardFolders();
std::filesystem::path homeFolder();
/// It holds README.md and the folder docs.
std::filesystem::path manualFolder();

/// Where Windows, macOS and Linux keep them. Most do not exist.
std::vector<std::filesystem::path> fontFolders();

}  // namespace astarlab
