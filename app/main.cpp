// Runs the command line, and turns an error into a message and an exit status.
#include <cstdio>
#include <exception>
#include <new>

#include "command_line/run_command_line.hpp"

int main(int count, char** arguments) {
    try {
        return static_cast<int>(astarlab::runCommandLine(count, arguments));
    } catch (const std::bad_alloc&) {
        astarlab::endProgress();
        std::fputs("astarlab: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        astarlab::endProgress();
        std::fprintf(stderr, "astarlab: %s\n", error.what());
    }
    return static_cast<int>(astarlab::ExitStatus::BadInput);
}
