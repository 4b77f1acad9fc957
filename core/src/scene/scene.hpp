// The document: a map, two ends and the settings, as plain data.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "astarlab/path/smoothing.hpp"
#include "astarlab/search/settings.hpp"
#include "astarlab/world/grid.hpp"
#include "scene/level_model.hpp"
#include "scene/routes.hpp"
#include "scene/sections.hpp"
#include "scene/source.hpp"
#include "search/extras.hpp"
#include "world/graph.hpp"

namespace astarlab {

struct Settings {
    SearchSettings search;
    Smoothing smooth = Smoothing::Funnel;
    std::string formula;  ///< unless empty, it replaces the search's heuristic
    Bugs bugs;
    MeshSettings mesh;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A key in a scene file that this version does not know. It is kept so that a save loses nothing.
struct UnknownKey {
    std::string owner;  ///< empty for the scene itself, a terrain's symbol, or as in "route supply"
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
    std::vector<Profile> profiles;
    std::vector<Route> routes;
    std::map<std::string, CostLimits> limits;  ///< by symbol; only those that limit anything
    std::optional<Source> source;
    std::optional<Graph> graph;  ///< if there is one, the grid is only its blank board
    std::optional<LevelModel>
        model;              ///< if there is one, it has the ends, and the grid is not used
    std::string workspace;  ///< the one that the window opens it in; usually empty
    Sections sections;

    friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace astarlab
