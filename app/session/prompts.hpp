// What the program is waiting to ask or tell the user. The window shows these; a test reads them.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/run.hpp"
#include "formats/format.hpp"
#include "session/document.hpp"

namespace astarlab {

struct Answer {
    std::string label;
    std::function<void()> act;  ///< may be empty
    Snapshot preview;           ///< may be null
    std::shared_ptr<const Run>
        run;  ///< of the preview, to draw its path beside the optimum; may be null
};

/// Enter gives the first answer and Escape the last, which must lose nothing.
struct Prompt {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

struct PathQuestion {
    std::string title;
    bool saving = false;
    std::filesystem::path folder;
    std::string name;
    std::vector<std::string> extensions;  ///< the first is added to a name that has none
    std::function<void(const std::filesystem::path&)> chosen;
    std::vector<std::filesystem::path> protectedFiles;  ///< which saving must not replace
};

/// Asks what the characters of a text maze stand for.
struct CharacterQuestion {
    std::string fileName;
    Ambiguous::Question question;
    /// Empty for a maze that is too large to read again after each click. Throws InputError.
    std::function<Snapshot(const ReadOptions&)> preview;
    std::function<void(const ReadOptions&)> chosen;
};

/// Each line begins with a line break and a bullet.
std::string bulleted(const std::vector<std::string>& lines);

class Prompts {
public:
    void ask(Prompt question) { questions_.push_back(std::move(question)); }
    void tell(std::string title, std::string text) {
        ask({std::move(title), std::move(text), {{"OK"}}});
    }
    /// Null if there is none.
    const Prompt* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
    void answer(std::size_t index);

    void askPath(PathQuestion question) { pathQuestion_ = std::move(question); }
    std::optional<PathQuestion> takePathQuestion();

    void askCharacters(CharacterQuestion question) { characterQuestion_ = std::move(question); }
    std::optional<CharacterQuestion> takeCharacterQuestion();

    /// A line that shows for a few seconds and needs no answer.
    void mention(std::string text);
    /// Runs `work`. If that throws an InputError, the reason is mentioned and the result is false.
    bool attempt(const std::function<void()>& work);
    const std::string& mentioned() const { return mentioned_; }
    void advance(double seconds);

private:
    std::deque<Prompt> questions_;
    std::optional<PathQuestion> pathQuestion_;
    std::optional<CharacterQuestion> characterQuestion_;
    std::string mentioned_;
    double mentionSeconds_ = 0;
};

}  // namespace astarlab
