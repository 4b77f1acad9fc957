#include "scene/settings_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/formula.hpp"
#include "scene/setting_rows.hpp"
#include "scene/text.hpp"
#include "search/algorithms.hpp"
#include "world/directions.hpp"
#include "world/limits.hpp"

namespace astarlab {
namespace {

std::string getSteps(const Settings& settings) {
    const StepLengths steps = settings.search.moves.steps;
    if (steps == StepLengths{}) return "exact";
    if (steps == StepLengths{1, 1}) return "uniform";
    return fmt::format("{}-{}", steps.straight, steps.diagonal);
}

void setSteps(Settings& settings, std::string_view text) {
    const std::string name = lowercase(trimmed(text));
    MoveRules rules = settings.search.moves;
    if (name == "exact") {
        rules.steps = {};
    } else if (name == "uniform") {
        rules.steps = {1, 1};
    } else {
        const std::size_t dash = name.find_first_of("-/");
        const auto straight = parseNumber(name.substr(0, dash));
        const auto diagonal = parseNumber(dash == std::string::npos ? "" : name.substr(dash + 1));
        if (!straight || !diagonal) {
            throw InputError(inQuotes(text) +
                             " is not known; give exact, uniform, or a straight "
                             "and a diagonal length such as 10-14");
        }
        rules.steps = {*straight, *diagonal};
    }
    checkMoveRules(rules);
    settings.search.moves = rules;
}

std::string getNeighbors(const Settings& settings) {
    std::string text;
    for (const Direction direction : settings.search.moves.neighbors) {
        text += fmt::format(",{}", nameOf(direction));
    }
    return text.substr(1);
}

void setNeighbors(Settings& settings, std::string_view text) {
    const auto usual = MoveRules{}.neighbors;
    const std::vector<std::string_view> names = splitWords(text, ", \t");
    auto order = usual;  // four names leave the diagonals in their usual order
    bool known = names.size() == 4 || names.size() == 8;
    for (std::size_t i = 0; known && i < names.size(); ++i) {
        const auto* const found =
            std::find_if(usual.data(), usual.data() + usual.size(), [&](Direction direction) {
                return lowercase(nameOf(direction)) == lowercase(names[i]);
            });
        known = found != usual.data() + usual.size();
        if (known) order[i] = *found;
    }
    if (!known || !std::ranges::is_permutation(order, usual)) {
        throw InputError(inQuotes(text) +
                         " is no order of neighbours; name each of "
                         "E,S,W,N,SE,SW,NW,NE once, or just the first four");
    }
    settings.search.moves.neighbors = order;
}

SettingInfo needing(Capability capability, SettingInfo info) {
    info.needs = capability;
    return info;
}

SettingInfo algorithmSetting() {
    SettingInfo info = {"algorithm", "Algorithm", "Which open node is expanded next"};
    for (const AlgorithmInfo& row : algorithmTable())
        info.choices.push_back(
            {row.key, row.label, row.help, row.needs, row.limit == Limit::None ? 1 : 2});
    info.get = [](const Settings& settings) {
        return std::string(infoOf(settings.search.algorithm).key);
    };
    info.set = [choices = info.choices](Settings& settings, std::string_view text) {
        const std::string name = lowercase(trimmed(text));
        const bool isUniformCost = name == "ucs" || name == "uniform-cost";
        settings.search.algorithm =
            algorithmTable()[indexOfChoice(choices, isUniformCost ? "dijkstra" : text)].id;
    };
    return info;
}

SettingInfo namedHeuristicSetting() {
    constexpr Capability placed = &Capabilities::coordinates;
    return enumSetting(
        {"heuristic",
         "Heuristic",
         "H, the estimate of the cost from a node to the goal",
         SettingKind::Choice,
         {{"auto", "Auto",
           "On a grid, the tightest distance that never overestimates. On a graph, the H that each "
           "node was given, or else the straight line scaled so that it never overestimates."},
          {"manhattan", "Manhattan",
           "dx + dy straight steps. It overestimates where diagonals are allowed. On a puzzle, the "
           "sum of that for each tile."},
          {"octile", "Octile", "Diagonal steps as far as they help, then straight ones.", placed},
          {"chebyshev", "Chebyshev", "The larger of dx and dy, in straight steps.", placed},
          {"euclidean", "Euclidean",
           "The straight-line distance. It overestimates if a diagonal costs less than √2 steps.",
           placed},
          {"zero", "Zero", "No estimate, which turns A* into Dijkstra's algorithm."},
          {"landmarks", "Landmarks",
           "A bound from the true costs to a few landmarks, so it knows of walls and terrain. Drag "
           "a landmark to move it.",
           placed},
          {"misplaced", "Misplaced tiles", "How many tiles are not where the goal has them.",
           &Capabilities::tiles, 2},
          {"hex", "Hex distance", "The number of steps between two hexes on open ground.",
           &Capabilities::hexCells, 2}}},
        [](auto& settings) { return &settings.search.heuristic; });
}

SettingInfo heuristicSetting() {
    const SettingInfo named = namedHeuristicSetting();
    SettingInfo info = named;
    info.kind = SettingKind::Text;
    info.get = [named](const Settings& settings) {
        return settings.formula.empty() ? named.get(settings) : settings.formula;
    };
    info.set = [named](Settings& settings, std::string_view text) {
        settings.hTable.reset();
        // A long word is no variable, so it is a name, rightly spelt or not.
        const std::string word = lowercase(trimmed(text));
        const bool isWord =
            word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        if (word == "hex" || (isWord && word.size() >= 4 && word != "cmin" && word != "infinity")) {
            named.set(settings, text);
            settings.formula.clear();
            return;
        }
        compileFormula(text);
        settings.formula = trimmed(text);
        settings.search.heuristic = Heuristic::Auto;
    };
    return info;
}

SettingInfo bugsSetting() {
    static constexpr std::array switches = {&Bugs::earlyStop, &Bugs::gNotSummed, &Bugs::staleQueue,
                                            &Bugs::unscaledH};
    SettingInfo info = {
        "bugs",
        "Bugs",
        "Common mistakes to switch on",
        SettingKind::List,
        {{"early-stop", "Stop when the goal is first seen",
          "It stops when the goal is first seen, and should go on until the goal is expanded."},
         {"g-not-summed", "G is not summed",
          "G is only the last move's cost, and should be the parent's G plus that."},
         {"stale-queue", "A lowered G stays in its place",
          "A node whose G is lowered keeps its old place in the open list, and should be moved or "
          "pushed again."},
         {"unscaled-h", "H ignores cheap terrain",
          "H assumes that the cheapest terrain costs 1, and should be multiplied by that terrain's "
          "cost.",
          &Capabilities::cells}}};
    info.get = [choices = info.choices](const Settings& settings) {
        std::string text;
        for (std::size_t i = 0; i < switches.size(); ++i) {
            if (settings.bugs.*switches[i]) text += fmt::format(",{}", choices[i].value);
        }
        return text.empty() ? "none" : text.substr(1);
    };
    info.set = [choices = info.choices](Settings& settings, std::string_view text) {
        Bugs bugs;
        for (const std::string_view word : splitWords(text, ", \t\n")) {
            if (lowercase(word) != "none") bugs.*switches[indexOfChoice(choices, word)] = true;
        }
        settings.bugs = bugs;
    };
    return info;
}

SettingInfo diagonalSetting() {
    return enumSetting(
        {"diagonal",
         "Diagonals",
         "When a diagonal step is allowed",
         SettingKind::Choice,
         {{"no-cut", "No corner cutting", "Both cells beside the step must be free."},
          {"one-side", "One side free", "At least one cell beside the step must be free."},
          {"always", "Always", "Even between two walls."},
          {"never", "Never", "Four neighbours only."}}},
        [](auto& settings) { return &settings.search.moves.diagonal; });
}

SettingInfo stepsSetting() {
    SettingInfo info = {"steps",
                        "Step costs",
                        "The lengths of a straight and a diagonal step",
                        SettingKind::Text,
                        {{"exact", "1 / √2", "The true lengths."},
                         {"10-14", "10 / 14", "Whole numbers, easy to add up by hand."},
                         {"uniform", "1 / 1", "A diagonal step is as cheap as a straight one."}},
                        getSteps,
                        setSteps};
    info.suits = [](const Grid& grid) { return grid.layout() == Layout::Square; };
    return info;
}

SettingInfo tiesSetting() {
    return enumSetting(
        {"ties",
         "Ties",
         "Which of the nodes with equal F goes first",
         SettingKind::Choice,
         {{"low-h", "Lowest H", "The one that seems nearest the goal. Usually the least work."},
          {"low-g", "Lowest G", "The one nearest the start. It expands most of the open ground."},
          {"oldest", "Oldest", "The one that has waited longest."},
          {"newest", "Newest", "The one that was entered last."},
          {"any", "Any",
           "No order is promised. Several times quicker in batches, and lowest H when it is "
           "watched."},
          {"alphabetical", "Alphabetical",
           "By the node's name, as exam questions ask. Neighbours are looked at in that order too.",
           nullptr, 2}}},
        [](auto& settings) { return &settings.search.ties; });
}

SettingInfo neighborsSetting() {
    return {"neighbors",
            "Neighbours",
            "The order in which a cell's neighbours are looked at",
            SettingKind::Text,
            {{"E,S,W,N,SE,SW,NW,NE", "Straight first", "E, S, W, N, SE, SW, NW, NE"},
             {"SE,SW,NW,NE,E,S,W,N", "Diagonals first", "SE, SW, NW, NE, E, S, W, N"},
             {"N,NE,E,SE,S,SW,W,NW", "Clockwise", "N, NE, E, SE, S, SW, W, NW"},
             {"NW,N,NE,W,E,SW,S,SE", "Row by row", "NW, N, NE, W, E, SW, S, SE"}},
            getNeighbors,
            setNeighbors};
}

SettingInfo pivotsSetting() {
    SettingInfo info = {"pivots",
                        "Landmarks",
                        "The cells that the landmarks stand on, as x,y x,y",
                        SettingKind::Text,
                        {{"auto", "Auto", "Eight, each as far as can be from the others."}}};
    info.get = [](const Settings& settings) {
        std::string text;
        for (const Cell cell : settings.search.pivots.placed())
            text += fmt::format(" {},{}", cell.x, cell.y);
        return text.empty() ? "auto" : text.substr(1);
    };
    info.set = [](Settings& settings, std::string_view text) {
        const auto words = splitWords(lowercase(trimmed(text)) == "auto" ? "" : text, ",; ()[]");
        const auto isCoordinate = [](std::string_view word) {
            return parseInteger(word).value_or(-1) >= 0 && *parseInteger(word) < maxMapSide;
        };
        if (words.size() % 2 != 0 || words.size() > 2 * Pivots::most ||
            !std::ranges::all_of(words, isCoordinate))
            throw InputError(inQuotes(text) +
                             " is not a list of landmarks; give auto, or up to eight cells such as "
                             "\"0,0 15,9\"");
        Pivots pivots;
        for (std::size_t i = 0; i < words.size(); i += 2)
            pivots.cells[pivots.count++] = {static_cast<int>(*parseInteger(words[i])),
                                            static_cast<int>(*parseInteger(words[i + 1]))};
        settings.search.pivots = pivots;
    };
    return info;
}

SettingInfo clusterSetting() {
    SettingInfo info = {"cluster", "Cluster", "The side of HPA*'s clusters, in cells",
                        SettingKind::Number};
    info.range = {SearchSettings::leastCluster, SearchSettings::mostCluster, 32, 1};
    info.get = [](const Settings& settings) { return std::to_string(settings.search.cluster); };
    info.set = [range = info.range](Settings& settings, std::string_view text) {
        if (typedNumber(text) != std::floor(typedNumber(text)))
            throw InputError(inQuotes(text) + " is not a whole number; write one such as 16");
        checkRange("the cluster's side", typedNumber(text), range.least, range.most);
        settings.search.cluster = static_cast<int>(typedNumber(text));
    };
    return info;
}

SettingInfo reopenSetting() {
    return enumSetting({"reopen",
                        "Reopen",
                        "Whether A* reopens a closed node on finding a lower G",
                        SettingKind::Switch,
                        {{"false", "Off", ""}, {"true", "On a lower G", ""}}},
                       [](auto& settings) { return &settings.search.reopen; });
}

std::vector<SettingInfo> courseSettings() {
    SettingInfo limit = {"max-expansions",
                         "Give up at",
                         "After so many expansions the search gives up",
                         SettingKind::Text,
                         {{"auto", "Auto",
                           "1,000,000 for IDA* and iterative deepening, 250,000 for a tree search, "
                           "and no limit otherwise."}}};
    limit.get = [](const Settings& settings) {
        return settings.search.maxExpansions == 0 ? "auto"
                                                  : std::to_string(settings.search.maxExpansions);
    };
    limit.set = [](Settings& settings, std::string_view text) {
        const bool automatic = lowercase(trimmed(text)) == "auto";
        const std::int64_t most = parseInteger(text).value_or(0);
        if (!automatic && (most < 1 || most > 500'000'000))
            throw InputError(inQuotes(text) +
                             " is not a limit; give auto, or a whole number from 1 to 500000000");
        settings.search.maxExpansions = most;
    };
    std::vector<SettingInfo> rows = {
        enumSetting(
            {"tree-search",
             "Closed set",
             "Tree search: there is no closed set, and a node is only kept off its own path",
             SettingKind::Switch,
             {{"false", "Graph search", ""}, {"true", "None: tree search", ""}}},
            [](auto& settings) { return &settings.search.treeSearch; }),
        enumSetting(
            {"goal-test",
             "Goal test",
             "When a node is tested for being the goal",
             SettingKind::Choice,
             {{"expansion", "On expansion",
               "As it leaves the open list. A* and uniform-cost search need this to be optimal."},
              {"generation", "On generation", "As it enters the open list."},
              {"bfs-generation", "Early for BFS only",
               "On generation for breadth-first search, and on expansion for the others."}}},
            [](auto& settings) { return &settings.search.goalTest; }),
        limit};
    for (SettingInfo& row : rows) row.since = 2;
    return rows;
}

SettingInfo smoothSetting() {
    return enumSetting(
        {"smooth",
         "Smoothing",
         "How the path of cells becomes a line",
         SettingKind::Choice,
         {{"funnel", "Taut string", "The funnel algorithm. Bends only at corners."},
          {"none", "None", "The centre of every cell."},
          {"turns", "Turns only", "Drops the points on a straight run."},
          {"sight", "Line of sight", "Skips ahead to the last cell centre in sight."},
          {"bezier", "Bézier corners", "The taut string, with quadratic curves at its corners."},
          {"spline", "Spline", "A cubic spline through the taut string's corners."}}},
        [](auto& settings) { return &settings.smooth; });
}

}  // namespace

std::size_t indexOfChoice(const std::vector<Choice>& choices, std::string_view text) {
    const std::string wanted = lowercase(trimmed(text));
    const auto found = std::ranges::find(choices, wanted, &Choice::value);
    if (found != choices.end()) return found - choices.begin();

    std::string known;
    for (const Choice& choice : choices) known += fmt::format(", {}", choice.value);
    throw InputError(
        fmt::format("{} is not known; choose from {}", inQuotes(text), known.substr(2)));
}

std::span<const SettingInfo> settingsTable() {
    static const std::vector<SettingInfo> table = [] {
        constexpr Capability grid = &Capabilities::cells;
        constexpr Capability squares = &Capabilities::squareCells;
        constexpr Capability exact = &Capabilities::fixedCosts;
        constexpr Capability sized = &Capabilities::unitSize;
        std::vector<SettingInfo> rows = {
            algorithmSetting(),
            needing(exact, heuristicSetting()),
            needing(squares, diagonalSetting()),
            needing(grid, stepsSetting()),
            numberSetting({"weight", "Weight", "F = G + weight × H. Above 1 trades cost for speed"},
                          {.most = maxWeight},
                          [](auto& settings) { return &settings.search.weight; }),
            tiesSetting(),
            needing(grid, neighborsSetting()),
            needing(exact, reopenSetting()),
            needing(grid, pivotsSetting()),
            needing(squares, clusterSetting()),
            needing(exact, bugsSetting()),
            needing(grid, smoothSetting()),
            needing(sized, numberSetting(
                               {"radius", "Radius", "How far the unit keeps from walls, in cells"},
                               {.most = maxRadius, .slider = 2, .notch = 0.05},
                               [](auto& settings) { return &settings.search.moves.radius; })),
            needing(sized,
                    numberSetting({"slope", "Slope",
                                   "The steepest ground that the unit can walk, in degrees"},
                                  {.most = maxSlope, .slider = maxSlope, .notch = 1},
                                  [](auto& settings) { return &settings.search.moves.slope; })),
        };
        for (SettingInfo& row : unitSettingRows()) rows.push_back(needing(grid, std::move(row)));
        for (SettingInfo& row : courseSettings()) rows.push_back(std::move(row));
        for (SettingInfo& row : meshSettingRows()) rows.push_back(needing(sized, std::move(row)));
        return rows;
    }();
    return table;
}

const SettingInfo* findSetting(std::string_view key) {
    const auto table = settingsTable();
    const auto found = std::ranges::find(table, key, &SettingInfo::key);
    return found == table.end() ? nullptr : &*found;
}

Settings applicableSettings(Settings settings, const Capabilities& capabilities) {
    for (const SettingInfo& setting : settingsTable()) {
        if (!has(capabilities, setting.needs)) setting.set(settings, setting.get({}));
    }
    return settings;
}

std::string valueLabel(std::string_view key, const Settings& settings) {
    const SettingInfo& info = *findSetting(key);
    const std::string value = info.get(settings);
    const auto found = std::ranges::find(info.choices, value, &Choice::value);
    return found == info.choices.end() ? value : std::string(found->label);
}

std::string algorithmLabel(const Settings& settings, const Capabilities& capabilities) {
    const bool isUniformCost =
        findSetting("algorithm")->get(settings) == "dijkstra" && !capabilities.cells;
    return isUniformCost ? std::string(uniformCostLabel) : valueLabel("algorithm", settings);
}

}  // namespace astarlab
