#include "agents/ground.hpp"

#include <algorithm>
#include <utility>

#include "world/palette.hpp"
#include "world/relief.hpp"
#include "world/unit_ground.hpp"

namespace astarlab {

namespace {

MoveRules planningMoves(Layout layout, MoveRules moves) {
    // A body cannot cut a corner, whatever the scene lets a search do.
    if (moves.diagonal != Diagonal::Never) moves.diagonal = Diagonal::NoCut;
    const double body = bodyRadius(layout, moves);
    const double half = moves.size / 2.0;
    if (!isHex(layout)) {
        moves.radius = body < half ? std::min(half, body + 0.08) : body;
    } else if (radiusBeyondSize(moves) <= 0.5) {
        moves.radius = half - 0.5 + 0.28;  // just under half of a hex's side
    }
    return moves;
}

bool hasSameRules(const Terrain& one, const Terrain& other) {
    return one.cost == other.cost && one.penalty == other.penalty && one.enter == other.enter &&
           one.leave == other.leave;
}

}  // namespace

CellBox boxAround(Layout layout, Point one, Point other, double margin) {
    const auto within = [](double x, double y) {
        return cellAt(
            {std::clamp(x, -1.0, 1.0 * maxMapSide), std::clamp(y, -1.0, 1.0 * maxMapSide)});
    };
    Point least = {std::min(one.x, other.x) - margin, std::min(one.y, other.y) - margin};
    Point most = {std::max(one.x, other.x) + margin, std::max(one.y, other.y) + margin};
    // Lines of hexes are less than 1 apart, and a hex reaches into the next line and the next
    // place.
    if (hasFlatTops(layout)) {
        least = {least.x / hexLineSpacing - 0.34, least.y - 0.5};
        most.x /= hexLineSpacing;
    } else if (isHex(layout)) {
        least = {least.x - 0.5, least.y / hexLineSpacing - 0.34};
        most.y /= hexLineSpacing;
    }
    return {within(least.x, least.y), within(most.x, most.y)};
}

CellBox joined(const std::optional<CellBox>& box, CellBox more) {
    if (!box) return more;
    return {{std::min(box->first.x, more.first.x), std::min(box->first.y, more.first.y)},
            {std::max(box->last.x, more.last.x), std::max(box->last.y, more.last.y)}};
}

Ground::Ground(const Grid& grid, const MoveRules& moves)
    : grid_(withSteepBlocked(grid, moves.slope).value_or(grid)),
      radius_(bodyRadius(grid.layout(), moves)),
      moves_(planningMoves(grid.layout(), moves)),
      hasOneWayCells_(astarlab::hasOneWayCells(grid_)),
      covers_(grid.cells().size()) {
    updateSpeedFactors();
    for (std::size_t i = 0; i < covers_.size(); ++i)
        covers_[i][0] = covers_[i][1] = grid_.terrains()[grid_.cells()[i]].blocked ? 1 : 0;
}

void Ground::updateSpeedFactors() {
    speedFactors_.clear();
    for (const Terrain& terrain : grid_.terrains())
        speedFactors_.push_back(terrain.blocked ? 1 : 1 / std::max(1.0, linePrice(terrain)));
}

double Ground::lowestSpeedFactorUnder(Point point) const {
    const Cell corner = stepping().cellAt(point);
    double lowest = 1;
    for (int i = 0; i < moves_.size * moves_.size; ++i) {
        const Cell cell = movedBy(grid_.layout(), corner, {i % moves_.size, i / moves_.size});
        lowest = std::min(lowest, speedFactors_[grid_.idAt(clampedTo(grid_, cell))]);
    }
    return lowest;
}

void Ground::repaint(const Grid& grid) {
    Grid painted = withSteepBlocked(grid, moves_.slope).value_or(grid);
    if (painted == grid_) return;
    whole().forEach([&](Cell cell) {
        const Terrain& was = grid_.terrainAt(cell);
        const Terrain& now = painted.terrainAt(cell);
        if (was.blocked != now.blocked) {
            for (std::size_t kind = 0; kind < 2; ++kind)
                now.blocked ? ++covers_[grid_.indexOf(cell)][kind]
                            : --covers_[grid_.indexOf(cell)][kind];
            if (now.blocked) newlyBlocked_ = joined(newlyBlocked_, {cell, cell});
        } else if (!now.blocked && (!hasSameRules(was, now) ||
                                    grid_.extraCostAt(cell) != painted.extraCostAt(cell))) {
            costsChanged_ = joined(costsChanged_, {cell, cell});
        }
    });
    // A changed cost can attract a path that is now far from that terrain.
    if (costsChanged_ && painted.terrains() != grid_.terrains()) costsChanged_ = whole();
    if (painted.links() != grid_.links()) costsChanged_ = whole();
    grid_ = std::move(painted);
    hasOneWayCells_ = astarlab::hasOneWayCells(grid_);
    updateSpeedFactors();
    priced_.reset();
    dropCopies();
    ++revision_;
}

void Ground::setPlanningCosts(Grid priced) {
    priced_ = std::move(priced);
    dropCopies();
}

void Ground::forEachCovered(const Blocker& blocker, double margin,
                            const std::function<void(Cell)>& visit) const {
    clipped(around(blocker.center - blocker.half, blocker.center + blocker.half,
                   blocker.rounding + margin))
        .forEach([&](Cell cell) {
            if (blocker.overlaps(grid_.layout(), cell) ||
                blocker.gapTo(centerOf(grid_.layout(), cell)) < margin)
                visit(cell);
        });
}

void Ground::cover(Cover kind, const Blocker& blocker, bool adds) {
    forEachCovered(blocker, kind == Cover::Moving ? radius_ : 0, [&](Cell cell) {
        std::uint8_t& count = covers_[grid_.indexOf(cell)][static_cast<std::size_t>(kind)];
        adds ? ++count : --count;
        if (adds && kind == Cover::Blocked) newlyBlocked_ = joined(newlyBlocked_, {cell, cell});
    });
    if (kind != Cover::Blocked) return;
    dropCopies();
    ++revision_;
}

Grid Ground::window(CellBox box) const {
    const Grid& source = priced_ ? *priced_ : grid_;
    const Cell size = box.last - box.first + Cell{1, 1};
    std::vector<Terrain> terrains = source.terrains();
    const auto wall = static_cast<TerrainId>(std::ranges::find_if(terrains, &Terrain::blocked) -
                                             terrains.begin());
    if (wall == terrains.size())
        terrains.push_back({.symbol = unusedSymbol(source), .name = "door", .blocked = true});

    std::vector<TerrainId> cells;
    std::vector<Height> heights;
    std::vector<ExtraCost> extraCosts;
    box.forEach([&](Cell cell) {
        cells.push_back(has(Cover::Blocked, cell) ? wall : source.idAt(cell));
        if (source.hilly()) heights.push_back(source.heights()[source.indexOf(cell)]);
        if (!source.extraCosts().empty())
            extraCosts.push_back(source.extraCosts()[source.indexOf(cell)]);
    });
    Grid part(size.x, size.y, std::move(terrains), std::move(cells));
    part.setHeights(std::move(heights));
    part.setExtraCosts(std::move(extraCosts));
    part.setLayout(source.layout());
    if (size == Cell{source.width(), source.height()}) part.setLinks(source.links());
    return part;
}

const std::shared_ptr<const CellSpace>& Ground::snapshot() {
    if (!snapshot_) snapshot_ = makeCellSpace(window(whole()), moves_);
    return snapshot_;
}

const std::shared_ptr<Ground>& Ground::frozen() {
    if (!frozen_) frozen_ = std::make_shared<Ground>(*this);
    return frozen_;
}

void Ground::dropCopies() {
    snapshot_.reset();
    frozen_.reset();
}

}  // namespace astarlab
