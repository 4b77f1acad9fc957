// What libFuzzer calls. ASTARLAB_READER names the reader.

#include <cstddef>
#include <cstdlib>

#include "fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const reader = std::getenv("ASTARLAB_READER");
    astarlab::feedReader(reader != nullptr ? reader : "scene", {data, size});
    return 0;
}
