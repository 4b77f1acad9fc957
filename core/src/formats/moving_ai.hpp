// The maps and scenarios of the Moving AI benchmarks.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/scenario.hpp"
#include "formats/format.hpp"

namespace astarlab {

ReadScene readMovingAiMap(std::string_view text);
WrittenScene writeMovingAiMap(const Scene& scene);

/// Throws InputError if the scenario was made for a map of another size.
std::vector<Query> readMovingAiScenario(std::string_view text, const Grid& grid);

}  // namespace astarlab
