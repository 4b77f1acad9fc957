// astarlab simulate: the scene's units, with no window.
#include <fmt/format.h>

#include <array>
#include <memory>
#include <utility>

#include "agents/crowd_report.hpp"
#include "canvas/picture.hpp"
#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "scene/profiles.hpp"
#include "scene/setting_rows.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {
namespace {

std::string countsJson(const std::array<std::string_view, 3>& names,
                       const std::array<std::size_t, 3>& counts) {
    JsonParts object;
    for (std::size_t i = 0; i < names.size(); ++i) object.add(names[i], std::to_string(counts[i]));
    return object.object();
}

JsonParts crowdJson(const Simulation& simulation) {
    const CrowdCounts& counts = simulation.world().counts;
    const PlannerFigures& planning = simulation.world().planner.figures();
    JsonParts root;
    root.add("agents", std::to_string(simulation.units().size()));
    root.add("arrived", std::to_string(simulation.countIn(UnitState::Arrived)));
    root.add("no_path", std::to_string(simulation.countIn(UnitState::NoPath)));
    root.add("in_wall", std::to_string(simulation.countIn(UnitState::InWall)));
    root.add("wall_violations", std::to_string(counts.wallViolations));
    root.add("deepest_overlap", jsonNumber(counts.deepestOverlap));
    root.add("seconds", jsonNumber(simulation.world().seconds()));
    root.add("plans", std::to_string(planning.delivered));
    root.add("mean_latency", jsonNumber(planning.meanLatency()));
    root.add("longest_latency", std::to_string(planning.longestLatency));
    root.add("repairs", std::to_string(counts.repairs));
    root.add("stuck", countsJson({"no_progress", "overlap", "blocked_path"}, counts.stuck));
    root.add("remedies", countsJson({"back_off", "replan", "pass_through"}, counts.remedies));
    root.add("hash", fmt::format("\"{:016x}\"", simulation.hash()));
    return root;
}

void printCrowd(const Simulation& simulation) {
    const Verdict verdict = judgeCrowd(simulation);
    const CrowdCounts& counts = simulation.world().counts;
    const PlannerFigures& planning = simulation.world().planner.figures();
    fmt::print("{}, in a run of {}\n{}\n{}", verdict.headline, clockText(simulation.world().tick),
               verdict.detail, verdict.advice.empty() ? "" : verdict.advice + "\n");
    fmt::print(
        "\nPlans            {}, of which {}; latency in ticks {} on average, and {} at most\n",
        countText(planning.delivered), countText(counts.repairs, "repair"),
        numberText(planning.meanLatency(), 1), planning.longestLatency);
    fmt::print("Stuck            {} by no progress, {} by overlap, {} by a blocked path\n",
               counts.stuck[0], counts.stuck[1], counts.stuck[2]);
    fmt::print("Remedies         {} backed off, {} planned again, {} passed through\n",
               counts.remedies[0], counts.remedies[1], counts.remedies[2]);
    fmt::print("Wall violations  {}\nHash             {:016x}\n", counts.wallViolations,
               simulation.hash());
}

}  // namespace

ExitStatus simulate(SceneSource source, const SimulateOptions& options, bool json) {
    const std::string profile = std::exchange(source.profile, "");
    Scene scene = readGridScene(source);
    Crowd crowd = crowdOf(scene);
    if (crowd.units.empty())
        throw InputError(
            source.file +
            ": there are no units; add some under \"agents\", or in the Agents workspace");
    for (UnitPlan& unit : crowd.units) {
        if (unit.profile.empty() && !profile.empty())
            unit.profile = profileNamed(scene, profile).name;
    }
    if (options.seed) crowd.seed = *options.seed;
    if (options.budget) crowd.budget = *options.budget;
    if (!options.avoidance.empty())
        crowd.avoidance = static_cast<Avoidance>(indexOfChoice(
            {avoidanceChoices().begin(), avoidanceChoices().end()}, options.avoidance));
    if (options.seconds) checkRange("--seconds", *options.seconds, 0, 86'400);
    if (options.unit && std::cmp_greater_equal(*options.unit, crowd.units.size()))
        throw InputError(fmt::format("--unit: there are {}, counted from 0",
                                     countText(crowd.units.size(), "unit")));
    scene.sections.set(std::move(crowd));

    Simulation simulation(std::make_shared<const Scene>(std::move(scene)), options.threads);
    while (simulation.world().tick < ticksIn(options.seconds.value_or(300)) &&
           (options.seconds || !simulation.settled()))
        simulation.step();

    if (!options.picture.empty()) {
        const FontFiles fonts = loadFontFiles();
        Typeface typeface(fonts);
        PictureSubject subject = {
            .scene = *simulation.world().scene, .layers = {.crowd = true}, .crowd = &simulation};
        if (options.unit) subject.selection.units.push_back(*options.unit);
        writeAtomically(pathFromText(options.picture),
                        encodePicture(subject, typeface, pathFromText(options.picture)));
    }
    json ? fmt::print("{}", crowdJson(simulation).document()) : printCrowd(simulation);
    for (const LogLine& line :
         options.unit ? simulation.units()[*options.unit].log : std::vector<LogLine>())
        fmt::print(json ? stderr : stdout, "{:>9}  {}\n", clockText(line.tick), line.text);
    return ExitStatus::Done;
}

}  // namespace astarlab
