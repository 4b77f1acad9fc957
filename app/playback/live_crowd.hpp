// Keeps the simulation in step with the document and with the clock. A worker builds and advances
// it, and the window reads a snapshot of the latest tick, so a slow tick never freezes the window.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "agents/simulation.hpp"
#include "session/document.hpp"
#include "session/worker.hpp"
#include "skirmish/skirmish.hpp"

namespace astarlab {

inline constexpr std::array<double, 7> crowdSpeeds = {0.1, 0.25, 0.5, 1, 2, 4, 8};

class LiveCrowd {
public:
    /// Call once a frame. The snapshot changes here and nowhere else. The simulation waits while
    /// it is not `shown`.
    void update(const Document& document, double seconds, bool shown);

    /// Null if the scene is no grid, and until it is first built.
    const Simulation* simulation() const { return shown_.simulation(); }
    /// Null unless the scene has one.
    const Skirmish* skirmish() const { return shown_.skirmish.get(); }
    /// Why there is no simulation.
    const std::string& problem() const { return problem_; }
    bool busy() const { return worker_.busy(); }

    bool playing() const { return playing_; }
    /// Whether it plays, and has something left to do.
    bool moving() const { return moving_; }
    void togglePlaying() {
        playing_ = !playing_;
        owedTicks_ = 0;
    }
    void restart() { restarting_ = true; }
    void playFromStart() { restarting_ = playing_ = true; }
    /// One tick, after which it is paused.
    void step();

    /// An index into crowdSpeeds.
    int speed() const { return speed_; }
    void setSpeed(int index) {
        speed_ = std::clamp(index, 0, static_cast<int>(crowdSpeeds.size()) - 1);
    }
    /// Whether ticks take too long for that speed.
    bool lags() const { return moving_ && shown_.lags; }

private:
    struct State {
        // At most one of these is set.
        std::shared_ptr<Simulation> crowd;
        std::shared_ptr<Skirmish> skirmish;
        Tick editedAt = 0;  // the clock must run past the last edit
        bool lags = false;

        const Simulation* simulation() const {
            return skirmish ? &skirmish->simulation() : crowd.get();
        }
        void follow(const Snapshot& scene);
        void advance(int ticks);
        State snapshot() const;
    };

    void request(const Snapshot& scene);
    void collect(int waitMilliseconds);
    bool hasMoreToDo() const;

    // Only the worker's jobs touch the running state, and only the window reads the shown one.
    std::shared_ptr<State> running_ = std::make_shared<State>();
    State shown_;
    Worker<State> worker_;
    std::uint64_t generation_ = 0;
    std::string problem_;
    bool playing_ = true;
    bool moving_ = false;
    bool restarting_ = false;
    int speed_ = 3;
    double owedTicks_ = 0;
};

}  // namespace astarlab
