// Netpbm's gray images, in which robots save their maps. stb_image reads only some of them, and
// does not notice when one is cut short.
#pragma once

#include <string_view>

#include "levels/bitmap.hpp"

namespace astarlab {

bool isPgm(std::string_view bytes);
/// Whether a PGM image has more shades than decodePgm keeps. Throws InputError.
bool isDeepPgm(std::string_view bytes);
/// Binary or plain, of any depth. Throws InputError.
Bitmap decodePgm(std::string_view bytes);

}  // namespace astarlab
