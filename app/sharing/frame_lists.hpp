// A list for each frame, such as the shapes on the map or the rows of the open list. One frame's
// list is much like the last, so only the difference is kept. assets/player/recording.js reads it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace astarlab {

using ItemId = std::uint32_t;

class FrameLists {
public:
    /// `json` is a string or an object. Equal items have one id.
    ItemId idOf(std::string json);
    /// Every new item must be in the next frame, in the order of the ids.
    void addFrame(std::span<const ItemId> list);

    /// A list with a list of instructions for each frame: a new item, which takes the next id; the
    /// id of a known item; or [first, count], a stretch of the previous frame.
    std::string json() const { return "[" + json_ + "]"; }
    std::size_t bytes() const { return json_.size(); }

private:
    std::unordered_map<std::string, ItemId> ids_;
    std::vector<const std::string*> items_;
    ItemId written_ = 0;
    std::vector<ItemId> previous_;
    std::string json_;
};

}  // namespace astarlab
