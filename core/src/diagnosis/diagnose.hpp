// Works out a program's conventions from its log, and then whether it is right, and if not why.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "diagnosis/model_search.hpp"

namespace astarlab {

enum class Soundness : std::uint8_t { Correct, Faulty, Unclear };

struct Finding {
    Cause cause = Cause::SuboptimalPath;
    std::optional<Mismatch> evidence;  ///< where it first shows
    bool inPath = false;               ///< the evidence is a row of the path, and not an expansion
    bool certain = true;               ///< otherwise it is one of several that would fit
};

/// Why a log is neither clearly right nor clearly wrong.
enum class Doubt : std::uint8_t {
    None,
    NoModelFits,
    AlsoFitsCorrect,
    Unfinished,
    OnlyPushes,
    RepeatsMayBeSkipped,
    TwoReadings
};

struct Diagnosis {
    std::shared_ptr<const Problem> problem;
    std::shared_ptr<const Log> log;  ///< the reading that was judged
    Soundness verdict = Soundness::Unclear;
    Doubt doubt = Doubt::None;
    Model model;
    std::vector<Finding> findings;  ///< the likeliest first
    std::vector<NodeId> path;       ///< the program's, from the start, as far as it is legal
    std::optional<double> cost;     ///< of that path under its conventions, if it is whole
    std::optional<double> optimum;  ///< under the same, if there is a path
    std::size_t staleEntries = 0;
    bool mayTakeDiagonals = false;  ///< the model has four directions, but eight would fit too
    double penalty = 0;             ///< how unusual a program it takes to explain the log
    /// If two readings of the output fit and disagree, what each of them says.
    std::vector<std::shared_ptr<const Diagnosis>> readings;
};

/// There must be at least one reading. Throws InputError if none can be a log of this map.
Diagnosis diagnose(const Snapshot& scene, std::vector<Log> readings,
                   const FixedConventions& fixed = {}, const Cancellation* cancellation = nullptr);

/// The faults that would make a search return paths of these costs, those that match most first.
struct PathSample {
    Snapshot scene;
    double cost = 0;
};
std::vector<Cause> guessFromPaths(std::span<const PathSample> samples, const Conventions& under,
                                  const Cancellation* cancellation = nullptr);

/// A correct A* under these conventions, and then one for each fault that can spoil a path.
std::vector<std::pair<std::optional<Cause>, Model>> typicalModels(const LogMap& map,
                                                                  const Conventions& under);

}  // namespace astarlab
