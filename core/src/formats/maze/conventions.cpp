#include "formats/maze/conventions.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "formats/format.hpp"
#include "formats/maze/wall_drawing.hpp"

namespace astarlab {
namespace {

/// The characters that mazes use for the start and for the goal.
constexpr std::array<std::u32string_view, 14> endPairs = {U"SG", U"SE", U"SF", U"ST", U"SX",
                                                          U"SD", U"AB", U"ab", U"sg", U"se",
                                                          U"sf", U"st", U"Sg", U"sG"};

bool isTaken(const MazeLegend& legend, std::string_view meaning) {
    return std::ranges::any_of(legend, [&](const auto& entry) { return entry.second == meaning; });
}

/// The character that makes up at least this share of the maze's edge, in percent.
std::optional<char32_t> edgeCharacter(const MazeRows& rows, std::size_t percent) {
    std::u32string edge = rows.front() + rows.back();
    for (std::size_t y = 1; y + 1 < rows.size(); ++y) edge += {rows[y].front(), rows[y].back()};
    CharacterCounts counts;
    for (const char32_t character : edge) ++counts[character];
    const auto most = std::ranges::max_element(counts, {}, &CharacterCounts::value_type::second);
    return 100 * most->second >= percent * edge.size() ? std::optional(most->first) : std::nullopt;
}

/// Whether the character fills most of what lies inside the maze's edge.
bool fillsTheInside(const MazeRows& rows, char32_t character) {
    std::size_t cells = 0;
    std::size_t filled = 0;
    for (std::size_t y = 1; y + 1 < rows.size(); ++y) {
        for (std::size_t x = 1; x + 1 < rows[y].size(); ++x) {
            ++cells;
            filled += rows[y][x] == character ? 1 : 0;
        }
    }
    return 10 * filled >= 7 * cells;
}

class MazeConventions {
public:
    MazeConventions(const MazeRows& rows, const CharacterCounts& counts, MazeLegend& legend)
        : rows_(rows), counts_(counts), legend_(legend) {}

    void addWalls() {
        for (const auto& entry : counts_) {
            if (isDrawnWall(entry.first)) settle({&entry.first, 1}, "wall");
        }
        settle(lineCharactersOf(rows_), "wall");
        settle(U"#", "wall");
        if (isTaken(legend_, "wall") || !(has(U' ') || has(U'.'))) return;
        const std::optional<char32_t> edge = edgeCharacter(rows_, 80);
        if (edge && std::u32string_view(U"%Xx*@W+").find(*edge) != std::u32string_view::npos)
            settle({&*edge, 1}, "wall");
    }

    /// The layouts of Berkeley's Pacman course, in which food, capsules and ghosts stand on ground.
    void addPacman() {
        if (!has(U'%') || !legend_.contains(U'%') || legend_[U'%'] != "wall" || countOf(U'P') != 1)
            return;
        if (!isTaken(legend_, asStart)) settle(U"P", asStart);
        if (countOf(U'.') == 1 && !isTaken(legend_, asGoal)) settle(U".", asGoal);
        // With no food, G may well be the goal.
        settle(has(U'.') ? U"PoG1234" : U"Po", "ground");
    }

    void addEnds() {
        const auto isFree = [&](char32_t one) {
            return countOf(one) == 1 && !legend_.contains(one);
        };
        for (const std::u32string_view pair : endPairs) {
            if (!isFree(pair[0]) || !isFree(pair[1]) || isTaken(legend_, asStart) ||
                isTaken(legend_, asGoal))
                continue;
            settle(pair.substr(0, 1), asStart);
            settle(pair.substr(1), asGoal);
        }
        // These two need no partner, as in a plain text grid.
        if (isFree(U'S') && !isTaken(legend_, asStart)) settle(U"S", asStart);
        if (isFree(U'G') && !isTaken(legend_, asGoal)) settle(U"G", asGoal);
    }

    void addGround() {
        settle(U" ", "ground");
        // Where there is no other wall, the dots may be the walls.
        if (!has(U' ') || isTaken(legend_, "wall")) settle(U".", "ground");
    }

    void addDigits(const ReadOptions& options) {
        const auto open = std::ranges::count_if(
            counts_, [&](const auto& entry) { return !legend_.contains(entry.first); });
        const bool binary = has(U'0') && has(U'1') && !has(U'#') && !has(U'.') && !has(U' ');
        if (options.wallDigit && !has(U'#')) {
            settle(*options.wallDigit == '0' ? U"0" : U"1", "wall");
            settle(U"01", "ground");
        } else if (binary && open == 2 && !legend_.contains(U'0') && !legend_.contains(U'1')) {
            askWhichIsWall(options);
        } else if (binary && isTaken(legend_, "wall")) {
            settle(U"01", "ground");
        } else if (!has(U'0') && !has(U' ') && (has(U'#') || has(U'.'))) {
            for (char32_t digit = U'1'; digit <= U'9'; ++digit) settle({&digit, 1}, utf8Of(digit));
        }
    }

private:
    std::size_t countOf(char32_t character) const {
        const auto found = counts_.find(character);
        return found == counts_.end() ? 0 : found->second;
    }
    bool has(char32_t character) const { return counts_.contains(character); }

    /// Those of the characters that the maze has, unless they are settled already.
    void settle(std::u32string_view characters, std::string_view meaning) {
        for (const char32_t character : characters) {
            if (has(character)) legend_.try_emplace(character, meaning);
        }
    }

    const MazeRows& rows_;
    const CharacterCounts& counts_;
    MazeLegend& legend_;
};

}  // namespace

void addConventions(const MazeRows& rows, const CharacterCounts& counts, const ReadOptions& options,
                    MazeLegend& legend) {
    MazeConventions conventions(rows, counts, legend);
    conventions.addWalls();
    conventions.addPacman();
    conventions.addEnds();
    conventions.addGround();
    conventions.addDigits(options);
}

void addSuggestions(const MazeRows& rows, const CharacterCounts& counts, MazeLegend& legend) {
    // A character that fills nearly the whole maze is its ground, even if it is all round the edge.
    if (const auto edge = edgeCharacter(rows, 80);
        edge && !isTaken(legend, "wall") && !fillsTheInside(rows, *edge))
        legend.try_emplace(*edge, "wall");
    for (const std::u32string& row : rows) {
        for (const char32_t character : row) {
            if (legend.contains(character)) continue;
            std::string_view meaning = "ground";
            if (counts.at(character) == 1 && !isTaken(legend, asGoal)) meaning = asGoal;
            const bool readsAsGoal = meaning == asGoal && (character == U'F' || character == U'E');
            if (counts.at(character) == 1 && !isTaken(legend, asStart) && !readsAsGoal)
                meaning = asStart;
            if (counts.at(character) > 1 && !isTaken(legend, "wall") && isTaken(legend, "ground"))
                meaning = "wall";
            // A micromouse maze marks each cell of its goal area.
            if (character == U'G' && counts.at(character) <= 4 && !isTaken(legend, asGoal))
                meaning = asGoal;
            legend[character] = meaning;
        }
    }
}

}  // namespace astarlab
