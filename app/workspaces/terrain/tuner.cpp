#include "workspaces/terrain/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "scene/profiles.hpp"
#include "tuning/weights.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

bool sameSize(const Scene& a, const Scene& b) {
    return a.grid.width() == b.grid.width() && a.grid.height() == b.grid.height() &&
           a.grid.layout() == b.grid.layout();
}

/// False once the map has been generated anew or replaced, and not just edited.
bool sameMap(const Scene& a, const Scene& b) {
    if (!sameSize(a, b) || a.source.has_value() != b.source.has_value()) return false;
    const std::vector<TerrainId>& cells = a.grid.cells();
    const std::size_t changed =
        std::inner_product(cells.begin(), cells.end(), b.grid.cells().begin(), std::size_t{0},
                           std::plus(), std::not_equal_to());
    return changed <= cells.size() / 4;
}

/// Whether a route of one scene can be searched in the other, and its cost breakdowns set side by
/// side.
bool comparable(const Scene& a, const Scene& b) {
    return sameMap(a, b) &&
           std::ranges::equal(a.profiles, b.profiles, {}, &Profile::name, &Profile::name) &&
           std::ranges::equal(a.grid.terrains(), b.grid.terrains(), {}, &Terrain::symbol,
                              &Terrain::symbol);
}

bool samePrices(const Scene& a, const Scene& b) {
    return a.grid == b.grid && a.profiles == b.profiles &&
           a.settings.search.moves == b.settings.search.moves;
}

/// With it, three turns on the map's usual ground cover a good part of the map.
double firstBudget(const Scene& scene) {
    const std::vector<std::size_t> counts = countCells(scene.grid);
    double price = 1;
    for (std::size_t id = 0, most = 0; id < counts.size(); ++id) {
        const Terrain& terrain = scene.grid.terrains()[id];
        if (terrain.blocked || counts[id] <= most) continue;
        most = counts[id];
        price = terrain.cost + terrain.penalty;
    }
    const int side = std::max(scene.grid.width(), scene.grid.height());
    return std::ceil(price * std::clamp(side / 10, 2, 30));
}

/// The one that the route pays most on, if that is not locked.
std::optional<TerrainId> likeliestToTune(const RouteResults& results) {
    const std::size_t index = results.request.selected;
    if (index >= results.states.size() || !results.states[index].best) return std::nullopt;
    const std::vector<TerrainUse>& breakdown = results.states[index].best->breakdown.terrains;
    const auto paid = [&](const TerrainUse& line) {
        const auto id = static_cast<TerrainId>(&line - breakdown.data());
        return std::pair(line.cells() > 0 && !limitsOf(results.scene(), id).locked,
                         line.cost(terrainFor(results.scene(), results.request.profile, id), {}));
    };
    return static_cast<TerrainId>(std::ranges::max_element(breakdown, {}, paid) -
                                  breakdown.begin());
}

}  // namespace

void Tuner::update(const Document& document, const ViewOptions& options, bool shown) {
    if (!shown) fitter.drop();
    const bool proposed = fitter.proposal() != nullptr;
    fitter.update(document);
    if (!proposed && fitter.proposal()) {
        const CostChange& first = fitter.outcome()->fit.changes.front();
        chooseProfile(document.scene(), first.profile);
        plotted = first.terrain;
    }
    followScene(document);
    keepChoicesValid(*subject_);
    solve(options, shown, 6);
    tipping_.update(subject_, shown ? selectedTrip() : std::nullopt, plotted, document.hasDraft());
    countTraffic(shown && options.shows(layer::traffic), options.shows(layer::trafficChange),
                 !document.hasDraft());
}

void Tuner::followEdit(const Document& document, const ViewOptions& options) {
    if (fitter.outcome() || subject_ == document.snapshot()) return;
    followScene(document);
    keepChoicesValid(*subject_);
    solve(options, true, 0);
}

std::optional<Route> Tuner::selectedTrip() const {
    const bool example = subject_->routes.empty() && results_ && results_->isExample();
    const std::vector<Route>& routes = example ? results_->routes : subject_->routes;
    if (selected_ >= routes.size()) return std::nullopt;
    return Route{
        .profile = profile_, .start = routes[selected_].start, .goal = routes[selected_].goal};
}

void Tuner::followScene(const Document& document) {
    const Snapshot& scene = fitter.proposal() ? fitter.proposal() : document.snapshot();
    const bool another =
        std::exchange(generation_, document.generation()) != document.generation() || !subject_;
    if (another) {
        choosesPlot_ = true;
        profile_.clear();
        select(*scene, 0);
    }
    if (scene != subject_) {
        // A drag is one change, so the ghosts stay where the routes were when it began.
        if (!another && !changing_ && !samePrices(*scene, *subject_)) {
            before_ = subject_;
            changing_ = true;
        }
        if (another || (before_ && !comparable(*scene, *before_))) before_.reset();
        if (another || !sameSize(*scene, *subject_)) {
            solver_.cancel();
            counter_.cancel();
            results_.reset();
            traffic_.reset();
            range = {firstBudget(*scene), range.turns};
        }
        subject_ = scene;
    }
    changing_ = changing_ && document.hasDraft();
}

void Tuner::keepChoicesValid(const Scene& scene) {
    if (selected_ >= scene.routes.size())
        select(scene, scene.routes.empty() ? 0 : scene.routes.size() - 1);
    if (std::ranges::count(scene.profiles, profile_, &Profile::name) == 0) profile_.clear();
    if (std::ranges::count(allWeights(scene.grid), plotted) == 0) plotted = {};
}

void Tuner::select(const Scene& scene, std::size_t route) {
    choosesPlot_ = choosesPlot_ || route != selected_;
    if (route != selected_) range.origin.reset();
    selected_ = route;
    if (route < scene.routes.size()) profile_ = scene.routes[route].profile;
}

void Tuner::chooseProfile(const Scene& scene, const std::string& profile) {
    profile_ = profile;
    if (selected_ < scene.routes.size() && scene.routes[selected_].profile == profile) return;
    const auto found = std::ranges::find(scene.routes, profile, &Route::profile);
    if (found != scene.routes.end()) selected_ = found - scene.routes.begin();
}

void Tuner::solve(const ViewOptions& options, bool shown, int waitMilliseconds) {
    RouteRequest request;
    if (shown)
        request = {subject_, before_, selected_, profile_, options.shows(layer::everyProfile)};
    if (shown && showsRange(options)) request.range = range;
    if (std::exchange(requested_, request) != request) {
        if (shown) {
            solver_.request([request, last = results_](RunProgress& progress) {
                return std::make_shared<const RouteResults>(
                    solveRoutes(request, last.get(), &progress.cancellation));
            });
        } else {
            solver_.cancel();
        }
    }
    if (const auto outcome = solver_.poll(waitMilliseconds)) {
        const bool wasExample = results_ && results_->isExample();
        results_ = outcome->result.value_or(nullptr);
        choosesPlot_ = choosesPlot_ || (wasExample && results_ && !results_->isExample());
        problem_ = outcome->error;
        const auto likeliest = results_ && results_->request.selected == selected_
                                   ? likeliestToTune(*results_)
                                   : std::nullopt;
        if (likeliest && std::exchange(choosesPlot_, false) &&
            *likeliest < subject_->grid.terrains().size())
            plotted = *likeliest;
    }
}

void Tuner::countTraffic(bool wanted, bool compared, bool settled) {
    const RouteRequest request = {.scene = wanted ? subject_ : nullptr,
                                  .before = wanted && compared ? before_ : nullptr,
                                  .profile = profile_};
    const bool same =
        request.before == counted_.before && request.profile == counted_.profile &&
        (request.scene == counted_.scene ||
         (request.scene && counted_.scene && samePrices(*request.scene, *counted_.scene)));
    if (!same && (settled || !wanted)) {
        counted_ = request;
        counter_.cancel();
        traffic_.reset();
        if (wanted)
            counter_.request([request](RunProgress& progress) {
                return measureTraffic(*request.scene, request.before.get(), request.profile,
                                      &progress);
            });
    }
    if (same) counted_ = request;
    if (auto outcome = counter_.poll(); outcome && outcome->result)
        traffic_ = std::make_shared<const Traffic>(std::move(*outcome->result));
}

}  // namespace astarlab
