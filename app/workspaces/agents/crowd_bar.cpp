// The bar under the simulation.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "agents/crowd_report.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/timeline_bar.hpp"
#include "workspaces/agents/crowd_panels.hpp"

namespace astarlab {
namespace {

void showFigure(Kit& kit, Rect rect, std::string_view label, const std::string& value,
                std::string_view help, std::optional<double> share = {}) {
    kit.tooltip(rect, help);
    cutRight(rect, kit.px(18));
    kit.text(cutTop(rect, kit.px(18)), label, kit.muted(TextKind::Heading));
    kit.text(cutTop(rect, kit.px(21)), value, {TextKind::Small});
    if (!share) return;
    rect.height = kit.px(4);
    kit.fill(rect, kit.theme().border, 2);
    kit.fill(cutLeft(rect, rect.width * *share), kit.theme().button, 2);
}

void showPlanning(Kit& kit, Rect rect, const World& world) {
    const PlannerStats& figures = world.planner.stats();
    const double budget = world.crowd().budget;
    const double third = std::floor(rect.width / 3);
    showFigure(kit, cutLeft(rect, third * 0.9), "QUEUE",
               fmt::format("{} waiting, {} done", countText(figures.waiting),
                           countText(figures.delivered)),
               "Plans, flow fields and repairs");
    showFigure(kit, cutLeft(rect, third), "BUDGET",
               fmt::format("{} of {} a tick", countText(figures.spent),
                           countText(static_cast<std::size_t>(budget))),
               "The expansions that planning spent in the last tick",
               std::min(1.0, static_cast<double>(figures.spent) / budget));
    showFigure(kit, rect, "LATENCY IN TICKS",
               fmt::format("{} on average, {} at worst", numberText(figures.meanLatency(), 1),
                           figures.longestLatency),
               "From a request to its plan, on average. A tick is a sixtieth of a second");
}

}  // namespace

void showCrowdBar(Kit& kit, Rect rect, LiveCrowd& crowd, const Commands& commands, bool isPreview) {
    const Rect news = cutNarration(kit, rect);
    playButton(kit, commands, Action::ToStart, icon::toStart, rect);
    playButton(kit, commands, Action::Play, crowd.playing() ? icon::pause : icon::play, rect);
    playButton(kit, commands, Action::StepForward, icon::stepForward, rect);

    cutLeft(rect, kit.px(14));
    Rect speed = cutLeft(rect, kit.px(130));
    constexpr auto last = static_cast<double>(crowdSpeeds.size() - 1);
    kit.text(cutTop(speed, kit.px(18)),
             fmt::format("SPEED × {}{}", crowdSpeeds[crowd.speed()], crowd.lags() ? ", LAGS" : ""),
             kit.muted(TextKind::Heading));
    if (const auto share =
            slider(kit, "Speed of time", cutTop(speed, kit.px(22)), crowd.speed() / last))
        crowd.setSpeed(static_cast<int>(std::lround(*share * last)));
    if (crowd.simulation() == nullptr) return;

    const World& world = crowd.simulation()->world();
    cutLeft(rect, kit.px(32));
    showPlanning(kit, rect, world);
    LogLine latest = world.latestEvent;
    std::string advice =
        "Click a unit or drag round several, then click where they should go. The right button on "
        "another unit starts a chase.";
    if (isPreview) advice = "Paint walls or terrain, and the units plan again.";
    if (const Skirmish* skirmish = crowd.skirmish()) {
        latest = skirmish->field().log.empty() ? LogLine() : skirmish->field().log.back();
        advice =
            "Click a unit for its reasons, and again for its search. The right button sends the "
            "chosen side.";
    }
    showNarration(kit, news, clockText(world.tick),
                  latest.text.empty()
                      ? advice
                      : fmt::format("{}. ({})", latest.text, clockText(latest.tick)));
}

}  // namespace astarlab
