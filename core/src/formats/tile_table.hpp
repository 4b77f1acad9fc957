// The table from each tile of a level to its terrain and cost, for a game to load.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/weight_export.hpp"
#include "levels/level.hpp"

namespace astarlab {

/// A row for each tile and profile, or for that profile alone if one is named. A tile that makes
/// different terrains on different layers has a row for each.
WeightTable tabulateTiles(const Scene& scene, const Level& level, std::string_view profile = {});
/// As CSV or JSON, by the name's ending. Throws InputError for another.
std::string encodeTiles(const WeightTable& table, const std::filesystem::path& path);

}  // namespace astarlab
