#include "model/timeline.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace astarlab {
namespace {

constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

void widen(CostRange& range, Cost value) {
    range = {std::min(range.least, value), std::max(range.most, value)};
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Run> run)
    : run_(std::move(run)),
      verdict_(judge(*run_)),
      replay_(run_->recording(), run_->nodeCount()),
      searchEnd_(run_->recording().events.empty() ? 0 : run_->recording().steps() + 1),
      traceEnd_(searchEnd_ + (run_->found() ? run_->result().path.size() - 1 : 0)),
      pullEnd_(traceEnd_ + run_->pullRecord().events.size()) {
    const std::vector<SearchEvent>& events = run_->recording().events;
    if (!events.empty()) rangeOfF_.least = std::numeric_limits<Cost>::max();
    for (const SearchEvent& event : events) {
        widen(rangeOfF_, run_->strategy().f(event.g, event.h));
        widen(rangeOfG_, event.g);
    }
    seek({});
}

StepRange Timeline::stepsOf(Phase phase) const {
    switch (phase) {
        case Phase::Search: return {0, searchEnd_};
        case Phase::TraceBack: return {searchEnd_, traceEnd_};
        case Phase::Pull: return {traceEnd_, pullEnd_};
        case Phase::Done: break;
    }
    return {pullEnd_, pullEnd_ + 1};
}

Phase Timeline::phase() const {
    if (step() < searchEnd_) return Phase::Search;
    if (step() < traceEnd_) return Phase::TraceBack;
    return step() < pullEnd_ ? Phase::Pull : Phase::Done;
}

bool Timeline::looksAtNeighbors(std::size_t step) const {
    return step > 0 && step < searchEnd_ &&
           (run_->settings().algorithm == Algorithm::Bidirectional ||
            run_->cellOf(run_->recording().expansion(step).node) != run_->goal());
}

void Timeline::seek(Moment moment) {
    const Recording& recording = run_->recording();
    moment_ = {std::min(moment.step, lastStep())};
    openList_.reset();
    reviews_.clear();
    std::size_t events = recording.eventsThrough(step());
    if (looksAtNeighbors(step())) {
        reviews_ = reviewNeighbors(*run_, step(), replay_);
        if (moment.neighbors) {
            const std::size_t seen = std::min(*moment.neighbors, reviews_.size());
            moment_.neighbors = seen;
            events = seen == 0 ? recording.eventsThrough(step() - 1) + 1
                               : reviews_[seen - 1].eventsAfter;
        }
    }
    replay_.seek(events);
}

void Timeline::forward(bool fine) {
    const std::size_t seen = moment_.neighbors.value_or(all);
    if (seen < reviews_.size()) {
        seek(fine ? Moment{step(), seen + 1} : Moment{step()});
    } else {
        seek(fine ? Moment{step() + 1, 0} : Moment{step() + 1});
    }
}

void Timeline::back(bool fine) {
    const std::size_t seen = neighbors().size();
    if (fine && seen > 0) {
        seek({step(), seen - 1});
    } else if (step() > 0) {
        seek(fine ? Moment{step() - 1, all} : Moment{step() - 1});
    }
}

std::span<const OpenEntry> Timeline::openList() const {
    const auto entryOf = [this](EventId id) {
        const OpenEntry entry = run_->entryOf(id);
        return run_->isBackward(entry.node) == backwardIsNext() ? std::optional(entry)
                                                                : std::nullopt;
    };
    if (!openList_) openList_ = replay_.openList(entryOf, openListLength);
    return *openList_;
}

bool Timeline::backwardIsNext() const {
    return run_->settings().algorithm == Algorithm::Bidirectional &&
           std::min(step(), run_->recording().steps()) % 2 == 1;
}

const SearchEvent* Timeline::eventAt(Cell cell) const {
    const NodeId node = run_->space().nodeAt(cell);
    const SearchEvent* forward = replay_.latest(node);
    if (run_->settings().algorithm != Algorithm::Bidirectional) return forward;
    const auto twin = static_cast<NodeId>(node + run_->space().size());
    return replay_.state(twin) > replay_.state(node) ? replay_.latest(twin) : forward;
}

std::optional<Cell> Timeline::currentCell() const {
    if (phase() == Phase::TraceBack) return tracedPath().front();
    if (phase() != Phase::Search || step() == 0) return std::nullopt;
    return run_->cellOf(run_->recording().expansion(step()).node);
}

std::span<const NeighborReview> Timeline::neighbors() const {
    return std::span(reviews_).first(moment_.neighbors.value_or(reviews_.size()));
}

std::span<const Cell> Timeline::tracedPath() const {
    if (phase() == Phase::Search) return {};
    const std::span path = run_->result().path;
    return path.last(std::min(path.size(), step() - searchEnd_ + 2));
}

const PullEvent* Timeline::pullEvent() const {
    return phase() == Phase::Pull ? &run_->pullRecord().events[step() - traceEnd_] : nullptr;
}

}  // namespace astarlab
