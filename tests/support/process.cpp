#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <stdexcept>

namespace astarlab {

Process::Process(const Arguments& command, const Arguments& environment) {
    Arguments words = {"env",
                       "-u",
                       "DISPLAY",
                       "-u",
                       "WAYLAND_DISPLAY",
                       "-u",
                       "GDK_SCALE",
                       "-u",
                       "QT_SCALE_FACTOR",
                       "XDG_RUNTIME_DIR=" + files_.path().string(),
                       "XDG_CONFIG_HOME=" + files_.path().string(),
                       "XDG_STATE_HOME=" + files_.path().string()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, files_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, files_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, "env", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
    if (id_ == 0) return;
    ::kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

Finished Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, files_.read("out"), files_.read("err")};
}

Finished Process::kill(int signal) {
    ::kill(id_, signal);
    return wait();
}

double Process::cpuSeconds() const {
    clockid_t clock = 0;
    timespec time = {};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("the process has ended");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

}  // namespace astarlab
