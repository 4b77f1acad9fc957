// Makes rows for the table of settings. Each `field` points into const and into mutable settings.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {

/// Throws InputError.
std::size_t indexOfChoice(const std::vector<Choice>& choices, std::string_view text);

/// The choices are in the order of the enum's values.
template <class Field>
SettingInfo enumSetting(SettingInfo info, Field field) {
    info.get = [field, choices = info.choices](const Settings& settings) {
        return std::string(choices[static_cast<std::size_t>(*field(settings))].value);
    };
    info.set = [field, choices = info.choices](Settings& settings, std::string_view text) {
        auto* value = field(settings);
        *value = static_cast<std::remove_pointer_t<decltype(value)>>(indexOfChoice(choices, text));
    };
    return info;
}

template <class Field>
SettingInfo numberSetting(SettingInfo info, NumberRange range, Field field) {
    info.kind = SettingKind::Number;
    info.range = range;
    info.get = [field](const Settings& settings) { return fmt::format("{}", *field(settings)); };
    info.set = [field, range, key = info.key](Settings& settings, std::string_view text) {
        const auto value = parseNumber(text);
        if (!value) throw InputError(inQuotes(text) + " is not a number; write one such as 1.5");
        checkRange(fmt::format("the {}", key), *value, range.least, range.most);
        *field(settings) = *value;
    };
    return info;
}

std::vector<SettingInfo> unitSettingRows();
std::vector<SettingInfo> meshSettingRows();

}  // namespace astarlab
