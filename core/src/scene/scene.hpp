// The document: a map, two ends and the settings, as plain data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "astarlab/path/smoothing.hpp"
#include "astarlab/search/settings.hpp"
#include "astarlab/world/grid.hpp"
#include "search/extras.hpp"

namespace astarlab {

struct Settings {
    SearchSettings search;
    Smoothing smooth = Smoothing::Funnel;
    std::string formula;  ///< unless empty, it replaces the search's heuristic
    Bugs bugs;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A key in a scene file that this version does not know. It is kept so that a save loses nothing.
struct UnknownKey {
    std::string owner;  ///< empty for the scene itself, "search", or a terrain's symbol
    std::string key;
    std::string json;

    friend bool operator==(const UnknownKey&, const UnknownKey&) = default;
};

struct Scene {
    Grid grid{1, 1};
    std::optional<Cell> start;
    std::optional<Cell> goal;
    Settings settings;
    std::string title;
    std::string note;  ///< what to look at, or to try
    std::vector<UnknownKey> unknownKeys;

    friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace astarlab
