// Keeps CLI11, which is slow to compile, out of main.cpp.
#pragma once

#include "cli/commands.hpp"

namespace astarlab {

/// Runs the window or one command. Bad input and bad usage throw InputError.
ExitStatus runCommandLine(int count, char** arguments);

}  // namespace astarlab
