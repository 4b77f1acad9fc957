// What an audit, a study of a run and a hunt for a counterexample found, in sentences.
#pragma once

#include <string>
#include <string_view>

#include "analysis/counterexample.hpp"
#include "analysis/insight.hpp"

namespace astarlab {

/// What to bear in mind when this algorithm's H is audited. Usually empty.
std::string_view auditCaveat(const AlgorithmInfo& algorithm);
/// Why a distance that the user has named overestimates on a map with links. Empty if it is not so.
std::string underpricedLinkText(const Space& space, const Settings& settings);
std::string admissibilityText(const Space& space, const AuditSummary& summary);
std::string consistencyText(const Space& space, const AuditSummary& summary,
                            const SearchSettings& settings);
std::string safeScaleText(const Space& space, const AuditSummary& summary,
                          const SearchSettings& settings);

/// How far from optimal an H that overestimates can make the path. Empty if it does not.
std::string boundText(const AuditSummary& summary);

/// Each broken inequality in numbers, up to so many of them.
std::vector<std::string> violationsText(const Space& space, const Audit& audit, std::size_t most);
/// The values that this node's H may take.
std::string rangeText(const Insight& insight, NodeId node);
/// "70", or "at least 70".
std::string optimalPathsText(const OptimalBand& band);

std::string workText(const Space& space, const WorkSplit& split);
/// "70", or "about 2.8 × 10^19".
std::string countText(const PathCount& count);

/// What was found and how, or what was tried in vain.
std::string counterexampleText(const Counterexample& found);
/// Its scene, which it must have, with a title and a note.
Scene labelledScene(const Counterexample& found);

}  // namespace astarlab
