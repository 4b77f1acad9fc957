#include "workspaces/lessons/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "session/examples.hpp"

namespace astarlab {

void Course::reload() {
    close();
    lessons_.clear();
    problems_.clear();
    attempts_.clear();
    for (const std::filesystem::path& folder : {given_, own_}) {
        for (const std::filesystem::path& file : filesInOrder(folder)) {
            if (extensionOf(file) != ".json") continue;
            try {
                add(file);
            } catch (const InputError& error) {
                problems_.emplace_back(error.what());
            }
        }
    }
}

std::size_t Course::add(const std::filesystem::path& file) {
    Lesson lesson = loadLesson(file);
    for (const std::string& warning : lesson.warnings) {
        const std::string problem = pathText(file) + ": " + warning;
        if (std::ranges::count(problems_, problem) == 0) problems_.push_back(problem);
    }
    std::error_code ignored;
    const auto isThatFile = [&](const Lesson& known) {
        return equivalent(known.file, file, ignored);
    };
    const auto index =
        static_cast<std::size_t>(std::ranges::find_if(lessons_, isThatFile) - lessons_.begin());
    if (place_ && place_->lesson == index && place_->page >= lesson.pages.size()) close();
    lessons_.resize(std::max(lessons_.size(), index + 1));
    lessons_[index] = std::move(lesson);
    std::erase_if(attempts_, [&](const auto& entry) { return entry.first.first == index; });
    return index;
}

void Course::opened(PagePlace place, const Document& document) {
    place_ = place;
    generation_ = document.generation();
    arriving_ = true;
    answered_ = false;
    wrongGuess.clear();
}

void Course::update(const Document& document, Player& player) {
    if (!owns(document)) close();
    if (page() == nullptr || player.timeline() == nullptr || !std::exchange(arriving_, false))
        return;
    player.seek(page()->at.in(*player.timeline()));
    player.setFine(page()->at.moment.neighbors.has_value());
    if (page()->plays) player.togglePlaying();
}

bool Course::awaitsAnswer() const {
    if (page() == nullptr || !page()->question) return keepsSecret();
    const auto tried = attempts_.find({place_->lesson, place_->page});
    return tried == attempts_.end() || !tried->second.isSolved;
}

void Course::reveal() {
    answered_ = true;
    if (page()->question) attempts().reveal(*page()->question);
}

std::string Course::scoreText() const {
    int tried = 0;
    int right = 0;
    for (const auto& [place, each] : attempts_) {
        if (place.first != place_->lesson || !each.firstWasRight) continue;
        ++tried;
        if (*each.firstWasRight) ++right;
    }
    return tried == 0 ? "" : fmt::format("Score: {} of {} right at the first try.", right, tried);
}

std::optional<PagePlace> Course::neighbor(bool forward) const {
    if (!place_) return std::nullopt;
    const auto [lesson, page] = *place_;
    if (forward && page + 1 < lessons_[lesson].pages.size()) return PagePlace{lesson, page + 1};
    if (forward)
        return lesson + 1 < lessons_.size() ? std::optional(PagePlace{lesson + 1, 0})
                                            : std::nullopt;
    if (page > 0) return PagePlace{lesson, page - 1};
    return lesson > 0 ? std::optional(PagePlace{lesson - 1, lessons_[lesson - 1].pages.size() - 1})
                      : std::nullopt;
}

}  // namespace astarlab
