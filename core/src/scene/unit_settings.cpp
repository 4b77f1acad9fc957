// The rows of the table of settings for a unit's size, and for what adds to a step's cost.
#include <cmath>

#include "scene/setting_rows.hpp"

namespace astarlab {
namespace {

SettingInfo sizeSetting() {
    SettingInfo info = {"size", "Size",
                        "The unit covers N × N cells, and is placed by its top left cell",
                        SettingKind::Number};
    info.range = {1, maxUnitSize, 6, 1};
    info.get = [](const Settings& settings) { return std::to_string(settings.search.moves.size); };
    info.set = [](Settings& settings, std::string_view text) {
        const double size = typedNumber(text);
        if (size != std::floor(size))
            throw InputError(inQuotes(text) + " is not a whole number; write one such as 2");
        checkRange("the size", size, 1, maxUnitSize);
        settings.search.moves.size = static_cast<int>(size);
    };
    return info;
}

SettingInfo wallCostSetting() {
    SettingInfo info = {"wall-cost", "Wall cost",
                        "As COST,REACH. Entering a cell whose centre is d < REACH from a wall's "
                        "centre adds COST × (1 − d ÷ REACH) straight steps",
                        SettingKind::Text};
    info.get = [](const Settings& settings) {
        return fmt::format("{},{}", settings.search.moves.wallCost,
                           settings.search.moves.wallReach);
    };
    info.set = [](Settings& settings, std::string_view text) {
        const std::vector<std::string_view> words = splitWords(text, ",; \t");
        if (words.size() != 2)
            throw InputError(inQuotes(text) +
                             " is not a cost and a reach; write two numbers such as 4,3");
        MoveRules rules = settings.search.moves;
        rules.wallCost = typedNumber(words[0]);
        rules.wallReach = typedNumber(words[1]);
        checkMoveRules(rules);
        settings.search.moves = rules;
    };
    return info;
}

}  // namespace

std::vector<SettingInfo> unitSettingRows() {
    SettingInfo uphill =
        numberSetting({"uphill", "Uphill cost",
                       "The straight steps that are added for each cell of height that is climbed"},
                      {.most = maxSoftCost, .slider = 10},
                      [](auto& settings) { return &settings.search.moves.uphill; });
    uphill.suits = [](const Grid& grid) { return grid.hilly(); };
    SettingInfo extraWeight = numberSetting(
        {"extra-weight", "Painted cost",
         "Multiplies the extra costs that were painted or read from an image"},
        {.most = maxSoftCost}, [](auto& settings) { return &settings.search.moves.extraWeight; });
    extraWeight.suits = [](const Grid& grid) { return !grid.extraCosts().empty(); };
    std::vector<SettingInfo> rows = {sizeSetting(), uphill, wallCostSetting(), extraWeight};
    for (SettingInfo& row : rows) row.since = 2;
    return rows;
}

}  // namespace astarlab
