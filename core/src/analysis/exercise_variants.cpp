// A variant is made by a series of small random changes. Each is kept only if the search is then
// as hard as before.
#include "analysis/exercise_variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/exercise.hpp"
#include "analysis/run.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

struct Difficulty {
    std::size_t expansions = 0;
    std::size_t newParents = 0;
    std::size_t ties = 0;
    // These three are set if the search ends within the steps.
    Status status = Status::Searching;
    std::size_t pathNodes = 0;
    bool optimal = false;

    friend bool operator==(const Difficulty&, const Difficulty&) = default;
};

std::span<const SearchEvent> eventsOfSteps(const Run& run, std::size_t steps) {
    return std::span(run.recording().events).first(run.recording().eventsThrough(steps));
}

Difficulty difficultyOf(const Run& run, std::size_t steps) {
    const auto givesNewParent = [](const SearchEvent& event) {
        return event.state == NodeState::Open && event.how != Decision::Open;
    };
    Difficulty difficulty = {
        std::min(run.result().expanded, steps + 1),
        static_cast<std::size_t>(std::ranges::count_if(eventsOfSteps(run, steps), givesNewParent)),
        countTiesOfEntry(run, steps)};
    if (run.result().expanded > steps) return difficulty;
    difficulty.status = run.result().status;
    difficulty.pathNodes = run.result().path.size();
    difficulty.optimal = run.optimal();
    return difficulty;
}

/// Whether H is admissible, and whether it is consistent.
std::pair<bool, bool> qualityOfH(const Run& run) {
    if (!asksAboutH(run)) return {};
    const AuditSummary summary = auditOfExercise(run).summary;
    return {summary.admissible(), summary.consistent()};
}

using ExpansionList = std::vector<std::tuple<std::string, double, double>>;

ExpansionList expansionsOf(const Run& run, std::size_t steps) {
    ExpansionList list;
    for (const SearchEvent& event : eventsOfSteps(run, steps)) {
        if (event.state == NodeState::Closed)
            list.emplace_back(run.nameOf(event.node), run.value(event.g), run.value(event.h));
    }
    return list;
}

template <class Items>
auto& anyOf(Items& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

/// By up to a fifth of the original, in whole numbers if that was one. It stays above 0.
double nudged(double original, Random& random) {
    const double unit = original == std::round(original) ? 1 : 0.1;
    const int reach = static_cast<int>(std::clamp(original / unit / 5, 2.0, 1e6));
    const double value = original + unit * random.between(-reach, reach);
    return original > 0 && value > unit / 2 && value < maxGraphNumber
               ? std::round(value * 1e4) / 1e4
               : original;
}

void changeGraph(Graph& graph, const Graph& original, Random& random) {
    const auto anyNode = [&] {
        return static_cast<NodeId>(random.below(static_cast<int>(graph.nodes().size())));
    };
    const NodeId node = anyNode();
    const NodeId other = anyNode();
    const auto isLetter = [&](NodeId each) {
        return each != graph.start && !graph.isGoal(each) &&
               characterCount(graph.nodes()[each].name) <= 2;
    };
    const int choice = random.below(5);
    if (choice == 0 && isLetter(node) && isLetter(other))
        return graph.edit(
            [&](GraphParts& parts) { std::swap(parts.nodes[node].name, parts.nodes[other].name); });
    // A start that is named S must remain the start, but a town need not.
    if (choice == 0 && characterCount(graph.nodes()[*graph.start].name) > 2 && !graph.isGoal(node))
        graph.start = node;
    graph.edit([&](GraphParts& parts) {
        if (choice >= 3 || parts.edges.empty()) {
            parts.nodes[node].h = nudged(original.nodes()[node].h, random);
        } else {
            const int edge = random.below(static_cast<int>(parts.edges.size()));
            parts.edges[edge].cost = nudged(original.edges()[edge].cost, random);
        }
    });
}

void mirror(Scene& scene, bool sideways) {
    const Grid before = scene.grid;
    const auto mirrored = [&](Cell cell) {
        return sideways ? Cell{before.width() - 1 - cell.x, cell.y}
                        : Cell{cell.x, before.height() - 1 - cell.y};
    };
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x)
            scene.grid.set({x, y}, before.idAt(mirrored({x, y})));
    }
    scene.start = mirrored(*scene.start);
    scene.goal = mirrored(*scene.goal);
    std::ranges::transform(scene.moreGoals, scene.moreGoals.begin(), mirrored);
}

void changeGrid(Scene& scene, Random& random) {
    Grid& grid = scene.grid;
    const auto near = [&](Cell cell, int reach) {
        const int x = std::clamp(cell.x + random.between(-reach, reach), 0, grid.width() - 1);
        return Cell{x, std::clamp(cell.y + random.between(-reach, reach), 0, grid.height() - 1)};
    };
    const int choice = random.below(10);
    if (choice == 0 && grid.links().empty() && grid.extraCosts().empty())
        return mirror(scene, random.chance(0.5));
    if (choice <= 3) {
        Cell& end = random.chance(0.5) ? *scene.start : *scene.goal;
        end = near(end, 1);
        return;
    }
    const Cell one = near(*scene.start, 6);
    const Cell other = near(one, 1);
    const TerrainId terrain = grid.idAt(one);
    grid.set(one, grid.idAt(other));
    grid.set(other, terrain);
}

void shufflePuzzle(Puzzle& puzzle, std::size_t moves, Random& random) {
    constexpr std::array<Cell, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    Board before = puzzle.goal;
    puzzle.start = puzzle.goal;
    while (moves > 0) {
        const std::optional<Board> next = puzzle.start.withGapMoved(anyOf(steps, random));
        if (!next || *next == before) continue;
        before = std::exchange(puzzle.start, *next);
        --moves;
    }
}

class VariantMaker {
public:
    VariantMaker(const Scene& exercise, std::size_t steps, Random& random)
        : first_(recordedRun(exercise)),
          steps_(steps),
          random_(random),
          difficulty_(difficultyOf(*first_, steps)),
          quality_(qualityOfH(*first_)),
          answers_({expansionsOf(*first_, steps)}) {}

    /// Nothing if no new one is found.
    std::optional<Scene> next() {
        constexpr int tries = 40;
        constexpr int changes = 60;
        for (int attempt = 0; attempt < tries; ++attempt) {
            std::shared_ptr<const Run> run = first_;
            // Each change to a puzzle starts afresh, so its first success is as good as its last.
            for (int i = 0; i < changes && (run == first_ || !run->scene().puzzle); ++i) {
                auto candidate = recordedRun(changed(run->scene()));
                if (difficultyOf(*candidate, steps_) == difficulty_ && candidate->searched() &&
                    qualityOfH(*candidate) == quality_)
                    run = std::move(candidate);
            }
            if (answers_.insert(expansionsOf(*run, steps_)).second) return run->scene();
        }
        return std::nullopt;
    }

private:
    static std::shared_ptr<const Run> recordedRun(const Scene& scene) {
        return std::make_shared<const Run>(std::make_shared<const Scene>(scene),
                                           RunOptions{.record = true});
    }

    Scene changed(Scene scene) {
        if (scene.graph) {
            changeGraph(*scene.graph, *first_->scene().graph, random_);
        } else if (scene.puzzle) {
            shufflePuzzle(*scene.puzzle,
                          std::max<std::size_t>(first_->optimum().path.size(), 1) - 1, random_);
        } else {
            changeGrid(scene, random_);
        }
        return scene;
    }

    std::shared_ptr<const Run> first_;
    std::size_t steps_;
    Random& random_;
    Difficulty difficulty_;
    std::pair<bool, bool> quality_;
    std::set<ExpansionList> answers_;
};

}  // namespace

std::vector<Scene> variantsOf(const Scene& exercise, std::size_t count, std::size_t steps,
                              Random& random) {
    std::vector<Scene> variants = {exercise};
    if (count <= 1) return variants;
    if (exercise.grid.cells().size() > mostCellsWithVariants)
        throw InputError(fmt::format("the map has {}, and variants are made of at most {}",
                                     countText(exercise.grid.cells().size(), "cell"),
                                     countText(mostCellsWithVariants)));
    VariantMaker maker(exercise, steps, random);
    while (variants.size() < count) {
        std::optional<Scene> variant = maker.next();
        if (!variant)
            throw InputError(
                fmt::format("only {} of this difficulty could be found; ask for fewer, or use a "
                            "larger exercise",
                            countText(variants.size(), "variant")));
        variants.push_back(std::move(*variant));
    }
    return variants;
}

}  // namespace astarlab
