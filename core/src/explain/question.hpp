// A question that a student answers, and that can be checked with no search.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace astarlab {

struct Reply {
    std::string text;
    bool correct = false;
    std::string why;  ///< shown once it is chosen
};

/// It has replies to choose from, or a number to type.
struct Question {
    std::vector<Reply> replies;
    std::optional<double> number;  ///< a typed number is right within `markingTolerance` of it
    std::string why;               ///< shown once the number is right, or revealed
    std::string hint;              ///< shown after a wrong number
};

}  // namespace astarlab
