// Worksheets, whose keys are checked by searches that share no code with the program's.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/exercise.hpp"
#include "cli/program.hpp"
#include "cli/text_parts.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"
#include "support/reference_search.hpp"

namespace astarlab {
namespace {

std::vector<std::string> sectionsOf(const std::string& html, const std::string& kind) {
    return partsOf(html, "<section class=\"" + kind + "\">", "</section>");
}

void expectKey(const std::string& answer, Scene scene) {
    std::string order;
    bool parentChanges = false;
    for (const std::string& row :
         partsOf(partsOf(answer, "</thead>", "</table>").at(0), "<tr>", "</tr>")) {
        const std::vector<std::string> fields = partsOf(row, "<td>", "</td>");
        order += fields.at(1);
        parentChanges = parentChanges || !fields.at(7).empty();
        const Cell cell = {fields[1][1] - '0', fields[1][4] - '0'};
        const Cell away = cell - *scene.goal;
        Scene thus = scene;
        thus.goal = cell;
        EXPECT_EQ(std::stod(fields[2]), reference::optimalCost(thus));
        EXPECT_EQ(std::stoi(fields[3]), 14 * std::min(std::abs(away.x), std::abs(away.y)) +
                                            10 * std::abs(std::abs(away.x) - std::abs(away.y)));
        EXPECT_EQ(std::stoi(fields[4]), std::stoi(fields[2]) + std::stoi(fields[3]));
    }
    EXPECT_TRUE(parentChanges) << scene;
    // The order in which a student looks at the neighbours must not matter.
    for (const char* neighbors :
         {"E,S,W,N,SE,SW,NW,NE", "NE,NW,SW,SE,N,W,S,E", "NW,N,NE,W,E,SW,S,SE"}) {
        scene = with(scene, {{"neighbors", neighbors}});
        const reference::TextbookRun run = reference::textbookSearch(scene);
        std::string expected;
        for (const Cell cell : run.expansions) expected += cellText(cell);
        EXPECT_EQ(order, expected) << scene;
        std::string path;
        for (const Cell cell : run.path) path += (path.empty() ? "" : " → ") + cellText(cell);
        EXPECT_TRUE(mentions(
            answer, fmt::format("{}, at a cost of {}.", path, reference::optimalCost(scene))))
            << scene;
    }
}

TEST(Worksheet, TheReferenceSearchGetsItsKey) {
    const TempFolder folder;
    for (int side = leastExerciseSide; side <= mostExerciseSide; ++side) {
        const std::string number = std::to_string(side);
        ASSERT_EQ(astarlab({"worksheet", "-o", folder / "a.html", "--seed", number, "--count", "3",
                            "--size", number})
                      .status,
                  0);
        const std::string html = folder.read("a.html");
        EXPECT_LT(html.rfind("class=\"exercise\""), html.find("class=\"key\""));
        const std::vector<std::string> answers = sectionsOf(html, "answer");
        ASSERT_EQ(answers.size(), 3U);
        Random random(side);
        for (const std::string& answer : answers) expectKey(answer, makeExercise(side, random));
    }
}

/// A* from S with alphabetical ties and no reopening, on the edges and H that the sheet lists.
std::vector<std::string> solvePrintedGraph(const std::string& exercise) {
    const auto listed = [&](std::string_view title) {
        std::vector<std::vector<std::string>> items;
        const std::string line = partsOf(exercise, title, ".</li>").at(0);
        for (const std::string_view item : splitWords(line, ";")) {
            const std::vector<std::string_view> words = splitWords(item);
            items.emplace_back(words.begin(), words.end());
        }
        return items;
    };
    std::map<std::string, double> h;
    for (const auto& item : listed("The heuristic H:")) h[item[0]] = std::stod(item[1]);
    std::map<std::string, double> open = {{"S", 0}};
    std::vector<std::string> order;
    while (order.empty() || !order.back().starts_with('G')) {
        const auto [node, g] = *std::ranges::min_element(
            open, {}, [&](const auto& entry) { return entry.second + h.at(entry.first); });
        open.erase(node);
        order.push_back(node);
        for (const auto& edge : listed("their costs:")) {
            if (edge[0] != node || std::ranges::count(order, edge[2]) > 0) continue;
            const double offer = g + std::stod(edge[3]);
            if (!open.contains(edge[2]) || offer < open[edge[2]]) open[edge[2]] = offer;
        }
    }
    return order;
}

TEST(Worksheet, VariantsOfAGraphAreEquallyHardAndHaveTheirOwnKeys) {
    const std::string exam = ASTARLAB_SOURCE "/assets/scenes/29-exam.json";
    const TempFolder folder;
    ASSERT_EQ(astarlab({"worksheet", exam, "-o", folder / "a.html", "--key", folder / "key.html",
                        "--variants", "12"})
                  .status,
              0);
    EXPECT_TRUE(sectionsOf(folder.read("a.html"), "answer").empty());
    const std::vector<std::string> exercises = sectionsOf(folder.read("a.html"), "exercise");
    const std::vector<std::string> answers = sectionsOf(folder.read("key.html"), "answer");
    ASSERT_EQ(exercises.size(), 12U);
    std::set<std::string> graphs;
    for (std::size_t i = 0; i < exercises.size(); ++i) {
        const std::vector<std::string> order = solvePrintedGraph(exercises[i]);
        EXPECT_EQ(order.size(), 6U);
        EXPECT_TRUE(mentions(answers.at(i), fmt::format("<p>{}</p>", fmt::join(order, ", ")))) << i;
        EXPECT_TRUE(mentions(answers[i], "Admissible: yes") &&
                    mentions(answers[i], "Consistent: no"));
        graphs.insert(partsOf(exercises[i], "their costs:", "</li>").at(0));
    }
    EXPECT_EQ(graphs.size(), 12U);
}

TEST(Worksheet, ATitleStaysTextAndAnUnfitSceneIsRefused) {
    const TempFolder folder;
    const std::string scene = folder.write(
        "a.json",
        R"({"version": 1, "title": "<b>Week 2</b>", "rows": ["...", ".#."], "start": [0, 1], "goal": [2, 1]})");
    ASSERT_EQ(astarlab({"worksheet", scene, "-o", folder / "a.html"}).status, 0);
    EXPECT_FALSE(mentions(folder.read("a.html"), "<b>Week"));
    EXPECT_TRUE(mentions(folder.read("a.html"), "&#60;b&#62;Week 2"));
    const Finished theta =
        astarlab({"worksheet", scene, "-o", folder / "b.html", "--algorithm", "theta"});
    EXPECT_EQ(theta.status, 2);
    EXPECT_TRUE(mentions(theta.err, "Theta*")) << theta.err;
    EXPECT_EQ(
        astarlab({"worksheet", scene, "-o", folder / "a.html", "--key", folder / "a.html"}).status,
        2);
}

}  // namespace
}  // namespace astarlab
