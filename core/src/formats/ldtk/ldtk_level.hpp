// The layers of one LDtk level: IntGrid values, tiles, entities and art.
#pragma once

#include <filesystem>

#include "formats/format.hpp"
#include "formats/json_input.hpp"

namespace astarlab {

/// `definitions` is the project's "defs", and `folder` is the project's too.
void readLdtkLayers(const JsonValue& level, const JsonValue& definitions,
                    const std::filesystem::path& folder, ReadLevel& read);

}  // namespace astarlab
