#include "ui/panels/banner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "explain/narration.hpp"
#include "scene/text.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"
#include "views/space_view.hpp"

namespace astarlab {
namespace {

/// The headline and the detail share a line if they fit. The advice is below.
struct BannerLayout {
    double textWidth = 0;
    double headlineWidth = 0;
    std::string below;
    bool sharesLine = false;
    double height = 0;
};

BannerLayout layOut(Kit& kit, const Message& message, double width) {
    BannerLayout layout;
    layout.textWidth = width - kit.px(52) -
                       (message.button.empty() ? 0 : buttonWidth(kit, message.button) + kit.px(8));
    layout.headlineWidth = std::ceil(kit.textWidth(message.headline, TextKind::Bold)) + kit.px(12);
    layout.sharesLine = layout.headlineWidth + kit.textWidth(message.detail) <= layout.textWidth;
    layout.below = layout.sharesLine ? message.advice : message.detail + " " + message.advice;
    layout.height = kit.lineHeight(TextKind::Body) +
                    kit.paragraphHeight(layout.below, layout.textWidth, TextKind::Small);
    return layout;
}

}  // namespace

Message plainMessage(const Theme& theme, std::string headline, std::string detail) {
    return {{theme.muted, theme.panel}, icon::info, std::move(headline), std::move(detail)};
}

Message problemMessage(const Theme& theme, std::string headline, std::string_view problem) {
    return {theme.warning, icon::warning, std::move(headline), capitalized(problem) + "."};
}

Message verdictMessage(const Theme& theme, const Verdict& verdict) {
    using enum Outcome;
    icon::Icon picture = icon::bad;
    if (verdict.outcome == Optimal || verdict.outcome == AlreadyThere) picture = icon::good;
    if (verdict.outcome == AnyAngle || verdict.outcome == Inexact) picture = icon::info;
    if (verdict.outcome == AboveOptimum || verdict.outcome == Flawed) picture = icon::warning;
    return {theme.toneOf(verdict.outcome), picture, verdict.headline + ".", verdict.detail,
            adviceWithWarning(verdict)};
}

Message verdictMessage(const Theme& theme, const Timeline& timeline, const Commands& commands) {
    Message message = verdictMessage(theme, timeline.verdict());
    if (timeline.verdict().outcome == Outcome::AboveOptimum) {
        message.button = commands.checked(Action::ShowOptimal) ? "Hide optimal" : "Show optimal";
        message.press = [&commands] { commands.run(Action::ShowOptimal); };
    }
    if (timeline.run().recording().truncated) message.detail += " " + timeline.truncationNotice();
    return message;
}

std::optional<Message> missingStartOrGoalMessage(const Theme& theme, const Scene& scene) {
    const std::string_view place = spaceViewOf(scene).standingPlace();
    if (!kindOf(scene).hasStart(scene))
        return Message{theme.accent, icon::start, "Place the start.",
                       fmt::format("Click {}.", place)};
    if (kindOf(scene).hasGoal(scene)) return std::nullopt;
    if (scene.start && scene.grid.blocked(*scene.start))
        return Message{theme.warning, icon::warning, "The start is blocked.",
                       "Drag it to a free cell, then click another for the goal."};
    return Message{theme.accent, icon::goal, "Place the goal.",
                   fmt::format("Click {}, and the search will play.", place)};
}

Message searchMessage(const Theme& theme, const Scene& scene, LiveSearch& search,
                      const Commands& commands) {
    if (const auto message = missingStartOrGoalMessage(theme, scene)) return *message;
    if (!search.problem().empty())
        return problemMessage(theme, "No search.", search.problem())
            .withButton("Search again", [&search] { search.retry(); });
    const Timeline* timeline = search.player().timeline();
    if (timeline == nullptr)
        return plainMessage(theme, "Working.",
                            countText(search.runner().done(), "node") + " expanded so far.")
            .withButton("Cancel", [&search] { search.cancel(); });
    if (const std::string& reason = search.player().stopReason(); !reason.empty())
        return Message{theme.accent, icon::pause, "Breakpoint.", capitalized(reason) + "."}
            .withButton("Continue", [&commands] { commands.run(Action::Continue); });
    return timeline->atEnd() ? verdictMessage(theme, *timeline, commands)
                             : progressMessage(theme, *timeline);
}

double bannerHeight(Kit& kit, double width, const Message& message) {
    return std::max(kit.lineHeight(TextKind::Body) + kit.lineHeight(TextKind::Small),
                    layOut(kit, message, width).height) +
           kit.px(14);
}

void showBanner(Kit& kit, const Rect& rect, const Message& message) {
    const BannerLayout layout = layOut(kit, message, rect.width);
    kit.fill(rect, message.tone.wash, 8);

    Rect room = centered(rect, rect.width - kit.px(24), std::min(layout.height, rect.height));
    const Rect picture = cutLeft(room, kit.px(28));
    kit.text({picture.x, picture.y, picture.width, kit.lineHeight(TextKind::Body)}, message.picture,
             {.color = message.tone.ink});
    if (!message.button.empty()) {
        const double width = buttonWidth(kit, message.button);
        const Rect place = centered(cutRight(room, width), width, kit.px(30));
        if (button(kit, message.button, place, {.emphasis = Emphasis::Primary})) message.press();
    }
    room.width = layout.textWidth;
    Rect first = cutTop(room, kit.lineHeight(TextKind::Body));
    kit.text(cutLeft(first, std::min(layout.headlineWidth, first.width)), message.headline,
             {TextKind::Bold, message.tone.ink});
    if (layout.sharesLine) kit.text(first, message.detail, {.color = message.tone.ink});
    kit.paragraph(room, layout.below, {TextKind::Small, message.tone.ink});
}

Message progressMessage(const Theme& theme, const Timeline& timeline) {
    Stage stage = stageOf(timeline);
    return plainMessage(theme, std::move(stage.headline), std::move(stage.detail));
}

}  // namespace astarlab
