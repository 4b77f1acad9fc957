// Records a scene's units walking or fighting.
#include <fmt/format.h>

#include <optional>

#include "agents/crowd_report.hpp"
#include "astarlab/world/error.hpp"
#include "scene/text.hpp"
#include "sharing/frames.hpp"
#include "sharing/pane.hpp"
#include "skirmish/battle_report.hpp"

namespace astarlab {

void addCrowdFrames(JsonParts& json, const SharedPage& page, Typeface& typeface) {
    constexpr int framesPerSecond = 10;
    constexpr std::size_t mostFrames = 30 * framesPerSecond + 1;
    std::optional<Skirmish> skirmish;
    std::optional<Simulation> crowd;
    if (battleOf(*page.scene).exists()) {
        skirmish.emplace(page.scene);
    } else {
        crowd.emplace(page.scene);
    }
    const Simulation& simulation = skirmish ? skirmish->simulation() : *crowd;
    if (simulation.units().size() > mostSharedUnits)
        throw InputError(fmt::format("the scene has {}, and a shared page holds at most {}",
                                     countText(simulation.units().size(), "unit"),
                                     countText(mostSharedUnits)));
    Pane map({.scene = *page.scene,
              .theme = lightTheme(),
              .options = page.options,
              .focus = page.focus,
              .crowd = &simulation,
              .skirmish = skirmish ? &*skirmish : nullptr},
             typeface);
    JsonParts frames;
    std::size_t count = 0;
    for (bool over = false; !over;) {
        const Verdict verdict = skirmish ? judgeSkirmish(*skirmish) : judgeCrowd(simulation);
        map.addFrame();
        frames.add(FrameWords{clockText(simulation.world().tick),
                              simulation.world().latestEvent.text, verdict.headline + ".",
                              verdict.detail, verdict.outcome}
                       .json()
                       .object());
        ++count;
        over = count == mostFrames ||
               (count > 1 && (skirmish ? skirmish->over() : simulation.settled()));
        for (int tick = 0; tick < ticksPerSecond / framesPerSecond; ++tick)
            skirmish ? skirmish->step() : crowd->step();
    }
    JsonParts side;
    side.add("map", map.json());
    side.add("frames", frames.list());
    json.add("sides", "[" + side.object() + "]");
    json.add("phases", "[" + jsonPhase("Time", count) + "]");
    json.add("opensAt", "0");
    json.add("framesPerSecond", std::to_string(framesPerSecond));
}

}  // namespace astarlab
