// Every number and claim in the lesson on navmeshes.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "app/page_words.hpp"
#include "meshing/mesh_run.hpp"
#include "support/maps.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

struct MeshPage : PageWords {
    explicit MeshPage(const LessonPage& page)
        : PageWords(page),
          run(runOnMesh(std::make_shared<const Scene>(page.scene), {.record = true})) {}

    MeshRun changedTo(SettingList settings) const {
        return runOnMesh(std::make_shared<const Scene>(with(*run.scene, settings)));
    }

    MeshRun run;
};

TEST(LessonClaims, Navmesh) {
    checkLesson<MeshPage>(
        9,
        {[](MeshPage& p) {
             p.says("here {} of them, for {} cells", p.run.graph().size(),
                    countCells(p.run.scene->grid)[0]);
         },
         [](MeshPage& p) {
             p.claims("from the middle of one portal",
                      std::abs(p.run.value(p.run.corridor.cost) - p.run.raw.length) < 1e-4);
         },
         [](MeshPage& p) {
             p.says("of {} polygons. Each of its {} portals", p.run.corridor.polygons.size(),
                    p.run.corridor.portals.size())
                 .says("{} long", p.run.raw.length);
         },
         [](MeshPage& p) {
             p.claims("would cross the other",
                      std::ranges::count(p.run.pullRecord.events, PullAction::Cross,
                                         &PullEvent::action) > 1);
         },
         [](MeshPage& p) {
             p.says("is {} long where it should be {}", p.run.pulled.length,
                    p.changedTo({{"reversed-winding", "false"}}).pulled.length)
                 .claims("cross at once", p.run.pullRecord.events[1].action == PullAction::Cross);
         },
         [](MeshPage& p) {
             p.says("taut and {} long, and the grid finds {}", p.run.pulled.length,
                    p.run.gridPath->length)
                 .claims("can leave the corridor", p.changedTo({{"refine", "true"}}).line().length <
                                                       p.run.gridPath->length + 1e-9);
         },
         [](MeshPage& p) {
             p.says("it is {} long", p.run.pulled.length)
                 .claims("ramp and all", p.run.pulled.surface.back().y == 4);
         }});
}

}  // namespace
}  // namespace astarlab
