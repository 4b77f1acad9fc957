#include "agents/plan_jobs.hpp"

#include <algorithm>
#include <utility>

#include "agents/ground.hpp"
#include "navmesh/mesh_string.hpp"
#include "search/directed_space.hpp"
#include "search/grid_search.hpp"

namespace astarlab {
namespace {

class SearchJob : public LineJob {
public:
    SearchJob(std::shared_ptr<const CellSpace> space, const Trip& trip)
        : space_(std::move(space)), trip_(trip) {}

    std::size_t advance(std::size_t budget, SearchMemory& memory) override {
        if (!search_) {
            const std::optional<Cell> start = standingCell(*space_, trip_.from, trip_.moves.radius);
            const std::optional<Cell> goal = standingCell(*space_, trip_.to, trip_.moves.radius);
            if (!start || !goal) return itinerary_.emplace().first.size();
            search_
                .emplace(*space_, SearchSettings{.moves = trip_.moves}, memory,
                         SearchExtras{.knowsRegions = true})
                .begin(*start, *goal);
        }
        const std::size_t before = search_->result().expanded;
        if (search_->advance(budget) != Status::Searching)
            itinerary_ = itineraryAlong(*space_, search_->result().path, trip_);
        return search_->result().expanded - before;
    }

protected:
    std::shared_ptr<const CellSpace> space_;
    Trip trip_;

private:
    std::optional<GridSearch> search_;
};

class PatchJob final : public SearchJob {
public:
    PatchJob(Grid window, Cell corner, const Trip& trip)
        : SearchJob(nullptr, trip),
          window_(std::move(window)),
          shift_(centerOf(window_.layout(), corner) - centerOf(window_.layout(), {})) {
        trip_.from = trip.from - shift_;
        trip_.to = trip.to - shift_;
    }

    std::size_t advance(std::size_t budget, SearchMemory& /*memory*/) override {
        if (!space_) space_ = makeCellSpace(window_, trip_.moves);
        const std::size_t spent = SearchJob::advance(budget, memory_);
        if (!itinerary_) return spent;
        // A patch is spliced into one line, so a detour through a passage needs a whole new plan.
        if (!itinerary_->later.empty()) itinerary_.emplace();
        for (Point& point : itinerary_->first) point = point + shift_;
        return spent;
    }

private:
    Grid window_;
    Point shift_;
    SearchMemory memory_;  // its own, so that the lane's need not be resized twice
};

class FieldLineJob final : public LineJob {
public:
    FieldLineJob(std::shared_ptr<const FlowField> field, const Trip& trip)
        : field_(std::move(field)), trip_(trip) {}

    std::size_t advance(std::size_t /*budget*/, SearchMemory& /*memory*/) override {
        const CellSpace& space = *field_->space;
        const std::optional<Cell> start = standingCell(space, trip_.from, trip_.moves.radius);
        std::vector<Cell> path;
        for (NodeId node = start ? space.nodeAt(*start) : noNode; node != noNode;
             node = field_->next[node])
            path.push_back(space.cellOf(node));
        if (!path.empty() && path.back() != field_->goal) path.clear();
        itinerary_ = itineraryAlong(space, path, trip_);
        return path.size();
    }

private:
    std::shared_ptr<const FlowField> field_;
    Trip trip_;
};

class MeshJob final : public LineJob {
public:
    MeshJob(std::shared_ptr<const BakedMesh> mesh, const Trip& trip)
        : mesh_(std::move(mesh)), trip_(trip) {}

    std::size_t advance(std::size_t /*budget*/, SearchMemory& /*memory*/) override {
        std::vector<Point>& points = itinerary_.emplace().first;
        const Reach reach = {std::min(0.45, mesh_->erosion())};
        const auto start = mesh_->graph().locate(atHeight(trip_.from, 0), reach);
        const auto goal = mesh_->graph().locate(atHeight(trip_.to, 0), reach);
        if (!start || !goal) return 0;
        MeshSearch search(mesh_->graph(), {});
        const Corridor& corridor = search.find(*start, *goal);
        if (corridor.polygons.empty()) return search.expanded();

        MeshString string;
        string.pull(corridor);
        points.push_back(trip_.from);
        for (const Corner& corner : string.corners()) points.push_back(corner.at);
        points.push_back(trip_.to);
        return search.expanded();
    }

private:
    std::shared_ptr<const BakedMesh> mesh_;
    Trip trip_;
};

class FlowFieldJob final : public Job {
public:
    explicit FlowFieldJob(std::shared_ptr<FlowField> field)
        : field_(std::move(field)), space_{*field_->space, true} {}

    std::size_t advance(std::size_t budget, SearchMemory& memory) override {
        Unobserved nobody;
        if (!loop_)
            loop_.emplace(space_, zero_, Strategy(dijkstraSettings()), memory.nodes, memory.open)
                .begin(space_.space.nodeAt(field_->goal), {noNode}, nobody);
        const std::size_t before = loop_->expanded();
        if (loop_->advance(budget, nobody) != Status::Searching) {
            for (NodeId node = 0; node < space_.size(); ++node)
                field_->next.push_back(memory.nodes.state(node) == NodeState::Unseen
                                           ? noNode
                                           : memory.nodes.parent(node));
        }
        return loop_->expanded() - before;
    }

    bool done() const override { return !field_->next.empty(); }

private:
    std::shared_ptr<FlowField> field_;
    DirectedSpace<CellSpace> space_;
    NoEstimate zero_;
    std::optional<SearchLoop<DirectedSpace<CellSpace>, NoEstimate, BinaryHeap>> loop_;
};

}  // namespace

std::optional<Cell> standingCell(const CellSpace& space, Point point, double radius) {
    const Stepping stepping(space.grid(), space.moves().size);
    if (space.walkable(stepping.cellAt(point))) return stepping.cellAt(point);
    std::optional<Cell> best;
    const auto distanceTo = [&](Cell cell) { return distance(stepping.middleOn(cell), point); };
    const Point placed = point - stepping.offset();
    boxAround(space.layout(), placed, placed, radius + 1).forEach([&](Cell cell) {
        if (space.walkable(cell) && (!best || distanceTo(cell) < distanceTo(*best)) &&
            (!space.hasOneWayCells() || stepping.allowsLine(point, stepping.middleOn(cell))))
            best = cell;
    });
    return best;
}

std::shared_ptr<LineJob> searchJob(std::shared_ptr<const CellSpace> space, const Trip& trip) {
    return std::make_shared<SearchJob>(std::move(space), trip);
}
std::shared_ptr<LineJob> patchJob(Grid window, Cell corner, const Trip& trip) {
    return std::make_shared<PatchJob>(std::move(window), corner, trip);
}
std::shared_ptr<LineJob> fieldLineJob(std::shared_ptr<const FlowField> field, const Trip& trip) {
    return std::make_shared<FieldLineJob>(std::move(field), trip);
}
std::shared_ptr<LineJob> meshJob(std::shared_ptr<const BakedMesh> mesh, const Trip& trip) {
    return std::make_shared<MeshJob>(std::move(mesh), trip);
}
std::shared_ptr<Job> flowFieldJob(std::shared_ptr<FlowField> field) {
    return std::make_shared<FlowFieldJob>(std::move(field));
}

}  // namespace astarlab
