// Runs a crowd while watching its walls with geometry of its own.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "agents/simulation.hpp"

namespace astarlab {

Scene withCrowd(Scene scene, Crowd crowd);

/// Of a map that is all ground.
Scene onOpenGround(int width, int height, Crowd crowd);

class WatchedCrowd : public Simulation {
public:
    explicit WatchedCrowd(const Scene& scene) : Simulation(std::make_shared<const Scene>(scene)) {}

    /// Until it is settled. `each` is called after every tick.
    void runOut(double mostSeconds = 200, const std::function<void()>& each = {});
    void runFor(double seconds);
    void edit(const std::function<void(Scene&)>& change);
    bool logged(std::size_t unit, std::string_view words) const;

    /// The deepest that any unit that can move has been in a wall or a shut door.
    double deepestInWall() const { return deepest_; }

private:
    void watchedStep();

    double deepest_ = 0;
};

}  // namespace astarlab
