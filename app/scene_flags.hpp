// The flags that say how a file is read and searched, which most commands share.
#pragma once

#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace astarlab {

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
