// The names and the ranges of what a skirmish is made of.

#include <array>
#include <span>

#include "skirmish/battle.hpp"

namespace astarlab {

std::span<const Choice> weaponChoices() {
    static constexpr std::array<Choice, 4> choices = {
        {{"melee", "Melee", "A blow, which cannot reach a flyer."},
         {"arrow", "Arrow", "An arc under gravity, which hits whoever is where it lands."},
         {"heal", "Heal", "Mends the most wounded friend in view."},
         {"spell", "Spell", "Marks an area, which bursts a moment later."}}};
    return choices;
}

std::span<const NumberField<UnitType>> unitTypeFields() {
    static constexpr std::array<NumberField<UnitType>, 10> fields = {
        {{"speed", "Speed", "Cells a second", &UnitType::speed, {0.1, 30, 8}},
         {"health",
          "Health",
          "A change keeps each unit's share of it",
          &UnitType::health,
          {1, 1e6, 1000, 10}},
         {"damage",
          "Damage",
          "Of a hit or a healing, give or take a fifth. At 0 it never fights",
          &UnitType::damage,
          {0, 1e6, 60, 1}},
         {"range",
          "Range",
          "Cells between its edge and its target's",
          &UnitType::range,
          {0.2, 40, 12}},
         {"rate", "Rate", "Attacks a second", &UnitType::rate, {0.01, 20, 3, 0.05}},
         {"wind_up",
          "Wind-up",
          "Seconds from the start of an attack to its blow",
          &UnitType::windUp,
          {0, 10, 1.5, 0.05}},
         {"view",
          "View",
          "How far it sees, in cells. Walls block sight",
          &UnitType::view,
          {1, 40, 20, 0.5}},
         {"angle",
          "View angle",
          "The width of its cone of sight, in degrees",
          &UnitType::angle,
          {10, 360, 360, 10}},
         {"memory",
          "Memory",
          "Seconds for which it keeps an enemy in mind that it cannot see",
          &UnitType::memory,
          {0, 600, 15, 0.5}},
         {"splash",
          "Splash",
          "The radius of a spell or a fireball, in cells",
          &UnitType::splash,
          {0.2, 10, 4}}}};
    return fields;
}

std::span<const NumberField<Army>> armyFields() {
    static constexpr std::array<NumberField<Army>, 7> fields = {
        {{"threat",
          "Threat",
          "The weight of the harm that a target has lately done",
          &Army::threat,
          {0, 100, 1, 0.05}},
         {"distance",
          "Distance",
          "The weight of nearness, by the cost of the path",
          &Army::distance,
          {0, 100, 1, 0.05}},
         {"low_health",
          "Low health",
          "The weight of the share of its health that a target has lost",
          &Army::lowHealth,
          {0, 100, 1, 0.05}},
         {"type_match",
          "Type match",
          "The weight of being the type that the attacker prefers",
          &Army::typeMatch,
          {0, 100, 1, 0.05}},
         {"healing_threat",
          "Healing ×",
          "How much more a point of healing threatens than a point of damage",
          &Army::healingThreat,
          {0, 100, 4}},
         {"threat_half_life",
          "Half-life",
          "Seconds in which a threat fades by half",
          &Army::threatHalfLife,
          {0.1, 1e6, 15, 0.5}},
         {"caution",
          "Caution",
          "The penalty that a cell gets for each 10 damage a second that can reach it",
          &Army::caution,
          {0, 100, 5}}}};
    return fields;
}

std::span<const ArmySwitch> armySwitches() {
    static constexpr std::array<ArmySwitch, 5> switches = {
        {{"advances", "Advance", "March on the enemy. Otherwise wait until one is seen",
          &Army::advances},
         {"pursues", "Pursue", "Go after a target. Otherwise attack only what is in range",
          &Army::pursues},
         {"leads", "Lead shots", "Aim arrows and spells ahead of a moving target", &Army::leads},
         {"spreads", "Spread out", "Each takes a place of its own round the target",
          &Army::spreads},
         {"scatters", "Scatter", "Run out of a marked area", &Army::scatters}}};
    return switches;
}

}  // namespace astarlab
