// A map from the Tiled editor, in XML or JSON. A tile is the unit.
#pragma once

#include <filesystem>
#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// Its tilesets and images are looked for from `folder`.
ReadLevel readTiledMap(std::string_view text, const std::filesystem::path& folder);

}  // namespace astarlab
