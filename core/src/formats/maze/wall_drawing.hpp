// Mazes whose walls are drawn as lines or blocks, so that a character is not always a cell.
#pragma once

#include <string>

#include "formats/maze/maze_text.hpp"

namespace astarlab {

/// A box-drawing character or a full block, which is a wall in any maze.
bool isDrawnWall(char32_t character);

/// The ASCII characters that this maze draws lines with, as in +--+ or |_|. Empty if it draws none.
std::u32string lineCharactersOf(const MazeRows& rows);

/// Redraws the maze with one character for each cell, so that a step across is as long as a step
/// down. Returns whether that changed it.
bool squareCells(MazeRows& rows);

}  // namespace astarlab
