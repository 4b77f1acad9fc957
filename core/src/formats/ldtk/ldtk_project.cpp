#include "formats/ldtk/ldtk_project.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "formats/ldtk/ldtk_level.hpp"
#include "formats/tiled/files.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

constexpr std::string_view saveInLdtk = "save the project again from LDtk";

/// With several worlds, a level's name begins with its world's.
std::vector<JsonValue> listLevels(const JsonValue& project, std::vector<std::string>& names) {
    const std::optional<JsonValue> worlds = project.find("worlds");
    std::vector<JsonValue> holders = worlds ? worlds->items() : std::vector<JsonValue>();
    const bool several = holders.size() > 1;
    if (holders.empty()) holders.push_back(project);
    std::vector<JsonValue> levels;
    for (const JsonValue& holder : holders) {
        const std::string prefix =
            several ? holder.require("identifier", saveInLdtk).asText() + "/" : "";
        for (const JsonValue& level : holder.require("levels", saveInLdtk).items()) {
            names.push_back(prefix + level.require("identifier", saveInLdtk).asText());
            levels.push_back(level);
        }
    }
    if (levels.empty()) project.fail("the project has no levels; add one in LDtk");
    return levels;
}

std::string someNames(const std::vector<std::string>& names) {
    constexpr std::size_t most = 8;
    return fmt::format("{}{}",
                       fmt::join(std::span(names).first(std::min(most, names.size())), ", "),
                       names.size() > most ? " and more" : "");
}

std::size_t findLevel(const std::vector<std::string>& names, std::string_view wanted) {
    if (wanted.empty()) return 0;
    auto found = std::ranges::find(names, wanted);
    if (found == names.end()) found = std::ranges::find(names, lowercase(wanted), lowercase);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw InputError(fmt::format("the project has no level named {}; choose one of {}",
                                 inQuotes(wanted), someNames(names)));
}

/// Reads another of the project's files, and notes that the level depends on it.
JsonValue openLdtkFile(const std::filesystem::path& path, std::string_view kind, ReadLevel& read) {
    read.level.files.push_back(path);
    try {
        return parseText(readBytes(path), read.warnings, [&](const std::string& text) {
            read.level.fingerprint = fingerprintOf(read.level.fingerprint + fingerprintOf(text));
            return JsonValue::parse(text, maxFileBytes);
        });
    } catch (const InputError& error) {
        throw InputError(fmt::format("the {} {}: {}", kind, pathText(path), error.what()));
    }
}

}  // namespace

bool isLdtkJson(std::string_view text) {
    const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
    return has("\"jsonVersion\"") && has("\"defs\"") && has("\"layerInstances\"");
}

ReadLevel readLdtkProject(std::string_view text, const std::filesystem::path& folder,
                          const ReadOptions& options) {
    const JsonValue project = JsonValue::parse(text, maxFileBytes);
    const JsonValue definitions = project.require("defs", saveInLdtk);
    ReadLevel read = {{.unit = "tile"}};
    std::vector<std::string>& names = read.level.siblings;
    const std::vector<JsonValue> levels = listLevels(project, names);
    const std::size_t chosen = findLevel(names, options.levelName);
    read.level.name = names[chosen];
    read.level.fingerprint = fingerprintOf(fingerprintOf(text) + read.level.name);
    if (options.levelName.empty() && names.size() > 1)
        read.reading = fmt::format(
            "the first of {} was opened; choose another on the Level page or with --level: {}",
            countText(names.size(), "level"), someNames(names));

    JsonValue level = levels[chosen];
    if (!level.find("layerInstances")) {
        const std::string name = level.require("externalRelPath", saveInLdtk).asText();
        level = openLdtkFile(besideFolder(folder, name), "level file", read);
    }
    readLdtkLayers(level, definitions, folder, read);
    return read;
}

ReadLevel readLdtkLevelFile(std::string_view text, const std::filesystem::path& folder) {
    ReadLevel read = {{.unit = "tile", .fingerprint = fingerprintOf(text)}};
    const JsonValue level = JsonValue::parse(text, maxFileBytes);
    const JsonValue project =
        openLdtkFile(std::filesystem::path(folder) += ".ldtk", "project", read);
    readLdtkLayers(level, project.require("defs", saveInLdtk), folder.parent_path(), read);
    return read;
}

}  // namespace astarlab
