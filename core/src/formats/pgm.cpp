#include "formats/pgm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

[[noreturn]] void failPgm() {
    throw InputError("the PGM image is damaged or cut short; save it again");
}

/// Takes a number off the front, with the spaces and comments before it.
std::int64_t takePgmNumber(std::string_view& rest, std::int64_t least, std::int64_t most) {
    const auto skipTo = [&](std::size_t place) {
        rest.remove_prefix(std::min(place, rest.size()));
    };
    constexpr std::string_view spaces = " \t\r\n\v\f";
    for (skipTo(rest.find_first_not_of(spaces)); rest.starts_with('#');
         skipTo(rest.find_first_not_of(spaces)))
        skipTo(rest.find_first_of("\r\n"));
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    skipTo(digits.size());
    const std::int64_t number = parseInteger(digits).value_or(-1);
    if (number < least || number > most) failPgm();
    return number;
}

}  // namespace

bool isPgm(std::string_view bytes) {
    return bytes.starts_with("P5") || bytes.starts_with("P2");
}

bool isDeepPgm(std::string_view bytes) {
    std::string_view rest = bytes.substr(2);
    takePgmNumber(rest, 1, 1 << 24);  // the width
    takePgmNumber(rest, 1, 1 << 24);  // the height
    return takePgmNumber(rest, 1, 65535) > 255;
}

Bitmap decodePgm(std::string_view bytes) {
    const bool plain = bytes[1] == '2';
    std::string_view rest = bytes.substr(2);
    const std::int64_t width = takePgmNumber(rest, 1, 1 << 24);
    const std::int64_t height = takePgmNumber(rest, 1, 1 << 24);
    const std::int64_t white = takePgmNumber(rest, 1, 65535);
    if (4 * width * height > static_cast<std::int64_t>(maxFileBytes)) {
        throw InputError(fmt::format(
            "the image is {} × {} pixels, over the limit of {} MB once unpacked; use a smaller one",
            width, height, maxFileBytes >> 20));
    }
    const std::int64_t depth = plain || white < 256 ? 1 : 2;
    if (std::ssize(rest) <= width * height * depth) failPgm();
    rest.remove_prefix(1);  // one space ends the header

    Bitmap image(static_cast<int>(width), static_cast<int>(height));
    for (std::uint32_t& pixel : image.pixels) {
        std::int64_t value = plain ? takePgmNumber(rest, 0, white) : 0;
        for (std::int64_t i = 0; !plain && i < depth; ++i, rest.remove_prefix(1))
            value = value << 8 | static_cast<unsigned char>(rest.front());
        if (value > white) failPgm();
        pixel =
            0xff000000 | 0x010101 * static_cast<std::uint32_t>((value * 255 + white / 2) / white);
    }
    return image;
}

}  // namespace astarlab
