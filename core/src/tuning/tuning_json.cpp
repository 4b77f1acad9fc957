#include "tuning/tuning_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/field_json.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

std::string symbolNamed(const JsonValue& place, const Grid& grid, std::string_view name) {
    if (std::ranges::count(grid.terrains(), name, &Terrain::name) > 1)
        place.fail(fmt::format("two terrains are named {}; rename one, or give its symbol here",
                               inQuotes(name)));
    return grid.terrains()[checkAt(place, [&] { return terrainNamed(grid, name); })].symbol;
}

/// Its name, unless that would not tell it from another.
std::string referenceTo(const Grid& grid, const std::string& symbol) {
    const std::string& name = grid.terrains()[terrainWithSymbol(grid, symbol).value()].name;
    return std::ranges::count(grid.terrains(), name, &Terrain::name) == 1 ? name : symbol;
}

template <class Named>
void checkName(const JsonValue& object, const std::string& name,
               const std::vector<Named>& earlier) {
    if (trimmed(name).empty()) object.fail("the name is empty; give it one");
    if (std::ranges::count(earlier, name, &Named::name) > 0)
        object.fail(fmt::format("two have the name {}; change one", inQuotes(name)));
}

Profile readProfile(const JsonValue& object, ReadScene& read) {
    Profile profile = {object.require("name", "give the profile one").asText()};
    checkName(object, profile.name, read.scene.profiles);
    if (const auto radius = object.find("radius")) {
        profile.radius = radius->number();
        checkAt(*radius, [&] { checkRange("the radius", *profile.radius, 0, maxRadius); });
    }
    if (const auto size = object.find("size")) {
        profile.size = size->integer();
        checkAt(*size, [&] { checkRange("the size", *profile.size, 1, maxUnitSize); });
    }
    keepUnknownKeys(object, {"name", "radius", "size", "terrains"}, "profile " + profile.name,
                    read);
    const auto terrains = object.find("terrains");
    if (!terrains) return profile;
    for (const auto& [name, price] : terrains->members()) {
        const std::string symbol = symbolNamed(price, read.scene.grid, name);
        OwnPrice& own = profile.terrains[symbol];
        if (const auto cost = price.find("cost")) own.cost = cost->number();
        if (const auto penalty = price.find("penalty")) own.penalty = penalty->number();
        if (const auto blocked = price.find("blocked")) own.blocked = blocked->boolean();
        const Terrain priced = {
            .name = name, .cost = own.cost.value_or(1), .penalty = own.penalty.value_or(0)};
        checkAt(price, [&] { checkTerrain(priced); });
        keepUnknownKeys(price, {"cost", "penalty", "blocked"},
                        fmt::format("profile {} {}", profile.name, symbol), read);
    }
    return profile;
}

Route readRoute(const JsonValue& object, ReadScene& read) {
    const Scene& scene = read.scene;
    const auto endOf = [&](std::string_view key, const std::optional<Cell>& ofScene) {
        return ofScene && !object.find(key)
                   ? *ofScene
                   : readCell(object.require(key, "give it as [x, y]"), scene.grid);
    };
    const auto name = object.find("name");
    Route route = {.name = name ? name->asText() : fmt::format("route {}", scene.routes.size() + 1),
                   .start = endOf("start", scene.start),
                   .goal = endOf("goal", scene.goal)};
    checkName(object, route.name, scene.routes);
    if (const auto profile = object.find("profile"))
        route.profile =
            checkAt(*profile, [&] { return profileNamed(scene, profile->asText()).name; });
    for (const JsonValue& cell : itemsUpTo(object, "through", maxWaypoints))
        route.through.push_back(readCell(cell, scene.grid));
    for (const JsonValue& terrain : itemsUpTo(object, "avoid", maxTerrains))
        route.avoid.push_back(symbolNamed(terrain, scene.grid, terrain.asText()));
    if (const auto tolerance = object.find("tolerance")) {
        const double cells = tolerance->number();
        checkAt(*tolerance, [&] { checkRange("the tolerance", cells, 0, maxMapSide); });
        route.tolerance = static_cast<int>(cells);
    }
    if (const auto corridor = object.find("corridor")) route.corridor = corridor->boolean();
    keepUnknownKeys(
        object, {"name", "profile", "start", "goal", "through", "tolerance", "corridor", "avoid"},
        "route " + route.name, read);
    return route;
}

std::string profileJson(const Scene& scene, const Profile& profile) {
    JsonParts object;
    object.add("name", jsonString(profile.name));
    if (profile.radius) object.add("radius", fmt::format("{}", *profile.radius));
    if (profile.size) object.add("size", std::to_string(*profile.size));
    JsonParts terrains;
    for (const auto& [symbol, own] : profile.terrains) {
        JsonParts price;
        if (own.cost) price.add("cost", jsonNumber(*own.cost));
        if (own.penalty) price.add("penalty", jsonNumber(*own.penalty));
        if (own.blocked) price.add("blocked", *own.blocked ? "true" : "false");
        addUnknownKeys(scene, fmt::format("profile {} {}", profile.name, symbol), price);
        terrains.add(referenceTo(scene.grid, symbol), price.object());
    }
    if (!terrains.empty()) object.add("terrains", terrains.object());
    addUnknownKeys(scene, "profile " + profile.name, object);
    return object.object();
}

std::string routeJson(const Scene& scene, const Route& route) {
    JsonParts object;
    object.add("name", jsonString(route.name));
    if (!route.profile.empty()) object.add("profile", jsonString(route.profile));
    object.add("start", jsonCell(route.start));
    object.add("goal", jsonCell(route.goal));
    JsonParts through;
    for (const Cell cell : route.through) through.add(jsonCell(cell));
    if (!through.empty()) object.add("through", through.list());
    if (route.tolerance > 0) object.add("tolerance", std::to_string(route.tolerance));
    if (route.corridor) object.add("corridor", "true");
    JsonParts avoid;
    for (const std::string& symbol : route.avoid)
        avoid.add(jsonString(referenceTo(scene.grid, symbol)));
    if (!avoid.empty()) object.add("avoid", avoid.list());
    addUnknownKeys(scene, "route " + route.name, object);
    return object.object();
}

void readTuning(const JsonValue& root, ReadScene& read) {
    for (const JsonValue& item : itemsUpTo(root, "profiles", maxProfiles))
        read.scene.profiles.push_back(readProfile(item, read));
    for (const JsonValue& item : itemsUpTo(root, "routes", maxRoutes))
        read.scene.routes.push_back(readRoute(item, read));
}

void addTuning(const Scene& scene, JsonParts& root) {
    JsonParts profiles;
    for (const Profile& profile : scene.profiles) profiles.add(profileJson(scene, profile));
    if (!profiles.empty()) root.add("profiles", profiles.tallList());
    JsonParts routes;
    for (const Route& route : scene.routes) routes.add(routeJson(scene, route));
    if (!routes.empty()) root.add("routes", routes.tallList());
}

}  // namespace

SceneSection tuningSection() {
    return {{"profiles", "routes"}, readTuning, addTuning};
}

}  // namespace astarlab
