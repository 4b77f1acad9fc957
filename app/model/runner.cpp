#include "model/runner.hpp"

#include <new>
#include <utility>

#include "astarlab/world/error.hpp"

namespace astarlab {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds patience{6};
// A run is let finish for this long though it is out of date. Otherwise a drag on a large map
// would cancel every run, and show nothing until it stopped.
constexpr milliseconds grace{250};

RunOutcome solve(const Snapshot& scene, RunProgress* progress) {
    try {
        return {
            std::make_shared<const Run>(scene, RunOptions{.record = true, .progress = progress})};
    } catch (const Cancelled&) {
        return {};
    } catch (const InputError& error) {
        return {.error = error.what()};
    } catch (const std::bad_alloc&) {
        return {.error = "there is not enough memory to search a map of this size"};
    }
}

}  // namespace

void Runner::cancel() {
    waiting_.reset();
    if (progress_) progress_->cancellation.request();
}

bool Runner::slow() const {
    return running_.valid() && std::chrono::steady_clock::now() - began_ > grace;
}

void Runner::start() {
    progress_ = std::make_unique<RunProgress>();
    began_ = std::chrono::steady_clock::now();
    running_ =
        std::async(std::launch::async, solve, std::exchange(waiting_, nullptr), progress_.get());
}

std::optional<RunOutcome> Runner::poll() {
    if (waiting_ && slow()) progress_->cancellation.request();
    const bool starting = waiting_ && !running_.valid();
    if (starting) start();
    if (!running_.valid()) return std::nullopt;
    if (running_.wait_for(starting ? patience : milliseconds(0)) != std::future_status::ready)
        return std::nullopt;

    RunOutcome outcome = running_.get();
    if (progress_->cancellation.requested()) return std::nullopt;
    return outcome;
}

}  // namespace astarlab
