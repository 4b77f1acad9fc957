// Finds the installed fonts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace astarlab {

/// The bytes of each font's file. One that was not found is empty.
struct FontFiles {
    std::string regular;
    std::string bold;
    std::string icons;
    std::string chinese;  ///< also Japanese and Korean; for what the first two lack
};

/// Takes the system's sans-serif font where Inter is not installed.
FontFiles loadFontFiles();

/// By the usual names of their files. An earlier folder wins.
FontFiles fontsInFolders(const std::vector<std::filesystem::path>& folders);

}  // namespace astarlab
