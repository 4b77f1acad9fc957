// astarlab fit: the scene with the nearest terrain costs that meet its routes.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"
#include "tuning/best_effort.hpp"

namespace astarlab {
namespace {

std::string changesJson(const Scene& scene, const Fit& found) {
    JsonParts changes;
    for (const CostChange& change : found.changes) {
        JsonParts object;
        object.add("profile", change.profile.empty() ? "null" : jsonString(change.profile));
        object.add("terrain", jsonString(scene.grid.terrains()[change.terrain].name));
        object.add("from", jsonNumber(change.from));
        object.add("to", jsonNumber(change.to));
        changes.add(object.object());
    }
    return changes.list();
}

std::string unmetJson(const UnmetRoute& route) {
    JsonParts others;
    for (const std::string& name : route.conflictsWith) others.add(jsonString(name));
    JsonParts object;
    object.add("name", jsonString(route.name));
    object.add("reason", jsonString(route.reason()));
    object.add("conflicts_with", others.list());
    object.add("extra_cost", route.extraCost ? jsonNumber(*route.extraCost) : "null");
    object.add("tolerance", route.tolerance ? std::to_string(*route.tolerance) : "null");
    return object.object();
}

void writeFitted(Scene& scene, const Fit& found, const std::string& output) {
    found.applyTo(scene);
    writeAtomically(pathFromText(output), encodeScene(scene, pathFromText(output)).text);
}

void printChanges(const Scene& scene, const Fit& found) {
    for (const CostChange& change : found.changes) printResult("{}\n", changeText(scene, change));
}

void printSuccess(const Fit& found, const std::string& output) {
    printResult("{} Wrote {}\n",
                found.changes.empty() ? "No cost has to change." : "Every route is met.", output);
}

bool fitAllOrNothing(Scene& scene, const std::string& output, bool json) {
    const Fit found = fitCosts(scene, &showProgress("Fitting the costs", "round"));
    if (found.conflicts.empty()) writeFitted(scene, found, output);
    if (json) {
        JsonParts conflicts;
        for (const Conflict& conflict : found.conflicts) {
            for (const std::string& name : conflict.routes) conflicts.add(jsonString(name));
            warn(conflict.reason);
        }
        JsonParts root;
        root.add("output", found.conflicts.empty() ? jsonString(output) : "null");
        root.add("conflicts", conflicts.list());
        root.add("changes", changesJson(scene, found));
        printResult("{}", root.document());
    } else if (found.conflicts.empty()) {
        printChanges(scene, found);
        printSuccess(found, output);
    } else {
        printResult("No weights were found, so nothing was written.\n");
        for (const Conflict& conflict : found.conflicts) printResult("{}\n", conflict.reason);
        printResult("With --best-effort, the routes that can be met are fitted.\n");
    }
    return found.conflicts.empty();
}

bool fitWhatCanBeMet(Scene& scene, const std::string& output, bool json) {
    const BestEffort found = fitBestEffort(scene, &showProgress("Fitting the costs", "round"));
    writeFitted(scene, found.fit, output);
    if (json) {
        JsonParts names;
        JsonParts unmet;
        for (const UnmetRoute& route : found.unmet) {
            names.add(jsonString(route.name));
            unmet.add(unmetJson(route));
        }
        JsonParts root;
        root.add("output", jsonString(output));
        root.add("conflicts", names.list());
        root.add("changes", changesJson(scene, found.fit));
        root.add("unmet", unmet.empty() ? "[]" : unmet.tallList());
        printResult("{}", root.document());
        return found.unmet.empty();
    }
    printChanges(scene, found.fit);
    for (const UnmetRoute& route : found.unmet)
        printResult("NOT MET  {}: {}\n", route.name, route.reason());
    if (found.unmet.empty()) {
        printSuccess(found.fit, output);
    } else {
        printResult("{} of {} met. Wrote {}\n", scene.routes.size() - found.unmet.size(),
                    countText(scene.routes.size(), "route"), output);
    }
    return found.unmet.empty();
}

}  // namespace

ExitStatus fit(const SceneSource& source, const std::string& output, bool bestEffort, bool json) {
    if (extensionOf(pathFromText(output)) != ".json")
        throw InputError(output + ": only a scene holds costs and routes; end the name in .json");
    Scene scene = readPinnedScene(source);
    const bool allMet = (bestEffort ? fitWhatCanBeMet : fitAllOrNothing)(scene, output, json);
    return allMet ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
