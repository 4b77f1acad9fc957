// Lets many threads search a map, or one edit it.
#pragma once

#include <algorithm>
#include <mutex>
#include <shared_mutex>
#include <thread>
#include <vector>

#include "astarlab/world/error.hpp"

namespace astarlab {

/// For std::scoped_lock and std::shared_lock. A query's own functions run while its thread reads
/// the map, so a thread may read twice over, and is refused if it then edits.
class EditLock {
public:
    void lock() {
        if (isReading())
            throw InputError("a map cannot be edited from inside one of its own searches");
        const std::scoped_lock turn(turnstile_);
        access_.lock();
    }
    void unlock() { access_.unlock(); }

    // NOLINTBEGIN(readability-identifier-naming): the standard library calls them by these names.
    void lock_shared() {
        if (!isReading()) {
            const std::scoped_lock turn(turnstile_);
            access_.lock_shared();
        }
        const std::scoped_lock listing(listLock_);
        readers_.push_back(std::this_thread::get_id());
    }

    void unlock_shared() {
        {
            const std::scoped_lock listing(listLock_);
            readers_.erase(std::ranges::find(readers_, std::this_thread::get_id()));
        }
        if (!isReading()) access_.unlock_shared();
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool isReading() {
        const std::scoped_lock listing(listLock_);
        return std::ranges::count(readers_, std::this_thread::get_id()) > 0;
    }

    // A waiting edit holds this, so that searches which overlap cannot keep it out for ever.
    std::mutex turnstile_;
    std::shared_mutex access_;
    std::mutex listLock_;
    std::vector<std::thread::id> readers_;
};

}  // namespace astarlab
