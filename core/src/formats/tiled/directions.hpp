// The properties of a Tiled map that make terrain one-way.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/tiled/properties.hpp"

namespace astarlab {

/// In lower case and without separators, so that one_way, oneWay and "One way" are one key.
std::string propertyKey(std::string_view name);
std::optional<bool> truthOf(std::string_view value);

/// Whether a property seems to say in which direction something can be crossed.
bool isAboutDirection(const TiledNode& property);

/// Applies such a property of `owner`. Throws InputError, with the remedy, if it is not understood.
void applyDirection(const TiledNode& owner, std::string_view name, std::string_view value,
                    GroundProperties& ground);

}  // namespace astarlab
