// Runs other programs: ours, Xvfb and xdotool.
#pragma once

#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace astarlab {

using Arguments = std::vector<std::string>;

struct Finished {
    int status = -1;  ///< -1 if a signal ended it
    std::string out;
    std::string err;
};

class Process {
public:
    /// Each of `environment` is NAME=VALUE. It has no display unless it is given one there.
    explicit Process(const Arguments& command, const Arguments& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    Finished wait();
    Finished kill(int signal);
    std::string outSoFar() const { return files_.read("out"); }
    double cpuSeconds() const;

private:
    TempFolder files_;
    int id_ = 0;
};

}  // namespace astarlab
