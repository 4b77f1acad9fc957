#include "system/atomic_write.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failWithErrno() {
    throw std::system_error(errno, std::generic_category());
}

#ifdef _WIN32
std::FILE* createNew(const fs::path& path) {
    return _wfopen(path.c_str(), L"wbx");
}
bool reachedDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
bool mayWrite(const fs::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}
#else
std::FILE* createNew(const fs::path& path) {
    return std::fopen(path.c_str(), "wbx");
}
bool reachedDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
bool mayWrite(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}
#endif

void writeNew(const fs::path& path, std::string_view bytes) {
    std::FILE* file = createNew(path);
    if (file == nullptr) failWithErrno();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && reachedDisk(file);
    const int cause = errno;
    if (std::fclose(file) != 0) failWithErrno();
    if (!written) throw std::system_error(cause, std::generic_category());
}

std::string_view remedyFor(std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory) return "make its folder first";
    if (cause == std::errc::no_space_on_device) return "free some space, or choose another disk";
    return "choose another name or folder";
}

}  // namespace

void writeAtomically(const fs::path& path, std::string_view bytes) {
    fs::path temporary;
    try {
        // Renaming over a link would replace the link, and over a read-only file would succeed.
        const bool replacing = exists(path);
        const fs::path target = replacing ? canonical(path) : path;
        if (is_directory(target))
            throw std::system_error(make_error_code(std::errc::is_a_directory));
        if (replacing && !mayWrite(target)) failWithErrno();

        temporary =
            target.parent_path() / fmt::format(".astarlab-{:08x}.tmp", std::random_device()());
        writeNew(temporary, bytes);
        std::error_code unsupported;  // some file systems have no permissions
        if (replacing) permissions(temporary, status(target).permissions(), unsupported);
        rename(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        remove(temporary, ignored);
        throw InputError(fmt::format("{}: cannot be written ({}); {}", pathText(path),
                                     error.code().message(), remedyFor(error.code())));
    }
}

}  // namespace astarlab
