// Reads the road networks of the 9th DIMACS challenge: arcs in a .gr file, and positions in a .co
// file.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/graphs/graph_builder.hpp"
#include "formats/graphs/graph_files.hpp"
#include "scene/decimal.hpp"
#include "scene/text.hpp"
#include "space/graph/graph_layout.hpp"

namespace astarlab {
namespace {

char kindOfLine(std::string_view line) {
    return static_cast<char>(std::tolower(static_cast<unsigned char>(line.front())));
}

/// The three numbers after a line's letter. It allocates nothing, since there are millions of
/// lines.
std::array<double, 3> threeNumbers(std::string_view line, std::string_view form) {
    std::array<double, 3> numbers{};
    const char* at = line.data() + 1;
    const char* const end = line.data() + line.size();
    bool good = true;
    for (double& number : numbers) {
        at = std::find_if(at, end, [](char letter) { return letter != ' ' && letter != '\t'; });
        const auto [next, error] = readDecimal(at, end, number);
        good = good && error == std::errc() && std::isfinite(number);
        at = next;
    }
    if (!good || at != end)
        throw InputError(fmt::format("{} should have the form \"{}\"", inQuotes(line), form));
    return numbers;
}

NodeId numberedNode(double number, std::size_t count) {
    if (number < 1 || number > static_cast<double>(count) || number != std::floor(number))
        throw InputError(
            fmt::format("there is no node {}; they are numbered from 1 to {}", number, count));
    return static_cast<NodeId>(number) - 1;
}

/// Returns the number of arcs that the line promises.
std::size_t readProblemLine(std::string_view line, GraphParts& parts) {
    const std::vector<std::string_view> words = splitWords(line);
    const std::int64_t nodes = words.size() == 4 ? parseInteger(words[2]).value_or(0) : 0;
    const std::int64_t arcs = words.size() == 4 ? parseInteger(words[3]).value_or(-1) : -1;
    if (nodes < 1 || arcs < 0 || lowercase(words[1]) != "sp" || !parts.nodes.empty())
        throw InputError("the file should have one line \"p sp NODES ARCS\", before its arcs");
    checkGraphSize(nodes, arcs);
    parts.nodes.resize(nodes);
    for (std::int64_t i = 0; i < nodes; ++i) parts.nodes[i].name = std::to_string(i + 1);
    parts.edges.reserve(arcs);
    return arcs;
}

void readCoordinates(std::string_view text, GraphParts& parts) {
    std::vector<bool> placed(parts.nodes.size());
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (kindOfLine(line) == 'c' || kindOfLine(line) == 'p') continue;
        atLine(lines.number(), [&] {
            const auto [number, x, y] = threeNumbers(line, "v NODE X Y");
            const NodeId node = numberedNode(number, parts.nodes.size());
            parts.nodes[node].at = {x, y};
            checkNode(parts.nodes[node]);
            placed[node] = true;
        });
    }
    if (const auto missing = std::find(placed.begin(), placed.end(), false);
        missing != placed.end())
        throw InputError(fmt::format("node {} has no position", missing - placed.begin() + 1));
}

}  // namespace

ReadScene readDimacs(std::string_view text, std::string_view coordinates) {
    GraphParts parts = {.placement = Placement::YUp, .givesH = false};
    std::size_t promised = 0;
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (kindOfLine(line) == 'c') continue;
        atLine(lines.number(), [&] {
            if (kindOfLine(line) == 'p' || parts.nodes.empty()) {
                promised = readProblemLine(line, parts);
                return;
            }
            if (kindOfLine(line) != 'a') throw InputError("a line should begin with c, p or a");
            const auto [from, to, cost] = threeNumbers(line, "a FROM TO COST");
            checkGraphSize(0, parts.edges.size() + 1);
            checkEdge(parts.edges.emplace_back(GraphEdge{numberedNode(from, parts.nodes.size()),
                                                         numberedNode(to, parts.nodes.size()), cost,
                                                         true}),
                      parts.nodes);
        });
    }
    if (parts.nodes.empty()) throw InputError("the file has no line \"p sp NODES ARCS\"");
    ReadScene read;
    if (parts.edges.size() != promised)
        read.warnings.push_back(
            fmt::format("the file promises {} and has {}{}", countText(promised, "arc"),
                        countText(parts.edges.size()),
                        parts.edges.size() < promised ? "; it may have been cut short" : ""));
    try {
        coordinates.empty() ? layOut(parts) : readCoordinates(coordinates, parts);
    } catch (const InputError& error) {
        throw InputError(std::string("in the .co file beside it, ") + error.what());
    }
    read.scene.graph.emplace(std::move(parts));
    return read;
}

}  // namespace astarlab
