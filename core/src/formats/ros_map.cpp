#include "formats/ros_map.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/png.hpp"
#include "formats/tiled/files.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr std::size_t largestRosYaml = 1 << 16;
/// The gray in which every ROS map saver draws unknown space.
constexpr int savedUnknownGray = 205;
// An occupancy is a percentage, or else one of these.
constexpr int unknownSpace = -1;
constexpr int grayButFree = -2;

class RosKeys {
public:
    explicit RosKeys(std::string_view text) {
        if (text.size() > largestRosYaml)
            throw InputError("the file is too long to describe a ROS map");
        try {
            root_ = YAML::Load(std::string(text));
        } catch (const YAML::Exception& error) {
            throw InputError(fmt::format(
                "line {}: this is not YAML; check the indents, colons and brackets there",
                error.mark.line + 1));
        }
    }

    std::optional<std::string> find(std::string_view key) const {
        if (!root_.IsMap()) return std::nullopt;
        for (const auto& entry : root_) {
            if (!entry.first.IsScalar() || lowercase(entry.first.Scalar()) != key) continue;
            return entry.second.IsScalar() ? entry.second.Scalar() : "";
        }
        return std::nullopt;
    }

    std::string require(std::string_view key, std::string_view example) const {
        if (std::string value = find(key).value_or(""); !value.empty()) return value;
        throw InputError(fmt::format(
            "the key {0} is missing, and a ROS map needs it; add \"{0}: {1}\"", key, example));
    }

    double threshold(std::string_view key, std::string_view usual) const {
        const std::string text = require(key, usual);
        const double value = parseNumber(text).value_or(-1);
        if (value >= 0 && value <= 1) return value;
        throw InputError(fmt::format("{}: {} is not a threshold; write a number from 0 to 1", key,
                                     inQuotes(text)));
    }

private:
    YAML::Node root_;
};

/// How the brightness of a pixel becomes an occupancy.
struct OccupancyRule {
    explicit OccupancyRule(const RosKeys& keys)
        : mode(lowercase(keys.find("mode").value_or("trinary"))),
          occupied(keys.threshold("occupied_thresh", "0.65")),
          free(keys.threshold("free_thresh", "0.196")) {
        const std::string word = lowercase(keys.require("negate", "0"));
        negate = word == "1" || word == "true";
        if (!negate && word != "0" && word != "false")
            throw InputError(fmt::format("negate: {} is not known; write 0 or 1", inQuotes(word)));
        if (mode != "trinary" && mode != "scale" && mode != "raw")
            throw InputError(
                fmt::format("mode: {} is not known; write trinary, scale or raw", inQuotes(mode)));
        if (free > occupied && mode != "raw")
            throw InputError("free_thresh is above occupied_thresh; make it the lower of the two");
    }

    /// For the sum of a pixel's three channels.
    int occupancyOf(int sum) const {
        const double shade = sum / 3.0;
        if (mode == "raw")
            return shade < 100.5 ? static_cast<int>(std::lround(shade)) : unknownSpace;
        const double chance = (negate ? shade : 255 - shade) / 255;
        if (chance > occupied) return 100;
        if (chance < free) return mode == "trinary" && shade == savedUnknownGray ? grayButFree : 0;
        if (mode == "trinary" || occupied == free) return unknownSpace;
        return static_cast<int>(std::lround(100 * (chance - free) / (occupied - free)));
    }

    std::string mode;
    double occupied;
    double free;
    bool negate = false;
};

/// Partly occupied space is grouped by tens of percent, so that it makes few terrains.
Piece occupancyPiece(int occupancy) {
    const auto make = [](const std::string& label, const Terrain& terrain, std::uint32_t color) {
        Piece piece = {"space " + label, label, Guess{terrain, label + " space"}, {}, Bitmap(1, 1)};
        piece.picture.at(0, 0) = 0xff000000 | color;
        return piece;
    };
    if (occupancy == 0) return make("free", {.name = "ground"}, 0xffffff);
    if (occupancy == grayButFree) return make("gray", {.name = "ground"}, 0xcdcdcd);
    if (occupancy == 100) return make("occupied", {.name = "wall", .blocked = true}, 0);
    if (occupancy == unknownSpace)
        return make("unknown", {.name = "unknown", .blocked = true, .color = 0xa9adb5}, 0xa9adb5);
    const int tens = std::clamp((occupancy + 5) / 10, 1, 9);
    const std::string name = fmt::format("{}% occupied", 10 * tens);
    const std::uint32_t color = 0xfff0e0 - 0x0a1014 * static_cast<std::uint32_t>(tens);
    return make(name, {.name = name, .cost = 1.0 + tens, .color = color}, color);
}

/// A saver writes the path that the image had on the robot, so one beside the YAML file will do.
std::filesystem::path rosImagePath(const std::string& name, const std::filesystem::path& folder,
                                   std::vector<std::string>& warnings) {
    std::filesystem::path named = besideFolder(folder, name);
    std::filesystem::path beside = folder / named.filename();
    std::error_code ignored;
    if (exists(named, ignored) || !is_regular_file(beside, ignored)) return named;
    warnings.push_back(fmt::format("there is no {}, so the {} beside this file was used",
                                   pathText(named), pathText(named.filename())));
    return beside;
}

void addOccupancy(const Bitmap& image, const OccupancyRule& rule, Level& level) {
    const auto indexFor = [&](int occupancy) {
        Piece piece = occupancyPiece(occupancy);
        const auto index = static_cast<std::uint32_t>(
            std::ranges::find(level.pieces, piece.key, &Piece::key) - level.pieces.begin());
        if (index == level.pieces.size()) level.pieces.push_back(std::move(piece));
        return index;
    };
    constexpr std::size_t transparent = 3 * 255 + 1;
    std::array<std::uint32_t, transparent + 1> indices{};  // by the sum of the channels
    const int leastAlpha = rule.mode == "raw" ? 0 : 255;
    LevelLayer& layer = level.layers.emplace_back();
    layer.cells.reserve(image.pixels.size());
    for (const std::uint32_t pixel : image.pixels) {
        const auto [red, green, blue] = channelsOf(pixel);
        const bool seen = alphaOf(pixel) >= leastAlpha;
        std::uint32_t& index = indices[seen ? red + green + blue : transparent];
        if (index == 0)
            index = indexFor(seen ? rule.occupancyOf(red + green + blue) : unknownSpace);
        layer.cells.push_back({index});
    }
}

}  // namespace

bool isRosMap(std::string_view text) {
    return text.size() <= largestRosYaml && lowercase(text).find("_thresh") != std::string::npos;
}

ReadLevel readRosMap(std::string_view text, const std::filesystem::path& folder) {
    const RosKeys keys(text);
    if (!keys.find("image") && !isRosMap(text))
        throw InputError(
            "this is not a ROS map, which has the keys image, occupied_thresh and free_thresh; "
            "open a search log with its map, in Debug or with diagnose");
    const OccupancyRule rule(keys);
    ReadLevel read = {{.unit = "pixel"}};
    Level& level = read.level;
    const std::filesystem::path path =
        rosImagePath(keys.require("image", "map.pgm"), folder, read.warnings);
    level.files.push_back(path);
    try {
        const std::string bytes = readBytes(path);
        level.fingerprint = fingerprintOf(fingerprintOf(text) + fingerprintOf(bytes));
        const Bitmap image = decodeImage(bytes);
        level.width = image.width;
        level.height = image.height;
        addOccupancy(image, rule, level);
    } catch (const InputError& error) {
        throw InputError(fmt::format("the image {}: {}", pathText(path), error.what()));
    }
    if (std::ranges::count(level.pieces, "gray", &Piece::label) > 0) {
        read.warnings.push_back(fmt::format(
            "with a free_thresh of {}, ROS reads the gray of unknown space as free, and so it is "
            "ground here; to keep out of it, assign gray=wall or set free_thresh to 0.196",
            numberText(rule.free)));
        level.guessWarnings["space gray"] = read.warnings.back();
    }
    const auto hasSpace = [&](const Piece& piece) {
        return piece.guess && !piece.guess->terrain.blocked;
    };
    if (std::ranges::none_of(level.pieces, hasSpace)) {
        read.warnings.emplace_back(
            "with these thresholds no pixel is free, so every cell is blocked; check free_thresh "
            "and negate, or assign unknown=ground");
        level.guessWarnings["space unknown"] = read.warnings.back();
    }
    if (rule.negate && rule.mode == "raw")
        read.warnings.emplace_back("negate is ignored in the mode raw, as in ROS 2");
    if (const auto meters = parseNumber(keys.find("resolution").value_or("")))
        level.notes.push_back(fmt::format(
            "a pixel is {} m wide, and cell (0, 0) is the top left pixel", numberText(*meters)));
    return read;
}

}  // namespace astarlab
