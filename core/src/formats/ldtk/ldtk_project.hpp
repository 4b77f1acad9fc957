// A level of a project from the LDtk editor. A cell of its finest IntGrid layer is the unit.
#pragma once

#include <filesystem>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Whether a .json file is an LDtk project, and not a scene.
bool isLdtkJson(std::string_view text);

/// The level that the options name, or else the first. Level files and images are looked for from
/// `folder`.
ReadLevel readLdtkProject(std::string_view text, const std::filesystem::path& folder,
                          const ReadOptions& options);

/// A level that was saved in a file of its own. Its definitions are in the project that has the
/// name of its folder.
ReadLevel readLdtkLevelFile(std::string_view text, const std::filesystem::path& folder);

}  // namespace astarlab
