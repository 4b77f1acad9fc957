// Every setting, once. Scene keys, flags and the window's controls are all made from this table.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace astarlab {

struct Choice {
    std::string_view value;  ///< as in a file or a flag
    std::string_view label;
    std::string_view help;
    Capability needs = nullptr;
    int since = 1;  ///< the version of the scene file that it needs
};

enum class SettingKind : std::uint8_t {
    Choice,  ///< one of `choices`
    Text,    ///< `choices` are the usual values, and others may be typed
    List,    ///< any of `choices` with commas between them, or "none"
    Number,
    Switch,
};

/// The objects of a scene file that hold settings.
inline constexpr std::string_view searchSection = "search";
inline constexpr std::string_view meshSection = "navmesh";

struct NumberRange {
    double least = 0;
    double most = 0;
    double slider = 5;  ///< where a slider ends; more can be typed
    double notch = 0.1;
};

struct SettingInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    SettingKind kind = SettingKind::Choice;
    std::vector<Choice> choices;
    std::function<std::string(const Settings&)> get;
    /// Throws InputError, and then changes nothing.
    std::function<void(Settings&, std::string_view)> set;
    NumberRange range;
    std::string_view section = searchSection;
    Capability needs = nullptr;  ///< the setting has no effect on a space without it
    int since = 1;  ///< the version of the scene file that any value but the default needs
    /// Whether it is worth offering on this grid. Null if it always is.
    bool (*suits)(const Grid&) = nullptr;
};

std::span<const SettingInfo> settingsTable();
/// Null if there is no such key.
const SettingInfo* findSetting(std::string_view key);

/// With the default for each setting that has no effect on such a space.
Settings applicableSettings(Settings settings, const Capabilities& capabilities);

/// The label of a setting's present value, or the value itself if it has none.
std::string valueLabel(std::string_view key, const Settings& settings);

/// What a course calls Dijkstra's algorithm.
inline constexpr std::string_view uniformCostLabel = "Uniform-cost";
/// It is the course's name on any map but a grid.
std::string algorithmLabel(const Settings& settings, const Capabilities& capabilities);

}  // namespace astarlab
