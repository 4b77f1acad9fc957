// What every reader takes and returns, and what every writer returns.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab {

struct ReadOptions {
    /// In a grid of only 0 and 1, the digit that is the wall.
    std::optional<char> wallDigit;
};

/// Thrown for a grid of only 0 and 1 when the options do not say which is the wall.
class WallIsAmbiguous : public InputError {
public:
    using InputError::InputError;
};

struct ReadScene {
    Scene scene;
    std::vector<std::string> warnings;
};

struct WrittenScene {
    std::string text;
    std::vector<std::string> losses;  ///< what the format could not hold
};

}  // namespace astarlab
