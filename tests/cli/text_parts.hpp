// Takes apart a page that the program wrote.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace astarlab {

/// The text between each `open` and the `close` after it.
inline std::vector<std::string> partsOf(std::string_view text, std::string_view open,
                                        std::string_view close) {
    std::vector<std::string> parts;
    for (std::size_t at = text.find(open); at != std::string_view::npos;
         at = text.find(open, at + 1)) {
        const std::size_t begin = at + open.size();
        parts.emplace_back(text.substr(begin, text.find(close, begin) - begin));
    }
    return parts;
}

}  // namespace astarlab
