// Records one or more searches, on one timeline.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "analysis/kinds/mesh_problem.hpp"
#include "astarlab/world/error.hpp"
#include "explain/marking.hpp"
#include "explain/narration.hpp"
#include "explain/pseudocode.hpp"
#include "scene/text.hpp"
#include "sharing/frames.hpp"
#include "sharing/node_frames.hpp"
#include "sharing/pane.hpp"

namespace astarlab {
namespace {

/// A grid's tree changes all over at each step, so it takes more room than the rest of the page.
constexpr std::size_t mostTreeStepsOnGrid = 50;

void checkLimits(const Timeline& timeline) {
    const Run& run = timeline.run();
    const auto check = [](std::size_t count, std::string_view what, std::size_t most,
                          std::string_view noun) {
        if (count > most)
            throw InputError(fmt::format("the {} has {}, and a shared page holds at most {}", what,
                                         countText(count, noun), countText(most)));
    };
    if (run.scene().graph) check(run.space().size(), "graph", mostSharedNodes, "node");
    if (has(run.scene(), &Capabilities::cells))
        check(run.scene().grid.cells().size(), "map", mostSharedCells, "cell");
    check(std::max(timeline.lastStep(), run.result().expanded), "run", mostSharedSteps, "step");
}

MapView viewOfPage(const SharedPage& page, const Timeline& timeline) {
    const Run& run = timeline.run();
    MapView view = {.scene = run.scene(),
                    .theme = lightTheme(),
                    .timeline = &timeline,
                    .options = page.options,
                    .focus = page.focus};
    if (run.as<MeshProblem>() != nullptr) {
        view.mesh = {std::exchange(view.timeline, nullptr), Viewpoint(run.scene(), page.options),
                     std::make_shared<LevelImage>(), view.theme.backdrop};
    } else if (page.options.showsAudit() && run.searched() && !run.scene().puzzle) {
        view.insight = std::make_shared<const Insight>(studyRun(timeline.sharedRun()));
    }
    return view;
}

MapView treeOf(MapView view) {
    view.asTree = true;
    return view;
}

/// All that the page shows of one run.
class SideRecorder {
public:
    SideRecorder(const SharedPage& page, const MapView& view, Typeface& typeface)
        : page_(page), timeline_(*view.anyTimeline()), map_(view, typeface) {
        if (view.showsTriangles()) return;
        tree_.emplace(treeOf(view), typeface);
        nodes_.emplace(map_.view(), page);
    }

    void addFrame() {
        map_.addFrame();
        JsonParts frame = words().json();
        const Run& run = timeline_.run();
        frame.add("step", std::to_string(timeline_.step()));
        if (nodes_) nodes_->addFrame(frame);
        if (page_.panel == SidePanel::Code) addCode();
        if (tree_ && (!run.space().capabilities().cells || timeline_.atEnd() ||
                      timeline_.step() <= mostTreeStepsOnGrid)) {
            tree_->addFrame();
            frame.add("tree", std::to_string(treeFrames_++));
        }
        frames_.add(frame.object());
    }

    JsonParts json() const {
        JsonParts side;
        side.add("map", map_.json());
        side.add("frames", frames_.list());
        if (page_.panel == SidePanel::Code) side.add("code", code_.json());
        if (!tree_) return side;
        side.add("tree", tree_->json());
        nodes_->addTo(side);
        JsonParts table;
        for (const std::vector<std::string>& row : timeline_.frontierTable()) {
            table.add(jsonStrings(row));
            if (timeline_.run().space().capabilities().cells &&
                row.front() == std::to_string(mostTreeStepsOnGrid))
                break;
        }
        side.add("table", table.list());
        return side;
    }

private:
    FrameWords words() const {
        const Verdict& verdict = timeline_.verdict();
        if (timeline_.atEnd())
            return {timeline_.label(), narrate(timeline_), verdict.headline + ".",
                    verdict.detail + (page_.advises ? " " + adviceWithWarning(verdict) : ""),
                    verdict.outcome};
        const Stage stage = stageOf(timeline_);
        const std::optional<NodeId> current = timeline_.currentNode();
        const bool isSecret =
            !page_.answer.empty() && timeline_.phase() == Phase::Search && current;
        return {timeline_.label(),
                isSecret ? timeline_.run().name(*current) + " is expanded." : narrate(timeline_),
                stage.headline, stage.detail};
    }

    void addCode() {
        const bool pullsOnMesh =
            map_.view().mesh && timeline_.run().found() && timeline_.phase() >= Phase::Pull;
        std::vector<ItemId> items;
        for (const CodeLine& line :
             pullsOnMesh ? funnelCodeAt(timeline_) : pseudocodeAt(timeline_)) {
            JsonParts item;
            item.add("depth", std::to_string(line.depth));
            item.add("text", jsonString(line.text));
            item.add("value", jsonString(line.value));
            item.add("running", line.running ? "true" : "false");
            items.push_back(code_.idOf(item.object()));
        }
        code_.addFrame(items);
    }

    const SharedPage& page_;
    const Timeline& timeline_;
    Pane map_;
    std::optional<Pane> tree_;
    std::size_t treeFrames_ = 0;
    std::optional<NodeFrames> nodes_;
    FrameLists code_;
    JsonParts frames_;
};

/// A 3D view is made of pixels, which are too large to keep for each step, so it has one moment.
std::vector<Moment> momentsOf(const SharedPage& page, Timeline timeline, bool isStill) {
    if (isStill) return {page.opensAt == Moment{} ? Moment{timeline.lastStep()} : page.opensAt};
    const bool fine = page.opensAt.neighbors && !page.marksPicks();
    timeline.seek({});
    std::vector<Moment> moments = {timeline.moment()};
    while (!timeline.atEnd()) {
        timeline.forward(fine && moments.size() < mostSharedSteps);
        moments.push_back(timeline.moment());
    }
    return moments;
}

void addTimeline(JsonParts& json, const SharedPage& page, const Timeline& lead,
                 std::span<const Moment> moments) {
    constexpr std::array<std::string_view, 3> names = {"Search", "Trace back", "Pull string"};
    JsonParts phases;
    for (const Phase phase : {Phase::Search, Phase::TraceBack, Phase::Pull}) {
        const StepRange steps = lead.stepsOf(phase);
        const auto count = std::ranges::count_if(moments, [&](Moment moment) {
            return moment.step >= steps.first && moment.step < steps.end;
        });
        if (count > 0) phases.add(jsonPhase(names[static_cast<std::size_t>(phase)], count));
    }
    json.add("phases", phases.list());
    auto first = std::ranges::find(moments, page.opensAt);
    if (first == moments.end())
        first = std::ranges::find(moments, page.opensAt.step, &Moment::step);
    json.add("opensAt", std::to_string(first == moments.end() ? 0 : first - moments.begin()));
    json.add("framesPerSecond",
             std::to_string(std::clamp<std::size_t>(moments.size() / 15, 2, 60)));
}

}  // namespace

void addSearchFrames(JsonParts& json, const SharedPage& page, Typeface& typeface,
                     RunProgress* progress) {
    std::vector<Timeline> timelines(page.runs.begin(), page.runs.end());
    std::deque<SideRecorder> recorders;
    bool isStill = false;
    for (const Timeline& timeline : timelines) {
        checkLimits(timeline);
        if (const std::string reason = whyNotPredictable(timeline.run());
            page.marksPicks() && !reason.empty())
            throw InputError(reason);
        MapView view = viewOfPage(page, timeline);
        for (const Timeline& other : timelines) {
            if (&other != &timeline) view.otherSides.push_back(&other);
        }
        isStill = view.showsTriangles();
        recorders.emplace_back(page, view, typeface);
    }

    // The longest search sets the steps. A shorter one shows its result once its search is over.
    const auto searchEnd = [](const Timeline& each) { return each.stepsOf(Phase::Search).end; };
    const Timeline& lead = *std::ranges::max_element(timelines, {}, searchEnd);
    const std::vector<Moment> moments = momentsOf(page, lead, isStill);
    for (const Moment moment : moments) {
        for (Timeline& timeline : timelines)
            timeline.seek(&timeline == &lead || moment.step < searchEnd(timeline)
                              ? moment
                              : Moment{timeline.lastStep()});
        for (SideRecorder& recorder : recorders) recorder.addFrame();
        if (progress != nullptr) ++progress->done;
    }

    JsonParts sides;
    for (std::size_t i = 0; i < recorders.size(); ++i) {
        JsonParts side = recorders[i].json();
        if (i < page.labels.size()) {
            side.add("label", jsonString(page.labels[i]));
            side.add("color", jsonColor(lightTheme().sides[i]));
        }
        sides.add(side.object());
    }
    json.add("sides", sides.list());
    addTimeline(json, page, lead, moments);
}

}  // namespace astarlab
