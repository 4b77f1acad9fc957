// A lesson: pages of a few sentences, each with a scene and a view of it. docs/teaching.md has the
// file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "explain/question.hpp"
#include "explain/timeline.hpp"
#include "views/view_state.hpp"

namespace astarlab {

/// A place on the timeline that is counted, or named so that it outlasts an edit of the scene.
struct Bookmark {
    enum class Kind : std::uint8_t { Step, Found, Pull, End };

    Kind kind = Kind::Step;
    Moment moment;

    Moment in(const Timeline& timeline) const;
};

enum class PageView : std::uint8_t { Grid, Mesh, Mesh3d, Agents };

struct LessonPage {
    std::string title;
    std::string text;
    std::string task;    ///< something to try; may be empty
    std::string answer;  ///< makes it a quiz: its bugs are secret until this is shown
    Scene scene;
    PageView view = PageView::Grid;
    ViewOptions options;
    SidePanel sidePanel = SidePanel::None;
    std::vector<std::string> controls;  ///< the keys of the settings to offer
    Bookmark at;
    std::optional<Bookmark> until;  ///< a clicker steps this far before it turns the page
    bool plays = false;
    std::optional<Cell> pinned;
    std::optional<std::size_t> unit;       ///< to select
    std::vector<std::string> explanation;  ///< paragraphs for a reader; `text` is for the projector
    std::optional<Question> question;      ///< `text` asks it
};

struct Lesson {
    std::string title;
    std::vector<LessonPage> pages;  ///< at least one
    std::filesystem::path file;
    std::vector<std::string> warnings;
};

/// Throws an InputError that names the file and the place in it.
Lesson loadLesson(const std::filesystem::path& path);

/// Adds the page to the lesson of this title in the folder, which is begun if there is none.
/// The file's version is raised only if the page needs that. Returns the file. Throws InputError,
/// and then leaves the file as it was.
std::filesystem::path appendPage(const std::filesystem::path& folder,
                                 const std::string& lessonTitle, const LessonPage& page);

}  // namespace astarlab
