// The tuned costs as a table, in our units or a game engine's.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab {

enum class GameEngine : std::uint8_t { None, Godot, AStarProject };

/// As on the command line, in the order of the enum.
inline constexpr std::array<std::string_view, 3> engineNames = {"none", "godot", "astar-project"};

struct ExportOptions {
    GameEngine engine = GameEngine::None;
    /// Multiplies each profile's prices so that none is below 1, which changes no route.
    bool rescale = false;
    std::string profile;  ///< that one alone, unless empty
};

struct WeightTable {
    struct Field {
        std::string text;
        bool isWords = false;  ///< and not a number or a boolean
    };

    std::vector<std::string> columns;
    /// One for each terrain of each profile. The terrains' own prices are the profile with no name.
    std::vector<std::vector<Field>> rows;
    /// Where the engine would go wrong or cannot follow, each with its remedy.
    std::vector<std::string> warnings;
};

WeightTable tabulateWeights(const Scene& scene, const ExportOptions& options);
/// As CSV or JSON, by the name's ending. Throws InputError for another.
std::string encodeWeights(const WeightTable& table, const std::filesystem::path& path);
std::string weightRowsJson(const WeightTable& table);

}  // namespace astarlab
