#include "ui/panels/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "astarlab/world/error.hpp"
#include "explain/verdict.hpp"
#include "scene/presets.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

using Typed = std::optional<std::string>;

// Not a value of the setting, but people look for it in the list of algorithms.
constexpr std::string_view weightedChoice = "weighted";

bool isWeighted(const Settings& settings) {
    return infoOf(settings.search.algorithm).key == "astar" && settings.search.weight != 1;
}

void setValue(const SettingInfo& info, Settings& settings, std::string_view value) {
    if (info.key == "algorithm" && value == "astar") settings.search.weight = 1;
    if (info.key == "algorithm" && value == weightedChoice) {
        if (settings.search.weight == 1) settings.search.weight = 2;
        value = "astar";
    }
    info.set(settings, value);
}

std::string shownValue(const SettingInfo& info, const SettingsEditor& editor) {
    const Settings& settings = editor.settings;
    if (info.key == "algorithm" && isWeighted(settings))
        return fmt::format("Weighted A* (× {})", numberText(settings.search.weight));
    if (info.key == "pivots" && settings.search.pivots.count > 0)
        return fmt::format("{} by hand", settings.search.pivots.count);
    if (info.key == "heuristic" && !infoOf(settings.search.algorithm).usesHeuristic())
        return "Not used";
    if (info.key == "heuristic" && settings.hasOwnH())
        return heuristicName(settings, editor.scene->grid.layout());
    if (info.key == "heuristic" && settings.search.heuristic == Heuristic::Auto &&
        !editor.scene->grid.links().empty())
        return "Auto (with links)";
    if (info.key == "heuristic" && settings.search.heuristic == Heuristic::Auto)
        return editor.capabilities.cells
                   ? fmt::format("Auto ({})",
                                 lowercase(heuristicName(settings, editor.scene->grid.layout())))
                   : std::string(editor.automaticH);
    if (info.key == "algorithm") return algorithmLabel(settings, editor.capabilities);
    return valueLabel(info.key, settings);
}

Typed chooseValue(Kit& kit, const SettingInfo& info, const SettingsEditor& editor,
                  const Rect& rect) {
    const Settings& settings = editor.settings;
    std::string value = info.get(settings);
    std::vector<Choice> choices = info.choices;
    std::erase_if(choices,
                  [&](const Choice& choice) { return !has(editor.capabilities, choice.needs); });
    if (info.key == "algorithm") {
        choices.insert(choices.begin() + 1, {weightedChoice, "Weighted A*",
                                             "F = G + weight × H: less work, for a path that may "
                                             "cost more. The weight is under More settings."});
        if (isWeighted(settings)) value = weightedChoice;
        if (!editor.capabilities.cells)
            std::ranges::find(choices, "dijkstra", &Choice::value)->label = uniformCostLabel;
    }
    Typed chosen;
    dropDown(kit, info.label, rect, shownValue(info, editor), [&] {
        for (const Choice& choice : choices) {
            if (menuItem(kit, {.label = choice.label,
                               .tooltip = choice.help,
                               .checked = choice.value == value}))
                chosen = choice.value;
        }
        if (info.kind == SettingKind::List &&
            menuItem(kit, {.label = "None", .checked = value == "none"}))
            chosen = "none";
        if (info.kind != SettingKind::Text ||
            (info.key == "heuristic" && !editor.capabilities.coordinates))
            return;
        menuRule(kit);
        kit.text(
            kit.row(22),
            info.key == "heuristic" ? "Or type a formula, such as dx + dy" : "Or type your own",
            kit.muted(TextKind::Small));
        if (const Typed typed =
                valueField(kit, fmt::format("Own {}", info.key), kit.row(28), value)) {
            chosen = typed;
            closePopup();
        }
    });
    return chosen;
}

/// The reach is offered once there is a cost.
Typed editWallCost(Kit& kit, const SettingInfo& info, const MoveRules& moves) {
    const std::string cost = numberText(moves.wallCost);
    const std::string reach = numberText(moves.wallReach);
    const Typed newCost = numberControl(
        kit, info.label,
        labelledRow(
            kit, info.label,
            "Keeps routes away from walls. The cost is highest at a wall, and falls to 0 at "
            "the reach"),
        cost, {.most = maxSoftCost, .slider = 10});
    const Typed newReach =
        moves.wallCost > 0
            ? numberControl(kit, "Wall reach",
                            labelledRow(kit, "Wall reach", "In cells, from centre to centre"),
                            reach, {.least = 1, .most = maxWallReach, .slider = 10, .notch = 0.5})
            : Typed();
    if (!newCost && !newReach) return std::nullopt;
    return newCost.value_or(cost) + "," + newReach.value_or(reach);
}

Typed editValue(Kit& kit, const SettingInfo& info, const SettingsEditor& editor) {
    const Settings& settings = editor.settings;
    if (info.key == "wall-cost") return editWallCost(kit, info, settings.search.moves);
    const Rect rect = labelledRow(kit, info.label, info.help);
    if (info.kind == SettingKind::Number) {
        const Typed typed = numberControl(kit, info.label, rect, info.get(settings), info.range);
        // A path cannot have one point, so the slider passes over that.
        return info.key == "max-points" && typed == "1" ? "2" : typed;
    }
    if (info.kind != SettingKind::Switch) return chooseValue(kit, info, editor, rect);
    bool on = info.get(settings) == "true";
    if (!checkbox(kit, info.choices.back().label, rect, on)) return std::nullopt;
    return on ? "true" : "false";
}

bool applies(const SettingInfo& info, const SettingsEditor& editor) {
    const SearchSettings& search = editor.settings.search;
    if (info.key == "pivots" && search.heuristic != Heuristic::Landmarks) return false;
    if (info.suits != nullptr && !info.suits(editor.scene->grid) &&
        info.get(editor.settings) == info.get({}))
        return false;
    const bool isOwn =
        std::ranges::count(algorithmTable(), info.key, &AlgorithmInfo::ownSetting) > 0;
    return has(editor.capabilities, info.needs) &&
           (!isOwn || infoOf(search.algorithm).ownSetting == info.key);
}

}  // namespace

SettingsEditor editorOf(Document& document, Prompts& prompts, bool onMesh) {
    const auto change = [&document](std::string_view name, const Settings& settings) {
        document.extendDraft(name, [&](Scene& scene) { scene.settings = settings; });
    };
    return {document.scene().settings,
            change,
            prompts,
            kindOf(document.scene(), onMesh).capabilities,
            automaticHOf(document.scene()),
            document.snapshot()};
}

std::string_view automaticHOf(const Scene& scene) {
    if (!scene.graph) return "Auto (Manhattan)";
    if (scene.graph->parts().givesH) return "As given";
    return scene.graph->parts().placement == Placement::Drawn ? "Auto (zero)"
                                                              : "Auto (straight line)";
}

void showSetting(Kit& kit, std::string_view key, const SettingsEditor& editor) {
    if (key.empty() || !applies(*findSetting(key), editor)) return;
    const SettingInfo& info = *findSetting(key);
    const Typed typed = editValue(kit, info, editor);
    if (!typed) return;
    try {
        Settings settings = editor.settings;
        setValue(info, settings, *typed);
        editor.change("changing the " + lowercase(info.label), settings);
    } catch (const InputError& error) {
        editor.prompts.mention(fmt::format("{}: {}", info.label, error.what()));
    }
}

void showPresets(Kit& kit, const SettingsEditor& editor) {
    const auto isOffered = [&](const Preset& preset) {
        return preset.isCourse || editor.capabilities.squareCells;
    };
    const auto inUse = [&](const Preset& preset) {
        return isOffered(preset) &&
               changesBetween(editor.settings, withPreset(editor.settings, preset.name)).empty();
    };
    const auto used = std::ranges::find_if(presets(), inUse);
    const Rect rect = labelledRow(
        kit, "Preset", "Settings that behave as a known engine does, or as a course expects");
    dropDown(kit, "Preset", rect, used == presets().end() ? "None" : used->label, [&] {
        for (const Preset& preset : presets()) {
            if (isOffered(preset) &&
                menuItem(kit,
                         {.label = preset.label, .tooltip = preset.help, .checked = inUse(preset)}))
                editor.change("the preset", withPreset(editor.settings, preset.name));
        }
    });
}

void showSettings(Kit& kit, const SettingsEditor& editor, SettingKeys usual, SettingKeys more,
                  bool& showsMore) {
    for (const char* key : usual) showSetting(kit, key, editor);

    // A setting that is out of sight must not act in secret.
    std::vector<std::string> changed;
    for (const char* key : more) {
        const SettingInfo& info = *findSetting(key);
        if (applies(info, editor) && info.get(editor.settings) != info.get({}))
            changed.push_back(lowercase(info.label));
    }
    Rect row = kit.row(26);
    const Touch touch = kit.touch("More settings", row);
    if (touch.clicked) showsMore = !showsMore;
    const Look look = touch.hovered ? Look{} : kit.muted();
    kit.text(cutLeft(row, kit.px(16)), showsMore ? icon::down : icon::right, look);
    kit.text(cutLeft(row, kit.px(100)), "More settings", look);
    if (!showsMore) {
        if (!changed.empty())
            kit.text(row,
                     changed.size() == 1 ? "set: " + changed.front()
                                         : fmt::format("{} are set", changed.size()),
                     {TextKind::Small, kit.theme().accent.ink, Align::Right});
        return;
    }
    kit.row(4);
    for (const char* key : more) showSetting(kit, key, editor);
}

std::optional<std::string> numberControl(Kit& kit, std::string_view name, Rect rect,
                                         const std::string& value, const NumberRange& range) {
    const Typed typed = valueField(kit, name, cutRight(rect, kit.px(58)), value);
    cutRight(rect, kit.px(6));
    const auto share = slider(kit, fmt::format("{} slider", name), rect,
                              parseNumber(value).value_or(0) / range.slider);
    return share ? numberText(
                       std::clamp(std::round(*share * range.slider / range.notch) * range.notch,
                                  range.least, range.most))
                 : typed;
}

std::optional<std::size_t> chooseFrom(Kit& kit, std::string_view label,
                                      std::span<const Choice> choices, std::size_t chosen) {
    std::optional<std::size_t> clicked;
    dropDown(kit, label, labelledRow(kit, label), choices[chosen].label, [&] {
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (menuItem(kit, {.label = choices[i].label,
                               .tooltip = choices[i].help,
                               .checked = i == chosen}))
                clicked = i;
        }
    });
    return clicked;
}

}  // namespace astarlab
