// The characters of a maze that is drawn as text, cut out of whatever surrounds them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace astarlab {

/// The rows are all of one length.
using MazeRows = std::vector<std::u32string>;

/// Whether walls are drawn in runs, as in ### or +--+, which no table or edge list does.
bool isDrawnMaze(std::string_view text);
/// Whether a text that failed as a table could be a maze.
bool couldBeMaze(std::string_view text);

/// The maze in source code that has a string on each line. Empty if there is none.
std::string mazeInStrings(std::string_view text);

/// Leaves out a title, a line that gives the size, the indent, and the spaces between cells that
/// are written apart. Throws InputError.
MazeRows mazeRowsIn(std::string_view text, std::vector<std::string>& warnings);

std::string utf8Of(char32_t character);

}  // namespace astarlab
