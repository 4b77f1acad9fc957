// The subcommands, apart from the parsing of their flags. Bad input throws InputError.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "formats/format.hpp"

namespace astarlab {

enum class ExitStatus : std::uint8_t { Done, AnswerIsNo, BadInput };

/// A file to read, and the flags that override what it says.
struct SceneSource {
    std::string file;
    std::string start;
    std::string goal;
    std::string wall;
    std::string preset;
    std::map<std::string, std::string> settings;  ///< by key; empty if not given
};

ReadScene readFile(const SceneSource& source);
void applyFlags(const SceneSource& source, Scene& scene);
/// Does both of those, and prints the file's warnings.
Scene readScene(const SceneSource& source);
void requireEnds(const SceneSource& source, const Scene& scene);
void warn(std::string_view message);

struct RenderOptions {
    std::string output;
    std::optional<std::int64_t> step;
    std::string heat;
    bool dark = false;
};

struct BenchOptions {
    std::string scenario;
    int every = 1;
    int threads = 1;
};

struct CheckOptions {
    std::string trace;
    bool path = false;
    bool flipY = false;
    bool swapXY = false;
};

ExitStatus solve(const SceneSource& source, bool json);
ExitStatus render(const SceneSource& source, const RenderOptions& options, bool json);
ExitStatus convert(const SceneSource& source, const std::string& output, bool json);
ExitStatus bench(const SceneSource& source, const BenchOptions& options, bool json);
ExitStatus audit(const SceneSource& source, bool json);
ExitStatus counterexample(const SceneSource& source, const std::string& output, bool json);
ExitStatus trace(const SceneSource& source, const std::string& output, bool json);
ExitStatus checkTrace(const SceneSource& source, const CheckOptions& options, bool json);
ExitStatus openWindow(const SceneSource& source);

}  // namespace astarlab
