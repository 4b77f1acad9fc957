// The table of algorithms. Other code asks an algorithm's row, and never compares the enum.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "astarlab/search/settings.hpp"
#include "astarlab/world/grid.hpp"
#include "space/space.hpp"

namespace astarlab {

class Engine;
struct EngineParts;

/// Which open node is expanded next.
enum class Order : std::uint8_t { LowestF, LowestG, LowestH, Oldest, Newest };

/// What a series of depth-first searches limits, and raises from one round to the next.
enum class Limit : std::uint8_t { None, F, Depth };

/// When the path is sure to be optimal.
enum class Promise : std::uint8_t { Never, IfEqualCosts, IfAdmissible, Always };

/// The lines of A*'s pseudocode. The other algorithms reword a few.
enum class CodeStep : std::uint8_t {
    Begin,
    Loop,
    Choose,
    TestGoal,
    Close,
    EachNeighbor,
    Skip,
    Sum,
    Compare,
    Adopt,
    Open,
    TraceBack,
    Pull,
};

/// One expansion of a recorded search, whose moves are to be explained.
struct Expansion {
    const Space& space;
    const SearchSettings& settings;
    NodeId start = noNode;
    NodeId goal = noNode;
    NodeId node = noNode;
    NodeId parent = noNode;
    Cost g = 0;
    Cost parentG = 0;
    bool backward = false;
};

// What most algorithms use: the usual loop, on the space's own edges.
std::unique_ptr<Engine> loopEngine(const EngineParts& parts);
std::vector<Move> spaceMoves(const Expansion& expansion);
/// A search with no closed set.
std::unique_ptr<Engine> treeEngine(const EngineParts& parts);

struct AlgorithmInfo {
    Algorithm id = Algorithm::AStar;
    std::string_view key;    ///< as in a file or a flag
    std::string_view label;  ///< as in a menu
    std::string_view help;
    Order order = Order::LowestF;
    Promise promise = Promise::Never;
    std::string_view risk;       ///< why it can miss the optimal path whatever H is
    std::string_view auditNote;  ///< what to bear in mind when its H is audited
    Capability needs = nullptr;
    Limit limit = Limit::None;
    bool needsUniformCost = false;
    bool reopens = true;    ///< if the settings ask for that
    bool bothEnds = false;  ///< a second search runs backwards from the goal
    bool anyAngle = false;  ///< its path is made of straight lines, and not of the space's edges
    std::string_view nodeNoun;    ///< what it calls its nodes, if it skips the ones between them
    std::string_view ownSetting;  ///< the key of a setting that only it uses
    std::vector<std::pair<CodeStep, std::string_view>> code;
    std::unique_ptr<Engine> (*engine)(const EngineParts&) = loopEngine;
    std::vector<Move> (*moves)(const Expansion&) = spaceMoves;

    bool usesHeuristic() const { return sortKey() != "G"; }
    /// Whether its numbers are F = G + H.
    bool usesF() const { return sortKey() == "F"; }
    bool ordersByG() const { return order == Order::LowestF || order == Order::LowestG; }
    /// Whether the open list is a priority queue, and not a plain queue or a stack.
    bool sorts() const { return order != Order::Oldest && order != Order::Newest; }
    /// "F", "G" or "H": the number that it sorts by, or G if it does not sort.
    std::string_view sortKey() const;
    bool skipsNodes() const { return !nodeNoun.empty(); }
    /// Only the usual loop can have deliberate bugs, be predicted, or have its log judged.
    bool isPlainLoop() const { return engine == loopEngine; }
};

std::span<const AlgorithmInfo> algorithmTable();
const AlgorithmInfo& infoOf(Algorithm algorithm);

/// Dijkstra's algorithm under these rules. With any H but zero it would be A*.
SearchSettings dijkstraSettings(const MoveRules& rules = {});

/// Whether the search keeps no closed set, so that one node may be in it many times.
bool isTreeSearch(const SearchSettings& settings);
/// Whether it ends as soon as a goal enters the open list.
bool testsOnGeneration(const SearchSettings& settings);
/// After how many expansions it gives up. A tree search has a limit even if the settings give none.
std::size_t expansionLimit(const SearchSettings& settings);

/// The heuristic that a search really uses: Zero if the algorithm uses none, and what `auto` stands
/// for on a grid.
Heuristic resolveHeuristic(const SearchSettings& settings, Layout layout = Layout::Square);

}  // namespace astarlab
