// Keeps a run, and whatever is playing it, in step with the document.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "playback/chosen_profile.hpp"
#include "playback/player.hpp"
#include "playback/race.hpp"
#include "session/document.hpp"
#include "session/worker.hpp"

namespace astarlab {

class LiveSearch {
public:
    /// Call once a frame. The timeline is replaced here and nowhere else. With `mesh`, the search
    /// is of the scene's navmesh.
    void update(const Document& document, ChosenProfile& profile, double seconds,
                std::optional<MeshOptions> mesh = {});
    bool animating() const { return player_.playing() || race_.running(); }

    /// Call instead while no search is shown, which leaves the cores to other work.
    void rest();
    /// Gives up the search that is under way, until the next edit or retry().
    void cancel();
    void retry() { requested_.reset(); }
    /// Runs the present scene again, expanding these nodes first. An edit ends that.
    void follow(const Snapshot& scene, std::vector<NodeId> script);

    /// Plays another program's run in place of our own, until it is called with null.
    void showInstead(std::shared_ptr<const Run> run);

    Player& player() { return player_; }
    const Player& player() const { return player_; }
    Race& race() { return race_; }
    const Race& race() const { return race_; }
    const Worker<std::shared_ptr<const Run>>& runner() const { return runner_; }
    /// Why there is no run, though the scene has a start and a goal. Usually empty.
    const std::string& problem() const { return problem_; }

private:
    void restart(const Snapshot& snapshot, std::uint64_t generation);

    Worker<std::shared_ptr<const Run>> runner_;
    std::shared_ptr<RunCache> cache_;  // only the runner's thread uses it
    Player player_;
    Race race_;
    Snapshot requested_;
    std::shared_ptr<const Run> foreign_;
    std::optional<MeshOptions> mesh_;
    std::uint64_t generation_ = 0;
    std::string problem_;
};

}  // namespace astarlab
