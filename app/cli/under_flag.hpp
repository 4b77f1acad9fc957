// Names the flag that an error came from.
#pragma once

#include <string>
#include <string_view>

#include "scene/text.hpp"

namespace astarlab {

template <class Work>
void underFlag(std::string_view flag, const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(std::string(flag) + ": " + error.what());
    }
}

}  // namespace astarlab
