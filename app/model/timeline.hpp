// A place in a recorded run. The steps go through the search, the walk back along the parents and
// the pulling, and the last one shows the result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/neighbor_review.hpp"
#include "analysis/run.hpp"
#include "analysis/verdict.hpp"

#include "search/replay.hpp"

namespace astarlab {

enum class Phase : std::uint8_t { Search, TraceBack, Pull, Done };

/// The steps from `first` up to, but not including, `end`.
struct StepRange {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
};

struct Moment {
    std::size_t step = 0;
    /// Inside an expansion: how many neighbours have been looked at. Without it the step is whole.
    std::optional<std::size_t> neighbors;

    friend bool operator==(const Moment&, const Moment&) = default;
};

struct CostRange {
    Cost least = 0;
    Cost most = 0;
};

class Timeline {
public:
    /// The run must have been recorded. Begins at step 0.
    explicit Timeline(std::shared_ptr<const Run> run);

    const Run& run() const { return *run_; }
    const std::shared_ptr<const Run>& sharedRun() const { return run_; }
    const Verdict& verdict() const { return verdict_; }
    StepRange stepsOf(Phase phase) const;
    std::size_t lastStep() const { return pullEnd_; }
    // Over the whole run, so that a heat map keeps its scale while it plays.
    CostRange rangeOfF() const { return rangeOfF_; }
    CostRange rangeOfG() const { return rangeOfG_; }

    /// A moment that this run does not have becomes the nearest that it has.
    void seek(Moment moment);
    /// With `fine`, an expansion is taken a neighbour at a time.
    void forward(bool fine);
    void back(bool fine);

    Moment moment() const { return moment_; }
    std::size_t step() const { return moment_.step; }
    Phase phase() const;
    bool atEnd() const { return phase() == Phase::Done; }

    const Replay& replay() const { return replay_; }
    /// A cell's latest event, or null. Of the two in a bidirectional search, the further on.
    const SearchEvent* eventAt(Cell cell) const;
    /// The two halves of a bidirectional search take turns, beginning at the start.
    bool backwardIsNext() const;

    /// The first entries of the open list that is next in turn, in the order in which they will be
    /// taken.
    std::span<const OpenEntry> openList() const;
    /// The cell that is being expanded, or that the walk back has reached.
    std::optional<Cell> currentCell() const;
    /// The neighbours of this step's expansion that have been looked at.
    std::span<const NeighborReview> neighbors() const;
    std::span<const NeighborReview> allNeighbors() const { return reviews_; }
    /// The part of the path that has been walked back so far. It ends at the goal.
    std::span<const Cell> tracedPath() const;
    /// Null unless the phase is Pull.
    const PullEvent* pullEvent() const;

    static constexpr std::size_t openListLength = 100;

private:
    bool looksAtNeighbors(std::size_t step) const;

    std::shared_ptr<const Run> run_;
    Verdict verdict_;
    Replay replay_;
    std::size_t searchEnd_;
    std::size_t traceEnd_;
    std::size_t pullEnd_;
    CostRange rangeOfF_;
    CostRange rangeOfG_;
    Moment moment_;
    std::vector<NeighborReview> reviews_;
    mutable std::optional<std::vector<OpenEntry>> openList_;  // sorted when first asked for
};

}  // namespace astarlab
