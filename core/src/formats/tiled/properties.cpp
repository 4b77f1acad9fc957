#include "formats/tiled/properties.hpp"

#include <fmt/format.h>

#include "formats/tiled/directions.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

double priceIn(std::string_view value, double least, double most) {
    const std::optional<double> number = parseNumber(value);
    if (number && *number >= least && *number <= most) return *number;
    throw InputError(fmt::format("write a number from {} to {}, or set blocked", numberText(least),
                                 numberText(most)));
}

bool truthIn(std::string_view value) {
    if (const std::optional<bool> truth = truthOf(value)) return *truth;
    throw InputError("write true or false");
}

}  // namespace

GroundProperties GroundProperties::over(const GroundProperties& inherited) const {
    GroundProperties all = {cost ? cost : inherited.cost, penalty ? penalty : inherited.penalty,
                            blocking, enter ? enter : inherited.enter,
                            leave ? leave : inherited.leave};
    all.blocking.insert(inherited.blocking.begin(), inherited.blocking.end());
    return all;
}

GroundProperties GroundProperties::within(GroundProperties container) const {
    std::erase_if(container.blocking,
                  [&](const auto& entry) { return !entry.second || cost || !blocking.empty(); });
    return over(container);
}

GroundProperties PropertyReader::own(const TiledNode& node, std::string_view owner) const {
    GroundProperties found;
    for (const TiledNode* property : node.all("property")) {
        const std::string key = lowercase(property->text("name"));
        const bool blocks = key == "blocked" || key == "collides" || key == "solid";
        const bool directs = !blocks && isAboutDirection(*property);
        if (!blocks && !directs && key != "cost" && key != "penalty") continue;
        const std::optional<std::string> shown = project_.shownValue(*property);
        if (!shown)
            files_.warn(fmt::format(
                "the enum {} is in no project file that was found, so its values are read as "
                "their numbers",
                inQuotes(property->text("propertytype"))));
        const std::string value = shown.value_or(std::string(property->text("value")));
        try {
            if (key == "cost") found.cost = priceIn(value, minTerrainCost, maxTerrainCost);
            if (key == "penalty") found.penalty = priceIn(value, 0, maxTerrainPenalty);
            if (blocks) found.blocking.insert_or_assign(key, truthIn(value));
            if (directs) applyDirection(node, property->text("name"), value, found);
        } catch (const InputError& error) {
            files_.warn(fmt::format("the property {} of {} is {}, so it is left out; {}", key,
                                    owner, value.empty() ? "empty" : inQuotes(value),
                                    error.what()));
        }
    }
    return found;
}

GroundProperties PropertyReader::ofClass(const TiledNode& node, std::string_view use) const {
    const TiledNode* type = project_.findClass(node.className(), use);
    return type == nullptr ? GroundProperties()
                           : own(*type, "the class " + inQuotes(node.className()));
}

}  // namespace astarlab
