// A lesson's page with its search, for checking what the page says.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "analysis/insight.hpp"
#include "app/page_words.hpp"
#include "scene/profiles.hpp"
#include "support/maps.hpp"
#include "support/reference_search.hpp"

namespace astarlab {

class SearchPage : public PageWords {
public:
    explicit SearchPage(const LessonPage& page)
        : PageWords(page), page_(page), timeline_(recorded(page.scene)) {
        timeline_.seek(page.at.in(timeline_));
        if (run().space().capabilities().cells)
            EXPECT_NEAR(best(), reference::optimalCost(page.scene), 1e-9) << page.title;
    }

    const Scene& scene() const { return page_.scene; }
    const Run& run() const { return timeline_.run(); }
    Run with(SettingList settings) const {
        return solved(astarlab::with(page_.scene, settings), {.record = true});
    }
    Insight insight() const { return studyRun(timeline_.sharedRun()); }
    double cost() const { return run().result().cost; }
    double best() const { return run().optimum().cost; }
    std::size_t moves() const { return run().result().path.size() - 1; }
    std::size_t expanded() const { return run().result().expanded; }
    double price(std::string_view terrain) const {
        return scene().grid.terrains()[terrainNamed(scene().grid, terrain)].cost;
    }
    bool enters(std::string_view terrain) const {
        return std::ranges::any_of(
            pathOf(run()), [&](Cell cell) { return scene().grid.terrainAt(cell).name == terrain; });
    }
    Cell node(std::string_view name) const {
        return cellAt(scene().graph->placeOf(scene().graph->nodeNamed(name).value()));
    }

    // These are at the page's own place on the timeline, until it goes on.
    void goTo(Moment moment) { timeline_.seek(moment); }
    void clickToTheEnd() { goTo(page_.until->in(timeline_)); }
    NodeId id(Cell cell) const { return nodeIn(scene(), cell); }
    Cell current() const { return run().cellOf(*timeline_.currentNode()); }
    double g(Cell cell) const { return run().value(timeline_.eventAt(id(cell))->g); }
    double h(Cell cell) const { return run().value(timeline_.eventAt(id(cell))->h); }
    double f(Cell cell) const { return g(cell) + h(cell); }
    Cell parent(Cell cell) const { return run().cellOf(timeline_.eventAt(id(cell))->parent); }
    bool isOpen(Cell cell) const { return timeline_.eventAt(id(cell))->state == NodeState::Open; }
    double lowestOpenF() const {
        double lowest = 1e9;
        for (const OpenEntry& entry : timeline_.openList())
            lowest = std::min(lowest, f(run().cellOf(entry.node)));
        return lowest;
    }
    const Timeline& timeline() const { return timeline_; }

private:
    static std::shared_ptr<const Run> recorded(const Scene& scene) {
        return std::make_shared<const Run>(solved(scene, {.record = true}));
    }

    const LessonPage& page_;

    Timeline timeline_;
};

}  // namespace astarlab
