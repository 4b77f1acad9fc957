// A* as someone might write it in an afternoon, with a choice of mistakes. It shares no code with
// the library's search, and writes the log that check-trace reads.
#pragma once

#include <string>

#include "scene/scene.hpp"

namespace astarlab {

struct Student {
    enum class Queue : std::uint8_t {
        Scan,         ///< looks through a list for the lowest F
        Duplicates,   ///< pushes a lowered cell again, and logs the old entry when it comes up too
        NoClosedSet,  ///< the same, and pushes any cell whose G is lower at all, if only by
                      ///< rounding
        CopiedKey,    ///< the bug: the entry keeps its first F
        KeyInPlace,   ///< the bug: a heap whose key is lowered with no sifting
    };

    Queue queue = Queue::Scan;
    bool stopsEarly = false;
    bool forgetsToSum = false;
    bool forgetsToScale = false;
    bool yPointsUp = false;
    bool logsNumbers = true;
    std::uint64_t tieSeed = 1;  ///< ties are broken at random
};

/// With octile H, or Manhattan if the scene has no diagonals or asks for it.
std::string studentsLog(const Scene& scene, const Student& student);

}  // namespace astarlab
