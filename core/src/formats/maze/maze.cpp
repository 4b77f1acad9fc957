#include "formats/maze/maze.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "formats/maze/conventions.hpp"
#include "formats/maze/wall_drawing.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

constexpr std::size_t mostCharacters = 100;

std::string quotedLabel(char32_t character) {
    const std::string label = characterLabel(utf8Of(character));
    return characterCount(label) > 1 ? label : inQuotes(label);
}

CharacterCounts countCharacters(const MazeRows& rows) {
    CharacterCounts counts;
    for (const std::u32string& row : rows) {
        for (const char32_t character : row) ++counts[character];
        if (counts.size() > mostCharacters)
            throw InputError(
                fmt::format("the text has more than {} different characters, so it is not a maze",
                            mostCharacters));
    }
    return counts;
}

MazeLegend assignedLegend(const CharacterCounts& counts, const ReadOptions& options) {
    MazeLegend legend;
    for (const auto& [name, meaning] : options.characters) {
        const auto found = std::ranges::find_if(counts, [&, &asked = name](const auto& entry) {
            return utf8Of(entry.first) == asked || characterLabel(utf8Of(entry.first)) == asked;
        });
        if (found == counts.end())
            throw InputError(fmt::format(
                "the maze has no character {}; assign one character at a time", inQuotes(name)));
        legend[found->first] = lowercase(meaning) == "none" ? "ground" : lowercase(meaning);
    }
    return legend;
}

[[noreturn]] void askAboutCharacters(const MazeRows& rows, const CharacterCounts& counts,
                                     const MazeLegend& known, ReadOptions options) {
    MazeLegend suggested = known;
    addSuggestions(rows, counts, suggested);
    Ambiguous::Question question = {"What do the characters stand for?",
                                    "has characters that mazes use in different ways"};
    std::vector<std::string> unknown;
    std::vector<std::string> flags;
    options.characters.clear();
    for (const auto& [character, count] : counts) {
        const std::string text = utf8Of(character);
        question.characters.push_back({text, count, known.contains(character)});
        options.characters[text] = suggested[character];
        if (known.contains(character) || unknown.size() >= 8) continue;
        const auto row =
            std::ranges::find_if(rows, [wanted = character](const std::u32string& one) {
                return one.find(wanted) != std::u32string::npos;
            });
        const Cell first = {static_cast<int>(row->find(character)),
                            static_cast<int>(row - rows.begin())};
        unknown.push_back(fmt::format("{} at {}", quotedLabel(character), cellText(first)));
        flags.push_back(fmt::format("--assign {0}{1}={2}{0}", character == U'\'' ? '"' : '\'',
                                    characterLabel(text), suggested[character]));
    }
    std::ranges::sort(question.characters, {}, [](const Ambiguous::Character& character) {
        return std::pair(-static_cast<std::int64_t>(character.count), character.text);
    });
    question.readings.push_back({"Open", std::move(options)});
    throw Ambiguous(
        fmt::format("it is not known what {} {} for in this maze; make {} a wall, ground, a cost, "
                    "the start or the goal, for example with {}",
                    fmt::join(unknown, ", "), unknown.size() == 1 ? "stands" : "stand",
                    unknown.size() == 1 ? "it" : "each", fmt::join(flags, " ")),
        std::move(question));
}

TerrainId terrainMeant(const std::string& meaning, Grid& palette,
                       std::vector<std::string>& warnings) {
    const std::optional<double> cost = parseNumber(meaning);
    if (meaning == asStart || meaning == asGoal || cost == 1) return 0;
    Terrain terrain = {unusedSymbol(palette), cost ? "cost " + numberText(*cost) : meaning,
                       cost.value_or(1)};
    const auto namesake = std::ranges::find(palette.terrains(), terrain.name, &Terrain::name);
    if (namesake != palette.terrains().end())
        return static_cast<TerrainId>(namesake - palette.terrains().begin());
    if (cost && terrain.name.size() == std::string_view("cost 2").size())
        terrain.symbol = terrain.name.back();
    if (!cost)
        warnings.push_back(fmt::format(
            "there was no terrain named {}, so one of cost 1 was added; --cost sets another",
            inQuotes(meaning)));
    return palette.addTerrain(terrain);
}

void placeEnds(const MazeRows& rows, const MazeLegend& legend, Scene& scene) {
    for (const auto& [character, meaning] : legend) {
        if (meaning != asStart && meaning != asGoal) continue;
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (std::size_t x = rows[y].find(character); x != std::u32string::npos;
                 x = rows[y].find(character, x + 1)) {
                const Cell cell = {static_cast<int>(x), y};
                std::optional<Cell>& end = meaning == asStart ? scene.start : scene.goal;
                if (!end) {
                    end = cell;
                } else if (meaning == asGoal && scene.moreGoals.size() + 1 < maxGoals) {
                    scene.moreGoals.push_back(cell);
                } else {
                    throw InputError(fmt::format(
                        "{} at {} would be one {} too many; a map has one start and up to {} goals",
                        quotedLabel(character), cellText(cell), meaning, maxGoals));
                }
            }
        }
    }
}

/// Such as: "#" is wall, space is ground.
std::string legendText(const MazeLegend& legend) {
    std::map<std::string, std::vector<std::string>> byMeaning;
    for (const auto& [character, meaning] : legend)
        byMeaning[parseNumber(meaning) ? "a cost" : meaning].push_back(
            characterLabel(utf8Of(character)));
    std::vector<std::string> parts;
    parts.reserve(byMeaning.size());
    for (const auto& [meaning, labels] : byMeaning)
        parts.push_back(fmt::format("{} as {}{}", fmt::join(labels, " "),
                                    meaning == asStart || meaning == asGoal ? "the " : "",
                                    meaning));
    return fmt::format("{}", fmt::join(parts.rbegin(), parts.rend(), ", "));
}

}  // namespace

ReadScene readMaze(std::string_view text, const ReadOptions& options) {
    ReadScene read;
    MazeRows rows = mazeRowsIn(text, read.warnings);
    const bool redrawn = squareCells(rows);
    const CharacterCounts counts = countCharacters(rows);
    MazeLegend legend = assignedLegend(counts, options);
    addConventions(rows, counts, options, legend);
    if (legend.size() < counts.size()) askAboutCharacters(rows, counts, legend, options);

    Grid palette(1, 1);
    std::map<char32_t, TerrainId> ids;
    for (const auto& [character, meaning] : legend)
        ids[character] = terrainMeant(meaning, palette, read.warnings);
    std::vector<TerrainId> cells;
    for (const std::u32string& row : rows) {
        for (const char32_t character : row) cells.push_back(ids[character]);
    }
    read.scene.grid = Grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                           palette.terrains(), std::move(cells));
    placeEnds(rows, legend, read.scene);
    read.reading = "the maze was read with " + legendText(legend);
    if (redrawn) read.reading += "; each wall and each corridor is one cell wide";
    return read;
}

std::string characterLabel(std::string_view character) {
    const char32_t code = toCodePoints(character).front();
    if (code == U' ') return "space";
    if (code == U'\t') return "tab";
    if (code < U' ' || (code >= 0x7f && code < 0xa0))
        return fmt::format("U+{:04X}", static_cast<std::uint32_t>(code));
    return std::string(character);
}

}  // namespace astarlab
