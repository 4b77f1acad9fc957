// Solves snapshots on a worker thread, so that the window never waits for a long search.
#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "analysis/run.hpp"
#include "model/document.hpp"

namespace astarlab {

struct RunOutcome {
    std::shared_ptr<const Run> run;
    std::string error;  ///< why there is no run
};

class Runner {
public:
    Runner() = default;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() { cancel(); }

    /// Replaces any request that has not begun.
    void request(Snapshot scene) { waiting_ = std::move(scene); }
    /// No outcome will come of what was requested so far.
    void cancel();
    /// Call once a frame. It waits a few milliseconds, which is enough for a small map to follow
    /// an edit in the same frame.
    std::optional<RunOutcome> poll();

    bool busy() const { return waiting_ || running_.valid(); }
    /// Whether the work has taken long enough to deserve a word on the screen.
    bool slow() const;
    std::size_t expanded() const { return progress_ ? progress_->expanded.load() : 0; }

private:
    void start();

    Snapshot waiting_;
    std::unique_ptr<RunProgress> progress_;
    std::future<RunOutcome> running_;  // after progress_, since destroying it waits for the worker
    std::chrono::steady_clock::time_point began_;
};

}  // namespace astarlab
