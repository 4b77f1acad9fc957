// Holds back opaque fills until something is drawn on them. A panel's background, the backdrop and
// the terrain lie on one another, and in a large window most of a frame's time would go to writing
// pixels that are then hidden.
#pragma once

#include <cstdint>
#include <vector>

#include "views/image.hpp"
#include "views/scanlines.hpp"

namespace astarlab {

/// While it lives, whoever draws into the image must first call `settle` or `makeRoom`.
class DeferredFills {
public:
    explicit DeferredFills(Image& target) : target_(target), rows_(target.height()) {}
    DeferredFills(const DeferredFills&) = delete;
    DeferredFills& operator=(const DeferredFills&) = delete;
    ~DeferredFills() { settle(0, target_.height()); }

    void fill(const PixelBox& box, std::uint32_t rgb);
    /// Writes what is held back in the rows from `top` up to `bottom`.
    void settle(int top, int bottom);
    /// The same, but leaves out the box, which the caller is about to cover.
    void makeRoom(const PixelBox& box);

private:
    struct HeldSpan {
        int from = 0;
        int to = 0;
        std::uint32_t rgb = 0;
    };

    Image& target_;
    std::vector<HeldSpan> rows_;  ///< at most one span is held back in each row
};

}  // namespace astarlab
