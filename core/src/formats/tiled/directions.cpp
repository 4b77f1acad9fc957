#include "formats/tiled/directions.hpp"

#include <algorithm>
#include <initializer_list>

#include "formats/tiled/guesses.hpp"
#include "scene/move_names.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

bool hasAnyWord(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return hasWord(name, word); });
}

bool namesOneWay(std::string_view name) {
    return hasAnyWord(name, {"ledge", "ledges", "conveyor", "conveyors", "belt", "flow"}) ||
           propertyKey(name).find("oneway") != std::string::npos;
}

/// Whether one of the owner's properties passes the test, which is given its name and value.
template <class Test>
bool anyProperty(const TiledNode& owner, const Test& test) {
    return std::ranges::any_of(owner.all("property"), [&](const TiledNode* property) {
        return test(property->text("name"), property->text("value"));
    });
}

/// On an object, `direction` is usually where a character faces.
bool directionMeansFacing(const TiledNode& owner) {
    return owner.tag == "object" && !namesOneWay(owner.text("name")) &&
           !namesOneWay(owner.className()) &&
           !anyProperty(owner, [](std::string_view name, std::string_view value) {
               return namesOneWay(name) && truthOf(value) == true;
           });
}

/// Every direction but those against the flow, so that a conveyor can turn a corner.
DirectionSet notAgainst(DirectionSet flow) {
    DirectionSet allowed = DirectionSet::none();
    for (const Direction along : directionsOf(Layout::Square)) {
        for (const Direction step : directionsOf(Layout::Square)) {
            if (flow.has(along) &&
                dot(headingOf(Layout::Square, along), headingOf(Layout::Square, step)) > -0.1)
                allowed.set(step, true);
        }
    }
    return allowed;
}

}  // namespace

std::string propertyKey(std::string_view name) {
    std::string key = lowercase(name);
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return key;
}

std::optional<bool> truthOf(std::string_view value) {
    const std::string word = lowercase(value);
    if (word == "true" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "no" || word == "0") return false;
    return std::nullopt;
}

bool isAboutDirection(const TiledNode& property) {
    const std::string_view name = property.text("name");
    const std::string_view value = property.text("value");
    const bool isOff = lowercase(value) == "false" || lowercase(value) == "none";
    if (value.empty() || isOff) return false;
    const std::string key = propertyKey(name);
    const bool namesSide = hasAnyWord(
        name, {"north", "south", "east", "west", "up", "down", "left", "right", "top", "bottom"});
    const bool namesPassing =
        hasAnyWord(name, {"enter", "leave", "exit", "pass", "passable", "jump", "slide", "push",
                          "block", "move", "walk"}) ||
        namesWalls(name);
    return key == "enter" || key == "leave" || namesOneWay(name) ||
           hasAnyWord(name, {"direction", "directions", "dir"}) ||
           (namesPassing && (namesSide || directionNamed(value)));
}

void applyDirection(const TiledNode& owner, std::string_view name, std::string_view value,
                    GroundProperties& ground) {
    const std::string key = propertyKey(name);
    const bool plain = key == "direction" || key == "dir";
    if (!plain && key != "enter" && key != "leave" && !namesOneWay(name))
        throw InputError("for one-way terrain, name it enter, leave or one_way");
    if (plain && directionMeansFacing(owner))
        throw InputError("if the object is one-way terrain, name the property one_way");
    if (namesOneWay(name) && truthOf(value) == true &&
        anyProperty(owner, [](std::string_view other, std::string_view /*value*/) {
            return std::ranges::count(std::initializer_list<std::string_view>{"direction", "dir",
                                                                              "enter", "leave"},
                                      propertyKey(other)) > 0;
        }))
        return;  // the other property gives the direction
    DirectionSet directions;
    try {
        directions = parseDirections(value);
    } catch (const InputError&) {
        throw InputError("write directions of travel, such as S, south or down");
    }
    if (key == "leave") {
        ground.leave = directions;
    } else if (key == "enter" || hasWord(name, "ledge")) {
        ground.enter = directions;
    } else {
        ground.enter = notAgainst(directions);
        ground.leave = directions;
    }
}

}  // namespace astarlab
