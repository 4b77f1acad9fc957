// Shows each character of a text maze, and asks what it stands for.
#pragma once

#include "session/prompts.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace astarlab {

Dialog characterDialog(CharacterQuestion question);

}  // namespace astarlab
