#include "playback/predictor.hpp"

#include <fmt/format.h>

#include "explain/arithmetic.hpp"
#include "scene/text.hpp"

namespace astarlab {

void Predictor::update(const Document& document, bool active) {
    if (std::exchange(generation_, document.generation()) != document.generation() ||
        (active && !active_)) {
        right_ = asked_ = 0;
        missed_.reset();
        feedback_.clear();
        beginning_ = true;
        question_ = Question::NextNode;
    }
    active_ = active;
    Player& player = search_.player();
    if (!active || player.timeline() == nullptr) return;
    if (std::exchange(beginning_, false)) ask(question_);
    if (player.playing()) player.togglePlaying();
}

void Predictor::ask(Question question) {
    question_ = question;
    feedback_.clear();
    const Timeline* timeline = search_.player().timeline();
    if (timeline == nullptr) return;
    search_.player().seek(timeline->step() < timeline->run().recording().steps() ? timeline->step()
                                                                                 : 0);
    goToQuestion();
}

void Predictor::startOver() {
    search_.player().seek(0);
    right_ = asked_ = 0;
    missed_.reset();
    ask(question_);
}

void Predictor::goToQuestion() {
    Player& player = search_.player();
    while (question_ == Question::Sums && askedEntry() == nullptr &&
           player.timeline()->step() < player.timeline()->run().recording().steps())
        player.stepForward(true);
}

std::string Predictor::obstacle() const {
    const Timeline* timeline = search_.player().timeline();
    if (timeline == nullptr) return "There is no search to predict yet.";
    const Run& run = timeline->run();
    if (std::string reason = whyNotPredictable(run); !reason.empty()) return reason;
    if (timeline->step() >= run.recording().steps()) return "The search is over.";
    return question_ == Question::Sums && askedEntry() == nullptr
               ? "Reveal goes on to the next neighbour to open."
               : "";
}

const SearchEvent* Predictor::askedEntry() const {
    const Timeline* timeline = search_.player().timeline();
    if (!active_ || question_ != Question::Sums || timeline == nullptr) return nullptr;
    const std::size_t seen = timeline->neighbors().size();
    if (seen == timeline->allNeighbors().size() || !timeline->allNeighbors()[seen].accepted())
        return nullptr;
    return &timeline->run().recording().events[timeline->allNeighbors()[seen].eventsAfter - 1];
}

void Predictor::mark(const std::string& fault, const std::string& praise) {
    const Timeline& timeline = *search_.player().timeline();
    wasRight_ = fault.empty();
    feedback_ = wasRight_ ? praise : fault;
    if (missed_ != timeline.moment()) {
        ++asked_;
        right_ += wasRight_ ? 1 : 0;
    }
    missed_ = wasRight_ ? std::nullopt : std::optional(timeline.moment());
}

void Predictor::chooseNode(NodeId node) {
    if (question_ != Question::NextNode || !obstacle().empty() || search_.runner().busy()) return;
    Player& player = search_.player();
    const std::size_t step = player.timeline()->step();
    player.seek(step);
    const Run& run = player.timeline()->run();
    const bool another = node != run.recording().expansion(step + 1).node;
    mark(faultOfChoice(*player.timeline(), node),
         fmt::format(
             "Right: {}{}.", run.name(node),
             another ? " is tied for first, so the search follows your choice" : " is next"));
    if (!wasRight_) return;
    if (!another) return player.seek(step + 1);

    std::vector<NodeId> script(step + 1, node);
    for (std::size_t i = 0; i < step; ++i) script[i] = run.recording().expansion(i + 1).node;
    search_.follow(run.problem().scene(), std::move(script));
    player.resumeAt({step + 1});
}

void Predictor::giveSums(const TypedSums& typed) {
    const SearchEvent* entry = askedEntry();
    if (entry == nullptr) return;
    const Run& run = search_.player().timeline()->run();
    mark(faultOfSums(run, *entry, typed),
         fmt::format("Right: {} has {}.", run.nameOf(entry->node), keySum(run, *entry)));
    if (!wasRight_) return;
    search_.player().stepForward(true);
    goToQuestion();
}

void Predictor::reveal() {
    Player& player = search_.player();
    if (player.timeline() == nullptr) return;
    if (!obstacle().empty()) return goToQuestion();
    const Run& run = player.timeline()->run();
    if (const SearchEvent* entry = askedEntry()) {
        mark(fmt::format("{} has {}, since {}.", run.nameOf(entry->node), keySum(run, *entry),
                         gSum(run, *entry)),
             "");
        player.stepForward(true);
        return goToQuestion();
    }
    const SearchEvent& next = run.recording().expansion(player.timeline()->step() + 1);
    mark(fmt::format("It is {}{}.", run.nameOf(next.node),
                     run.strategy().sortsByF() ? ", with " + keySum(run, next) : ""),
         "");
    player.seek(player.timeline()->step() + 1);
}

}  // namespace astarlab
