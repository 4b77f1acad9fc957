// Each limit is refused before memory is taken for what is past it.

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace astarlab {
namespace {

std::string repeated(std::string_view text, std::size_t count) {
    std::string whole;
    while (count-- > 0) whole += text;
    return whole;
}

TEST(Limits, EachIsRefusedWithItsNumberUnderACapOnMemory) {
#ifdef __SANITIZE_ADDRESS__
    const std::string cap;  // the sanitizer reserves terabytes of addresses
#else
    const std::string cap = "ulimit -v 1000000; ";
#endif
    const TempFolder folder;
    const auto scene = [](const std::string& more) {
        return R"({"version": 1, "rows": [".."], )" + more + "}";
    };
    const auto terrain = [&](const std::string& price) {
        return scene(R"("terrains": [{"symbol": ".", )" + price + "}]");
    };
    const std::vector<std::array<std::string, 3>> cases = {
        {"wide.json", R"({"version": 1, "rows": [")" + repeated(".", 8193) + "\"]}", "8,192"},
        {"tall.txt", repeated(".\n", 8193), "8,192"},
        {"wide.csv", repeated("2,", 8200) + "2\n", "8,192"},
        {"full.csv", repeated(repeated("2,", 8191) + "2\n", 8193), "8,192"},
        {"vast.map", "type octile\nheight 2000000000\nwidth 2000000000\nmap\n.\n", "8,192"},
        {"vast.tmx",
         R"(<map orientation="orthogonal" width="900000" height="900000" tilewidth="8" tileheight="8"/>)",
         "8,192"},
        {"terrains.json", scene(R"("terrains": [)" + repeated("{},", 250) + "{}]"), "250"},
        {"cheap.json", terrain(R"("cost": 0.009)"), "0.01"},
        {"dear.json", terrain(R"("cost": 1000.1)"), "1,000"},
        {"penalty.json", terrain(R"("penalty": 1001)"), "1,000"},
        {"deep.json", scene(R"("a": )" + repeated("[", 100'000)), "64"},
        {"deep.tmx",
         "<map>" + repeated("<group>", 100'000) + repeated("</group>", 100'000) + "</map>", "64"},
        {"formula.json", scene(R"("search": {"heuristic": ")" + repeated("1+", 500) + "1\"}"),
         "1,000"},
        {"agents.json", scene(R"("agents": {"units": [)" + repeated("{},", 100'000) + "{}]}"),
         "100,000"},
        {"huge.json", "", "256"}};
    for (const auto& [name, text, limit] : cases) {
        const std::filesystem::path file = folder.write(name, text);
        if (text.empty()) resize_file(file, std::uintmax_t{3} << 30);
        const Finished finished =
            Process({"sh", "-c", cap + R"(exec "$0" solve "$1")", ASTARLAB_PROGRAM, file}).wait();
        EXPECT_EQ(finished.status, 2) << name;
        std::string plain = limit;
        std::erase(plain, ',');
        EXPECT_TRUE(mentions(finished.err, name) &&
                    (mentions(finished.err, limit) || mentions(finished.err, plain)))
            << finished.err;
    }
}

}  // namespace
}  // namespace astarlab
