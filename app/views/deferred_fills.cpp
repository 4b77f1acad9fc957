#include "views/deferred_fills.hpp"

#include <algorithm>
#include <array>

namespace astarlab {

void DeferredFills::fill(const PixelBox& box, std::uint32_t rgb) {
    for (int y = box.top; y < box.bottom; ++y) {
        const HeldSpan held = rows_[y];
        const std::array<HeldSpan, 3> parts = {
            {{held.from, std::min(held.to, box.left), held.rgb},
             {box.left, box.right, rgb},
             {std::max(held.from, box.right), held.to, held.rgb}}};
        // The widest part has the most to save, so a thin border does not force out a backdrop.
        const HeldSpan& widest = *std::ranges::max_element(
            parts, {}, [](const HeldSpan& part) { return part.to - part.from; });
        for (const HeldSpan& part : parts) {
            if (&part != &widest) target_.blendSpan(y, part.from, part.to, part.rgb, 256);
        }
        rows_[y] = widest;
    }
}

void DeferredFills::settle(int top, int bottom) {
    makeRoom({0, top, 0, bottom});
}

void DeferredFills::makeRoom(const PixelBox& box) {
    for (int y = box.top; y < box.bottom; ++y) {
        HeldSpan& held = rows_[y];
        if (held.from >= held.to) continue;
        target_.blendSpan(y, held.from, std::min(held.to, box.left), held.rgb, 256);
        target_.blendSpan(y, std::max(held.from, box.right), held.to, held.rgb, 256);
        held = {};
    }
}

}  // namespace astarlab
