#include "diagnosis/log_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/limits.hpp"

namespace astarlab {
namespace {

std::string formulaOf(const HModel& h) {
    std::string text = "dx + dy";
    if (h.kind == DistanceKind::Chebyshev) text = "max(dx, dy)";
    if (h.kind == DistanceKind::Euclidean) text = "hypot(dx, dy)";
    if (h.kind == DistanceKind::Squared) text = "dx^2 + dy^2";
    if (h.kind == DistanceKind::Octile)
        text = fmt::format(
            "abs(dx - dy) + {} * min(dx, dy)",
            h.diagonal == std::numbers::sqrt2 ? "sqrt(2)" : fmt::format("{:.6g}", h.diagonal));
    if (h.scale != 1) text = fmt::format("{:.6g} * ({})", h.scale, text);
    if (h.rounding == Rounding::None) return text;
    return fmt::format("{}({})", h.rounding == Rounding::Down ? "floor" : "round", text);
}

}  // namespace

Settings settingsOf(const Diagnosis& diagnosis) {
    const Model& model = diagnosis.model;
    const Settings& own = diagnosis.problem->scene()->settings;
    Settings settings = {
        .search = {.moves = own.search.moves, .weight = std::clamp(model.h.weight, 0.0, maxWeight)},
        .smooth = Smoothing::None,
        .mesh = own.mesh};
    MoveRules rules = settings.search.moves;
    rules.diagonal = settings.search.moves.diagonal = model.conventions.diagonal;
    rules.steps = model.conventions.steps;
    try {
        checkMoveRules(rules);
        settings.search.moves = rules;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
        // The scene cannot have such lengths, so it keeps its own.
    }
    if (model.h.lookup || diagnosis.problem->space().capabilities().hexCells) {
        const LogMap map(diagnosis.problem->scene());
        auto table = std::make_shared<std::vector<double>>(map.space().size());
        for (NodeId node = 0; node < table->size(); ++node)
            (*table)[node] = map.estimate(model.h, node, map.goal(model.conventions));
        settings.hTable = std::move(table);
    } else if (model.h.kind == DistanceKind::Zero) {
        settings.search.heuristic = Heuristic::Zero;
    } else {
        settings.formula = formulaOf(model.h);
    }
    return settings;
}

std::shared_ptr<const Run> runOf(const Diagnosis& diagnosis, RunProgress* progress) {
    const Problem& problem = *diagnosis.problem;
    const auto scene = std::make_shared<Scene>(*problem.scene());
    scene->settings = settingsOf(diagnosis);
    const auto foreign = std::make_shared<ForeignSearch>();
    if (diagnosis.cost) foreign->path = diagnosis.path;
    const RunOptions options = {.progress = progress, .foreign = foreign};
    LogMap map(scene, options.cancellation());
    if (!diagnosis.log->expansions.empty())
        foreign->recording = Referee(map, *diagnosis.log)
                                 .record(diagnosis.model, map.space().scale(), foreign->lines);
    if (diagnosis.model.conventions.backward && problem.space().capabilities().anyGoal) {
        const auto turned = std::make_shared<Scene>(*scene);
        problem.placeEnds(*turned, problem.goal(), problem.start());
        std::ranges::reverse(foreign->path);
        return std::make_shared<const Run>(turned, options);
    }
    return std::make_shared<const Run>(scene, options);
}

}  // namespace astarlab
