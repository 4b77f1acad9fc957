#include "ui/panels/settings.hpp"

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <string>

#include "analysis/verdict.hpp"
#include "astarlab/world/error.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "search/grid_heuristic.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

using Typed = std::optional<std::string>;

// Not a value of the setting, but people look for it in the list of algorithms.
constexpr std::string_view weightedChoice = "weighted";

bool isWeighted(const Settings& settings) {
    return settings.search.algorithm == Algorithm::AStar && settings.search.weight != 1;
}

void setValue(const SettingInfo& info, Settings& settings, std::string_view value) {
    if (info.key == "algorithm" && value == "astar") settings.search.weight = 1;
    if (info.key == "algorithm" && value == weightedChoice) {
        if (settings.search.weight == 1) settings.search.weight = 2;
        value = "astar";
    }
    info.set(settings, value);
}

std::string shownValue(const SettingInfo& info, const Settings& settings) {
    if (info.key == "algorithm" && isWeighted(settings))
        return fmt::format("Weighted A* (× {})", numberText(settings.search.weight));
    if (info.key == "heuristic" && !usesHeuristic(settings.search.algorithm)) return "Not used";
    if (info.key == "heuristic" && settings.search.heuristic == Heuristic::Auto)
        return fmt::format("Auto ({})", lowercase(heuristicName(settings)));
    return valueLabel(info.key, settings);
}

Typed chooseValue(Kit& kit, const SettingInfo& info, const Settings& settings, const Rect& rect) {
    std::string value = info.get(settings);
    std::vector<Choice> choices = info.choices;
    if (info.key == "algorithm") {
        choices.insert(choices.begin() + 1, {weightedChoice, "Weighted A*",
                                             "F = G + weight × H: less work, for a path that may "
                                             "cost more. The weight is under More settings."});
        if (isWeighted(settings)) value = weightedChoice;
    }
    Typed chosen;
    dropDown(kit, info.label, rect, shownValue(info, settings), [&] {
        for (const Choice& choice : choices) {
            if (menuItem(kit, {.label = choice.label,
                               .tooltip = choice.help,
                               .checked = choice.value == value}))
                chosen = choice.value;
        }
        if (info.kind != SettingKind::Text) return;
        menuRule(kit);
        kit.text(kit.row(22), "Or type your own", kit.muted(TextKind::Small));
        if (const Typed typed =
                valueField(kit, fmt::format("Own {}", info.key), kit.row(28), value)) {
            chosen = typed;
            closePopup();
        }
    });
    return chosen;
}

Typed dragValue(Kit& kit, const SettingInfo& info, const Settings& settings, Rect rect) {
    const double most = info.key == "radius" ? 2 : 5;  // more can be typed
    const std::string value = info.get(settings);
    Typed typed = valueField(kit, info.label, cutRight(rect, kit.px(58)), value);
    cutRight(rect, kit.px(6));
    if (const auto share = slider(kit, fmt::format("{} slider", info.label), rect,
                                  parseNumber(value).value_or(0) / most)) {
        const double notch = most < 5 ? 0.05 : 0.1;
        typed = numberText(std::round(*share * most / notch) * notch);
    }
    return typed;
}

Typed editValue(Kit& kit, const SettingInfo& info, const Settings& settings) {
    const Rect rect = labelledRow(kit, info.label, info.help);
    if (info.kind == SettingKind::Number) return dragValue(kit, info, settings, rect);
    if (info.kind != SettingKind::Switch) return chooseValue(kit, info, settings, rect);
    bool on = info.get(settings) == "true";
    if (!checkbox(kit, "On a lower G", rect, on)) return std::nullopt;
    return on ? "true" : "false";
}

}  // namespace

void showSetting(Kit& kit, std::string_view key, Document& document, Prompts& prompts) {
    const SettingInfo& info = *findSetting(key);
    const Typed typed = editValue(kit, info, document.scene().settings);
    if (!typed) return;
    try {
        document.extendDraft("changing the " + lowercase(info.label),
                             [&](Scene& scene) { setValue(info, scene.settings, *typed); });
    } catch (const InputError& error) {
        prompts.mention(fmt::format("{}: {}", info.label, error.what()));
    }
}

void showSearchSettings(Kit& kit, Document& document, Prompts& prompts, bool& showsMore) {
    heading(kit, "Search");
    for (const char* key : {"algorithm", "heuristic", "diagonal", "steps"})
        showSetting(kit, key, document, prompts);

    // A setting that is out of sight must not act in secret.
    constexpr std::array more = {"weight", "ties", "neighbors", "reopen"};
    std::string changed;
    for (const char* key : more) {
        const SettingInfo& info = *findSetting(key);
        if (info.get(document.scene().settings) != info.get({}))
            changed += (changed.empty() ? "" : ", ") + lowercase(info.label);
    }
    Rect row = kit.row(26);
    const Touch touch = kit.touch("More settings", row);
    if (touch.clicked) showsMore = !showsMore;
    const Look look = touch.hovered ? Look{} : kit.muted();
    kit.text(cutLeft(row, kit.px(16)), showsMore ? icon::down : icon::right, look);
    kit.text(cutLeft(row, kit.px(100)), "More settings", look);
    if (!showsMore) {
        if (!changed.empty())
            kit.text(row, "set: " + changed,
                     {TextKind::Small, kit.theme().accent.ink, Align::Right});
        return;
    }
    kit.row(4);
    for (const char* key : more) showSetting(kit, key, document, prompts);
}

}  // namespace astarlab
