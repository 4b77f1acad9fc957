// Searches to do by hand: a generated board, or the teacher's own scene.
#pragma once

#include "analysis/run.hpp"
#include "base/random.hpp"

namespace astarlab {

inline constexpr int leastExerciseSide = 4;
inline constexpr int mostExerciseSide = 9;
inline constexpr std::size_t mostExerciseNodes = 40;  ///< of a graph

/// A board with steps of 10 and 14. No choice in it is left to the order of the neighbours, and
/// some cell changes its parent.
Scene makeExercise(int side, Random& random);

/// The scene with nothing in it that a printed page could not say. A graph's H becomes a table of
/// numbers with two decimals. Throws InputError, with the reason, if it cannot be worked by hand.
Scene asExercise(Scene scene);

/// Whether the student is asked if H is admissible and consistent. A puzzle has too many boards.
bool asksAboutH(const Run& run);
/// Of H itself, with no weight.
Audit auditOfExercise(const Run& run);

/// In how many of the first steps only the order of entry decides which node is expanded.
std::size_t countTiesOfEntry(const Run& run, std::size_t steps);

}  // namespace astarlab
