// HPA*: the usual loop on the coarse graph, and then each of its edges refined into cells.
#include <memory>

#include "search/cluster_space.hpp"
#include "search/loop_engine.hpp"

namespace astarlab {
namespace {

/// A base of its own, so that it exists before the loop that refers to it.
struct ClusterParts {
    mutable ClusterSpace coarse;
};

class ClusterEngine final : private ClusterParts, public LoopEngine<ClusterSpace, BinaryHeap> {
public:
    explicit ClusterEngine(const EngineParts& parts)
        : ClusterParts{ClusterSpace(parts.space)},
          LoopEngine(parts, coarse, parts.workspace),
          space_(parts.space) {}

    void begin(Cell start, Cell goal, Recorder* recorder) override {
        coarse.aim(start, goal);
        LoopEngine::begin(start, goal, recorder);
    }

private:
    void fillIn(std::vector<Cell>& path) const override {
        scratch_ = path;
        path.resize(1);
        for (std::size_t i = 1; i < scratch_.size(); ++i)
            coarse.refine(scratch_[i - 1], scratch_[i], path);
        straighten(space_, path, scratch_);
    }

    const GridSpace& space_;
    mutable std::vector<Cell> scratch_;
};

}  // namespace

std::unique_ptr<Engine> clusterEngine(const EngineParts& parts) {
    return std::make_unique<ClusterEngine>(parts);
}

}  // namespace astarlab
