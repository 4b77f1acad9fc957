#include "scene/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/text.hpp"

namespace astarlab {

std::string resolutionText(Resolution resolution) {
    return resolution.units == 1 ? std::to_string(resolution.cells)
                                 : fmt::format("1/{}", resolution.units);
}

Resolution parseResolution(std::string_view text) {
    const std::size_t slash = text.find('/');
    const double over = parseNumber(text.substr(0, slash)).value_or(0);
    const double under =
        slash == std::string_view::npos ? 1 : parseNumber(text.substr(slash + 1)).value_or(0);
    const bool finer = over >= under;
    const double times =
        std::min(over, under) > 0 ? std::max(over, under) / std::min(over, under) : 0;
    if (times == 0 || std::abs(times - std::round(times)) > 1e-3 ||
        times > (finer ? Resolution::mostCells : Resolution::mostUnits)) {
        throw InputError(
            fmt::format("{} is not a resolution; give the cells for each tile or pixel, from 1 to "
                        "{} or from 1/2 to 1/{}",
                        inQuotes(text), Resolution::mostCells, Resolution::mostUnits));
    }
    const auto whole = static_cast<int>(std::lround(times));
    return finer ? Resolution{whole, 1} : Resolution{1, whole};
}

ImportedCells::ImportedCells(const Grid& grid)
    : width(grid.width()), height(grid.height()), cells(grid.cells()) {
    for (const Terrain& terrain : grid.terrains()) symbols.push_back(terrain.symbol);
    for (const CellLink& link : grid.links()) links.emplace_back(link.from, link.to);
}

bool ImportedCells::isPainted(const Grid& now, Cell cell) const {
    return symbolAt(cell) != now.terrainAt(cell).symbol;
}

std::string_view ImportedCells::symbolAt(Cell cell) const {
    if (cell.x >= width || cell.y >= height) return {};
    const TerrainId was = cells[static_cast<std::size_t>(cell.y) * width + cell.x];
    return was == painted ? std::string_view() : symbols[was];
}

void Source::replaceSymbol(const std::string& removed, const std::string& replacement) {
    for (auto& [key, symbol] : assigned) {
        if (symbol == removed) symbol = replacement;
    }
    for (auto& [name, terrain] : guessed) {
        if (terrain.symbol == removed) terrain = {replacement};
    }
    if (!imported) return;
    auto cells = std::make_shared<ImportedCells>(*imported);
    std::ranges::replace(cells->symbols, removed, replacement);
    imported = std::move(cells);
}

bool Source::fitsVersionOne() const {
    const auto isEnd = [](const auto& entry) {
        return entry.second == asStart || entry.second == asGoal;
    };
    const auto isOneWay = [](const auto& entry) { return !entry.second.directions.empty(); };
    return options.readsSameLevel({}) && std::ranges::none_of(assigned, isEnd) &&
           std::ranges::none_of(guessed, isOneWay) && (!imported || imported->links.empty());
}

}  // namespace astarlab
