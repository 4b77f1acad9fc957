// The commands that judge another program: diagnose, test-program and grade.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "formats/file_text.hpp"
#include "support/maps.hpp"
#include "support/students_search.hpp"

namespace astarlab {
namespace {

using nlohmann::json;

class Judging : public testing::Test {
protected:
    static std::string example(const std::string& name) {
        return ASTARLAB_SOURCE "/assets/programs/" + name;
    }
    std::string write(const std::string& name, std::string_view text) const {
        return folder_.write(name, text).string();
    }
    std::string named(const std::string& name) const { return (folder_ / name).string(); }
    std::string read(const std::string& name) const { return folder_.read(name); }
    std::string map() const { return write("map.txt", "S..#...\n.#.#.3.\n.#...#.\n...#..G\n"); }
    std::string logBy(const Student& student) const {
        return studentsLog(drawn("S..#.../.#.#.3./.#...#./...#..G"), student);
    }

    /// The Python example, with one piece of its text replaced.
    std::string pythonWith(const std::string& old, const std::string& replacement) const {
        std::string source = readBytes(example("astar.py"));
        return write("mine.py", source.replace(source.find(old), old.size(), replacement));
    }

    static json tested(const Arguments& flags, const Arguments& command) {
        Arguments all = {"test-program", "--json"};
        all.insert(all.end(), flags.begin(), flags.end());
        all.emplace_back("--");
        all.insert(all.end(), command.begin(), command.end());
        const Finished finished = astarlab(all);
        const json report = json::parse(finished.out);
        EXPECT_EQ(finished.status, report.at("ok") == true ? 0 : 1);
        return report;
    }

private:
    TempFolder folder_;
};

TEST_F(Judging, ALogThatEightDirectionsWouldFitTooIsSaidTo) {
    const std::string corridor = write(
        "corridor.txt", "..........\n.######...\nS.....#..G\n.####.#.#.\n.####...#.\n........#.\n");
    const std::string program =
        pythonWith("max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)", "dx * dx + dy * dy");
    const std::string log = write("log.txt", Process({"python3", program, corridor}).wait().out);
    EXPECT_TRUE(mentions(astarlab({"diagnose", corridor, log}).out, "eight directions would fit"));
    const std::string told = astarlab({"diagnose", corridor, log, "--diagonal", "no-cut"}).out;
    EXPECT_TRUE(mentions(told, "the optimum is 11.8")) << told;
    EXPECT_FALSE(mentions(told, "would fit"));
}

TEST_F(Judging, AGoalThatIsPrintedAloneWhereThereIsNoPathIsAMissingCheck) {
    const Finished finished =
        astarlab({"diagnose", write("shut.txt", "S.#G\n"),
                  write("log.txt", "pop (0, 0)\npop (1, 0)\npath: [(3, 0)]\n")});
    EXPECT_TRUE(mentions(finished.out, "no-path-check")) << finished.out;
}

TEST_F(Judging, QuotedNamesMayBeginWithDigits) {
    const Finished finished = astarlab(
        {"diagnose", write("streets.csv", "from,to,cost\nA,\"1,2\",1\n\"1,2\",5th Street,2\n"),
         write("log.txt", "expand \"A\" g=0\nexpand \"1,2\" g=1\nexpand \"5th Street\" g=3\n"),
         "--start", "A", "--goal", "5th Street", "--json"});
    EXPECT_EQ(json::parse(finished.out)["verdict"], "correct") << finished.out;
}

TEST_F(Judging, EachExampleProgramPassesAndItsLogIsCorrect) {
    for (const auto& [command, axes, diagonal] :
         std::vector<std::tuple<Arguments, std::string, std::string>>{
             {{"python3", example("astar.py")}, "xy", "no-cut"},
             {{"node", example("astar.js")}, "xy", "never"},
             {{ASTARLAB_EXAMPLE}, "row-col", "always"}}) {
        const json report = tested({"--trials", "20", "--costs"}, command);
        EXPECT_EQ(report["ok"], true) << report;
        EXPECT_EQ(report["conventions"]["axes"], axes);
        EXPECT_EQ(report["conventions"]["diagonal"], diagonal);

        Arguments piped = {"sh", "-c",
                           R"(map=$1; shift; "$@" < "$map" | "$0" diagnose "$map" - --json)",
                           ASTARLAB_PROGRAM, map()};
        piped.insert(piped.end(), command.begin(), command.end());
        const json diagnosis = json::parse(Process(piped).wait().out);
        EXPECT_EQ(diagnosis["verdict"], "correct") << diagnosis;
        EXPECT_EQ(diagnosis["cost"], diagnosis["optimal_cost"]);
    }
}

TEST_F(Judging, AFailureIsShrunkAndItsCauseNamed) {
    const std::string program =
        pythonWith("max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)", "dx * dx + dy * dy");
    const json report =
        tested({"-o", named("small.json"), "--trials", "30"}, {"python3", program, "{map}"});
    EXPECT_EQ(report["failure"]["kind"], "suboptimal");
    EXPECT_LE(report["failure"]["width"].get<int>() * report["failure"]["height"].get<int>(), 36);
    EXPECT_EQ(report["causes"][0]["id"], "inadmissible-h");
    EXPECT_EQ(json::parse(astarlab({"solve", named("small.json"), "--json"}).out)["cost"],
              report["failure"]["optimal_cost"]);
}

TEST_F(Judging, AProgramThatMisbehavesIsStoppedAndTheCauseNamed) {
    for (const auto& [script, kind, cause] : std::vector<std::array<std::string, 3>>{
             {"sleep 60", "timeout", "0.2 s"},
             {"echo 'KeyError: (1, 2)' >&2; exit 3", "crash", "KeyError: (1, 2)"},
             {"kill -SEGV $$", "crash", "signal"},
             {"echo None", "missed-path", "prints no path"},
             {"echo '[(0, 0), (5, 5)]'", "illegal", ""}}) {
        const json failure =
            tested({"--timeout", kind == "timeout" ? "0.2" : "20", "--trials", "5"},
                   {"sh", "-c", script})["failure"];
        EXPECT_EQ(failure["kind"], kind) << script;
        EXPECT_PRED2(mentions, failure["message"].get<std::string>(), cause);
    }
    EXPECT_PRED2(mentions,
                 tested({"--timeout", "60"}, {"yes"})["failure"]["message"].get<std::string>(),
                 "32 MB");
}

TEST_F(Judging, TheCommandIsNotGivenToAShell) {
    const Finished finished = astarlab({"test-program", "--", "touch " + named("made")});
    EXPECT_EQ(finished.status, 2);
    EXPECT_PRED2(mentions, finished.err, "could not be started");
    EXPECT_FALSE(std::filesystem::exists(named("made")));
}

TEST_F(Judging, GradeJudgesEachFileAndCountsTheCauses) {
    std::filesystem::create_directory(named("class"));
    write("class/a.log",
          logBy({.distance = Student::Distance::Euclidean, .style = Student::Style::Words}));
    write("class/b.log", std::string("\0\1\2\3\0\0", 6));
    write("class/c<i>.log", logBy({.mistake = Student::Mistake::SquaresH, .rowFirst = true}));
    write("class/d.log", logBy({.mistake = Student::Mistake::DoublesH}));
    const Finished finished =
        astarlab({"grade", map(), named("class"), "-o", named("marks.html"), "--json"});
    EXPECT_EQ(finished.status, 1);
    const json report = json::parse(finished.out);
    std::vector<std::string> verdicts;
    for (const json& result : report["results"]) verdicts.push_back(result["verdict"]);
    EXPECT_EQ(verdicts, (std::vector<std::string>{"correct", "unreadable", "faulty", "faulty"}));
    EXPECT_EQ(report["cause_counts"]["inadmissible-h"], 2);
    EXPECT_PRED2(mentions, read("marks.html"), "c&#60;i&#62;.log");
    EXPECT_EQ(astarlab({"grade", map(), named("class/a.log"), "-o", named("marks.csv")}).status, 0);
    EXPECT_PRED2(mentions, read("marks.csv"), "correct");
    EXPECT_EQ(astarlab({"grade", map(), named("class"), "-o", named("class/a.log")}).status, 2);
}

TEST_F(Judging, AFlagFixesOneConventionAndExcusesNoFault) {
    const std::string log = write("a.log", logBy({}));
    EXPECT_EQ(astarlab({"diagnose", map(), log}).status, 0);
    const std::string open = write("open.txt", "S..\n...\n..G\n");
    const std::string diagonal =
        write("diagonal.log", "pop (0, 0) g=0\npop (1, 1) g=1.41\npop (2, 2) g=2.83");
    EXPECT_EQ(astarlab({"diagnose", open, diagonal}).status, 0);
    const json fourWay =
        json::parse(astarlab({"diagnose", open, diagonal, "--diagonal", "never", "--json"}).out);
    EXPECT_EQ(fourWay["causes"][0]["id"], "illegal-move");
    const Finished squared =
        astarlab({"diagnose", map(), write("b.log", logBy({.mistake = Student::Mistake::SquaresH})),
                  "--heuristic", "dx^2 + dy^2"});
    EXPECT_EQ(squared.status, 1);
    EXPECT_PRED2(mentions, squared.out, "inadmissible-h");
}

}  // namespace
}  // namespace astarlab
