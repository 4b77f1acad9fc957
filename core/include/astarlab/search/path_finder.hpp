// Finds paths on a grid, all at once or a few expansions at a time.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "astarlab/search/observer.hpp"
#include "astarlab/search/result.hpp"
#include "astarlab/search/settings.hpp"
#include "astarlab/world/grid.hpp"

namespace astarlab {

/// A copy of a grid, with all that searches work out about it: steps, regions, jump tables,
/// landmarks and clusters. Finders on any number of threads may share one, and any thread may edit
/// it. An edit waits for the calls that are searching, so never edit from a query's own functions.
class PreparedMap {
public:
    /// Throws InputError if a setting is out of range, or does not suit the grid.
    explicit PreparedMap(const Grid& grid, const SearchSettings& settings = {});
    PreparedMap(PreparedMap&&) noexcept;
    PreparedMap& operator=(PreparedMap&&) noexcept;
    ~PreparedMap();

    /// Changes one cell, and repairs what was prepared near it. Throws InputError, and changes
    /// nothing, if there is no such cell or terrain, or if the algorithm could not search the
    /// result.
    void set(Cell cell, TerrainId terrain);
    /// Prepares everything again, for any other change. The map's finders follow.
    void reset(const Grid& grid);

    /// As edited. The reference is valid until the next edit.
    const Grid& grid() const;

private:
    friend class PathFinder;
    std::shared_ptr<class SharedMap> shared_;
};

/// What one query changes about the map's steps and links.
struct StepRules {
    /// Whether a cell may be entered. It is not asked about the start.
    std::function<bool(Cell)> filter = nullptr;
    /// What a move costs, given what it costs on the map. Infinity forbids it. A step that is
    /// cheaper than one on the map's cheapest terrain, or a cheaper link, needs your own heuristic.
    std::function<double(Cell from, Cell to, double cost)> cost = nullptr;
};

/// With rules, an observer or several goals, an algorithm that is not A*, Dijkstra, greedy,
/// breadth-first or depth-first is replaced by A* for this query.
struct PathQuery {
    Cell start;
    /// The search ends at the first that it expands, which for A* is the cheapest to reach. Those
    /// that are blocked are left out.
    std::vector<Cell> goals = {};
    /// Replaces the settings' heuristic.
    std::function<double(Cell cell, Cell goal)> heuristic = nullptr;
    StepRules rules = {};
    /// If no goal can be reached, the result is Status::Partial, with the cheapest path to the
    /// reachable cell that is nearest to one in a straight line.
    bool allowPartial = false;
    SearchObserver<Cell>* observer = nullptr;  ///< must last until the search ends
};

struct CellInRange {
    Cell cell;
    Cell parent;  ///< the cell before it on its cheapest path; the start is its own
    double cost = 0;
};

/// Keep one for many queries: once it is warm, find() allocates nothing. Use one for each thread.
class PathFinder {
public:
    /// Reads the grid now, and does not see later edits to it. Throws as a PreparedMap does.
    explicit PathFinder(const Grid& grid, const SearchSettings& settings = {});
    /// Follows the map's edits: a search that was begun before one starts again. The finder keeps
    /// the map's data alive.
    explicit PathFinder(const PreparedMap& map);
    PathFinder(PathFinder&&) noexcept;
    PathFinder& operator=(PathFinder&&) noexcept;
    ~PathFinder();

    /// Each runs a whole search. The result is valid until the next one begins.
    const SearchResult& find(Cell start, Cell goal);
    const SearchResult& search(PathQuery query);

    /// Each throws InputError if the start or a goal is off the map.
    void begin(Cell start, Cell goal);
    void beginSearch(PathQuery query);
    /// Expands at most `budget` cells of the search that was begun.
    Status advance(std::size_t budget);
    const SearchResult& result() const;

    /// Every cell that can be reached for `budget` or less, the cheapest first. It ends any search
    /// that was begun.
    std::vector<CellInRange> range(Cell start, double budget, const StepRules& rules = {});

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace astarlab
