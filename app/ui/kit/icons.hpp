// The icons in use, as characters of the Fork Awesome font.
#pragma once

#include <string_view>

namespace astarlab::icon {

using Icon = std::string_view;

inline constexpr Icon pointer = "\uf245";
inline constexpr Icon brush = "\uf1fc";
inline constexpr Icon eraser = "\uf12d";
inline constexpr Icon line = "\uf068";
inline constexpr Icon rectangle = "\uf096";
inline constexpr Icon fill = "\uf043";
inline constexpr Icon start = "\uf111";
inline constexpr Icon goal = "\uf024";
inline constexpr Icon select = "\uf247";
inline constexpr Icon hill = "\uf1fe";
inline constexpr Icon oneWay = "\uf103";
inline constexpr Icon link = "\uf0c1";
inline constexpr Icon costBrush = "\uf06d";
inline constexpr Icon unit = "\uf183";
inline constexpr Icon door = "\uf090";
inline constexpr Icon box = "\uf1b2";
inline constexpr Icon disc = "\uf192";
inline constexpr Icon sketch = "\uf018";
inline constexpr Icon lock = "\uf023";
inline constexpr Icon unlock = "\uf09c";
inline constexpr Icon plus = "\uf067";
inline constexpr Icon play = "\uf04b";
inline constexpr Icon pause = "\uf04c";
inline constexpr Icon stepForward = "\uf051";
inline constexpr Icon stepBack = "\uf048";
inline constexpr Icon toEnd = "\uf050";
inline constexpr Icon toStart = "\uf049";
inline constexpr Icon good = "\uf058";
inline constexpr Icon warning = "\uf071";
inline constexpr Icon bad = "\uf057";
inline constexpr Icon info = "\uf05a";
inline constexpr Icon down = "\uf107";
inline constexpr Icon right = "\uf105";
inline constexpr Icon check = "\uf00c";
inline constexpr Icon folder = "\uf07b";
inline constexpr Icon file = "\uf016";
inline constexpr Icon up = "\uf148";
inline constexpr Icon home = "\uf015";
inline constexpr Icon pencil = "\uf040";
inline constexpr Icon pin = "\uf08d";
inline constexpr Icon shuffle = "\uf074";
inline constexpr Icon zoomIn = "\uf00e";
inline constexpr Icon zoomOut = "\uf010";
inline constexpr Icon fit = "\uf0b2";
inline constexpr Icon undo = "\uf0e2";
inline constexpr Icon redo = "\uf01e";

}  // namespace astarlab::icon

namespace astarlab {

/// Plain characters for an icon, where that font is not installed. Any other text is returned as it
/// is.
std::string_view standInFor(std::string_view text);

}  // namespace astarlab
