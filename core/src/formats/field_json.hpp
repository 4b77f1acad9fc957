// Reads and writes the numbers and choices that a table describes.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/scene_sections.hpp"
#include "scene/number_field.hpp"
#include "scene/setting_rows.hpp"
#include "world/layout.hpp"

namespace astarlab {

/// Also adds their keys to `known`.
template <class Owner>
void readFields(const JsonValue& object, std::span<const NumberField<Owner>> fields, Owner& owner,
                std::vector<std::string_view>& known) {
    for (const NumberField<Owner>& field : fields) {
        known.push_back(field.key);
        const std::optional<JsonValue> value = object.find(field.key);
        if (!value) continue;
        const double number = value->number();
        checkAt(*value, [&] { field.set(owner, number); });
    }
}

/// Only those that differ from `usual`.
template <class Owner>
void addFields(std::span<const NumberField<Owner>> fields, const Owner& owner, JsonParts& object,
               const Owner& usual = {}) {
    for (const NumberField<Owner>& field : fields) {
        if (owner.*field.member != usual.*field.member)
            object.add(field.key, fmt::format("{}", owner.*field.member + 0.0));
    }
}

template <class Enum>
void readChoice(const JsonValue& object, std::string_view key, std::span<const Choice> choices,
                Enum& chosen) {
    if (const auto value = object.find(key))
        chosen = static_cast<Enum>(checkAt(*value, [&] {
            return indexOfChoice({choices.begin(), choices.end()}, value->asText());
        }));
}

template <class Enum>
std::string choiceJson(std::span<const Choice> choices, Enum chosen) {
    return jsonString(choices[static_cast<std::size_t>(chosen)].value);
}

/// A list that may be absent, but not longer than `most`.
inline std::vector<JsonValue> itemsUpTo(const JsonValue& object, std::string_view key,
                                        std::size_t most) {
    const std::optional<JsonValue> list = object.find(key);
    std::vector<JsonValue> items = list ? list->items() : std::vector<JsonValue>();
    if (items.size() > most)
        list->fail(fmt::format("there are {}, and the limit is {}; remove some",
                               countText(items.size()), countText(most)));
    return items;
}

inline Point readPoint(const JsonValue& value) {
    const std::vector<JsonValue> items = value.isList() ? value.items() : std::vector<JsonValue>();
    if (items.size() != 2) value.fail("this is not a point; write it as [x, y]");
    const Point point = {items[0].number(), items[1].number()};
    checkAt(value, [&] {
        checkRange("the larger coordinate", std::max(std::abs(point.x), std::abs(point.y)), 0, 1e9);
    });
    return point;
}

inline Point readPointOn(const JsonValue& value, const Grid& grid) {
    const Point point = readPoint(value);
    if (isHex(grid.layout()) && !grid.contains(cellAt(grid.layout(), point)))
        value.fail(pointText(point) + " is on no hex of the map; neighbouring centres are 1 apart");
    if (!grid.contains(cellAt(grid.layout(), point)))
        value.fail(
            fmt::format("{} is off the map; x runs from 0 to below {} and y from 0 to below {}",
                        pointText(point), grid.width(), grid.height()));
    return point;
}

inline std::string exactPoint(Point point) {
    return fmt::format("[{}, {}]", point.x + 0.0, point.y + 0.0);  // never -0
}

}  // namespace astarlab
