// What SDL reports on systems other than the one that the tests run on.

#include <gtest/gtest.h>
#include <imgui.h>

#include <memory>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "platform/display_scale.hpp"
#include "platform/sdl_events.hpp"
#include "platform/text_input.hpp"
#include "support/lab_driver.hpp"
#include "support/maps.hpp"
#include "ui/kit/imgui_bridge.hpp"

namespace astarlab {
namespace {

class SdlEvents : public testing::Test, public LabDriver {
protected:
    SdlEvents() { open(drawn("S..../...../....G")); }

    void deliver(const SDL_Event& event, double density = 1) {
        postEvent(event, density, lab());
        settle();
    }
    void strike(SDL_Scancode place, SDL_Keycode code, int held) {
        SDL_Event event = {};
        event.key = {.type = SDL_KEYDOWN,
                     .state = SDL_PRESSED,
                     .keysym = {place, code, static_cast<Uint16>(held)}};
        deliver(event);
        event.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = {place, code}};
        deliver(event);
    }
    void clickCell(Cell cell, double density) {
        SDL_Event event = {};
        for (const bool down : {true, false}) {
            event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                            .button = SDL_BUTTON_LEFT,
                            .state = static_cast<Uint8>(down ? SDL_PRESSED : SDL_RELEASED),
                            .x = static_cast<int>(pixelOf(cell).x / density),
                            .y = static_cast<int>(pixelOf(cell).y / density)};
            deliver(event, density);
        }
    }
};

TEST_F(SdlEvents, AClickOnADenseDisplayFindsItsCellAndCommandUndoesIt) {
    press('b');
    clickCell({3, 1}, 2);
    ASSERT_EQ(rows(), "...../...#./.....");
    strike(SDL_SCANCODE_Z, SDLK_z, KMOD_LGUI);
    EXPECT_EQ(rows(), "...../...../.....");
    strike(SDL_SCANCODE_Z, SDLK_z, KMOD_RGUI | KMOD_LSHIFT);
    EXPECT_EQ(rows(), "...../...#./.....");
}

TEST_F(SdlEvents, NaturalScrollingIsNotUndoneAndPartsOfANotchCount) {
    const auto cellWidth = [&] { return pixelOf({1, 0}).x - pixelOf({0, 0}).x; };
    send(PointerMoved{pixelOf({2, 1})});
    for (const Uint32 direction : {SDL_MOUSEWHEEL_NORMAL, SDL_MOUSEWHEEL_FLIPPED}) {
        const double before = cellWidth();
        SDL_Event event = {};
        event.wheel = {.type = SDL_MOUSEWHEEL, .direction = direction, .preciseY = -0.5F};
        deliver(event);
        EXPECT_LT(cellWidth(), before) << direction;
    }
}

TEST_F(SdlEvents, ADroppedFileMayHaveAnyLettersInItsName) {
    const std::string name = "迷路 é.txt";
    folder().write(name, "S#G\n");
    SDL_Event event = {};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(pathText(folder() / name).c_str())};
    deliver(event);
    EXPECT_EQ(rows(), ".#.");
    EXPECT_TRUE(mentions(lab().title(), "迷路 é"));
}

TEST_F(SdlEvents, TheCaretIsKnownOnlyInAFieldAndFollowsComposedText) {
    EXPECT_FALSE(lab().caret());
    strike(SDL_SCANCODE_S, SDLK_s, KMOD_LGUI | KMOD_LSHIFT);
    strike(SDL_SCANCODE_A, SDLK_a, KMOD_LGUI);
    type("a");
    ASSERT_TRUE(lab().caret());
    const Rect before = *lab().caret();
    EXPECT_GT(before.y, 50);
    EXPECT_GT(before.height, 8);

    SDL_Event event = {};
    event.text = {.type = SDL_TEXTINPUT, .text = "é迷路.json"};
    deliver(event);
    EXPECT_GT(lab().caret().value().x, before.x + 20);
    press(Key::Enter);
    EXPECT_FALSE(lab().caret());
    EXPECT_TRUE(exists(folder() / "aé迷路.json"));
}

TEST(TextInputArea, IsAtTheCaretInTheWindowsUnitsAndOtherwiseOnlyForAltGr) {
    const SDL_Rect area = textInputArea(Rect{200, 100, 1, 28}, 2, KMOD_NONE).value();
    EXPECT_EQ((std::array{area.x, area.y, area.w, area.h}), (std::array{100, 50, 1, 14}));
    EXPECT_FALSE(textInputArea(std::nullopt, 1, KMOD_LSHIFT));
    EXPECT_TRUE(textInputArea(std::nullopt, 1, KMOD_MODE));
    EXPECT_TRUE(textInputArea(std::nullopt, 1, KMOD_RALT));
}

TEST(ImGuiOnAMac, TakesOurControlKeyAsItsOwn) {
    const std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context(
        ImGui::CreateContext(), ImGui::DestroyContext);
    ImGui::GetIO().ConfigMacOSXBehaviors = true;  // as ImGui starts there
    configureImGui();
    EXPECT_FALSE(ImGui::GetIO().ConfigMacOSXBehaviors);
}

TEST(DisplayScale, IsNotAppliedTwiceAndBelievesOnlyALikelyDensity) {
    EXPECT_EQ(displayScale({"cocoa", 254, 1117}), 1);
    EXPECT_EQ(displayScale({"wayland", 192, 1080, 2.0}), 1);
    EXPECT_EQ(displayScale({"windows", 144, 1080}), 1.5);
    EXPECT_EQ(displayScale({"x11", 192, 2160}), 2);
    EXPECT_EQ(displayScale({"x11", 400, 768}), 1);
    EXPECT_EQ(displayScale({"x11", 96, 1080, 2.0}), 2);
}

}  // namespace
}  // namespace astarlab
