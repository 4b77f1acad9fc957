// The sentences that only a grid has: walls, corners, terrain and named distances.
#pragma once

#include "analysis/kinds/grid_problem.hpp"
#include "explain/wording.hpp"

namespace astarlab {

class GridWording final : public Wording {
public:
    explicit GridWording(const Run& given)
        : Wording(given), problem_(*given.as<GridProblem>()), grid_(given.scene().grid) {}

    // These are in grid_verdict.cpp.
    Verdict blocked(Outcome outcome, std::string_view end) const override;
    Verdict noPath() const override;
    Verdict found() const override;
    std::string overestimate() const override;
    std::string work() const override;

    std::string obstacle(const Move& move) const override;
    std::string traceBack(std::span<const NodeId> traced) const override;
    std::string result() const override;
    Step step(const SearchEvent& event) const override;
    std::string hSum(const SearchEvent& event) const override;
    std::string slip(const SearchEvent& event, double typedStep) const override;
    NodeReport unreached(NodeId node, std::string headline) const override;
    std::vector<std::string> facts(NodeId node) const override;

private:
    const GridProblem& problem_;
    const Grid& grid_;
};

}  // namespace astarlab
