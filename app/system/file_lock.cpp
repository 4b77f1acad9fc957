#include "system/file_lock.hpp"

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace astarlab {

std::optional<FileLock> FileLock::tryAcquire(const std::filesystem::path& path) {
    FileLock lock;
#ifdef _WIN32
    lock.file_.reset(_wfsopen(path.c_str(), L"a", _SH_DENYRW));
    if (!lock.file_) return std::nullopt;
#else
    lock.file_.reset(std::fopen(path.c_str(), "a"));
    if (!lock.file_ || flock(fileno(lock.file_.get()), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
#endif
    return lock;
}

}  // namespace astarlab
