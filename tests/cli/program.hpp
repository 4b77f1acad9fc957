// Runs the built program.
#pragma once

#include "support/process.hpp"

namespace astarlab {

inline Finished astarlab(Arguments arguments) {
    arguments.insert(arguments.begin(), ASTARLAB_PROGRAM);
    return Process(arguments).wait();
}

}  // namespace astarlab
