// Every colour of the window and of exported pictures.
#pragma once

#include <array>

#include "astarlab/world/grid.hpp"
#include "explain/verdict.hpp"
#include "views/color.hpp"

namespace astarlab {

/// A colour for text, and a pale one to set it on.
struct Tone {
    Color ink;
    Color wash;
};

struct Theme {
    bool dark = false;
    bool grayscale = false;  ///< hues are lost, so shapes and words must tell things apart

    Color panel;
    Color backdrop;
    Color border;
    Color field;
    Color fieldHovered;
    Color text;
    Color muted;
    Color button;  ///< under white text
    Tone accent;
    Tone good;
    Tone warning;
    Tone bad;

    Color ground;
    Color wall;
    Color gridLine;
    Color openFill;
    Color openEdge;
    Color closedFill;
    Color rawPath;
    Color pulledPath;
    Color optimalPath;
    Color funnel;
    Color corner;
    Color start;
    Color goal;
    Color otherFill;  ///< for a second kind of closed cell
    Color strayFill;  ///< and a third
    Color tooHigh;
    Color inconsistent;
    std::array<Color, 4> sides;

    Color colorOf(const Terrain& terrain) const;
    Tone toneOf(Outcome outcome) const;
};

inline constexpr Color white = {0xffffff};

const Theme& lightTheme();
const Theme& darkTheme();
/// For print. Draw with it through a GrayPainter, since some marks have colours of their own.
const Theme& grayTheme();
/// From 0, the least, to 1.
Color heatColor(double share);
/// Text that can be read on this colour.
Color inkOn(Color background);

}  // namespace astarlab
