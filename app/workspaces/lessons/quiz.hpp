// A student's tries at the questions of a course.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "explain/question.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// The tries at one question.
struct Attempts {
    std::optional<bool> firstWasRight;
    bool isSolved = false;  ///< answered rightly, or revealed
    std::set<std::size_t> chosenReplies;
    std::string typed;
    std::string feedback;
    bool feedbackIsGood = false;

    void choose(const Question& question, std::size_t reply);
    void checkTyped(const Question& question);
    void reveal(const Question& question);
};

/// Takes rows of the panel for the replies or the field, and for the feedback.
void showQuizQuestion(Kit& kit, const Question& question, Attempts& attempts);

}  // namespace astarlab
