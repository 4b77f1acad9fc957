// astarlab export --tiles: the terrain and the cost of each tile.
#include <fmt/format.h>

#include <memory>
#include <utility>

#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "formats/tile_table.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {

ExitStatus exportTiles(SceneSource source, const std::string& output, bool json) {
    const std::string profile = std::exchange(source.profile, "");
    source.level.reloadsUnlessTold = true;
    ReadScene read = readFile(source);
    const std::shared_ptr<const Level> level = read.level;
    const Scene scene = readScene(source, std::move(read));
    if (!level)
        throw InputError(source.file +
                         ": --tiles needs the level that the map was made from; name a level, or "
                         "a scene whose level can be read");
    const WeightTable table =
        tabulateTiles(scene, *level, profile.empty() ? "" : profileNamed(scene, profile).name);
    writeAtomically(pathFromText(output), encodeTiles(table, pathFromText(output)));
    JsonParts warnings;
    for (const std::string& warning : table.warnings) {
        warn(warning);
        warnings.add(jsonString(warning));
    }
    JsonParts root;
    root.add("output", jsonString(output));
    root.add("tiles", weightRowsJson(table));
    root.add("warnings", warnings.list());
    printResult("{}",
                json ? root.document()
                     : fmt::format("Wrote {}, {}\n", output, countText(table.rows.size(), "row")));
    return ExitStatus::Done;
}

}  // namespace astarlab
