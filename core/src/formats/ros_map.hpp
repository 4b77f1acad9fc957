// An occupancy map as ROS's map_server loads it: a YAML file that names an image.
#pragma once

#include <filesystem>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Whether a YAML file is such a map, and not a search log.
bool isRosMap(std::string_view text);

/// A pixel is the unit. The pieces are free, occupied and unknown space, of which only the first
/// can be walked on. The image is looked for from `folder`.
ReadLevel readRosMap(std::string_view text, const std::filesystem::path& folder);

}  // namespace astarlab
