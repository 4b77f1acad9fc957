// What png.cpp needs of an image library. The build chooses stb_codec.cpp or libpng_codec.cpp, and
// that file also defines encodePng.
#pragma once

#include <optional>
#include <string_view>

#include "formats/png.hpp"

namespace astarlab {

/// The width and the height in the file's header. Nothing if it is not an image that can be read.
std::optional<Cell> imageSize(std::string_view bytes);

// These take a file that has a size. They return an image with no pixels if it is damaged.
Bitmap unpackImage(std::string_view bytes);
GrayImage unpackGrayImage(std::string_view bytes);

}  // namespace astarlab
