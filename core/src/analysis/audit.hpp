// Judges weight × H against the true cost to the goal, on every cell that can reach it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "search/distances.hpp"

namespace astarlab {

struct Overestimate {
    Cell cell;
    double h = 0;
    double truth = 0;
};

/// A move along which H falls by more than the move costs.
struct InconsistentMove {
    Cell from;
    Cell to;
    double fall = 0;
    double cost = 0;
};

struct AuditSummary {
    std::size_t cells = 0;
    std::size_t overestimates = 0;
    std::size_t inconsistentMoves = 0;
    std::optional<double> safeScale;  ///< the least true cost ÷ H; nothing if H is 0 everywhere
    std::optional<Overestimate> worst;
    std::optional<InconsistentMove> worstMove;

    bool admissible() const { return overestimates == 0; }
    bool consistent() const { return inconsistentMoves == 0; }
};

struct Audit {
    AuditSummary summary;
    // By node.
    std::vector<Cost> toGoal;
    std::vector<Cost> h;
    std::vector<std::uint8_t>
        badMoves;    ///< a bit for each Direction in which a move is inconsistent
    Cost slack = 0;  ///< what rounding may add to H

    bool tooHigh(NodeId node) const { return h[node] - slack > toGoal[node]; }
};

/// If the algorithm uses no H, the one that A* would use is judged. Throws InputError for a formula
/// that gives a bad value.
Audit auditHeuristic(const GridSpace& space, const Settings& settings, Cell start, Cell goal,
                     const Cancellation* cancellation = nullptr);

// Sentences.
/// What to bear in mind with this algorithm. Usually empty.
std::string_view auditCaveat(Algorithm algorithm);
std::string admissibilityText(const AuditSummary& summary);
std::string consistencyText(const AuditSummary& summary, const SearchSettings& settings);
std::string safeScaleText(const AuditSummary& summary, const SearchSettings& settings);

}  // namespace astarlab
