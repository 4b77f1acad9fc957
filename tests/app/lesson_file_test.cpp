// Reading and writing lesson files of each version.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "files/scene_files.hpp"
#include "support/maps.hpp"
#include "support/temp_folder.hpp"
#include "workspaces/lessons/lesson.hpp"

namespace astarlab {
namespace {

Lesson savedLesson(const std::string& name) {
    return loadLesson(ASTARLAB_SOURCE "/tests/saved/lessons/" + name + ".lesson.json");
}

std::string lessonWith(int version, const std::string& keys) {
    return R"({"version": )" + std::to_string(version) +
           R"(, "title": "a", "pages": [{"text": "?", "scene": {"version": 1, "rows": [".."]}, )" +
           keys + "}]}";
}

void expectSecondVersionKeys(const Lesson& lesson) {
    EXPECT_EQ(lesson.warnings, std::vector<std::string>());
    const std::vector<LessonPage>& pages = lesson.pages;
    ASSERT_EQ(pages.size(), 4U);
    EXPECT_EQ(pages[0].explanation,
              (std::vector<std::string>{"h(n) ≤ h*(n)", "A second paragraph"}));
    EXPECT_TRUE(pages[0].options.companion == Companion::Tree && pages[0].options.keepsMap);
    EXPECT_TRUE(pages[1].options.companion == Companion::Table && !pages[1].options.keepsMap);
    EXPECT_EQ(pages[1].explanation, std::vector<std::string>{"One paragraph"});
    const std::vector<Reply> replies = pages[1].question.value().replies;
    ASSERT_EQ(replies.size(), 2U);
    EXPECT_TRUE(replies[0].text == "This" && !replies[0].correct && replies[0].why == "No.");
    EXPECT_TRUE(replies[1].text == "That" && replies[1].correct && replies[1].why == "Yes.");
    const Question sum = pages[2].question.value();
    EXPECT_TRUE(sum.number == 2.41 && sum.why == "1 + 1.41" && sum.hint == "Add them.");
}

TEST(LessonFile, EveryKeyOfVersionTwoIsReadAndWrittenAgain) {
    const Lesson lesson = savedLesson("version-2");
    expectSecondVersionKeys(lesson);
    const TempFolder folder;
    for (const LessonPage& page : lesson.pages) appendPage(folder.path(), "Copy", page);
    expectSecondVersionKeys(loadLesson(folder / "copy.lesson.json"));
}

TEST(LessonFile, TheVersionRisesOnlyWhenAPageNeedsIt) {
    const Lesson old = savedLesson("version-1");
    EXPECT_EQ(old.warnings, std::vector<std::string>());
    const TempFolder folder;
    const auto beginningAfter = [&](const LessonPage& page) {
        return readBytes(appendPage(folder.path(), "Mine", page)).substr(0, 20);
    };
    EXPECT_TRUE(mentions(beginningAfter(old.pages[0]), "\"version\": 1"));
    EXPECT_TRUE(mentions(beginningAfter(old.pages[1]), "\"version\": 1"));
    EXPECT_TRUE(mentions(beginningAfter(savedLesson("version-2").pages[2]), "\"version\": 2"));
    EXPECT_TRUE(mentions(beginningAfter(old.pages[0]), "\"version\": 2"));
    EXPECT_EQ(loadLesson(folder / "mine.lesson.json").pages.size(), 4U);
}

TEST(LessonFile, VersionOneStillIgnoresTheNewKeysAndIsNotSpoiltByThem) {
    const TempFolder folder;
    const std::string text = lessonWith(1, R"("question": "my own note")");
    const std::filesystem::path path = folder.write("a.lesson.json", text);
    const Lesson lesson = loadLesson(path);
    EXPECT_FALSE(lesson.pages[0].question);
    EXPECT_TRUE(mentions(lesson.warnings.at(0), "needs \"version\": 2"));
    EXPECT_TRUE(mentions(
        refusal([&] { appendPage(folder.path(), "a", savedLesson("version-2").pages[2]); }),
        "pages[0].question"));
    EXPECT_EQ(readBytes(path), text);
}

TEST(LessonFile, AQuestionThatCannotBeMarkedIsRefused) {
    const TempFolder folder;
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("question": {})", "give the right number"},
        {R"("question": {"number": "many"})", "pages[0].question.number"},
        {R"("question": {"number": 1, "replies": []})", "both replies and a number"},
        {R"("question": {"replies": [{"text": "a", "correct": true}]})", "two or more"},
        {R"("question": {"replies": [{"text": "a"}, {"text": "b"}]})", "none of them is right"},
        {R"("question": {"replies": [{"text": "a", "corect": true}]})", "replies[0].corect"},
        {R"("answer": "a", "question": {"number": 1})", "also has an"},
        {R"("show": "forest")", "map-and-tree"}};
    for (const auto& [keys, cause] : cases) {
        const std::filesystem::path path = folder.write("a.lesson.json", lessonWith(2, keys));
        EXPECT_PRED2(mentions, refusal([&] { loadLesson(path); }), cause);
    }
    const auto newer = folder.write("a.lesson.json", lessonWith(3, R"("play": true)"));
    EXPECT_PRED2(mentions, refusal([&] { loadLesson(newer); }), "a newer A* Lab");
}

}  // namespace
}  // namespace astarlab
