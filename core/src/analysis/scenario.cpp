#include "analysis/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdlib>

#include "analysis/parallel.hpp"
#include "analysis/run.hpp"
#include "scene/formula.hpp"
#include "scene/text.hpp"
#include "search/grid_search.hpp"
#include "world/sight.hpp"

namespace astarlab {
namespace {

using Clock = std::chrono::steady_clock;

double microsecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

/// What an algorithm is held to.
struct Standard {
    bool optimal = false;
    bool anyAngle = false;  ///< its lines may beat the published cost, but not a straight line's
};

struct TimedAnswer {
    double microseconds = 0;
    std::size_t expanded = 0;
    double excess = 0;
    std::string fault;
};

bool isLegal(const CellSpace& space, const Query& query, const std::vector<Cell>& path,
             bool anyAngle) {
    const auto illegalStep = [&](Cell from, Cell to) {
        if (anyAngle) return std::isinf(segmentCost(space.grid(), centerOf(from), centerOf(to)));
        return !space.joins(from, to);
    };
    return path.front() == query.start && path.back() == query.goal &&
           std::ranges::adjacent_find(path, illegalStep) == path.end();
}

TimedAnswer answer(GridSearch& search, const CellSpace& space, const Query& query,
                   Standard standard) {
    const Clock::time_point began = Clock::now();
    const SearchResult& result = search.find(query.start, query.goal);
    TimedAnswer made = {microsecondsSince(began), result.expanded};
    if (result.status != Status::Found) {
        if (query.optimum > 0) made.fault = "no path was found";
        return made;
    }
    if (query.optimum == 0 && query.start != query.goal) {
        made.fault = fmt::format("a path costs {}, but a length of 0 says that there is none",
                                 numberText(result.cost));
        return made;
    }
    // Published lengths are rounded, some of them to two decimals.
    const double slack = 0.0051 + 1e-5 * query.optimum;
    const double over = result.cost - query.optimum;
    const double least =
        standard.anyAngle ? distance(centerOf(query.start), centerOf(query.goal)) : query.optimum;
    if (std::abs(over) > slack && query.optimum > 0) made.excess = over / query.optimum;
    if (!isLegal(space, query, result.path, standard.anyAngle)) {
        made.fault = "the path breaks the movement rules";
    } else if (result.cost < least - slack || (standard.optimal && over > slack)) {
        made.fault = fmt::format("the path costs {}, not {}", numberText(result.cost),
                                 numberText(query.optimum));
    }
    return made;
}

}  // namespace

ScenarioReport runScenario(const Grid& grid, const Settings& settings,
                           std::span<const Query> queries, unsigned threads,
                           RunProgress* progress) {
    const Clock::time_point began = Clock::now();
    const auto made = makeCellSpace(grid, settings.search.moves);
    const CellSpace& space = *made;
    SearchMemory unused;
    const GridSearch preparing(space, settings.search, unused, batchExtrasOf(settings));
    ScenarioReport report = {.queries = queries.size(),
                             .prepareMilliseconds = microsecondsSince(began) / 1000};
    const Standard standard = {promisesOptimum(space, settings),
                               infoOf(settings.search.algorithm).anyAngle};

    std::vector<TimedAnswer> answers(queries.size());
    shareOut(queries.size(), threads, [&](const auto& next) {
        SearchMemory memory;
        memory.nodes.reset(space.size());  // so that the first query's time is like the others'
        memory.open.reset(space.size());
        GridSearch search(space, settings.search, memory, batchExtrasOf(settings));
        while (const auto i = next()) {
            answers[*i] = answer(search, space, queries[*i], standard);
            if (progress != nullptr) ++progress->done;
        }
    });

    const double share = 1 / static_cast<double>(std::max<std::size_t>(queries.size(), 1));
    for (std::size_t i = 0; i < queries.size(); ++i) {
        report.meanMicroseconds += answers[i].microseconds * share;
        report.meanExpanded += static_cast<double>(answers[i].expanded) * share;
        report.meanExcess += answers[i].excess * share;
        if (!answers[i].fault.empty()) report.mismatches.push_back({queries[i], answers[i].fault});
    }
    return report;
}

}  // namespace astarlab
