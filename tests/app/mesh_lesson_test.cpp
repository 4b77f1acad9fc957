// Every number and claim in the lesson on navmeshes.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/kinds/mesh_problem.hpp"
#include "app/page_words.hpp"
#include "support/maps.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

struct MeshPage : PageWords {
    explicit MeshPage(const LessonPage& page)
        : PageWords(page), run(solvedOnMesh(page.scene, {.record = true})) {}

    const MeshPaths& paths() const { return meshOf(run).paths(); }
    MeshPaths changedTo(SettingList settings) const {
        return meshOf(solvedOnMesh(with(run.scene(), settings))).paths();
    }

    Run run;
};

TEST(LessonClaims, Navmesh) {
    checkLesson<MeshPage>(
        9,
        {[](MeshPage& p) {
             p.says("here {} of them, for {} cells", p.run.space().size(),
                    countCells(p.run.scene().grid)[0]);
         },
         [](MeshPage& p) {
             p.claims("from the middle of one portal",
                      std::abs(p.run.result().cost - p.paths().raw.length) < 1e-4);
         },
         [](MeshPage& p) {
             p.says("of {} polygons. Each of its {} portals", p.paths().corridor.polygons.size(),
                    p.paths().corridor.portals.size())
                 .says("{} long", p.paths().raw.length);
         },
         [](MeshPage& p) {
             p.claims("would cross the other",
                      std::ranges::count(p.run.pullRecord().events, PullAction::Cross,
                                         &PullEvent::action) > 1);
         },
         [](MeshPage& p) {
             p.says("is {} long where it should be {}", p.paths().pulled.length,
                    p.changedTo({{"reversed-winding", "false"}}).pulled.length)
                 .claims("cross at once", p.run.pullRecord().events[1].action == PullAction::Cross);
         },
         [](MeshPage& p) {
             p.says("taut and {} long, and the grid finds {}", p.paths().pulled.length,
                    p.paths().gridPath->length)
                 .claims("can leave the corridor", p.changedTo({{"refine", "true"}}).line().length <
                                                       p.paths().gridPath->length + 1e-9);
         },
         [](MeshPage& p) {
             p.says("path is {} long", p.paths().pulled.length)
                 .claims("including the ramp", p.paths().pulled.surface.back().y == 4);
         },
         [](MeshPage& p) { p.expectsDefinition("So that a straight line"); },
         [](MeshPage& p) { p.expects(static_cast<double>(p.paths().corridor.portals.size())); }});
}

}  // namespace
}  // namespace astarlab
