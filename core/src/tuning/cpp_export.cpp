#include "tuning/cpp_export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "formats/file_text.hpp"
#include "scene/profiles.hpp"
#include "tuning/route_finder.hpp"

namespace astarlab {
namespace {

/// The enumerator's qualified name. The names are in the order of the public header.
template <class Enum>
std::string enumerator(std::string_view type, std::initializer_list<std::string_view> names,
                       Enum value) {
    return fmt::format("astarlab::{}::{}", type,
                       std::vector(names).at(static_cast<std::size_t>(value)));
}

std::string cppOf(Direction direction) {
    return enumerator("Direction", {"E", "S", "W", "N", "SE", "SW", "NW", "NE"}, direction);
}

std::string cppOf(Ties ties) {
    return enumerator("Ties", {"LowH", "LowG", "Oldest", "Newest", "Any", "Alphabetical"}, ties);
}

std::string cppOf(Cell cell) {
    return fmt::format("{{{}, {}}}", cell.x, cell.y);
}

/// An octal escape has a fixed length, and means the same whatever the compiler's encoding is.
std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        const bool plain =
            letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
        literal += plain ? std::string(1, letter)
                         : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return literal + '"';
}

/// The ending keeps it from being a keyword or the name of a standard function.
std::string namespaceFor(const std::filesystem::path& path) {
    std::string name;
    for (const char letter : pathText(path.stem())) {
        const bool isDigit = letter >= '0' && letter <= '9';
        if (isDigit && name.empty()) name = "map_";
        if (isDigit || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
            name += letter;
        } else if (!name.empty() && !name.ends_with('_')) {
            name += '_';
        }
    }
    return name + (name.empty() || name.ends_with('_') ? "scene" : "_scene");
}

/// Declares `variable` as a vector of the values, which the header holds as runs.
template <class Value>
std::string layerCode(std::string_view variable, std::string_view type,
                      const std::vector<Value>& values) {
    std::string runs;
    std::size_t count = 0;
    for (auto first = values.begin(); first != values.end();) {
        const auto end =
            std::find_if(first, values.end(), [&](Value one) { return one != *first; });
        runs += fmt::format("{}{{{}, {}}},", count++ % 8 == 0 ? "\n        " : " ", end - first,
                            unsigned{*first});
        first = end;
    }
    return fmt::format(
        "    static constexpr Run {0}Runs[] = {{{2}\n    }};\n"
        "    std::vector<astarlab::{1}> {0};\n"
        "    for (const Run run : {0}Runs)\n"
        "        {0}.insert({0}.end(), run.count, static_cast<astarlab::{1}>(run.value));\n",
        variable, type, runs);
}

std::string terrainCode(const Terrain& terrain) {
    const auto directions = [](DirectionSet set) -> std::string {
        if (set.hasAll()) return "{}";
        std::vector<std::string> names;
        for (const Direction direction : MoveRules().neighbors) {
            if (set.has(direction)) names.push_back(cppOf(direction));
        }
        return names.empty() ? "astarlab::DirectionSet::none()"
                             : fmt::format("{{{}}}", fmt::join(names, ", "));
    };
    return fmt::format("{{{}, {}, {}, {}, {}, {}, {}, {}}}", stringLiteral(terrain.symbol),
                       stringLiteral(terrain.name), terrain.cost, terrain.penalty, terrain.blocked,
                       terrain.color ? fmt::format("0x{:06x}U", *terrain.color) : "{}",
                       directions(terrain.enter), directions(terrain.leave));
}

std::string terrainsCode(const Scene& scene) {
    std::string code =
        "/// Each has its symbol, name, cost, penalty, whether it blocks, colour, and ways in and "
        "out.\n"
        "inline std::vector<astarlab::Terrain> terrains(std::string_view profile = \"\") {\n";
    const auto add = [&](const std::string& profile) {
        code += fmt::format("    if (profile == {})\n        return {{\n", stringLiteral(profile));
        for (std::size_t id = 0; id < scene.grid.terrains().size(); ++id)
            code +=
                fmt::format("            {},\n",
                            terrainCode(terrainFor(scene, profile, static_cast<TerrainId>(id))));
        code += "        };\n";
    };
    add("");
    for (const Profile& profile : scene.profiles) add(profile.name);
    return code +
           "    throw astarlab::InputError(\"the scene has no profile \" + "
           "std::string(profile));\n}\n";
}

std::string gridCode(const Grid& grid) {
    std::string code =
        "inline astarlab::Grid grid(std::string_view profile = \"\") {\n"
        "    struct Run {\n        std::uint32_t count;\n        std::uint16_t value;\n    };\n" +
        layerCode("cells", "TerrainId", grid.cells());
    code += fmt::format(
        "    astarlab::Grid map({}, {}, terrains(profile), cells);\n    map.setLayout({});\n",
        grid.width(), grid.height(),
        enumerator("Layout", {"Square", "HexOddR", "HexEvenR", "HexOddQ", "HexEvenQ"},
                   grid.layout()));
    if (grid.hilly())
        code += layerCode("heights", "Height", grid.heights()) + "    map.setHeights(heights);\n";
    if (!grid.extraCosts().empty())
        code +=
            layerCode("extra", "ExtraCost", grid.extraCosts()) + "    map.setExtraCosts(extra);\n";
    if (!grid.links().empty()) {
        code += "    map.setLinks({\n";
        for (const CellLink& link : grid.links())
            code += fmt::format("        {{{}, {}, {}, {}}},\n", cppOf(link.from), cppOf(link.to),
                                link.cost, link.oneWay);
        code += "    });\n";
    }
    return code + "    return map;\n}\n";
}

std::string movesCode(const Scene& scene) {
    const MoveRules& rules = scene.settings.search.moves;
    std::string code =
        "inline astarlab::MoveRules moves([[maybe_unused]] std::string_view profile = \"\") {\n"
        "    astarlab::MoveRules rules;\n";
    const auto set = [&](std::string_view member, const auto& value) {
        code += fmt::format("    rules.{} = {};\n", member, value);
    };
    set("diagonal",
        enumerator("Diagonal", {"NoCut", "OneSide", "Always", "Never"}, rules.diagonal));
    set("steps", fmt::format("{{{}, {}}}", rules.steps.straight, rules.steps.diagonal));
    for (std::size_t i = 0; i < rules.neighbors.size(); ++i) {
        if (rules.neighbors != MoveRules().neighbors)
            set(fmt::format("neighbors[{}]", i), cppOf(rules.neighbors[i]));
    }
    set("radius", rules.radius);
    set("slope", rules.slope);
    set("size", rules.size);
    set("uphill", rules.uphill);
    set("wallCost", rules.wallCost);
    set("wallReach", rules.wallReach);
    set("extraWeight", rules.extraWeight);
    for (const Profile& profile : scene.profiles) {
        if (const MoveRules own = movesFor(scene, profile.name); own != rules)
            code += fmt::format(
                "    if (profile == {}) {{\n        rules.radius = {};\n        rules.size = {};\n "
                " "
                "  }}\n",
                stringLiteral(profile.name), own.radius, own.size);
    }
    return code + "    return rules;\n}\n";
}

std::string settingsCode(const SearchSettings& search) {
    std::string code =
        "/// The scene's own search.\n"
        "inline astarlab::SearchSettings settings(std::string_view profile = \"\") {\n"
        "    astarlab::SearchSettings search;\n    search.moves = moves(profile);\n";
    const auto set = [&](std::string_view member, const auto& value) {
        code += fmt::format("    search.{} = {};\n", member, value);
    };
    set("algorithm", enumerator("Algorithm",
                                {"AStar", "Dijkstra", "Greedy", "Bfs", "Dfs", "Bidirectional",
                                 "Theta", "Jps", "Hpa", "Ida", "Iddfs"},
                                search.algorithm));
    set("heuristic", enumerator("Heuristic",
                                {"Auto", "Manhattan", "Octile", "Chebyshev", "Euclidean", "Zero",
                                 "Landmarks", "Misplaced", "Hex"},
                                search.heuristic));
    set("weight", search.weight);
    set("ties", cppOf(search.ties));
    set("reopen", search.reopen);
    for (const Cell pivot : search.pivots.placed())
        set("pivots.cells[search.pivots.count++]", cppOf(pivot));
    set("cluster", search.cluster);
    set("treeSearch", search.treeSearch);
    set("goalTest", enumerator("GoalTest", {"OnExpansion", "OnGeneration", "OnGenerationInBfs"},
                               search.goalTest));
    set("maxExpansions", search.maxExpansions);
    return code + "    return search;\n}\n";
}

std::string endsCode(const Scene& scene) {
    std::string code = "inline astarlab::PathQuery query() {\n    astarlab::PathQuery ends;\n";
    if (scene.start) code += fmt::format("    ends.start = {};\n", cppOf(*scene.start));
    std::vector<Cell> goals = scene.moreGoals;
    if (scene.goal) goals.insert(goals.begin(), *scene.goal);
    for (const Cell goal : goals)
        code += fmt::format("    ends.goals.push_back({});\n", cppOf(goal));
    return "/// The scene's start and goals.\n" + code + "    return ends;\n}\n";
}

std::string routesCode(const Scene& scene) {
    std::string code =
        "struct Route {\n    std::string_view name;\n    std::string_view profile;\n"
        "    astarlab::Cell start;\n    astarlab::Cell goal;\n};\n\n"
        "inline std::vector<Route> routes() {\n    return {\n";
    for (const Route& route : scene.routes)
        code += fmt::format("        {{{}, {}, {}, {}}},\n", stringLiteral(route.name),
                            stringLiteral(route.profile), cppOf(route.start), cppOf(route.goal));
    return code + fmt::format(
                      "    }};\n}}\n\n/// The search that finds those routes in A* Lab.\n"
                      "inline astarlab::SearchSettings routeSettings(std::string_view profile = "
                      "\"\") {{\n"
                      "    astarlab::SearchSettings search;\n    search.moves = moves(profile);\n"
                      "    search.ties = {};\n    return search;\n}}\n",
                      cppOf(tiesOfRoutes(scene.grid)));
}

}  // namespace

bool isHeaderName(const std::filesystem::path& path) {
    return extensionOf(path) == ".hpp" || extensionOf(path) == ".h";
}

std::string cppHeader(const Scene& scene, const std::filesystem::path& path) {
    const std::array parts = {terrainsCode(scene), gridCode(scene.grid),
                              movesCode(scene),    settingsCode(scene.settings.search),
                              endsCode(scene),     routesCode(scene)};
    const std::string body = fmt::format("{}", fmt::join(parts, "\n"));
    return fmt::format(
        "// A scene from A* Lab. Export it again after a change, instead of editing this file.\n"
        "// An empty profile stands for the terrains' own prices.\n"
        "#pragma once\n\n#include <cstdint>\n#include <string>\n#include <string_view>\n"
        "#include <vector>\n\n#include <astarlab/search/path_finder.hpp>\n\n"
        "// The inner name keeps the linker from mixing up two scenes whose files have one name.\n"
        "namespace {0}::inline content{2:x} {{\n\n{1}\n}}  // namespace {0}\n",
        namespaceFor(path), body, std::hash<std::string>()(body));
}

std::vector<std::string> cppLosses(const Scene& scene) {
    std::vector<std::string> losses;
    if (scene.settings.hasOwnH())
        losses.emplace_back(
            "the header leaves out your own heuristic; write it as the query's heuristic function");
    if (scene.settings.bugs.any())
        losses.emplace_back("the header leaves out the deliberate bugs, which the library lacks");
    return losses;
}

}  // namespace astarlab
