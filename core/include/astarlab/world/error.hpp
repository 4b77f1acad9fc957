// The one exception that the library throws.
#pragma once

#include <stdexcept>

namespace astarlab {

/// Bad input: a value out of range, a cell off the map, a malformed file. The message is written
/// for the person who supplied it.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace astarlab
