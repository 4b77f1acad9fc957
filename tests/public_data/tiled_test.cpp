// Our reading of Tiled's example maps, against Tiled's own.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <utility>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "formats/png.hpp"
#include "levels/import.hpp"
#include "scene/text.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"
#include "support/tiled_samples.hpp"
#include "views/view_state.hpp"
#include "world/palette.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

class TiledExamples : public testing::TestWithParam<const char*>, public TempFolder {
protected:
    TiledExamples() { fs::copy(ASTARLAB_DATA "/tiled", path()); }

    static void run(const Arguments& command) {
        ASSERT_EQ(Process(command, {"QT_QPA_PLATFORM=offscreen"}).wait().status, 0)
            << command.back();
    }
    fs::path map() const { return *this / (std::string(GetParam()) + ".tmx"); }

    using Layers = std::vector<std::vector<std::uint32_t>>;

    /// Global ids. Tiled writes each tile's id in its tileset, or -1, to a file for each layer.
    Layers tiledsOwn(const Level& level) const {
        run({"tiled", "--export-map", "csv", map(), *this / "own.csv"});
        Layers layers;
        for (const LevelLayer& layer : level.layers) {
            if (layer.cells.empty()) continue;
            const std::string text =
                read(exists(*this / "own.csv") ? "own.csv" : "own_" + layer.label + ".csv");
            layers.emplace_back();
            for (const std::string_view id : splitWords(text, ",\r\n"))
                layers.back().push_back(static_cast<std::uint32_t>(*parseInteger(id)) + 1);
        }
        return layers;
    }

    static Layers ours(const fs::path& file) {
        const std::shared_ptr<const Level> level = loadScene(file).level;
        Layers layers;
        for (const LevelLayer& layer : level->layers) {
            if (!layer.cells.empty()) layers.emplace_back();
            for (const Placed tile : layer.cells) {
                const std::string& label = level->pieces[tile.index()].label;
                const auto id = static_cast<std::uint32_t>(
                    parseInteger(label.substr(label.find(':') + 1)).value_or(-1) + 1);
                layers.back().push_back(id | (tile.bits & ~Placed::indexBits));
            }
        }
        return layers;
    }
};

TEST_P(TiledExamples, HaveTheTilesOfTiledsExportInEveryEncoding) {
    const ReadScene original = loadScene(map());
    const Layers expected = tiledsOwn(*original.level);
    ASSERT_FALSE(expected.empty());
    EXPECT_EQ(ours(map()), expected);
    for (const std::string_view encoding : tileEncodings) {
        std::string text = readBytes(map());
        std::size_t at = 0;
        for (const auto& ids : expected) {
            at = text.find("<data", at);
            text.replace(at, text.find("</data>", at) + 7 - at, tileData(ids, encoding));
            ++at;
        }
        // Saved again by Tiled, which keeps the encoding.
        for (const auto& [format, name] : {std::pair("tmx", "again.tmx"), {"json", "again.tmj"}}) {
            run({"tiled", "--export-map", format, write("encoded.tmx", text), *this / name});
            EXPECT_EQ(ours(*this / name), expected) << encoding << " " << format;
            EXPECT_EQ(loadScene(*this / name).scene.grid, original.scene.grid)
                << encoding << " " << format;
        }
    }
}

TEST_P(TiledExamples, HaveTheArtThatTiledDraws) {
    run({"tmxrasterizer", "--no-smoothing", "--hide-layer", "Objects", map(), *this / "own.png"});
    const Bitmap expected = decodeImage(read("own.png"));
    const std::shared_ptr<const Level> level = loadScene(map()).level;
    const Bitmap& art = level->art;
    const bool isometric = mentions(GetParam(), "isometric");
    std::size_t differing = 0;
    for (int y = 0; y < art.height; ++y) {
        for (int x = 0; x < art.width; ++x) {
            const Point unit = {(x + 0.5) / art.width, (y + 0.5) / art.height};
            const Point seen =
                isometric ? Point{(1 + unit.x - unit.y) / 2, (unit.x + unit.y) / 2} : unit;
            // An isometric pixel can fall on the border between two.
            const auto matches = [&](Point nudge) {
                const Cell pixel =
                    cellAt(Point{seen.x * expected.width, seen.y * expected.height} + nudge * 0.01);
                return std::ranges::equal(channelsOf(art.at(x, y)),
                                          channelsOf(expected.at(pixel.x, pixel.y)),
                                          [](int a, int b) { return std::abs(a - b) <= 2; });
            };
            differing += std::ranges::any_of(
                             std::array<Point, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, matches)
                             ? 0
                             : 1;
        }
    }
    // We draw the tiles that are objects too.
    EXPECT_LT(static_cast<double>(differing) / static_cast<double>(art.pixels.size()), 0.02);
}

INSTANTIATE_TEST_SUITE_P(Maps, TiledExamples,
                         testing::Values("desert", "isometric_grass_and_water",
                                         "orthogonal-outside"));

TEST(TiledExample, TheUnreachablePolygonCanBeMadeAWall) {
    const std::string map = ASTARLAB_DATA "/tiled/orthogonal-outside.tmx";
    const Arguments solve = {ASTARLAB_PROGRAM, "solve", map, "--goal", "4,10"};
    EXPECT_EQ(Process(solve).wait().status, 0);
    const Finished walled = Process({ASTARLAB_PROGRAM, "solve", map, "--goal", "4,10", "--assign",
                                     "unreachable=wall", "--json"})
                                .wait();
    EXPECT_TRUE(mentions(walled.out, "goal-blocked"));

    // By the shoelace formula the polygon covers 43.08 tiles.
    ReadScene read = loadScene(map, {.resolution = {8, 1}});
    read.scene.source->assigned[keysNamed(*read.level, "unreachable").at(0)] = "#";
    reimportLevel(read.scene, *read.level, {.resolution = {8, 1}});
    EXPECT_NEAR(static_cast<double>(countCells(read.scene.grid)[1]) / 64, 43.08, 0.3);
}

TEST(TiledExample, TheHexagonalMapOpensAsHexes) {
    const Grid grid = loadScene(ASTARLAB_DATA "/tiled/hexagonal-mini.tmx").scene.grid;
    EXPECT_EQ(grid.layout(), Layout::HexOddR);
    EXPECT_EQ(grid.cells().size(), 400U);
}

}  // namespace
}  // namespace astarlab
