#include "diagnosis/diagnose.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "diagnosis/path_check.hpp"
#include "diagnosis/placing.hpp"

namespace astarlab {
namespace {

constexpr std::size_t mostFindings = 4;
/// So that a reading which some model explains is preferred to one which none does.
constexpr double unexplainedPenalty = 20;

class Examination {
public:
    Examination(LogMap& map, std::shared_ptr<const Log> log, const FixedConventions& fixed)
        : map_(map),
          log_(*log),
          fixed_(fixed),
          referee_(map, log_),
          result_{map.sharedProblem(), std::move(log)} {}

    Diagnosis run() {
        if (log_.expansions.empty() && log_.path.empty()) {
            judgeSilence();
        } else if (const Placings placings = placeLog(map_, log_, fixed_);
                   log_.expansions.empty()) {
            judgePathAlone(placings);
        } else {
            judgeSearch(placings);
        }
        const Conventions under = rightlyPriced(result_.model.conventions);
        if (under.backward) std::ranges::reverse(result_.path);
        if (const double best = map_.trueCosts(under)[map_.start(under)]; std::isfinite(best))
            result_.optimum = best;
        if (result_.doubt == Doubt::None)
            result_.verdict = result_.findings.empty() ? Soundness::Correct : Soundness::Faulty;
        return result_;
    }

private:
    bool hasFound(Cause cause) const {
        return std::ranges::count(result_.findings, cause, &Finding::cause) > 0;
    }
    void add(const Finding& finding) {
        if (!hasFound(finding.cause) && result_.findings.size() < mostFindings)
            result_.findings.push_back(finding);
    }

    /// It prints no expansion and no path.
    void judgeSilence() {
        Conventions& under = result_.model.conventions;
        under.diagonal = diagonalCandidates(map_, fixed_).front().value;
        result_.penalty = unexplainedPenalty;
        if (!log_.saysNoPath) {
            result_.doubt = Doubt::OnlyPushes;
        } else if (std::isfinite(map_.trueCosts(under)[map_.start(under)])) {
            add({Cause::MissedNeighbor, std::nullopt, true, false});
        }
    }

    void judgePathAlone(const Placings& placings) {
        std::optional<Candidate<Conventions>> best;
        for (auto [under, penalty] : placings.conventions) {
            for (const auto& [steps, more] : stepCandidates(map_, log_, under, fixed_)) {
                under.steps = steps;
                const bool optimal = !checkPath(map_, under, log_.path).mismatch;
                const double total = penalty + more + (optimal ? 0 : faultPenalty);
                if (!best || total < best->penalty) best = {under, total};
                if (optimal || more > 1) break;
            }
        }
        result_.model.conventions = best->value;
        result_.penalty = best->penalty;
        const CheckedPath path = takePrintedPath();
        if (!path.mismatch) return;
        if (path.mismatch->kind != Mismatch::Kind::Suboptimal)
            return add({Cause::IllegalMove, path.mismatch, true});
        addGuesses(path);
        if (result_.findings.empty()) add({Cause::SuboptimalPath, path.mismatch, true});
    }

    void addGuesses(const CheckedPath& path) {
        const PathSample sample = {map_.problem().scene(), path.cost};
        for (const Cause cause :
             guessFromPaths({&sample, 1}, result_.model.conventions, map_.cancellation()))
            add({cause, path.mismatch, true, false});
    }

    CheckedPath takePrintedPath() {
        CheckedPath path = checkPath(map_, rightlyPriced(result_.model.conventions), log_.path);
        result_.path = path.nodes;
        result_.cost.reset();
        if (path.mismatch ? path.mismatch->kind == Mismatch::Kind::Suboptimal : !path.nodes.empty())
            result_.cost = path.cost;
        return path;
    }

    void judgeSearch(const Placings& placings) {
        if (placings.illegal) add({Cause::IllegalMove, placings.illegal});
        const ModelSearch search = searchModels(map_, log_, referee_, placings.conventions, fixed_);
        const ModelFit& best = search.fits.empty() ? *search.furthest : search.fits.front();
        result_.model = best.model;
        result_.penalty = best.penalty + (search.fits.empty() ? unexplainedPenalty : 0);
        result_.staleEntries = best.following.staleEntries;
        if (search.fits.empty()) {
            if (!placings.illegal) explainMismatch(best);
        } else {
            explainFits(search.fits);
        }
        if (!search.fits.empty() || log_.path.empty() || !placings.illegal)
            judgeOutcome(!search.fits.empty());
        if (!search.fits.empty()) result_.mayTakeDiagonals = alsoFitsWithDiagonals();
    }

    /// A greedy search down a corridor may never take a diagonal, although it could.
    bool alsoFitsWithDiagonals() {
        Model model = result_.model;
        if (fixed_.diagonal || !map_.space().capabilities().squareCells ||
            model.conventions.diagonal != Diagonal::Never)
            return false;
        model.conventions.diagonal = Diagonal::NoCut;
        model.conventions.steps.diagonal = model.conventions.steps.straight * std::numbers::sqrt2;
        return !referee_.follow(model).mismatch;
    }

    void addCausesOf(const Model& model, const std::vector<Cause>& causes, bool certain) {
        for (const Cause cause : causes) {
            if (hasFound(cause)) continue;
            add({cause,
                 cause == Cause::InadmissibleH ? findOverestimate(map_, log_, model, harmlessRatio)
                                               : referee_.follow(repaired(model, cause)).mismatch,
                 false, certain});
        }
    }

    void explainFits(const std::vector<ModelFit>& fits) {
        const ModelFit& best = fits.front();
        const bool hasG = log_.has(&LogRow::g);
        const bool alone = std::ranges::all_of(fits, [&](const ModelFit& other) {
            return other.penalty > best.penalty + 0.1 || other.causes == best.causes;
        });
        addCausesOf(best.model, best.causes, hasG && alone);
        if (best.following.mismatch && best.causes.empty()) {
            if (log_.saysNoPath) return add({Cause::MissedNeighbor, best.following.mismatch});
            result_.doubt = Doubt::Unfinished;
        }
        if (best.following.lateRepeat) {
            if (result_.findings.empty()) result_.doubt = Doubt::RepeatsMayBeSkipped;
            add({Cause::ReExpands, best.following.lateRepeat, false, false});
        }
        if (best.causes.empty() || (hasG && alone)) return;
        for (const ModelFit& other : fits) {
            if (other.following.mismatch || (hasG && other.penalty > best.penalty + 0.1)) continue;
            if (other.causes.empty()) result_.doubt = Doubt::AlsoFitsCorrect;
            addCausesOf(other.model, other.causes, false);
        }
    }

    /// No model fits. With G in the log, the first mismatch is still a fact about the program.
    void explainMismatch(const ModelFit& furthest) {
        using enum Mismatch::Kind;
        const Mismatch& mismatch = *furthest.following.mismatch;
        const bool knowsH = log_.has(&LogRow::h) || log_.has(&LogRow::f);
        const bool aboutOrder = mismatch.kind == OutOfTurn || mismatch.kind == GoalNotNext;
        if (!log_.has(&LogRow::g) || (aboutOrder && !knowsH) || mismatch.kind == WrongH) {
            result_.doubt = Doubt::NoModelFits;
            if (!log_.has(&LogRow::h)) return;
            Model plain = furthest.model;
            plain.h.weight = 1;
            if (findOverestimate(map_, log_, plain, harmlessRatio))
                addCausesOf(plain, {Cause::InadmissibleH}, false);
            return;
        }
        Cause cause = mismatch.kind == WrongF ? Cause::WrongF : Cause::WrongStepCost;
        if (mismatch.kind == Repeated) cause = Cause::ReExpands;
        if (mismatch.illegal()) cause = Cause::IllegalMove;
        if (aboutOrder) {
            const bool comesLater = std::ranges::any_of(log_.expansions, [&](const LogRow& row) {
                return map_.nodeAt(row.cell, furthest.model.conventions.axes) == mismatch.other;
            });
            cause = comesLater ? Cause::WrongOrder : Cause::MissedNeighbor;
        }
        const std::vector<Cause> earlier = causesOf(map_, log_, furthest.model);
        addCausesOf(furthest.model, earlier, true);
        add({cause, mismatch});
    }

    /// Looks at the path itself, which can show a fault that the order of the search does not.
    void judgeOutcome(bool fits) {
        const Conventions under = rightlyPriced(result_.model.conventions);
        const double optimum = map_.trueCosts(under)[map_.start(under)];
        if (fits) {
            referee_.follow(result_.model);
            result_.path = referee_.path();
            if (!result_.path.empty()) result_.cost = costOf(map_, under, result_.path);
        }
        // Few digits, or none, cannot tell a diagonal of 1.4 from one of √2.
        const bool blurred =
            under.diagonal != Diagonal::Never && (!log_.has(&LogRow::g) || log_.precision.g > 0.01);
        const double allowed = optimum * (blurred ? harmlessRatio : 1);
        const bool searchMissed = result_.cost && exceeds(*result_.cost, allowed);
        if (searchMissed && result_.findings.empty()) blameHiddenH();
        if (log_.path.empty()) return;

        const CheckedPath printed = takePrintedPath();
        if (!printed.mismatch) return;
        const bool suboptimal = printed.mismatch->kind == Mismatch::Kind::Suboptimal;
        if (suboptimal && !exceeds(printed.cost, allowed)) return;

        // Whatever was in doubt about the search, a wrong path is a fault.
        if (fits || !suboptimal || isSuboptimalUnderAnySteps(under)) result_.doubt = Doubt::None;
        if (suboptimal && !result_.findings.empty()) return;
        if (std::isinf(optimum) && log_.path.size() == 1)
            return add({Cause::NoPathCheck, printed.mismatch, true, true});
        const bool certain = !suboptimal || !fits || log_.has(&LogRow::g);
        add({fits || !suboptimal ? Cause::WrongParent : Cause::SuboptimalPath, printed.mismatch,
             true, certain});
        if (!certain) addGuesses(printed);
    }

    bool isSuboptimalUnderAnySteps(const Conventions& known) {
        for (const auto& rule : diagonalCandidates(map_, fixed_)) {
            Conventions under = known;
            under.diagonal = rule.value;
            for (const auto& steps : stepCandidates(map_, {}, under, fixed_)) {
                under.steps = steps.value;
                if (!checkPath(map_, under, log_.path).mismatch) return false;
            }
        }
        return true;
    }

    /// Every step was in order, and yet the path is not optimal. So H overestimates, either a
    /// little or at a node that the log does not show.
    void blameHiddenH() {
        const Conventions& under = result_.model.conventions;
        std::optional<Mismatch> evidence = findOverestimate(map_, log_, result_.model, 1);
        const std::vector<double>& left = map_.trueCosts(under);
        for (NodeId node = map_.start(under); !evidence && node != map_.goal(under);) {
            if (!referee_.expanded(node))
                evidence = {.kind = Mismatch::Kind::Overestimate,
                            .node = node,
                            .logged = std::nan(""),
                            .expected = left[node]};
            NodeId next = map_.goal(under);
            map_.forEachMove(under, node, [&](NodeId neighbor, double step) {
                if (!exceeds(step + left[neighbor], left[node]) && left[neighbor] < left[node])
                    next = neighbor;
            });
            node = next;
        }
        add({Cause::InadmissibleH, evidence});
    }

    LogMap& map_;
    const Log& log_;
    const FixedConventions& fixed_;
    Referee referee_;
    Diagnosis result_;
};

bool sayTheSame(const Diagnosis& a, const Diagnosis& b) {
    return a.verdict == b.verdict &&
           std::ranges::equal(a.findings, b.findings, {}, &Finding::cause, &Finding::cause);
}

Diagnosis askWhichReading(Diagnosis likelier, const Diagnosis& other) {
    likelier.readings = {std::make_shared<const Diagnosis>(likelier),
                         std::make_shared<const Diagnosis>(other)};
    likelier.findings.clear();
    likelier.verdict = Soundness::Unclear;
    likelier.doubt = Doubt::TwoReadings;
    return likelier;
}

Diagnosis examine(LogMap& map, Log reading, const FixedConventions& fixed) {
    const auto log = std::make_shared<const Log>(std::move(reading));
    Diagnosis found = Examination(map, log, fixed).run();
    if (!log->pathMayBeExpansions || found.verdict != Soundness::Faulty) return found;
    Diagnosis search = Examination(map,
                                   std::make_shared<const Log>(Log{
                                       .expansions = log->path, .skippedLines = log->skippedLines}),
                                   fixed)
                           .run();
    if (search.verdict == Soundness::Correct) return askWhichReading(std::move(search), found);
    return search.verdict == Soundness::Faulty ? search : found;
}

}  // namespace

Diagnosis diagnose(const Snapshot& scene, std::vector<Log> readings, const FixedConventions& fixed,
                   const Cancellation* cancellation) {
    LogMap map(scene, cancellation);
    std::ranges::stable_sort(readings, {}, &Log::rank);
    std::vector<Diagnosis> found;
    std::optional<InputError> refusal;
    for (Log& reading : readings) {
        const bool settled = std::ranges::any_of(found, [&](const Diagnosis& known) {
            return known.log->rank < reading.rank && known.penalty < unexplainedPenalty;
        });
        if (settled) break;
        try {
            found.push_back(examine(map, std::move(reading), fixed));
        } catch (const InputError& error) {
            if (!refusal) refusal = error;
        }
    }
    if (found.empty()) throw InputError(*refusal);

    // Of readings that nothing explains, the likeliest is kept.
    std::ranges::stable_sort(
        found, {}, [](const Diagnosis& one) { return std::min(one.penalty, unexplainedPenalty); });
    Diagnosis& best = found.front();
    if (found.size() > 1 && found[1].penalty < unexplainedPenalty &&
        found[1].log->rank == best.log->rank &&
        found[1].penalty < best.penalty + faultPenalty + 1 && !sayTheSame(best, found[1]))
        return askWhichReading(std::move(best), found[1]);
    return std::move(best);
}

}  // namespace astarlab
