#include "formats/rows.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace astarlab {

Grid gridFromRows(const std::vector<std::string_view>& rows, const std::vector<Terrain>& terrains,
                  std::string_view aliases) {
    const auto code = [](char character) { return static_cast<unsigned char>(character); };
    std::array<bool, 256> used{};
    for (const std::string_view row : rows) {
        for (const char character : row) used[code(character)] = true;
    }
    for (std::size_t i = 0; i < aliases.size(); i += 2) {
        if (used[code(aliases[i])]) used[code(aliases[i + 1])] = true;
    }

    std::vector<Terrain> kept;
    std::array<TerrainId, 256> ids{};
    for (const Terrain& terrain : terrains) {
        if (kept.size() >= 2 && !used[code(terrain.symbol[0])]) continue;
        ids[code(terrain.symbol[0])] = static_cast<TerrainId>(kept.size());
        kept.push_back(terrain);
    }
    for (std::size_t i = 0; i < aliases.size(); i += 2) {
        ids[code(aliases[i])] = ids[code(aliases[i + 1])];
    }

    std::vector<TerrainId> cells;
    cells.reserve(rows.size() * rows.front().size());
    for (const std::string_view row : rows) {
        for (const char character : row) cells.push_back(ids[code(character)]);
    }
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), std::move(kept),
            std::move(cells)};
}

std::string rowsText(const Grid& grid, std::string_view characters) {
    std::string text;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) text += characters[grid.idAt({x, y})];
        text += '\n';
    }
    return text;
}

void noteSceneLosses(const Scene& scene, std::vector<std::string>& losses) {
    if (scene.settings != Settings{}) losses.emplace_back("the settings are left out");
    if (!scene.title.empty() || !scene.note.empty()) {
        losses.emplace_back("the title and the note are left out");
    }
    if (!scene.profiles.empty() || !scene.routes.empty() || !scene.limits.empty())
        losses.emplace_back("the profiles, the routes and the limits on costs are left out");
    if (!scene.moreGoals.empty()) losses.emplace_back("all goals but the first are left out");
    if (scene.grid.hilly()) losses.emplace_back("the heights are left out");
    if (scene.grid.layout() != Layout::Square)
        losses.emplace_back("the layout is left out, so the hexes will be read as squares");
    if (std::ranges::any_of(scene.grid.terrains(), &Terrain::isOneWay))
        losses.emplace_back("the directions of one-way terrain are left out");
    if (!scene.grid.links().empty()) losses.emplace_back("the links are left out");
    if (!scene.grid.extraCosts().empty()) losses.emplace_back("the extra costs are left out");
    if (!scene.sections.empty()) losses.emplace_back("the units, doors and obstacles are left out");
    if (!scene.unknownKeys.empty()) losses.emplace_back("the unknown keys are left out");
}

}  // namespace astarlab
