// What a scene file says of moves: the layout of the cells, one-way terrain and links.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/field_json.hpp"
#include "formats/scene_sections.hpp"
#include "scene/move_names.hpp"
#include "scene/text.hpp"
#include "world/directions.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

std::string ownerOf(const CellLink& link) {
    return fmt::format("link {} {}", cellText(link.from), cellText(link.to));
}

}  // namespace

DirectionSet readDirections(const JsonValue& value) {
    const std::string text = value.asText();
    return checkAt(value, [&] { return parseDirections(text); });
}

std::string directionsJson(DirectionSet directions) {
    JsonParts list;
    for (const Direction direction : directionsOf(Layout::Square)) {
        if (directions.has(direction)) list.add(jsonString(nameOf(direction)));
    }
    return list.list();
}

void readLinks(const JsonValue& root, ReadScene& read) {
    Grid& grid = read.scene.grid;
    std::vector<CellLink> links;
    for (const JsonValue& item : itemsUpTo(root, "links", maxLinks)) {
        CellLink link = {readCell(item.require("from", "give it as [x, y]"), grid),
                         readCell(item.require("to", "give it as [x, y]"), grid)};
        if (const auto cost = item.find("cost")) link.cost = cost->number();
        if (const auto oneWay = item.find("one_way")) link.oneWay = oneWay->boolean();
        checkAt(item, [&] { grid.setLinks({link}); });
        keepUnknownKeys(item, {"from", "to", "cost", "one_way"}, ownerOf(link), read);
        links.push_back(link);
    }
    grid.setLinks(std::move(links));
}

std::string linksJson(const Scene& scene) {
    JsonParts list;
    for (const CellLink& link : scene.grid.links()) {
        JsonParts object;
        object.add("from", jsonCell(link.from));
        object.add("to", jsonCell(link.to));
        object.add("cost", jsonNumber(link.cost));
        if (link.oneWay) object.add("one_way", "true");
        addUnknownKeys(scene, ownerOf(link), object);
        list.add(object.object());
    }
    return list.tallList();
}

bool fitsVersionOne(const Grid& grid) {
    return grid.layout() == Layout::Square && grid.links().empty() && grid.extraCosts().empty() &&
           std::ranges::none_of(grid.terrains(), &Terrain::isOneWay);
}

}  // namespace astarlab
