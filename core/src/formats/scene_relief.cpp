// The third dimension in a scene file: a grid's heights, or a model in the grid's place. Extra
// costs are written as heights are.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/file_text.hpp"
#include "formats/obj.hpp"
#include "formats/scene_sections.hpp"
#include "navmesh/winding.hpp"
#include "scene/level_model.hpp"
#include "scene/text.hpp"
#include "world/relief.hpp"

namespace astarlab {
namespace {

Point3 readSpot(const JsonValue& value) {
    const std::vector<JsonValue> items = value.isList() ? value.items() : std::vector<JsonValue>();
    if (items.size() != 3) value.fail("this is not a place on a model; write it as [x, y, z]");
    const Point3 spot = {items[0].number(), items[1].number(), items[2].number()};
    checkAt(value, [&] { checkPlace("this place", spot); });
    return spot;
}

std::string exactSpot(Point3 spot) {
    return fmt::format("[{}, {}, {}]", spot.x + 0.0, spot.y + 0.0, spot.z + 0.0);  // never -0
}

static_assert(maxExtraCost == maxHeight && extraCostsPerStep == heightsPerCell);

/// For each number up to the highest. Making each once is far quicker on a large map.
std::vector<std::string> numberTexts(const std::vector<std::uint16_t>& numbers) {
    std::vector<std::string> texts(numbers.empty() ? 0 : std::ranges::max(numbers) + 1);
    for (const std::uint16_t number : numbers) {
        if (texts[number].empty()) texts[number] = numberText(number / heightsPerCell, 2);
    }
    return texts;
}

std::size_t bytesOf(const std::vector<std::uint16_t>& numbers) {
    const std::vector<std::string> texts = numberTexts(numbers);
    std::size_t bytes = 0;
    for (const std::uint16_t number : numbers) bytes += texts[number].size() + 1;
    return bytes;
}

}  // namespace

std::vector<std::uint16_t> readCellNumbers(const JsonValue& list, const Grid& grid,
                                           std::string_view noun) {
    const std::vector<JsonValue> rows = list.items();
    if (std::ssize(rows) != grid.height())
        list.fail(fmt::format("there are {} and the map has {}; make them the same",
                              countText(rows.size(), "row"), grid.height()));
    std::vector<std::uint16_t> numbers;
    for (const JsonValue& row : rows) {
        const std::string text = row.asText();
        const std::vector<std::string_view> words = splitWords(text, row.isList() ? "," : " \t");
        if (std::ssize(words) != grid.width())
            row.fail(fmt::format("this row has {} and the map is {} wide; make them the same",
                                 countText(words.size(), noun), grid.width()));
        for (const std::string_view word : words) {
            const double number = parseNumber(word).value_or(-1);
            if (number < 0 || number > maxHeight)
                row.fail(fmt::format("{} is not a {}; give a number from 0 to {}", inQuotes(word),
                                     noun, maxHeight));
            numbers.push_back(toHeight(number));
        }
    }
    return numbers;
}

void checkHeightsFit(const Grid& grid) {
    const std::size_t bytes =
        grid.cells().size() + bytesOf(grid.heights()) + bytesOf(grid.extraCosts());
    if (bytes <= maxFileBytes || bytes == grid.cells().size()) return;
    const bool hills = grid.hilly();
    throw InputError(fmt::format(
        "with its {}, this map of {} × {} cells would take {} MB, and a scene of over {} MB "
        "cannot be opened again; use a map of at most 5,700 × 5,700, or save it without {} and "
        "give them each time with {} IMAGE",
        hills ? "heights" : "extra costs", grid.width(), grid.height(), (bytes >> 20) + 1,
        maxFileBytes >> 20, hills ? "hills" : "them", hills ? "--heights" : "--extra-costs"));
}

std::string cellNumbersJson(const Grid& grid, const std::vector<std::uint16_t>& numbers) {
    const std::vector<std::string> texts = numberTexts(numbers);
    JsonParts list;
    for (int y = 0; y < grid.height(); ++y) {
        std::string row;
        for (int x = 0; x < grid.width(); ++x)
            row.append(x == 0 ? "" : " ").append(texts[numbers[grid.indexOf({x, y})]]);
        list.add(jsonString(row));
    }
    return list.tallList();
}

void readModel(const JsonValue& root, const JsonValue& list, ReadScene& read) {
    if (const auto rows = root.find("rows"))
        rows->fail("a scene is a model or a grid, and not both; remove one");
    std::string text;
    for (const JsonValue& line : list.items()) text.append(line.string()).append("\n");
    LevelModel model = {checkAt(list, [&] { return readObjFaces(text); })};
    if (const auto start = root.find("start")) model.start = readSpot(*start);
    if (const auto goal = root.find("goal")) model.goal = readSpot(*goal);
    read.scene.model = std::move(model);
}

void addModel(const LevelModel& model, JsonParts& root) {
    JsonParts lines;
    for (const std::string& line : objLines(*model.triangles)) lines.add(jsonString(line));
    root.add("model", lines.tallList());
    if (model.start) root.add("start", exactSpot(*model.start));
    if (model.goal) root.add("goal", exactSpot(*model.goal));
}

}  // namespace astarlab
