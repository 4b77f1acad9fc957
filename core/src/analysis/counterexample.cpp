#include "analysis/counterexample.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "analysis/run.hpp"
#include "analysis/trial.hpp"
#include "analysis/trips.hpp"
#include "base/random.hpp"
#include "world/palette.hpp"
#include "world/shapes.hpp"

namespace astarlab {
namespace {

constexpr int whiteboard = 8;
constexpr std::int64_t workPerStage = 2'500'000;  // about a quarter of a second

int sideOf(const Case& found) {
    return std::max(found.grid.width(), found.grid.height());
}

class Hunt {
public:
    Hunt(const Scene& scene, const Cancellation* cancellation)
        : scene_(scene), trial_(scene.settings, cancellation) {}

    /// From the least change to the greatest. A later stage is tried only while the best is too
    /// large.
    void run() {
        const bool large = std::max(scene_.grid.width(), scene_.grid.height()) > 32;
        if (!large) stage(Origin::OwnEnds, [this] { return ownEnds(); });
        if (large)
            stage(Origin::PartOfMap,
                  [this] { return anyEnds(part(random_.between(whiteboard, 24)), 30); });
        if (large) stage(Origin::OwnEnds, [this] { return ownEnds(); });
        stage(Origin::OtherEnds, [this] { return anyEnds(scene_.grid, 1000); });
        stage(Origin::EditedMap,
              [this] { return anyEnds(edited(part(12), random_.between(1, 6)), 8); });
        // Some faults need more room than this map has.
        const Grid board = emptyBoard();
        for (int round = 0; round < 3; ++round) {
            stage(Origin::NewMap,
                  [&] { return anyEnds(edited(board, random_.between(1, 40)), 8); });
        }
    }

    const std::optional<Case>& best() const { return best_; }
    Origin origin() const { return origin_; }
    std::size_t searches() const { return trial_.searches(); }

private:
    void stage(Origin origin, const std::function<std::optional<Case>()>& attempt) {
        if (best_ && sideOf(*best_) <= whiteboard) return;
        std::optional<Case> found;
        for (trial_.allow(workPerStage); !found && !trial_.exhausted();) found = attempt();
        if (!found) return;
        trial_.allow(2 * workPerStage);
        Case small = shrink(
            std::move(*found), [this](const Case& tried) { return trial_.misses(tried); },
            [this] { return trial_.exhausted(); });
        if (best_ && sideOf(*best_) <= sideOf(small)) return;
        best_ = std::move(small);
        origin_ = origin;
    }

    std::optional<Case> ownEnds() {
        trial_.allow(0);  // once is enough
        if (!scene_.start || !scene_.goal) return std::nullopt;
        Case own = {scene_.grid, *scene_.start, *scene_.goal};
        return trial_.misses(own) ? std::optional(std::move(own)) : std::nullopt;
    }

    Cell anyCell(const Grid& grid) {
        return {random_.below(grid.width()), random_.below(grid.height())};
    }

    std::optional<Case> anyEnds(const Grid& grid, int pairs) {
        return trial_.findEnds(grid, pairs, [&] { return anyCell(grid); });
    }

    Grid part(int side) {
        const Grid& whole = scene_.grid;
        Grid piece(std::min(side, whole.width()), std::min(side, whole.height()), whole.terrains());
        const Cell corner = {random_.between(0, whole.width() - piece.width()),
                             random_.between(0, whole.height() - piece.height())};
        for (int y = 0; y < piece.height(); ++y) {
            for (int x = 0; x < piece.width(); ++x)
                piece.set({x, y}, whole.idAt(corner + Cell{x, y}));
        }
        return piece;
    }

    Grid edited(Grid grid, int edits) {
        for (int edit = 0; edit < edits; ++edit) {
            const Cell cell = anyCell(grid);
            grid.set(cell, static_cast<TerrainId>(
                               random_.below(static_cast<int>(grid.terrains().size()))));
        }
        return grid;
    }

    Grid emptyBoard() const {
        // A wide unit needs a margin, since the map's edge is a wall.
        const int side = whiteboard +
                         2 * static_cast<int>(scene_.settings.search.moves.radius + 0.49) +
                         scene_.settings.search.moves.size - 1;
        // Only the user's own costs are used, since an H need not be right for any others.
        std::vector<Terrain> terrains = scene_.grid.terrains();
        if (std::ranges::none_of(terrains, &Terrain::blocked) && terrains.size() < maxTerrains) {
            terrains.push_back(standardTerrains()[1]);
            terrains.back().symbol = unusedSymbol(scene_.grid);
        }
        Grid board(side, side, terrains);
        paintRectangle(board, {0, 0}, {side - 1, side - 1}, findGround(board).value_or(0));
        return board;
    }

    const Scene& scene_;
    Trial trial_;
    Random random_{1};
    std::optional<Case> best_;
    Origin origin_ = Origin::OwnEnds;
};

Counterexample huntOnGrid(const Scene& scene, const Cancellation* cancellation) {
    Hunt hunt(scene, cancellation);
    hunt.run();
    Counterexample found = {
        .origin = hunt.origin(), .editsMaps = true, .searches = hunt.searches()};
    if (const auto& best = hunt.best())
        found.scene = {.grid = best->grid,
                       .start = best->start,
                       .goal = best->goal,
                       .settings = scene.settings};
    return found;
}

/// A graph's H is for the nearest of its goals, so they are all kept and only the start changes.
Counterexample huntForStart(const Scene& scene, const Cancellation* cancellation) {
    const auto size = static_cast<NodeId>(scene.graph->nodes().size());
    Counterexample found;
    for (NodeId shift = 0; shift < size && std::int64_t{shift} * size < workPerStage; ++shift) {
        throwIfCancelled(cancellation);
        Scene tried = scene;
        tried.graph->start = (*scene.graph->start + shift) % size;
        const Run run(std::make_shared<const Scene>(tried));
        ++found.searches;
        if (!run.found() || run.optimal()) continue;
        found.origin = shift == 0 ? Origin::OwnEnds : Origin::OtherEnds;
        found.scene = std::move(tried);
        break;
    }
    return found;
}

/// For any space: the same map, with a start and a goal between which the search misses.
Counterexample huntForEnds(const Scene& scene, const Cancellation* cancellation) {
    requireEnds(scene);
    if (scene.graph && scene.graph->goals.size() > 1) return huntForStart(scene, cancellation);
    const std::unique_ptr<Problem> problem = pose(std::make_shared<const Scene>(scene));
    Trial trial(scene.settings, cancellation);
    trial.allow(workPerStage);
    const Trips trips(problem->space(), problem->goal());
    Random random(1);
    const std::pair own(problem->start(), problem->goal());
    const auto ends = trial.findEnds(problem->space(), trips.empty() ? 1 : 2000, [&] {
        return trial.searches() == 0 ? own : trips.anyPair(random);
    });
    Counterexample found = {.origin = ends == own ? Origin::OwnEnds : Origin::OtherEnds,
                            .searches = trial.searches()};
    if (ends) problem->placeEnds(found.scene.emplace(scene), ends->first, ends->second);
    return found;
}

}  // namespace

Counterexample findCounterexample(const Scene& scene, const Cancellation* cancellation) {
    const AlgorithmInfo& algorithm = infoOf(scene.settings.search.algorithm);
    if (algorithm.anyAngle)
        throw InputError(std::string(algorithm.label) +
                         " does not keep to the grid's moves, so it has no optimum to miss; choose "
                         "another algorithm");
    if (scene.settings.hTable)
        throw InputError(
            "a table of H holds for one map and one goal, so no other can be tried; give H as a "
            "formula");
    // Cutting rows and columns out of any other map would change more than those cells.
    const bool canShrink = has(scene, &Capabilities::squareCells) && scene.grid.links().empty() &&
                           scene.grid.extraCosts().empty();
    Counterexample found =
        canShrink ? huntOnGrid(scene, cancellation) : huntForEnds(scene, cancellation);
    if (!found.scene) return found;
    const Run run(std::make_shared<const Scene>(*found.scene));
    found.cost = run.result().cost;
    found.optimum = run.optimum().cost;
    return found;
}

}  // namespace astarlab
