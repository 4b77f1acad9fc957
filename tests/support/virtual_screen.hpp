// An X server of the test's own, with a mouse, a keyboard and pixels that can be read.
#pragma once

#include <cstdint>
#include <functional>

#include "astarlab/world/geometry.hpp"
#include "support/process.hpp"

namespace astarlab {

/// Polls until the condition holds, and says whether it did within a generous time.
bool eventually(const std::function<bool()>& condition);

class VirtualScreen {
public:
    static constexpr int width = 1440;
    static constexpr int height = 900;

    VirtualScreen();

    std::string displayVariable() const { return "DISPLAY=:" + number_; }
    /// The words are separated by spaces.
    void xdotool(const std::string& words) const;
    /// 0xRRGGBB.
    std::uint32_t pixel(Point at) const;

private:
    TempFolder frames_;
    Process server_;
    std::string number_;
};

}  // namespace astarlab
