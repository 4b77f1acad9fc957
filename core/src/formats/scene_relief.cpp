// The third dimension in a scene file: a grid's heights, or a model in the grid's place.
#include <fmt/format.h>

#include <utility>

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

}  // namespace

void readHeights(const JsonValue& list, Grid& grid) {
    const std::vector<JsonValue> rows = list.items();
    if (std::ssize(rows) != grid.height())
        list.fail(fmt::format("there are {} and the map has {}; make them the same",
                              countText(rows.size(), "row"), grid.height()));
    std::vector<Height> heights;
    for (const JsonValue& row : rows) {
        const std::string text = row.asText();
        const std::vector<std::string_view> words = splitWords(text, row.isList() ? "," : " \t");
        if (std::ssize(words) != grid.width())
            row.fail(fmt::format("this row has {} and the map is {} wide; make them the same",
                                 countText(words.size(), "height"), grid.width()));
        for (const std::string_view word : words) {
            const double height = parseNumber(word).value_or(-1);
            if (height < 0 || height > maxHeight)
                row.fail(fmt::format("{} is not a height; give a number from 0 to {}",
                                     inQuotes(word), maxHeight));
            heights.push_back(toHeight(height));
        }
    }
    grid.setHeights(std::move(heights));
}

std::string heightsJson(const Grid& grid) {
    JsonParts list;
    for (int y = 0; y < grid.height(); ++y) {
        std::string row;
        for (int x = 0; x < grid.width(); ++x)
            row += (x == 0 ? "" : " ") + numberText(grid.heightAt({x, y}), 2);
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
