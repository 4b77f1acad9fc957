// The flags that say how a file is read and searched, which most commands share.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace astarlab {

inline constexpr const char* searchHeading = "Settings, which override the file's";
inline constexpr const char* mapHeading = "The map and the unit";
inline constexpr const char* meshHeading = "On a navmesh";
inline constexpr const char* levelHeading = "Importing a level";
/// The groups of these flags, in the order in which the help ends with them.
inline constexpr std::array sharedHeadings = {searchHeading, mapHeading, meshHeading, levelHeading};

class SceneFlags {
public:
    explicit SceneFlags(SceneSource& source) : source_(source) {}

    void addSceneFlags(CLI::App& command, bool withEnds);
    void addMeshFlags(CLI::App& command);
    void addSettingFlags(CLI::App& command, std::string_view section, const std::string& group);

private:
    void addLevelFlags(CLI::App& command);

    SceneSource& source_;
};

}  // namespace astarlab
