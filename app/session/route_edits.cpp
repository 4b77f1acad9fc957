#include "session/route_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/file_text.hpp"
#include "scene/places.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "session/battle_edits.hpp"
#include "session/crowd_edits.hpp"
#include "world/footprint.hpp"

namespace astarlab {
namespace {

template <class Named>
std::string freshName(const std::vector<Named>& known, std::string_view stem, std::size_t most) {
    if (known.size() >= most)
        throw InputError(fmt::format("a scene may have at most {}", countText(most, stem)));
    for (std::size_t number = known.size() + 1;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (std::ranges::count(known, name, &Named::name) == 0) return name;
    }
}

template <class Named>
std::string checkedName(const std::vector<Named>& known, std::size_t index, std::string_view text) {
    std::string name(trimmed(text));
    if (name.empty()) throw InputError("it needs a name");
    if (name != known[index].name && std::ranges::count(known, name, &Named::name) > 0)
        throw InputError("another is already named " + inQuotes(name));
    return name;
}

/// Unknown keys go with what holds them. A profile's prices are owners too, with a symbol after its
/// name.
void passOnKeys(Scene& scene, const std::string& owner, const std::optional<std::string>& heir) {
    const auto owned = [&](const UnknownKey& key) {
        return key.owner == owner ||
               (owner.starts_with("profile ") && key.owner.starts_with(owner + " ") &&
                characterCount(key.owner) == characterCount(owner) + 2);
    };
    if (!heir) std::erase_if(scene.unknownKeys, owned);
    for (UnknownKey& key : scene.unknownKeys) {
        if (owned(key)) key.owner.replace(0, owner.size(), *heir);
    }
}

void moveUsers(Scene& scene, const std::string& from, const std::string& to) {
    editBattle(scene, [&](Battle& battle) { moveProfile(battle, from, to); });
    editCrowd(scene, [&](Crowd& crowd) {
        for (UnitPlan& unit : crowd.units) {
            if (unit.profile == from) unit.profile = to;
        }
    });
    for (Route& route : scene.routes) {
        if (route.profile == from) route.profile = to;
    }
}

}  // namespace

std::size_t addRoute(Scene& scene, const std::string& profile, Cell start, Cell goal) {
    scene.routes.push_back({freshName(scene.routes, "route", maxRoutes), profile,
                            clampedTo(scene.grid, start), clampedTo(scene.grid, goal)});
    return scene.routes.size() - 1;
}

Point middleOf(const Scene& scene, const std::string& profile, Cell cell) {
    return centerOf(scene.grid.layout(), cell) +
           offsetToMiddle(scene.grid.layout(), movesFor(scene, profile).size);
}

Cell placingCell(const Scene& scene, const std::string& profile, Cell cell) {
    const int back = (movesFor(scene, profile).size - 1) / 2;
    return clampedTo(scene.grid, movedBy(scene.grid.layout(), cell, {-back, -back}));
}

std::size_t addProfile(Scene& scene, const std::string& model) {
    Profile profile = model.empty() ? Profile{} : profileNamed(scene, model);
    profile.name = freshName(scene.profiles, "profile", maxProfiles);
    // A letter reads better, since sentences put a cost or a unit's number after the name.
    for (char letter = 'Z'; letter >= 'A'; --letter) {
        const std::string name = fmt::format("profile {}", letter);
        if (std::ranges::count(scene.profiles, name, &Profile::name) == 0) profile.name = name;
    }
    scene.profiles.push_back(std::move(profile));
    return scene.profiles.size() - 1;
}

void renameRoute(Scene& scene, std::size_t index, std::string_view name) {
    const std::string old =
        std::exchange(scene.routes[index].name, checkedName(scene.routes, index, name));
    passOnKeys(scene, "route " + old, "route " + scene.routes[index].name);
}

void renameProfile(Scene& scene, std::size_t index, std::string_view name) {
    const std::string old =
        std::exchange(scene.profiles[index].name, checkedName(scene.profiles, index, name));
    moveUsers(scene, old, scene.profiles[index].name);
    passOnKeys(scene, "profile " + old, "profile " + scene.profiles[index].name);
}

void removeRoute(Scene& scene, std::size_t index) {
    passOnKeys(scene, "route " + scene.routes[index].name, std::nullopt);
    scene.routes.erase(scene.routes.begin() + static_cast<std::ptrdiff_t>(index));
}

void removeProfile(Scene& scene, std::size_t index) {
    moveUsers(scene, scene.profiles[index].name, "");
    passOnKeys(scene, "profile " + scene.profiles[index].name, std::nullopt);
    scene.profiles.erase(scene.profiles.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace astarlab
