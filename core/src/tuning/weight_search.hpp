// Looks for one profile's costs under which its routes are met, by a linear program in rounds.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "analysis/run.hpp"
#include "base/random.hpp"
#include "tuning/fit.hpp"
#include "tuning/route_finder.hpp"
#include "tuning/weight_program.hpp"

namespace astarlab {

class WeightSearch {
public:
    using Indices = std::vector<std::size_t>;

    /// All the routes are of this profile.
    WeightSearch(const Scene& scene, const std::string& profile, std::vector<Route> routes,
                 RunProgress* progress);

    enum class Aim : std::uint8_t { Any, Nearest };
    /// `chosen` are indices into the routes. Finding none proves nothing.
    std::optional<Weights> find(std::span<const std::size_t> chosen, Aim aim);
    /// The same for any weights. It remembers its answers.
    bool canMeet(const Indices& chosen);
    /// Given routes that cannot be met together, leaves out each one without which they still
    /// cannot.
    Indices narrowed(Indices conflict);
    /// How the weights differ from the present ones.
    std::vector<CostChange> changesFor(const Weights& weights) const;

    /// Whether each obeying path that was seen has a rival that is no longer on any terrain.
    bool isOutdone(std::size_t route) const;
    /// The least tolerance with which a best path that was seen would have obeyed.
    std::optional<int> nearestTolerance(std::size_t route) const {
        return seen_[route].nearestTolerance;
    }

private:
    /// From worst to best.
    enum class Standing : std::uint8_t { Hopeless, Unmet, Tied, Met };

    /// The cost breakdowns of the paths that have been seen. They hold at any weights, so all tries
    /// share them. A larger unit's do not: which terrain prices a step depends on the weights.
    struct Seen {
        CostBreakdown desired;  // the cheapest that obeys, at the weights last tried
        std::set<CostBreakdown> obeying;
        std::set<CostBreakdown> rivals;
        std::vector<std::vector<Cell>> rivalPaths;  // only for a larger unit, to be priced anew
        std::optional<int> nearestTolerance;
    };

    std::unique_ptr<CellSpace> spaceAt(const Weights& weights);
    Standing examine(const Weights& weights);
    void repriceRivals(const CellSpace& space);
    void noteRival(std::size_t route, const Trail& rival);
    bool findTies(const Weights& weights);
    /// Returns false if no weights could help.
    bool descendFrom(Weights weights);
    Weights anotherStart(Random& random, int samples) const;
    double shortfall(const Weights& weights) const;
    void roundBest();

    std::string profile_;
    Grid grid_;
    MoveRules moves_;
    std::vector<Route> routes_;
    RunProgress* progress_;
    Scratch scratch_;
    WeightProgram program_;
    std::vector<Seen> seen_;
    std::map<Indices, bool> answers_;
    std::span<const std::size_t> chosen_;
    std::optional<Weights> best_;
    Standing bestStanding_ = Standing::Unmet;
};

}  // namespace astarlab
