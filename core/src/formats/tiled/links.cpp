#include "formats/tiled/links.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/tiled/directions.hpp"
#include "formats/tiled/guesses.hpp"
#include "scene/text.hpp"

namespace astarlab {

bool TiledLinks::take(const TiledNode& object, const TiledNode& layer, const Outline& outline) {
    const std::string id(object.text("id"));
    const std::string name(object.text("name"));
    places_.emplace("id " + id, outline.middle());
    if (!name.empty()) places_.emplace("name " + name, outline.middle());

    const bool named = namesLink(name) || namesLink(object.className()) ||
                       namesLink(layer.text("name")) || namesLink(layer.className());
    Found found = {name.empty() ? "object " + id : "the object " + inQuotes(name),
                   {outline.middle()}};
    for (const TiledNode* property : object.all("property")) {
        const std::string key = propertyKey(property->text("name"));
        const std::string value(property->text("value"));
        const std::string_view type = property->text("type");
        const bool leads = namesLink(property->text("name")) ||
                           (named && (key == "to" || key == "target" || key == "dest"));
        // A reference may just as well join a switch to its door.
        if (type == "object" && value != "0") {
            if (named || leads) found.target = "id " + value;
            hasOtherReferences_ = hasOtherReferences_ || !(named || leads);
        } else if (leads && !value.empty() && (type.empty() || type == "string")) {
            found.target = "name " + value;
        }
    }
    if (found.target.empty()) {
        if (!named || object.text("polyline").empty()) return false;
        found.link = {.from = outline.points.front(), .to = outline.points.back(), .oneWay = false};
    }
    readCostAndDirection(object, found);
    found_.push_back(std::move(found));
    return true;
}

void TiledLinks::readCostAndDirection(const TiledNode& object, Found& found) {
    for (const TiledNode* property : object.all("property")) {
        const std::string key = propertyKey(property->text("name"));
        const std::string_view value = property->text("value");
        const double cost = parseNumber(value).value_or(-1);
        const std::optional<bool> truth = truthOf(value);
        const bool twoWay = key == "twoway" || key == "bidirectional";
        if (key == "cost" && cost >= 0 && cost <= maxLinkCost) {
            found.link.cost = cost;
        } else if ((key == "oneway" || twoWay) && truth) {
            found.link.oneWay = *truth != twoWay;
        } else if (key == "cost" || key == "oneway" || twoWay || key == "direction") {
            files_.warn(fmt::format(
                "the property {} of {} is {}, so it is left out; a link takes a cost from 0 to {}, "
                "and one_way as true or false",
                property->text("name"), found.owner, inQuotes(value), numberText(maxLinkCost)));
        }
    }
}

void TiledLinks::addTo(Level& level) {
    const auto cellOf = [&](Point point) { return level.cellUnder(point, {}); };
    const auto isOnMap = [&](Point point) {
        const Cell cell = cellOf(point);
        return cell.x >= 0 && cell.y >= 0 && cell.x < level.width && cell.y < level.height;
    };
    for (Found& found : found_) {
        LevelLink& link = found.link;
        if (!found.target.empty() && places_.count(found.target) != 1) {
            files_.warn(fmt::format(
                "{} leads to {}, which is not one object on this map, so it is not a link",
                found.owner, inQuotes(found.target.substr(found.target.find(' ') + 1))));
            continue;
        }
        if (!found.target.empty()) link.to = places_.find(found.target)->second;
        if (!isOnMap(link.from) || !isOnMap(link.to) || cellOf(link.from) == cellOf(link.to)) {
            files_.warn(
                fmt::format("{} does not join two different tiles of the map, so it is not a link",
                            found.owner));
            continue;
        }
        level.addLink(link);
    }
    if (hasOtherReferences_)
        level.notes.emplace_back(
            "some objects refer to others, which makes a link only if the object, its layer or the "
            "property has a word such as teleport, ladder or link in its name");
}

}  // namespace astarlab
