// Threads that wait between jobs, since starting them anew would take much of a tick. It is our own
// because ThreadSanitizer cannot see into a packaged one.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace astarlab {

class ThreadPool {
public:
    /// The caller's thread is one of them.
    explicit ThreadPool(unsigned threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls work(first, end) for runs of `grain` numbers below `count`, and waits for them all.
    void forRuns(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t, std::size_t)>& work);

private:
    void serve();
    /// Does runs until none is left to begin. The lock is held but while one is done.
    void drain(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const std::function<void(std::size_t, std::size_t)>* work_ = nullptr;
    std::size_t next_ = 0;
    std::size_t count_ = 0;
    std::size_t grain_ = 1;
    int running_ = 0;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::thread> helpers_;
};

}  // namespace astarlab
