// Holds a lesson's words to what its pages show.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fmt/ranges.h>
#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/text.hpp"
#include "system/folders.hpp"
#include "workspaces/lessons/course.hpp"

namespace astarlab {

/// Each phrase is made from measured values and then struck out. No digit may be left over, and
/// the number that a question expects must be checked.
class PageWords {
public:
    explicit PageWords(const LessonPage& page)
        : words_(fmt::format("{} {} {} {}", page.text, page.task, page.answer,
                             fmt::join(page.explanation, " "))),
          question_(page.question) {
        if (!question_) return;
        words_ += " " + question_->why + " " + question_->hint;
        for (const Reply& reply : question_->replies) words_ += " " + reply.text + " " + reply.why;
    }
    PageWords(const PageWords&) = delete;
    PageWords& operator=(const PageWords&) = delete;
    ~PageWords() {
        EXPECT_EQ(words_.find_first_of("0123456789"), std::string::npos)
            << "unchecked in: " << words_;
        EXPECT_FALSE(question_) << "the answer is unchecked in: " << words_;
    }

    PageWords& expects(double number) {
        EXPECT_EQ(question_.value().number, number) << words_;
        question_.reset();
        return *this;
    }

    /// For each reply in order, whether a measurement makes it the right one.
    PageWords& expectsReplies(const std::vector<bool>& areTrue) {
        std::vector<bool> marked;
        for (const Reply& reply : question_.value().replies) marked.push_back(reply.correct);
        EXPECT_EQ(marked, areTrue) << words_;
        question_.reset();
        return *this;
    }

    /// For a question about a definition, which no search can settle.
    PageWords& expectsDefinition(std::string_view rightReply) {
        std::vector<bool> matches;
        for (const Reply& reply : question_.value().replies)
            matches.push_back(reply.text.starts_with(rightReply));
        return expectsReplies(matches);
    }

    template <class... Values>
    PageWords& says(std::string_view pattern, const Values&... values) {
        const std::string phrase = fmt::format(fmt::runtime(pattern), spelt(values)...);
        const std::size_t at = words_.find(phrase);
        EXPECT_NE(at, std::string::npos) << '"' << phrase << "\" is not in: " << words_;
        if (at != std::string::npos) words_.replace(at, phrase.size(), "_");
        return *this;
    }

    /// A claim with no number in it.
    PageWords& claims(std::string_view phrase, bool holds) {
        EXPECT_TRUE(holds) << phrase;
        return says("{}", std::string(phrase));
    }

private:
    static std::string spelt(const std::string& text) { return text; }
    static std::string spelt(Cell cell) { return cellText(cell); }
    static std::string spelt(double value) { return numberText(value, 2); }
    static std::string spelt(std::integral auto count) { return countText(count); }

    std::string words_;
    std::optional<Question> question_;
};

/// One check for each page.
template <class Page>
void checkLesson(std::size_t number, const std::vector<std::function<void(Page&)>>& checks) {
    const Course course(standardFolders().assets / "lessons", {});
    ASSERT_EQ(course.problems(), std::vector<std::string>());
    ASSERT_EQ(course.lessons().size(), 14U) << "a new lesson needs its claims checked";
    const std::vector<LessonPage>& pages = course.lessons()[number - 1].pages;
    ASSERT_EQ(pages.size(), checks.size());
    EXPECT_TRUE(pages.back().question) << "a lesson ends with questions";
    for (std::size_t i = 0; i < pages.size(); ++i) {
        SCOPED_TRACE(pages[i].title);
        EXPECT_NE(pages[i].question.has_value(), !pages[i].explanation.empty());
        Page page(pages[i]);
        checks[i](page);
    }
}

}  // namespace astarlab
