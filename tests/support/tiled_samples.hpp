// Writes small Tiled maps, in each of Tiled's encodings.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "astarlab/world/grid.hpp"

namespace astarlab {

inline constexpr std::array<std::string_view, 6> tileEncodings = {"xml",  "csv",  "base64",
                                                                  "zlib", "gzip", "zstd"};

/// A `data` element.
std::string tileData(const std::vector<std::uint32_t>& ids, std::string_view encoding = "csv");
std::string tileLayer(std::string_view attributes, int width, const std::vector<std::uint32_t>& ids,
                      std::string_view encoding = "csv");
/// Of tiles of 10 × 10 pixels, with a tileset named "set" that has the elements `tiles`.
std::string tiledMap(int width, int height, std::string_view tiles, std::string_view layers,
                     std::string_view attributes = R"(orientation="orthogonal")");
std::string tiledProperty(std::string_view name, std::string_view value);

/// The map's rows with "/" between them.
std::string rowsOf(const Grid& grid);

}  // namespace astarlab
