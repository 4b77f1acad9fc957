// Jump point search as it is watched: the usual loop and open list, on the space of jump points.
#include <memory>

#include "search/jump_space.hpp"
#include "search/loop_engine.hpp"

namespace astarlab {
namespace {

/// A base of its own, so that it exists before the loop that refers to it.
struct JumpParts {
    JumpSpace<false> jumps;
};

class JumpEngine final : private JumpParts, public LoopEngine<JumpSpace<false>, BinaryHeap> {
public:
    explicit JumpEngine(const EngineParts& parts)
        : JumpParts{{parts.space,
                     parts.workspace.nodes,
                     {parts.space.costs().evenStep(false), parts.space.costs().evenStep(true)}}},
          LoopEngine(parts, jumps, parts.workspace) {}

    void begin(Cell start, Cell goal, Recorder* recorder) override {
        jumps.aim(goal);
        LoopEngine::begin(start, goal, recorder);
    }

private:
    void fillIn(std::vector<Cell>& path) const override { fillJumps(path); }
};

}  // namespace

std::unique_ptr<Engine> jumpEngine(const EngineParts& parts) {
    checkJumpable(parts.space);
    return std::make_unique<JumpEngine>(parts);
}

}  // namespace astarlab
