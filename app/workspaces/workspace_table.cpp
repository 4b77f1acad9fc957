#include "workspaces/workspace_table.hpp"

#include <vector>

#include "workspaces/agents/agents_workspace.hpp"
#include "workspaces/compare/compare_workspace.hpp"
#include "workspaces/debug/debug_workspace.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"
#include "workspaces/navmesh/navmesh_workspace.hpp"
#include "workspaces/search/search_workspace.hpp"
#include "workspaces/terrain/terrain_workspace.hpp"

namespace astarlab {
namespace {

template <class Kind>
std::unique_ptr<Workspace> make(const WorkspaceContext& context) {
    return std::make_unique<Kind>(context);
}

constexpr bool presentable = true;

}  // namespace

std::span<const WorkspaceInfo> workspaceTable() {
    static const std::vector<WorkspaceInfo> table = {
        {"Search", make<SearchWorkspace>, "window.md", Maps::GridOrGraph, presentable},
        {"Debug", make<DebugWorkspace>, "debugging.md", Maps::GridOrGraph},
        {"Compare", make<CompareWorkspace>, "debugging.md", Maps::GridOrGraph},
        {"Terrain", make<TerrainWorkspace>, "terrain.md", Maps::Grid},
        {"Navmesh", make<NavmeshWorkspace>, "navmesh.md", Maps::GridOrModel, presentable},
        {"Agents", make<AgentsWorkspace>, "agents.md", Maps::Grid, presentable},
        {"Lessons", make<LessonsWorkspace>, "teaching.md", Maps::Any, presentable},
    };
    return table;
}

}  // namespace astarlab
