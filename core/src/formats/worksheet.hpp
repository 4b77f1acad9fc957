// Exercises and their key, as one HTML file that prints in black and white.
#pragma once

#include <cstdint>
#include <string>

namespace astarlab {

inline constexpr int mostExercises = 100;

struct WorksheetRecipe {
    std::uint64_t seed = 1;
    int count = 2;
    int side = 5;
};

/// Throws InputError for a count or a side out of range.
std::string writeWorksheet(const WorksheetRecipe& recipe);

}  // namespace astarlab
