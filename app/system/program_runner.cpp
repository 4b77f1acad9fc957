#include "system/program_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <random>
#include <utility>

#include "formats/file_text.hpp"
#include "formats/logs/log_files.hpp"
#include "formats/text_grid.hpp"
#include "scene/text.hpp"
#include "space/cells/cell_space.hpp"
#include "system/child_process.hpp"

namespace astarlab {
namespace {

constexpr std::string_view placeholder = "{map}";

/// A file in a new folder that only this user can enter.
class MapFile {
public:
    explicit MapFile(const std::string& text) {
        std::random_device random;
        do {
            folder_ =
                std::filesystem::temp_directory_path() / fmt::format("astarlab-{:08x}", random());
        } while (!create_directory(folder_));
        permissions(folder_, std::filesystem::perms::owner_all);
        std::ofstream(path(), std::ios::binary) << text;
    }
    MapFile(const MapFile&) = delete;
    MapFile& operator=(const MapFile&) = delete;
    ~MapFile() {
        std::error_code ignored;
        remove_all(folder_, ignored);
    }

    std::filesystem::path path() const { return folder_ / "map.txt"; }

private:
    std::filesystem::path folder_;
};

std::string lastWords(const ChildResult& result) {
    const std::vector<std::string_view> lines = splitWords(result.errors, "\r\n");
    // Node.js ends with its version, so the line that names the error is looked for first.
    const auto named = std::ranges::find_if(
        lines.rbegin(), lines.rend(),
        [](std::string_view line) { return line.find("Error") != std::string_view::npos; });
    if (lines.empty()) return "";
    std::string line(trimmed(named == lines.rend() ? lines.back() : *named).substr(0, 200));
    std::erase_if(line, [](char letter) { return letter >= 0 && letter < ' '; });
    return " It said: " + line;
}

ProgramAnswer answerFrom(ChildResult result, const Scene& scene, double seconds) {
    using enum ChildResult::End;
    if (result.end == TimedOut)
        return {FailureKind::Timeout,
                fmt::format("It was still running after {} s. A search that never closes a node, "
                            "or that never gives up when there is no path, does not end.",
                            numberText(seconds))};
    if (result.end == TooMuchOutput)
        return {FailureKind::Timeout, fmt::format("It printed more than {} MB of output, so it was "
                                                  "stopped. It may be in an endless loop.",
                                                  maxChildOutput >> 20)};
    if (result.end == Signalled)
        return {FailureKind::Crash,
                fmt::format("It was ended by signal {}.{}", result.code, lastWords(result))};
    ProgramAnswer answer;
    try {
        answer.output = decodeLog(std::move(result.output));
        answer.readings = readLog(answer.output, scene);
    } catch (const InputError&) {
        answer.readings.clear();  // output that names no cell has no path
    }
    // Some programs exit with 1 to say that there is no path.
    const bool saysNoPath = !answer.readings.empty() && answer.readings.front().saysNoPath;
    if (result.code == 0 || saysNoPath) return answer;
    return {FailureKind::Crash,
            fmt::format("It exited with status {}.{}", result.code, lastWords(result))};
}

}  // namespace

RunProgram programRunner(std::vector<std::string> command, double seconds,
                         const Cancellation* cancellation) {
    if (command.empty()) throw InputError("there is no command; give one such as python3 astar.py");
    return [command = std::move(command), seconds, cancellation](const Scene& scene) {
        const std::string text = writeTextGrid(scene).text;
        std::vector<std::string> words = command;
        std::optional<MapFile> file;
        for (std::string& word : words) {
            const std::size_t at = word.find(placeholder);
            if (at == std::string::npos) continue;
            if (!file) file.emplace(text);
            word.replace(at, placeholder.size(), pathText(file->path()));
        }
        return answerFrom(runChild(words, file ? "" : text, seconds, cancellation), scene, seconds);
    };
}

Scene asTextGrid(const Scene& scene, const std::function<void(std::string_view)>& changed) {
    const MoveRules& moves = scene.settings.search.moves;
    std::string rule(makeCellSpace(scene.grid, moves)->specialRule());
    if (moves.size > 1) rule = "a unit of several cells";
    if (isHex(scene.grid.layout())) rule = "hexes";
    if (!rule.empty())
        throw InputError("the program is given a text grid, which cannot hold " + rule +
                         "; run it on this map yourself, and judge its output with diagnose");
    const WrittenScene written = writeTextGrid({scene.grid, scene.start, scene.goal});
    for (const std::string& loss : written.losses) changed(loss);
    Scene plain = readTextGrid(written.text).scene;
    if (!hasEnds(plain))
        throw InputError(
            "a text grid cannot hold this start and goal; put them on two different free cells of "
            "cost 1");
    return plain;
}

std::vector<std::string> splitCommand(std::string_view text) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : text) {
        if (letter == ' ' && quote == 0) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) words.emplace_back();
        if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (letter == quote) {
            quote = 0;
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) throw InputError("a quote in the command is not closed");
    return words;
}

}  // namespace astarlab
