// The faults that a diagnosis can name, each with its usual fix.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace astarlab {

enum class Cause : std::uint8_t {
    IllegalMove,
    GNotSummed,
    HInG,
    IgnoresCosts,
    WrongStepCost,
    NoUpdate,
    WorseUpdate,
    StaleQueue,
    ReExpands,
    Greedy,
    BreadthFirst,
    DepthFirst,
    HighestFirst,
    InadmissibleH,
    EarlyStop,
    NoReopen,
    NoStop,
    WrongF,
    WrongOrder,
    MissedNeighbor,
    WrongParent,
    NoPathCheck,
    SuboptimalPath,
};

struct CauseInfo {
    Cause cause;
    std::string_view id;  ///< as in JSON
    std::string_view title;
    std::string_view fix;
    std::string_view code;  ///< the fix as a line of pseudocode
};

std::span<const CauseInfo> causeTable();
const CauseInfo& infoOf(Cause cause);

}  // namespace astarlab
