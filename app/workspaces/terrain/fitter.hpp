// A fit of the costs, from asking for it until it is applied or dropped.
#pragma once

#include <optional>
#include <string>

#include "session/document.hpp"
#include "session/worker.hpp"
#include "tuning/best_effort.hpp"

namespace astarlab {

class Fitter {
public:
    void start(const Snapshot& scene);
    /// Stops looking, and forgets what was found.
    void drop();
    /// Call once a frame. Any edit drops the fit, which was for another scene.
    void update(const Document& document);
    void apply(Document& document);

    bool busy() const { return worker_.busy(); }
    bool looking() const { return asked_ && !outcome_ && problem_.empty(); }
    std::size_t rounds() const { return worker_.done(); }
    const std::optional<BestEffort>& outcome() const { return outcome_; }
    /// Why the fit ended with no outcome.
    const std::string& problem() const { return problem_; }
    /// The scene with the fitted costs. Null unless there are some to change.
    const Snapshot& proposal() const { return proposal_; }

private:
    Worker<BestEffort> worker_;
    Snapshot asked_;
    std::optional<BestEffort> outcome_;
    std::string problem_;
    Snapshot proposal_;
};

}  // namespace astarlab
