// astarlab export: the costs as a table for a game, or the whole map as a C++ header.
#include <fmt/format.h>

#include <utility>

#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "formats/weight_export.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"
#include "tuning/cpp_export.hpp"

namespace astarlab {

namespace {

/// Prints each, and returns them as JSON.
std::string warnOfEach(const std::vector<std::string>& warnings) {
    JsonParts list;
    for (const std::string& warning : warnings) {
        warn(warning);
        list.add(jsonString(warning));
    }
    return list.list();
}

ExitStatus exportHeader(const Scene& scene, const std::string& output, bool json) {
    writeAtomically(pathFromText(output), cppHeader(scene, pathFromText(output)));
    JsonParts root;
    root.add("output", jsonString(output));
    root.add("warnings", warnOfEach(cppLosses(scene)));
    printResult("{}", json ? root.document() : fmt::format("Wrote {}\n", output));
    return ExitStatus::Done;
}

}  // namespace

ExitStatus exportWeights(SceneSource source, const std::string& output, ExportOptions options,
                         bool json) {
    if (isHeaderName(pathFromText(output))) {
        if (options.engine != GameEngine::None || options.rescale)
            throw InputError(
                "--engine and --rescale are for a table; a header keeps the costs as they are");
        return exportHeader(readGridScene(source), output, json);
    }
    const std::string profile = std::exchange(source.profile, "");
    const Scene scene = readGridScene(source);
    if (!profile.empty()) options.profile = profileNamed(scene, profile).name;
    const WeightTable table = tabulateWeights(scene, options);
    writeAtomically(pathFromText(output), encodeWeights(table, pathFromText(output)));
    JsonParts root;
    root.add("output", jsonString(output));
    root.add("weights", weightRowsJson(table));
    root.add("warnings", warnOfEach(table.warnings));
    printResult("{}",
                json ? root.document()
                     : fmt::format("Wrote {}, {}\n", output, countText(table.rows.size(), "row")));
    return ExitStatus::Done;
}

}  // namespace astarlab
