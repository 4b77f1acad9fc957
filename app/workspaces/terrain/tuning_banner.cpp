// What the banner says in the Terrain workspace: of a fit, the traffic, or else the routes.
#include <fmt/format.h>

#include <algorithm>

#include "session/route_edits.hpp"
#include "tuning/route_check.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

Message fitMessage(const Theme& theme, const TuningEditor& editor) {
    Fitter& fitter = editor.tuner.fitter;
    const auto drop = [&fitter] { fitter.drop(); };
    if (fitter.looking())
        return plainMessage(theme, "Fitting.", countText(fitter.rounds(), "round") + " so far.")
            .withButton("Stop", drop);
    if (!fitter.outcome())
        return problemMessage(theme, "No fit.", fitter.problem()).withButton("Close", drop);
    const auto& [fit, unmet] = *fitter.outcome();
    const std::size_t count = editor.document.scene().routes.size();
    const std::string met =
        fmt::format("{} of {}", count - unmet.size(), countText(count, "route"));
    const char* listed = unmet.size() == 1
                             ? "The list of routes says what stands in the way of the other."
                             : "The list of routes says what stands in the way of the others.";
    if (fit.changes.empty() && unmet.empty())
        return Message{theme.good, icon::good, "No cost has to change.",
                       "Every route is met as it is."}
            .withButton("Close", drop);
    if (fit.changes.empty())
        return Message{theme.warning, icon::warning,
                       "No change of costs was found that meets more routes.", met + " met.",
                       "The list of routes says what stands in the way."}
            .withButton("Close", drop);
    std::string text;
    for (const CostChange& change : fit.changes)
        text += (text.empty() ? "" : "; ") + changeText(*fitter.proposal(), change);
    return Message{unmet.empty() ? theme.accent : theme.warning, icon::info,
                   fmt::format("These costs meet {}.", unmet.empty() ? "every route" : met),
                   "The map shows a preview.",
                   fmt::format("{}. {}", capitalized(text), unmet.empty() ? "" : listed)}
        .withButton("Apply", [&fitter, &document = editor.document] { fitter.apply(document); });
}

Message trafficMessage(const Theme& theme, const TuningEditor& editor, const ViewOptions& options) {
    const Traffic* traffic = editor.tuner.traffic().get();
    if (traffic == nullptr)
        return plainMessage(theme, "Counting traffic.",
                            countText(editor.tuner.tripsCounted(), "trip") + " so far.");
    const std::string& profile = editor.tuner.profile();
    const std::string trips =
        countText(traffic->trips, "seeded trip") + (profile.empty() ? "" : " of " + profile);
    if (traffic->trips == 0)
        return plainMessage(theme, "No traffic.", "No two cells of this map are joined.");
    if (options.shows(layer::trafficChange) && traffic->gain.empty())
        return plainMessage(theme, "Nothing has changed yet.",
                            "Change a weight or paint, and the trips that move are shown.");
    if (options.shows(layer::trafficChange))
        return {theme.accent, icon::info,
                fmt::format("The last change moved {} of {}.", countText(traffic->rerouted), trips),
                "", "Violet cells lost trips, and orange cells gained them."};

    std::string idle;
    const std::vector<Terrain>& terrains = editor.document.scene().grid.terrains();
    for (std::size_t id = 0; id < std::min(terrains.size(), traffic->unused.size()); ++id) {
        if (traffic->unused[id] >= 0.05)
            idle += fmt::format("{}{} of {}", idle.empty() ? "Hardly used: " : ", ",
                                percentText(*traffic->unused[id]), terrains[id].name);
    }
    return {theme.accent, icon::info,
            fmt::format("The choke point is at {}.", cellText(traffic->busiest)),
            fmt::format("{} of {} pass it.",
                        percentText(traffic->most / static_cast<double>(traffic->trips)), trips),
            idle.empty() ? "Nearly every cell is used." : idle + "."};
}

/// A sentence with a space before it, for each other profile that is shown.
std::string otherProfilesText(const RouteResults& results) {
    std::string text;
    for (const ProfileWay& way : results.others)
        text += fmt::format(" As {}: {}.", profileLabel(way.profile),
                            way.state.best ? numberText(way.state.best->cost, 2) : "no path");
    return text;
}

Message noRouteMessage(const Theme& theme, const TuningEditor& editor) {
    const RouteResults* results = editor.tuner.results().get();
    if (results == nullptr || !results->isExample())
        return {theme.accent, icon::pin, "Pin a route.",
                "Drag from where it starts to where it ends.",
                "It then follows every change of a weight."};
    const Scene& scene = results->scene();
    const Route& route = results->routes.front();
    const bool hasOwnEnds = scene.start && scene.goal;
    return Message{
        theme.accent, icon::pin, hasOwnEnds ? "From the start to the goal." : "An example route.",
        "Move a weight, or drag on the map to pin your own.",
        explainRoute(scene, route, results->states.front()) + otherProfilesText(*results)}
        .withButton(hasOwnEnds ? "Pin start to goal" : "Pin this route", [editor, route] {
            editor.edit("pinning a route", [&](Scene& edited) {
                addRoute(edited, editor.tuner.profile(), route.start, route.goal);
            });
        });
}

Message routesMessage(const Theme& theme, const RouteResults& results, std::size_t selected) {
    const Scene& scene = results.scene();
    const Route& route = scene.routes[selected];
    const RouteState& state = results.states[selected];
    const auto met =
        static_cast<std::size_t>(std::ranges::count_if(results.states, &RouteState::met));
    Message message = {met == scene.routes.size() ? theme.good : theme.warning,
                       met == scene.routes.size() ? icon::good : icon::warning};
    message.headline = fmt::format("{} of {} met.", met, countText(scene.routes.size(), "route"));
    message.advice = fmt::format("{}: {}", route.name, explainRoute(scene, route, state));
    if (state.met && !route.hasConstraints())
        message.detail = "Why not another path? Drag the line there.";
    if (const auto unmet = std::ranges::find(results.states, false, &RouteState::met);
        state.met && unmet != results.states.end()) {
        message.detail = fmt::format("Select {} to see why it is not met.",
                                     scene.routes[unmet - results.states.begin()].name);
    }
    if (!state.met && state.desired) message.detail = "Fit the weights, or move a slider.";
    message.advice += otherProfilesText(results);
    return message;
}

}  // namespace

Message tuningMessage(const Theme& theme, const TuningEditor& editor, const ViewOptions& options) {
    const Tuner& tuner = editor.tuner;
    if (tuner.fitter.looking() || tuner.fitter.outcome() || !tuner.fitter.problem().empty())
        return fitMessage(theme, editor);
    if (options.shows(layer::traffic)) return trafficMessage(theme, editor, options);
    if (!tuner.problem().empty()) return problemMessage(theme, "No routes.", tuner.problem());
    if (editor.document.scene().routes.empty()) return noRouteMessage(theme, editor);
    if (!tuner.results() || tuner.results()->isExample() ||
        tuner.selected() >= tuner.results()->states.size())
        return plainMessage(theme, "Working.");
    return routesMessage(theme, *tuner.results(), tuner.selected());
}

}  // namespace astarlab
