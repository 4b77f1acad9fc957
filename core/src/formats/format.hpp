// What every reader takes and returns, and what every writer returns.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "levels/level.hpp"
#include "scene/scene.hpp"

namespace astarlab {

/// Thrown for a file that can be read two ways. Its message names the flag that settles it.
class Ambiguous : public InputError {
public:
    struct Reading {
        std::string label;
        ReadOptions options;
    };
    struct Character {
        std::string text;
        std::size_t count = 0;
        bool known = false;
    };
    struct Question {
        std::string title;
        std::string finding;            ///< follows the file's name in a sentence
        std::vector<Reading> readings;  ///< those that the program can open
        /// Of a text maze, the most frequent first. The one reading then holds a guess for each.
        std::vector<Character> characters;
    };

    Ambiguous(const std::string& message, Question question)
        : InputError(message), question_(std::make_shared<const Question>(std::move(question))) {}

    const Question& question() const { return *question_; }

private:
    std::shared_ptr<const Question> question_;  // so that copying the exception cannot throw
};

/// For a grid or a table of only 0 and 1.
[[noreturn]] inline void askWhichIsWall(const ReadOptions& options) {
    Ambiguous::Question question = {"Which digit is the wall?",
                                    "has only 0 and 1, and programs disagree on what they mean",
                                    {{"1 is the wall", options}, {"0 is the wall", options}}};
    question.readings[0].options.wallDigit = '1';
    question.readings[1].options.wallDigit = '0';
    throw Ambiguous(
        "the grid holds only 0 and 1, and either could be the wall; say which with --wall 0 or "
        "--wall 1",
        std::move(question));
}

struct ReadLevel {
    Level level;
    std::vector<std::string> warnings;
    std::string reading;  ///< as in ReadScene
};

struct ReadScene {
    Scene scene;
    std::vector<std::string> warnings;
    std::shared_ptr<const Level> level;  ///< null unless the file was one
    /// Of the file's bytes. Empty unless the file is a scene, since no other is saved over.
    std::string fingerprint;
    /// Of a level that was read only to see whether it has changed.
    std::vector<std::filesystem::path> levelFiles;
    /// How the file was read, where its format does not settle that. Never empty for a text maze.
    std::string reading;
};

struct WrittenScene {
    std::string text;
    std::vector<std::string> losses;  ///< what the format could not hold
};

}  // namespace astarlab
