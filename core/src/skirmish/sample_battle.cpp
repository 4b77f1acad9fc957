#include "skirmish/sample_battle.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "agents/staging.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// The type that has the profile's name, which is added unless it is a standard one. Nothing if
/// there are too many types, or the name is too long for one.
std::optional<std::size_t> typeOfProfile(Battle& battle, const std::string& profile,
                                         std::size_t squad) {
    constexpr std::size_t longestName = 60;
    auto found = std::ranges::find(battle.types, lowercase(profile), &UnitType::name);
    if (found == battle.types.end()) {
        if (battle.types.size() == maxUnitTypes || profile.size() > longestName)
            return std::nullopt;
        constexpr std::array models = {"melee", "archer", "caster"};
        UnitType type = battle.types[battle.typeNamed(models[squad % models.size()])];
        type.name = profile;
        type.prefers.clear();
        found = battle.types.insert(found, type);
    }
    found->profile = profile;
    return found - battle.types.begin();
}

/// The types of a squad's members, from its middle outwards.
std::vector<std::size_t> membersOfSquad(Battle& battle, const std::string& profile,
                                        std::size_t squad) {
    std::vector<std::size_t> types;
    if (profile.empty()) {
        for (const char* name :
             {"melee", "archer", "healer", "caster", "melee", "archer", "melee", "melee"})
            types.push_back(battle.typeNamed(name));
    } else if (const std::optional<std::size_t> type = typeOfProfile(battle, profile, squad)) {
        types.assign(4, *type);
    }
    return types;
}

}  // namespace

Battle sampleBattle(const Scene& scene) {
    constexpr int stepsApart = 30;
    Battle battle = {standardUnitTypes()};
    Staging staging(scene, stepsApart, Travel::ThereAndBack);
    const std::vector<std::string> profiles = profilesToStage(scene);
    for (std::size_t squad = 0; squad < profiles.size(); ++squad) {
        const std::vector<std::size_t> types = membersOfSquad(battle, profiles[squad], squad);
        const auto group = staging.addGroup(profiles[squad], {types.size(), types.size()});
        if (!group) continue;
        const std::size_t count = std::min(group->places[0].size(), group->places[1].size());
        for (const std::size_t side : {0, 1}) {
            for (std::size_t i = 0; i < count; ++i)
                battle.fighters.push_back(
                    {types[i], side, group->places[side][i], static_cast<int>(squad)});
        }
    }
    if (battle.fighters.empty())
        throw InputError("the map has no room for two sides; erase some of its walls");
    return battle;
}

}  // namespace astarlab
