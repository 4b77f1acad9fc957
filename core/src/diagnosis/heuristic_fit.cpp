// Recognises a log's H as a named distance times a scale.
#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <unordered_map>

#include "diagnosis/candidates.hpp"

namespace astarlab {
namespace {

struct Sample {
    NodeId node = noNode;
    double h = 0;
};

std::vector<Candidate<HModel>> namedDistances(const LogMap& map, bool withRounding) {
    using enum DistanceKind;
    std::vector<Candidate<HModel>> named = {
        {{Manhattan}, 0}, {{Octile}, 0}, {{Euclidean}, 0.1}, {{Chebyshev}, 0.2}, {{Squared}, 0.3}};
    if (map.hasHexes()) named.push_back({{Hex}, -0.1});
    if (!withRounding) return named;
    for (const double diagonal : {1.4, 1.414, 1.41, 1.5})
        named.push_back({{Octile, 1, diagonal}, 0.3});
    for (const Rounding rounding : {Rounding::Down, Rounding::Nearest})
        named.push_back({{.kind = Euclidean, .rounding = rounding}, 0.8});
    return named;
}

double toDigits(double value, int digits) {
    const double unit = std::pow(10, std::floor(std::log10(value)) + 1 - digits);
    return std::round(value / unit) * unit;
}

std::vector<Sample> samplesOf(const LogMap& map, const Log& log, const Conventions& under) {
    const bool hasH = log.has(&LogRow::h);
    std::vector<Sample> samples;
    for (const std::vector<LogRow>* rows : {&log.expansions, &log.pushes}) {
        for (const LogRow& row : *rows) {
            const NodeId node = map.nodeAt(row.cell, under.axes);
            if (node == noNode || !(hasH ? row.h.has_value() : row.f && row.g)) continue;
            const double h = hasH ? *row.h : *row.f - *row.g;
            if (node != map.start(under) || h > 0) samples.push_back({node, h});
        }
    }
    return samples;
}

/// What F − G is, as a multiple of the logged H.
std::vector<Candidate<double>> weightsOf(const Log& log) {
    if (!log.has(&LogRow::h)) return {{1}};
    if (!log.has(&LogRow::g) || !log.has(&LogRow::f))
        return {{1}, {0, 2}, {2, 1}, {1.5, 1}, {3, 1.5}, {5, 1.5}};
    std::vector<Candidate<double>> weights = {{1}, {0, 1}};
    const LogRow& row = log.expansions[std::min<std::size_t>(1, log.expansions.size() - 1)];
    const double weight = row.g && row.f && row.h > 0 ? (*row.f - *row.g) / *row.h : 1;
    if (weight <= 0 || std::abs(weight - 1) < 1e-4) return weights;
    for (const int digits : {2, 4, 12})
        weights.push_back({toDigits(weight, digits), 0.5 + 0.02 * digits});
    return weights;
}

class Fitter {
public:
    Fitter(const LogMap& map, const Log& log, const Conventions& under)
        : map_(map),
          goal_(map.goal(under)),
          start_(map.start(under)),
          samples_(samplesOf(map, log, under)),
          precision_(log.has(&LogRow::h) ? log.precision.h : log.precision.f + log.precision.g) {}

    std::vector<Candidate<HModel>> fit() {
        if (samples_.empty()) return {};
        consider({{}, 0});
        if (map_.grid() != nullptr) {
            for (const Candidate<HModel>& named : namedDistances(map_, true)) fitScale(named);
        }
        // If a name fits every sample, the log's own values could add nothing but an excuse.
        if (!fitsAll_) found_.push_back({asLogged(), found_.empty() ? 0.5 : faultPenalty + 1});
        return found_;
    }

private:
    bool consider(const Candidate<HModel>& tried) {
        std::size_t misses = 0;
        // F − G is not H where a stale queue has kept an old F, so a few may miss.
        const std::size_t allowed = samples_.size() * 2 / 5;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            const Sample& sample = samples_[i];
            const double h = map_.estimate(tried.value, sample.node, goal_);
            if (sample.node == start_ || std::abs(h - sample.h) <= precision_ + 1e-5 * h + 1e-9)
                continue;
            ++misses;
            if (misses > allowed || (i > 50 && misses > i * 2 / 3)) return false;
        }
        fitsAll_ = fitsAll_ || misses == 0;
        found_.push_back(tried);
        return misses == 0;
    }

    void fitScale(Candidate<HModel> named) {
        const auto early = std::span(samples_).first(std::min<std::size_t>(samples_.size(), 3));
        const Sample& farthest = std::ranges::max(early, {}, &Sample::h);
        const double plain =
            map_.estimate({named.value.kind, 1, named.value.diagonal}, farthest.node, goal_);
        if (plain <= 0 || farthest.h <= 0) return;
        double last = 0;
        for (const int digits : {1, 2, 3, 4, 12}) {
            named.value.scale = toDigits(farthest.h / plain, digits);
            if (std::exchange(last, named.value.scale) != named.value.scale && consider(named))
                return;
            named.penalty += 0.3;
        }
    }

    HModel asLogged() const {
        const auto values = std::make_shared<std::unordered_map<NodeId, double>>();
        for (const Sample& sample : samples_) values->emplace(sample.node, sample.h);
        return {.kind = DistanceKind::Logged, .lookup = [values](NodeId node) {
                    const auto found = values->find(node);
                    return found == values->end() ? std::numeric_limits<double>::quiet_NaN()
                                                  : found->second;
                }};
    }

    const LogMap& map_;
    NodeId goal_;
    NodeId start_;
    std::vector<Sample> samples_;
    double precision_;
    std::vector<Candidate<HModel>> found_;
    bool fitsAll_ = false;
};

HModel givenWithMap(const LogMap& map, const Conventions& under) {
    const std::shared_ptr<Distance> distance = map.space().distance({});
    distance->aim(map.goal(under), under.backward);
    const double factor =
        map.grid() != nullptr ? under.steps.straight / map.grid()->moves().steps.straight : 1;
    return {.kind = DistanceKind::Given,
            .lookup = [distance, factor, scale = map.space().scale()](NodeId node) {
                return factor * scale.value(distance->from(node, noNode));
            }};
}

}  // namespace

std::vector<Candidate<HModel>> loggedHeuristics(const LogMap& map, const Log& log,
                                                const Conventions& under) {
    std::vector<Candidate<HModel>> weighted;
    for (Candidate<HModel>& fitted : Fitter(map, log, under).fit()) {
        for (const auto [weight, penalty] : weightsOf(log)) {
            fitted.value.weight = weight;
            weighted.push_back({fitted.value, fitted.penalty + penalty});
        }
    }
    return weighted;
}

std::vector<Candidate<HModel>> usualHeuristics(const LogMap& map, const Log& log,
                                               const Conventions& under) {
    std::vector<Candidate<HModel>> usual = {{{}, 0.8}};
    if (map.grid() == nullptr) {
        if (!under.backward) usual.push_back({givenWithMap(map, under)});
        return usual;
    }
    const double straight = under.steps.straight;
    std::vector<Candidate<double>> scales = {
        {straight, 0},         {0.5 * straight, 2.5}, {2 * straight, 0.3},
        {1.5 * straight, 0.4}, {3 * straight, 0.5},   {5 * straight, 0.5},
        {10 * straight, 0.5},  {1.2 * straight, 0.7}, {1.1 * straight, 0.7},
        {2.5 * straight, 0.8}, {4 * straight, 0.8},   {1.001 * straight, 1.5}};
    if (straight != 1) scales.push_back({1, 1.5});
    if (const double cheapest = map.grid()->costs().cheapestTerrain(); cheapest != 1)
        scales.push_back({cheapest * straight, 0});

    const double ratio = under.steps.diagonal / straight;
    std::vector<Candidate<HModel>> named = namedDistances(map, false);
    if (ratio > 1 && ratio < 2 && ratio != named[1].value.diagonal)
        named.push_back({{DistanceKind::Octile, 1, ratio}, -0.05});
    named.push_back({{.kind = DistanceKind::Euclidean, .rounding = Rounding::Down}, 1.5});
    const LogRow& opening = log.expansions.empty() ? LogRow{} : log.expansions.front();
    for (auto [h, penalty] : named) {
        // The start's F, if it was worked out, is its H.
        const double plain =
            map.estimate({h.kind, 1, h.diagonal}, map.start(under), map.goal(under));
        std::vector<Candidate<double>> own = scales;
        if (opening.f > 0 && plain > 0) own.push_back({toDigits(*opening.f / plain, 3), 1});
        for (const auto [scale, more] : own) {
            h.scale = scale;
            if (h.kind != DistanceKind::Squared || scale == straight || scale == 1)
                usual.push_back({h, penalty + more});
        }
    }
    // No named distance knows of links, so a correct program has an H of its own there.
    if (map.hasLinks()) usual.push_back({givenWithMap(map, under)});
    return usual;
}

}  // namespace astarlab
