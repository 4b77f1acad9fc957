// Makes the manual's pictures by working the program, with no display.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/lab_driver.hpp"
#include "support/process.hpp"
#include "support/students_search.hpp"
#include "system/atomic_write.hpp"
#include "views/picture.hpp"
#include "workspaces/lessons/lessons_workspace.hpp"

namespace astarlab {
namespace {

struct Shoot : LabDriver {
    Shoot() : LabDriver(1440, 900) {}

    void example(std::string_view title) {
        click("Examples");
        click(title);
        send(PointerLeft{});
        press(Key::End);
    }

    void intoThePull(int steps) {
        while (content().player().timeline()->phase() >= Phase::Pull) press(Key::Left);
        while (steps-- > 0) press(Key::Right);
    }

    void audit() {
        example("Manhattan overestimates");
        click("Debug");
    }

    void compare() {
        example("Manhattan overestimates");
        click("Heuristic");
        click("Auto");
        click("Compare");
        for (int side = 2; side < 4; ++side) click("+ Add a side");
        press(Key::End);
    }

    void valley() { send(FileDropped{standardFolders().assets / "scenes/10-valley.json"}); }
};

const std::map<std::string, std::function<void(Shoot&)>> shots = {
    {"search", [](Shoot& lab) { lab.press(Key::End); }},
    {"tree",
     [](Shoot& lab) {
         lab.example("Romania");
         lab.click("Tree");
     }},
    {"funnel",
     [](Shoot& lab) {
         lab.example("From zigzag to taut string");
         lab.intoThePull(12);
     }},
    {"audit",
     [](Shoot& lab) {
         lab.audit();
         lab.send(PointerMoved{lab.pixelOf({6, 2})});
     }},
    {"counterexample",
     [](Shoot& lab) {
         lab.audit();
         lab.click("Find a counterexample");
     }},
    {"log",
     [](Shoot& lab) {
         lab.audit();
         lab.click("Heuristic");
         lab.click("Auto");
         lab.send(FileDropped{lab.folder().write(
             "mine.csv", studentsLog(lab.scene(), {.mistake = Student::Mistake::ForgetsToSum}))});
     }},
    {"compare", [](Shoot& lab) { lab.compare(); }},
    {"scatter",
     [](Shoot& lab) {
         lab.compare();
         lab.click("Run 1,000 queries");
     }},
    {"presenter",
     [](Shoot& lab) {
         lab.resize(1280, 720);
         const std::vector<LessonPage>& pages =
             lab.workspace<LessonsWorkspace>().course.lessons()[3].pages;
         lab.workspace<LessonsWorkspace>().openPage(
             {3, static_cast<std::size_t>(
                     std::ranges::find(pages, "Relaxation changes a parent", &LessonPage::title) -
                     pages.begin())});
         lab.press(Key::F5);
         for (int i = 0; i < 2; ++i) lab.press(Key::PageDown);
     }},
    {"level",
     [](Shoot& lab) {
         lab.send(FileDropped{standardFolders().assets / "levels/valley.tmx"});
         lab.click("Level");
     }},
    {"tipping",
     [](Shoot& lab) {
         lab.valley();
         lab.send(PointerMoved{lab.rectOf("swamp slider").center() + Point{30, 0}});
     }},
    {"fit",
     [](Shoot& lab) {
         lab.valley();
         lab.click("Fit the weights");
     }},
    {"navmesh",
     [](Shoot& lab) {
         lab.example("The corridor is a detour");
         lab.click("Code");
         lab.intoThePull(6);
     }},
    {"ledges", [](Shoot& lab) { lab.example("Ledges, a ladder and a teleporter"); }},
    {"floors", [](Shoot& lab) { lab.example("Two floors"); }},
    {"clusters",
     [](Shoot& lab) {
         lab.workspace<LessonsWorkspace>().openPage({10, 4});
         lab.settle();
         lab.press(Key::End);
     }},
    {"agents",
     [](Shoot& lab) {
         lab.example("A closing door");
         lab.letPass(5.5);
     }},
    {"skirmish", [](Shoot& lab) {
         lab.example("A boss in three phases");
         lab.letPass(19);
     }}};

int makePictures(const std::filesystem::path& folder) {
    for (const auto& [name, prepare] : shots) {
        Shoot lab;
        prepare(lab);
        lab.settle();
        writeAtomically(folder / (name + ".png"), encodePng(lab.image()));
    }
    return Process({ASTARLAB_PROGRAM, "render", standardFolders().assets / "scenes/1-detour.json",
                    "-o", folder / "run.gif"})
        .wait()
        .status;
}

}  // namespace
}  // namespace astarlab

int main(int count, char** arguments) {
    try {
        return astarlab::makePictures(count > 1 ? arguments[1] : ".");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pictures: %s\n", error.what());
        return 1;
    }
}
