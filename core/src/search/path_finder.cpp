#include "astarlab/search/path_finder.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "search/grid_search.hpp"
#include "search/query_rules.hpp"
#include "search/query_search.hpp"
#include "search/shared_map.hpp"

namespace astarlab {

/// Every function here needs the map locked for reading.
struct PathFinder::Parts {
    explicit Parts(std::shared_ptr<const SharedMap> shared) : map(std::move(shared)) {
        const auto reading = map->lockForReading();
        followMap();
    }

    /// Drops whatever search there was.
    void followMap() {
        special.reset();
        clearResult();
        editsSeen = map->edits();
        if (space == map->space()) return;
        plain = std::make_unique<GridSearch>(*map->space(), map->settings(), memory,
                                             SearchExtras{.knowsRegions = map->knowsRegions()});
        space = map->space();
    }

    void begin(Cell start, Cell goal) {
        // These throw before the search that is running has been dropped.
        nodeOnMap(*map->space(), "start", start);
        nodeOnMap(*map->space(), "goal", goal);
        followMap();
        query.start = start;
        query.goals.assign(1, goal);
        plain->begin(start, goal);
        result = plain->result();
    }

    void beginQuery() {
        followMap();
        special = std::make_unique<QuerySearch>(*space, map->settings(), map->knowsRegions(),
                                                memory, query);
        result = special->result();
    }

    Status advance(std::size_t budget) {
        if (result.status != Status::Searching) return result.status;
        if (editsSeen != map->edits() && !outlastsEdits())
            special ? beginQuery() : begin(query.start, query.goals[0]);
        editsSeen = map->edits();
        // If one of the query's functions throws, the search cannot go on.
        clearResult();
        special ? special->advance(budget) : plain->advance(budget);
        result = special ? special->result() : plain->result();
        return result.status;
    }

    /// A search that knows only of the cells in its table can go on after an edit to others.
    bool outlastsEdits() const {
        const SearchSettings& settings = map->settings();
        if (!infoOf(settings.algorithm).isPlainLoop() || settings.treeSearch ||
            settings.heuristic == Heuristic::Landmarks || (special && special->hasFailed()))
            return false;
        return !map->mayHaveChanged(editsSeen, [this](Cell cell) {
            return memory.nodes.state(space->nodeAt(cell)) != NodeState::Unseen ||
                   std::ranges::count(query.goals, cell) > 0;
        });
    }

    /// It keeps the path's memory.
    void clearResult() {
        result.status = Status::NoPath;
        result.path.clear();
        result.cost = 0;
        result.expanded = 0;
    }

    std::shared_ptr<const SharedMap> map;
    std::shared_ptr<const CellSpace> space;
    std::uint64_t editsSeen = 0;
    SearchMemory memory;
    PathQuery query;
    std::unique_ptr<GridSearch> plain;     // kept from one query to the next
    std::unique_ptr<QuerySearch> special;  // null unless a PathQuery was begun
    SearchResult result;
};

PathFinder::PathFinder(const Grid& grid, const SearchSettings& settings)
    : PathFinder(PreparedMap(grid, settings)) {}
PathFinder::PathFinder(const PreparedMap& map) : parts_(std::make_unique<Parts>(map.shared_)) {}
PathFinder::PathFinder(PathFinder&&) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&&) noexcept = default;
PathFinder::~PathFinder() = default;

const SearchResult& PathFinder::find(Cell start, Cell goal) {
    const auto reading = parts_->map->lockForReading();
    parts_->begin(start, goal);
    parts_->advance(unlimited);
    return result();
}

const SearchResult& PathFinder::search(PathQuery query) {
    const auto reading = parts_->map->lockForReading();
    parts_->query = std::move(query);
    parts_->beginQuery();
    parts_->advance(unlimited);
    return result();
}

void PathFinder::begin(Cell start, Cell goal) {
    const auto reading = parts_->map->lockForReading();
    parts_->begin(start, goal);
}

void PathFinder::beginSearch(PathQuery query) {
    const auto reading = parts_->map->lockForReading();
    parts_->query = std::move(query);
    parts_->beginQuery();
}

Status PathFinder::advance(std::size_t budget) {
    const auto reading = parts_->map->lockForReading();
    return parts_->advance(budget);
}

const SearchResult& PathFinder::result() const {
    return parts_->result;
}

std::vector<CellInRange> PathFinder::range(Cell start, double budget, const StepRules& rules) {
    const auto reading = parts_->map->lockForReading();
    parts_->followMap();
    const CellSpace& space = *parts_->space;
    const NodeId first = nodeOnMap(space, "start", start);
    if (std::isnan(budget)) throw InputError("the budget is not a number");
    std::vector<CellInRange> cells;
    if (!space.walkable(first)) return cells;

    const NodeTable& nodes = parts_->memory.nodes;
    DijkstraSearch dijkstra(space, pricingOf(space, rules, false), parts_->memory, first);
    // The margin lets in a cell whose cost is the budget but for rounding.
    while (!dijkstra.done() && space.scale().value(dijkstra.nextCost()) <= budget * (1 + 1e-9)) {
        const NodeId node = dijkstra.expandNext();
        cells.push_back({space.cellOf(node),
                         space.cellOf(node == first ? node : nodes.parent(node)),
                         space.scale().value(nodes.g(node))});
    }
    return cells;
}

}  // namespace astarlab
