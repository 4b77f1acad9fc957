// Exercises and their key, as HTML that prints in black and white.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/scene.hpp"
#include "views/typeface.hpp"

namespace astarlab {

inline constexpr int mostExercises = 100;
inline constexpr int mostVariants = 200;
inline constexpr int mostAskedExpansions = 40;

struct WorksheetRecipe {
    std::uint64_t seed = 1;
    // These two are for generated boards.
    int count = 2;
    int side = 5;
    /// Each variant is a sheet of its own, for one student.
    int variants = 1;
    /// How many to ask for. By default all of a short search, and the first ones of a long one.
    std::optional<int> expansions;
    std::optional<Scene> scene;  ///< in place of generated boards
};

/// Each is a whole file.
struct Worksheet {
    std::string exercises;
    std::string key;
    std::string both;
};

/// Throws InputError for a number that is out of range, or a scene that cannot be worked by hand.
Worksheet writeWorksheet(const WorksheetRecipe& recipe, Typeface& typeface);

}  // namespace astarlab
