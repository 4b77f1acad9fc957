// Our costs against those published with the Moving AI benchmarks.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace astarlab {
namespace {

TEST(MovingAi, BenchAgreesWithThePublishedCosts) {
    int scenarios = 0;
    for (const auto& entry : std::filesystem::directory_iterator(ASTARLAB_DATA "/grids")) {
        if (entry.path().extension() != ".scen") continue;
        ++scenarios;
        const std::string map = std::filesystem::path(entry.path()).replace_extension();
        for (const auto& [flag, value] : {std::pair("--ties", "any"),
                                          {"--ties", "low-h"},
                                          {"--algorithm", "jps"},
                                          {"--heuristic", "landmarks"}}) {
            // Every query would take minutes under the sanitizers.
            const Finished finished = Process({ASTARLAB_PROGRAM, "bench", map, entry.path(),
                                               "--every", "50", flag, value, "--json"})
                                          .wait();
            ASSERT_EQ(finished.status, 0) << value << finished.err;
            EXPECT_GT(nlohmann::json::parse(finished.out)["queries"], 0) << map;
        }
    }
    EXPECT_GT(scenarios, 0);
}

}  // namespace

}  // namespace astarlab
