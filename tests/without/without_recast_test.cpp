// Built only when Recast is not found.

#include <gtest/gtest.h>

#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

TEST(WithoutRecast, TheNavmeshTabSaysWhatIsMissingAndTheGridIsStillSearched) {
    LabDriver lab;
    lab.open(drawn("S...G"));
    lab.click("Navmesh");
    EXPECT_TRUE(lab.shows("has no Recast"));
    lab.click("Search");
    EXPECT_FALSE(lab.shows("has no Recast"));
    EXPECT_EQ(lab.timeline().run().result().cost, 4);
}

}  // namespace
}  // namespace astarlab
