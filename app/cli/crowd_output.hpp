// What `simulate` writes for a crowd and for a skirmish alike.
#pragma once

#include <cstdint>
#include <vector>

#include "cli/commands.hpp"
#include "formats/json_output.hpp"
#include "skirmish/skirmish.hpp"

namespace astarlab {

JsonParts crowdJson(const Simulation& simulation, std::uint64_t hash);
/// If the options ask for a picture. The skirmish may be null.
void writeLastTick(const SimulateOptions& options, const Simulation& simulation,
                   const Skirmish* skirmish);
/// Beside JSON it goes to standard error.
void printLog(const std::vector<LogLine>& log, bool json);

}  // namespace astarlab
