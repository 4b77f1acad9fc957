// One level in every workspace: choosing a profile, and starting a crowd or a skirmish on it.
#include <gtest/gtest.h>

#include <algorithm>

#include "files/scene_files.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"

namespace astarlab {
namespace {

/// A ford between the start and the goal, and a long path round it.
Scene riverLevel() {
    Scene scene = drawn("............/.....3....../.S...3....G./.....3....../.....3......",
                        {{"diagonal", "never"}});
    scene.profiles = {{"frog", {}, {{"3", {.cost = 1}}}},
                      {"cart", 0.4, {{"3", {.blocked = true}}}}};
    return scene;
}

void chooseProfile(LabDriver& lab, std::string_view name) {
    lab.click("Profile");
    lab.click(name);
    lab.press(Key::End);
}

TEST(ChosenProfile, TheSearchAndItsExportsFollowItAndTheSceneDoesNot) {
    LabDriver lab(900, 620);
    lab.open(drawn("S.G"));
    EXPECT_FALSE(lab.shows("Profile"));
    lab.open(riverLevel());
    const Scene before = lab.scene();
    EXPECT_EQ(lab.timeline().run().result().cost, 11);
    chooseProfile(lab, "frog");
    EXPECT_EQ(lab.timeline().run().result().cost, 9);
    chooseProfile(lab, "cart");
    EXPECT_TRUE(lab.shows("cost 13"));
    EXPECT_TRUE(mentions(lab.exportedPicture("cart.svg"), "Profile: cart"));
    EXPECT_EQ(lab.scene(), before);
    EXPECT_FALSE(lab.session().document.modified());

    lab.enter("Radius", "0.2");
    EXPECT_EQ(lab.scene().profiles[1].radius, 0.2);
    EXPECT_EQ(lab.scene().settings, before.settings);
    lab.click("Debug");
    EXPECT_EQ(lab.timeline().run().result().cost, 13);

    lab.click("Navmesh");
    const auto meshLength = [&] {
        return meshOf(lab.playback().mesh.player().timeline()->run()).paths().pulled.length;
    };
    EXPECT_GT(meshLength(), 9.4);
    chooseProfile(lab, "frog");
    EXPECT_NEAR(meshLength(), 9, 1e-6);
}

TEST(ChosenProfile, EndsWhenTheProfileIsRemoved) {
    LabDriver lab(900, 620);
    lab.open(riverLevel());
    chooseProfile(lab, "cart");
    lab.session().document.apply("removing", [](Scene& scene) { scene.profiles.pop_back(); });
    lab.settle();
    EXPECT_EQ(lab.timeline().run().result().cost, 11);
}

TEST(AgentsOnALevel, APreviewWalksAndOneClickKeepsACrowdOrStartsASkirmish) {
    LabDriver lab(900, 620);
    lab.open(riverLevel());
    const Scene before = lab.scene();
    lab.click("Agents");
    EXPECT_TRUE(lab.shows("A preview"));
    const Simulation* preview = lab.content().view(lightTheme()).crowd;
    const std::size_t previewed = preview->units().size();
    EXPECT_EQ(lab.scene(), before);

    lab.click("Start a crowd");
    for (const char* profile : {"frog", "cart"})
        EXPECT_GE(std::ranges::count(crowdOf(lab.scene()).units, profile, &UnitPlan::profile), 2);
    EXPECT_EQ(crowdOf(lab.scene()).units.size(), previewed);
    const std::string picture = lab.exportedPicture("crowd.svg");
    EXPECT_TRUE(mentions(picture, ">Frog<") && mentions(picture, ">Cart<"));
    lab.press('z', control);
    EXPECT_EQ(lab.scene(), before);

    lab.click("Start a skirmish");
    EXPECT_NE(lab.playback().crowd.skirmish(), nullptr);
    EXPECT_EQ(battleOf(readSceneJson(writeSceneJson(lab.scene())).scene), battleOf(lab.scene()));
    lab.press('z', control);
    EXPECT_EQ(lab.scene(), before);
}

}  // namespace
}  // namespace astarlab
