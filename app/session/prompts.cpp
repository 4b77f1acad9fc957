#include "session/prompts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "astarlab/world/error.hpp"
#include "scene/text.hpp"

namespace astarlab {

void Prompts::answer(std::size_t index) {
    const std::function<void()> act = questions_.front().answers[index].act;
    questions_.pop_front();
    if (act) act();
}

std::optional<PathQuestion> Prompts::takePathQuestion() {
    return std::exchange(pathQuestion_, std::nullopt);
}

std::optional<CharacterQuestion> Prompts::takeCharacterQuestion() {
    return std::exchange(characterQuestion_, std::nullopt);
}

void Prompts::mention(std::string text) {
    mentionSeconds_ = 2 + static_cast<double>(text.size()) / 20;  // time to read it
    mentioned_ = std::move(text);
}

bool Prompts::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        mention(capitalized(error.what()));
        return false;
    }
}

void Prompts::advance(double seconds) {
    mentionSeconds_ -= seconds;
    if (mentionSeconds_ <= 0) mentioned_.clear();
}

std::string bulleted(const std::vector<std::string>& lines) {
    constexpr std::size_t most = 6;
    std::string text;
    for (std::size_t i = 0; i < std::min(lines.size(), most); ++i)
        text += fmt::format("\n• {}", lines[i]);
    if (lines.size() > most) text += fmt::format("\n• and {} more", lines.size() - most);
    return text;
}

}  // namespace astarlab
