// Spreads a batch over threads. Each item has its own place for its answer, so the order does not
// matter.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "analysis/insight.hpp"

namespace astarlab {

/// Each thread has tables of the map's size, so a huge map gets fewer than there are cores.
inline unsigned threadsFor(const Grid& grid) {
    return static_cast<unsigned>(
        std::clamp<std::size_t>((std::size_t{16} << 20) / grid.cells().size(), 1,
                                std::max(1U, std::thread::hardware_concurrency())));
}

/// Calls work(next) on each thread, where next() gives the number of an item that nobody has yet,
/// or nothing.
template <class Work>
void shareOut(std::size_t count, unsigned threads, const Work& work) {
    std::atomic<std::size_t> taken = 0;
    const auto next = [&] {
        const std::size_t item = taken++;
        return item < count ? std::optional(item) : std::nullopt;
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count))
        helpers.push_back(std::async(std::launch::async, [&] { work(next); }));
    work(next);
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace astarlab
