// The tiles of a layer or a chunk, in any of Tiled's encodings.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/tiled/node.hpp"

namespace astarlab {

/// Each is a global id with its flip bits. Throws InputError unless there are exactly `count`.
std::vector<std::uint32_t> decodeTiles(const TiledNode& layer, const TiledNode& holder,
                                       std::size_t count);

}  // namespace astarlab
