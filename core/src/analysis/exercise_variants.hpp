// Variants of an exercise that are as hard as it is, and have other answers.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "scene/scene.hpp"

namespace astarlab {

inline constexpr std::size_t mostCellsWithVariants = 10'000;

/// The first is the exercise itself. Within the first `steps` expansions, each has as many
/// expansions, changes of parent and ties as it has. If the search ends in them, its path has as
/// many moves, and is optimal or not alike. H is admissible and consistent or not alike.
/// Throws InputError if there are not so many.
std::vector<Scene> variantsOf(const Scene& exercise, std::size_t count, std::size_t steps,
                              Random& random);

}  // namespace astarlab
