// astarlab convert: a scene in another format.
#include <fmt/core.h>

#include "cli/commands.hpp"
#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "formats/scene_files.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {

ExitStatus convert(const SceneSource& source, const std::string& output, bool json) {
    const Scene scene = readScene(source);
    const WrittenScene written = encodeScene(scene, pathFromText(output));
    writeAtomically(pathFromText(output), written.text);

    JsonParts losses;
    for (const std::string& loss : written.losses) {
        warn(fmt::format("{}: {}", output, loss));
        losses.add(jsonString(loss));
    }
    if (json) {
        JsonParts root;
        root.add("output", jsonString(output));
        root.add("width", std::to_string(scene.grid.width()));
        root.add("height", std::to_string(scene.grid.height()));
        root.add("losses", losses.list());
        fmt::print("{}", root.document());
    } else {
        fmt::print("Wrote {}, {} × {} cells\n", output, scene.grid.width(), scene.grid.height());
    }
    return ExitStatus::Done;
}

}  // namespace astarlab
