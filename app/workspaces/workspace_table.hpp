// The workspaces, in the order of their tabs.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "workspaces/workspace.hpp"

namespace astarlab {

struct WorkspaceInfo {
    std::string_view name;
    std::unique_ptr<Workspace> (*make)(const WorkspaceContext&);
    std::string_view manualPage;
    Maps maps = Maps::Any;
    bool presentable = false;  ///< whether presenter mode can show it
};

std::span<const WorkspaceInfo> workspaceTable();

}  // namespace astarlab
