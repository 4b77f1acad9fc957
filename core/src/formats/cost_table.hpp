// A map as a table of costs: CSV, TSV, or an array copied from source code.
#pragma once

#include <string_view>

#include "formats/format.hpp"

namespace astarlab {

/// A field is the unit, and each value a piece. The options may say that the values are tile
/// numbers.
ReadLevel readCostTable(std::string_view text, const ReadOptions& options);
WrittenScene writeCostTable(const Scene& scene, char separator);

}  // namespace astarlab
