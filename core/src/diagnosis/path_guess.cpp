// Guesses at a fault from paths alone, by running a model of each fault on the same maps.
#include <algorithm>
#include <map>

#include "diagnosis/diagnose.hpp"
#include "diagnosis/path_check.hpp"

namespace astarlab {

std::vector<std::pair<std::optional<Cause>, Model>> typicalModels(const LogMap& map,
                                                                  const Conventions& under) {
    using enum DistanceKind;
    const double straight = under.steps.straight;
    const bool onGrid = map.grid() != nullptr;
    const bool fourWay = under.diagonal == Diagonal::Never;
    HModel tight = {fourWay ? Manhattan : Octile, straight, under.steps.diagonal / straight};
    if (map.hasHexes()) tight.kind = Hex;
    if (!onGrid || map.hasLinks()) tight = usualHeuristics(map, {}, under).back().value;
    const Model right = {.conventions = under, .h = tight, .quirks = {.neverReopens = true}};
    std::vector<std::pair<std::optional<Cause>, Model>> models = {{std::nullopt, right}};
    const auto add = [&](Cause cause) -> Model& {
        return models.emplace_back(cause, right).second;
    };

    add(Cause::IgnoresCosts).conventions.pricing = Pricing::Ignored;
    if (onGrid) {
        for (const DistanceKind kind : {Manhattan, Squared})
            add(Cause::InadmissibleH).h = {kind, straight};
    } else {
        add(Cause::InadmissibleH).quirks = {};
        add(Cause::NoReopen);
    }
    for (const double weight : {1.5, 2.0, 5.0}) add(Cause::InadmissibleH).h.weight = weight;
    // A weaker H opens more nodes twice, so these faults do more harm with it.
    for (const HModel& h :
         {tight, onGrid && !map.hasLinks() ? HModel{Euclidean, straight * 0.98} : HModel{}}) {
        for (const auto& [cause, quirk] : {std::pair(Cause::NoUpdate, &Quirks::neverUpdates),
                                           {Cause::EarlyStop, &Quirks::stopsEarly},
                                           {Cause::StaleQueue, &Quirks::keepsPlace},
                                           {Cause::WorseUpdate, &Quirks::overwrites}}) {
            Model& model = add(cause);
            model.h = h;
            model.quirks.*quirk = true;
        }
    }
    add(Cause::GNotSummed).summing = Summing::StepOnly;
    add(Cause::Greedy).queue = Queue::LowestH;
    add(Cause::HInG).summing = Summing::ParentFPlusStep;
    add(Cause::BreadthFirst).queue = Queue::Oldest;
    add(Cause::DepthFirst).queue = Queue::Newest;
    return models;
}

std::vector<Cause> guessFromPaths(std::span<const PathSample> samples, const Conventions& under,
                                  const Cancellation* cancellation) {
    struct Tally {
        std::optional<Cause> cause;
        int matches = 0;
        bool matchesAMiss = false;
    };
    std::vector<Tally> tallies;
    const Log none;
    for (const PathSample& sample : samples) {
        LogMap map(sample.scene, cancellation);
        Referee referee(map, none);
        const bool missed = exceeds(sample.cost, map.trueCosts(under)[map.start(under)]);
        const auto models = typicalModels(map, under);
        tallies.resize(models.size());
        for (std::size_t i = 0; i < models.size(); ++i) {
            throwIfCancelled(cancellation);
            tallies[i].cause = models[i].first;
            const bool matches =
                std::ranges::any_of(std::array{false, true}, [&](bool newestFirst) {
                    referee.simulate(models[i].second, newestFirst);
                    const double cost = costOf(map, under, referee.path());
                    return !exceeds(cost, sample.cost) && !exceeds(sample.cost, cost);
                });
            tallies[i].matches += matches ? 1 : 0;
            tallies[i].matchesAMiss = tallies[i].matchesAMiss || (matches && missed);
        }
    }
    std::ranges::stable_sort(tallies, std::greater<>(), &Tally::matches);
    std::vector<Cause> causes;
    for (const Tally& tally : tallies) {
        if (tally.matchesAMiss && tally.cause && causes.size() < 3 &&
            std::ranges::count(causes, *tally.cause) == 0)
            causes.push_back(*tally.cause);
    }
    return causes;
}

}  // namespace astarlab
