#include "scene/node_names.hpp"

#include <algorithm>
#include <utility>

#include "scene/text.hpp"
#include "world/graph.hpp"

namespace astarlab {

std::string inSceneWords(const Scene& scene, std::string_view text) {
    if (!scene.graph) return std::string(text);
    std::vector<std::pair<std::string, std::string>> words = {
        {"cell", "node"}, {"Cell", "Node"}, {"map", "graph"}};
    for (const GraphNode& node : scene.graph->nodes)
        words.emplace_back(cellText(node.at), node.name);
    std::string result;
    while (!text.empty()) {
        const auto word = std::ranges::find_if(
            words, [&](const auto& pair) { return text.starts_with(pair.first); });
        result += word == words.end() ? text.substr(0, 1) : std::string_view(word->second);
        text.remove_prefix(word == words.end() ? 1 : word->first.size());
    }
    return result;
}

std::string placeText(const Scene& scene, Cell cell) {
    return inSceneWords(scene, cellText(cell));
}

}  // namespace astarlab
