// What the characters of a maze usually stand for.
#pragma once

#include <map>
#include <string>

#include "formats/maze/maze_text.hpp"
#include "scene/source.hpp"

namespace astarlab {

/// A terrain's name, a cost, "start" or "goal" for each character.
using MazeLegend = std::map<char32_t, std::string>;
using CharacterCounts = std::map<char32_t, std::size_t>;

/// Adds to the user's legend those characters that a convention settles. Throws Ambiguous for a
/// maze of 0 and 1 unless the options say which is the wall.
void addConventions(const MazeRows& rows, const CharacterCounts& counts, const ReadOptions& options,
                    MazeLegend& legend);

/// Adds a first suggestion for every other character, which the user must confirm.
void addSuggestions(const MazeRows& rows, const CharacterCounts& counts, MazeLegend& legend);

}  // namespace astarlab
