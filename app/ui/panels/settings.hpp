// The controls for the scene's settings, made from their table.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "scene/settings_table.hpp"
#include "session/document.hpp"
#include "session/prompts.hpp"
#include "ui/kit/kit.hpp"

namespace astarlab {

/// Some settings, and how to replace them.
struct SettingsEditor {
    Settings settings;
    std::function<void(std::string_view name, const Settings&)> change;
    Prompts& prompts;
    Capabilities capabilities;  ///< a setting that needs any other is not offered
    std::string_view automaticH = "Auto";
    Snapshot scene;
};

/// What the heuristic `auto` stands for on a graph or a puzzle.
std::string_view automaticHOf(const Scene& scene);

SettingsEditor editorOf(Document& document, Prompts& prompts, bool onMesh = false);

using SettingKeys = std::initializer_list<const char*>;

/// One labelled row, or nothing if the setting has no effect on this map or this algorithm.
void showSetting(Kit& kit, std::string_view key, const SettingsEditor& editor);
void showPresets(Kit& kit, const SettingsEditor& editor);
/// The usual few, and the rest behind "More settings".
void showSettings(Kit& kit, const SettingsEditor& editor, SettingKeys usual, SettingKeys more,
                  bool& showsMore);

/// A slider and a field. Returns what was dragged or typed.
std::optional<std::string> numberControl(Kit& kit, std::string_view name, Rect rect,
                                         const std::string& value, const NumberRange& range);
/// A labelled row with a list. Returns the one that was clicked.
std::optional<std::size_t> chooseFrom(Kit& kit, std::string_view label,
                                      std::span<const Choice> choices, std::size_t chosen);

}  // namespace astarlab
