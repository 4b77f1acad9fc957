#include "playback/live_crowd.hpp"

#include <chrono>
#include <cmath>
#include <utility>

namespace astarlab {
namespace {

/// Whether a simulation of the earlier scene may be drawn over the current one, until the worker
/// has caught up with the edit.
bool canStandIn(const Scene& earlier, const Scene& current) {
    return earlier.grid.width() == current.grid.width() &&
           earlier.grid.height() == current.grid.height() &&
           earlier.grid.layout() == current.grid.layout() &&
           battleOf(earlier).exists() == battleOf(current).exists();
}

}  // namespace

void LiveCrowd::State::follow(const Snapshot& scene) {
    if (simulation() != nullptr && simulation()->world().scene == scene) return;
    const bool fights = battleOf(*scene).exists();
    if (!(fights ? skirmish && skirmish->follow(scene) : crowd && crowd->follow(scene))) {
        *this = {};
        const unsigned threads = std::min(threadsFor(scene->grid), 8U);
        if (fights) skirmish = std::make_shared<Skirmish>(scene, threads);
        if (!fights) crowd = std::make_shared<Simulation>(scene, threads);
    }
    editedAt = simulation()->world().tick;
}

void LiveCrowd::State::advance(int ticks) {
    // Ticks that would keep the picture waiting are dropped, so that time runs slower instead.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(25);
    for (lags = false; ticks > 0 && !lags; --ticks) {
        skirmish ? skirmish->step() : crowd->step();
        lags = ticks > 1 && std::chrono::steady_clock::now() > deadline;
    }
}

LiveCrowd::State LiveCrowd::State::snapshot() const {
    return {crowd ? std::make_shared<Simulation>(*crowd) : nullptr,
            skirmish ? std::make_shared<Skirmish>(*skirmish) : nullptr, editedAt, lags};
}

void LiveCrowd::update(const Document& document, double seconds, bool shown) {
    const bool anotherScene =
        std::exchange(generation_, document.generation()) != document.generation();
    if (anotherScene) {
        playing_ = true;
        speed_ = LiveCrowd().speed_;
    }
    if (anotherScene || (worker_.key() && !canStandIn(*worker_.key(), document.scene()))) {
        worker_.reset();
        shown_ = {};
        owedTicks_ = 0;
    }
    collect(0);

    // The clock stops while nothing can happen, so that an idle window costs nothing.
    const auto moves = [&] { return shown && playing_ && hasMoreToDo(); };
    if (moves()) owedTicks_ += std::min(seconds, 0.1) * crowdSpeeds[speed_] * ticksPerSecond;
    if (shown && simulation() == nullptr && worker_.stale(document.snapshot()))
        problem_ = "it is still being set up";
    if (shown && !busy() && (worker_.stale(document.snapshot()) || restarting_ || owedTicks_ >= 1))
        request(document.snapshot());
    moving_ = moves();
}

void LiveCrowd::request(const Snapshot& scene) {
    const bool restarts = std::exchange(restarting_, false) || simulation() == nullptr;
    const int ticks = restarts ? 0 : static_cast<int>(owedTicks_);
    owedTicks_ -= std::floor(owedTicks_);
    const bool onlyPlays = playing_ && !restarts && !worker_.stale(scene);
    worker_.request(scene, [running = running_, scene, restarts, ticks](RunProgress& /*progress*/) {
        if (restarts) *running = {};
        running->follow(scene);
        running->advance(ticks);
        return running->snapshot();
    });
    // With nothing to show yet, a longer wait is better than a message that flashes.
    const int waitMilliseconds = simulation() == nullptr ? 50 : 6;
    // An edit or a single step should show in this frame, so the frame waits for it. During play,
    // the frame is drawn while the next ticks run.
    collect(onlyPlays ? 0 : waitMilliseconds);
}

void LiveCrowd::collect(int waitMilliseconds) {
    if (auto outcome = worker_.poll(waitMilliseconds)) {
        shown_ = outcome->result.value_or(State());
        problem_ = outcome->error;
    }
}

void LiveCrowd::step() {
    if (playing_) togglePlaying();
    ++owedTicks_;
}

bool LiveCrowd::hasMoreToDo() const {
    if (simulation() == nullptr) return false;
    if (shown_.skirmish) return !shown_.skirmish->over();
    const World& world = simulation()->world();
    const Crowd& crowd = world.crowd();
    const bool mapChanges =
        !crowd.obstacles.empty() || std::ranges::any_of(crowd.doors, [&](const Door& door) {
            return door.every > 0 || door.after >= world.seconds();
        });
    return mapChanges || (!crowd.units.empty() && (!simulation()->settled() ||
                                                   world.tick < shown_.editedAt + ticksPerSecond));
}

}  // namespace astarlab
