// Makes data small, and fit to stand in a text file.
#pragma once

#include <string>
#include <string_view>

namespace astarlab {

/// In zlib's format, which browsers call "deflate".
std::string deflated(std::string_view bytes);
std::string encodeBase64(std::string_view bytes);

}  // namespace astarlab
