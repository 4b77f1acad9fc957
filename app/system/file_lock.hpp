// A claim on a file that the system drops when its process ends, however it ends.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace astarlab {

class FileLock {
public:
    /// Makes the file if need be. Nothing if another holds it, or it cannot be made.
    static std::optional<FileLock> tryAcquire(const std::filesystem::path& path);

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace astarlab
