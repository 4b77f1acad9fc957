// astarlab sweep: the costs of a terrain at which the best route changes.
#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "formats/json_output.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "tuning/route_check.hpp"
#include "tuning/sweep.hpp"
#include "tuning/weights.hpp"

namespace astarlab {
namespace {

const Route& routeNamed(const Scene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.routes, name, &Route::name);
    if (found != scene.routes.end()) return *found;
    std::string known;
    for (const Route& route : scene.routes)
        known += (known.empty() ? "; choose from " : ", ") + inQuotes(route.name);
    throw InputError(fmt::format("--route: no route is named {}{}", inQuotes(name), known));
}

/// A pinned route stands in for the start, the goal and the profile, unless flags give those.
void takeRoute(const SceneSource& source, const Route& route, Scene& scene) {
    if (source.start.empty()) scene.start = route.start;
    if (source.goals.empty()) scene.goal = route.goal;
    if (source.profile.empty()) adoptProfile(scene, route.profile);
}

void printJson(const Sweep& found, const std::string& terrain) {
    JsonParts points;
    JsonParts stretches;
    for (const Stretch& stretch : found.stretches) {
        if (stretch.tips) points.add(jsonNumber(stretch.from));
        JsonParts path;
        for (const Cell cell : stretch.trail.path) path.add(jsonCell(cell));
        JsonParts object;
        object.add("from", jsonNumber(stretch.from));
        object.add("to", jsonNumber(stretch.to));
        object.add("fixed", jsonNumber(stretch.fixed));
        object.add("slope", jsonNumber(stretch.slope));
        object.add("path", path.list());
        stretches.add(object.object());
    }
    JsonParts root;
    root.add("terrain", jsonString(terrain));
    root.add("tipping_points", points.list());
    root.add("exact", found.exact ? "true" : "false");
    root.add("stretches", stretches.empty() ? "[]" : stretches.tallList());
    printResult("{}", root.document());
}

void printText(const Sweep& found, const std::string& terrain) {
    if (found.tippingStretches().empty())
        printResult("The best route is the same over the whole range.\n");
    for (const std::size_t i : found.tippingStretches())
        printResult("{}.\n", tippingText(found, i, terrain, 4));
    printResult("\n{:>10}{:>10}{:>14}   Cost of the route\n", "From", "To",
                std::holds_alternative<TerrainId>(found.weight) ? "Cells in it" : "Moves paying");
    for (const Stretch& stretch : found.stretches) {
        printResult(
            "{:>10}{:>10}{:>14}   {}{}\n", numberText(stretch.from), numberText(stretch.to),
            stretch.trail.breakdown.moves(found.weight), numberText(stretch.fixed),
            stretch.slope > 0 ? fmt::format(" + {} × {}", numberText(stretch.slope), terrain) : "");
    }
}

}  // namespace

ExitStatus sweep(const SceneSource& source, const SweepOptions& options, bool json) {
    Scene scene = readGridScene(source);
    if (!options.route.empty()) {
        takeRoute(source, routeNamed(scene, options.route), scene);
    } else if (!scene.start && !scene.goal && !scene.routes.empty()) {
        warn(fmt::format(
            "the scene has no start or goal, so its route {} is swept; --route names another",
            inQuotes(scene.routes.front().name)));
        takeRoute(source, scene.routes.front(), scene);
    }
    requireEnds(source, scene);
    const WeightId weight = weightNamed(scene.grid, options.terrain);
    const double from = options.from.value_or(rangeOf(weight).least);
    const double to = options.to.value_or(rangeOf(weight).most);
    if (!(from < to)) throw InputError("--from must be below --to; give the lower cost first");
    const std::string name = weightName(scene.grid, weight);
    showProgress("Sweeping the cost");
    const Sweep found = sweepCost(scene.grid, scene.settings.search.moves,
                                  {*scene.start, *scene.goal, weight, from, to});
    if (!found.exact)
        warn(
            "the most expensive cell under this unit changes at too many costs to search them all, "
            "so the tipping points are approximate; a narrower range makes them exact");

    if (json) printJson(found, name);
    if (found.stretches.empty()) {
        scene.routes = {{.start = *scene.start, .goal = *scene.goal}};
        warn("there is no route at any cost. " +
             explainRoute(scene, scene.routes[0], judgeRoutes(scene)[0]));
        return ExitStatus::AnswerIsNo;
    }
    if (!json) printText(found, name);
    return ExitStatus::Done;
}

}  // namespace astarlab
