// The lessons that there are, and the page that is open.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "playback/player.hpp"
#include "session/document.hpp"
#include "workspaces/lessons/lesson.hpp"
#include "workspaces/lessons/quiz.hpp"

namespace astarlab {

struct PagePlace {
    std::size_t lesson = 0;
    std::size_t page = 0;
};

class Course {
public:
    /// A teacher's own lessons come after those of the program.
    Course(std::filesystem::path given, std::filesystem::path own)
        : given_(std::move(given)), own_(std::move(own)) {
        reload();
    }

    /// A lesson that cannot be read is left out, and becomes a problem. No page stays open.
    void reload();
    /// From anywhere. Returns its index, or throws InputError.
    std::size_t add(const std::filesystem::path& file);
    const std::vector<Lesson>& lessons() const { return lessons_; }
    const std::vector<std::string>& problems() const { return problems_; }
    const std::filesystem::path& ownFolder() const { return own_; }

    /// The document has just been given that page's scene.
    void opened(PagePlace place, const Document& document);
    /// Call once a frame. It takes the timeline to the page's place, and closes the page when
    /// another scene is opened.
    void update(const Document& document, Player& player);
    void close() { place_.reset(); }
    /// Whether the scene is a page's, and so not work to be guarded.
    bool owns(const Document& document) const { return generation_ == document.generation(); }

    const std::optional<PagePlace>& place() const { return place_; }
    /// Null unless one is open.
    const LessonPage* page() const {
        return place_ ? &lessons_[place_->lesson].pages[place_->page] : nullptr;
    }
    /// The page after or before, also in another lesson.
    std::optional<PagePlace> neighbor(bool forward) const;

    /// Whether the page's bug has yet to be named.
    bool keepsSecret() const { return page() != nullptr && !page()->answer.empty() && !answered_; }
    /// Whether that is so, or the page's question has yet to be answered.
    bool awaitsAnswer() const;
    void reveal();
    /// At the open page's question.
    Attempts& attempts() { return attempts_[{place_->lesson, place_->page}]; }
    /// Of the open lesson's questions. Empty until one has been tried.
    std::string scoreText() const;
    /// The bug that was last named in vain.
    std::string wrongGuess;

private:
    std::filesystem::path given_;
    std::filesystem::path own_;
    std::vector<Lesson> lessons_;
    std::vector<std::string> problems_;
    std::optional<PagePlace> place_;
    std::optional<std::uint64_t> generation_;
    std::map<std::pair<std::size_t, std::size_t>, Attempts> attempts_;  // by lesson and page
    bool arriving_ = false;
    bool answered_ = false;
};

}  // namespace astarlab
