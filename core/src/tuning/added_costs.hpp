// What a path can pay for besides terrain. Each has one weight, which all profiles share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "astarlab/world/grid.hpp"

namespace astarlab {

enum class AddedCost : std::uint8_t { NearWalls, Painted, Uphill, Links };
inline constexpr std::array addedCosts = {AddedCost::NearWalls, AddedCost::Painted,
                                          AddedCost::Uphill, AddedCost::Links};

struct AddedCostInfo {
    std::string_view key;   ///< as on the command line
    std::string_view name;  ///< as in a sentence
    std::string_view tip;
    std::string_view needs;  ///< what a map must have for it to apply
    std::string_view move;   ///< what the moves that pay it are counted in
    double most = maxSoftCost;
    bool (*appliesTo)(const Grid&) = nullptr;
    double (*get)(const Grid&, const MoveRules&) = nullptr;
    void (*set)(Grid&, MoveRules&, double) = nullptr;
};

const AddedCostInfo& infoOf(AddedCost cost);

}  // namespace astarlab
