#include "sharing/frame_lists.hpp"

#include <fmt/format.h>

#include <cassert>
#include <utility>

namespace astarlab {

ItemId FrameLists::idOf(std::string json) {
    const auto [entry, isNew] = ids_.try_emplace(std::move(json), items_.size());
    if (isNew) items_.push_back(&entry->first);
    return entry->second;
}

void FrameLists::addFrame(std::span<const ItemId> list) {
    std::vector<std::size_t> placeBefore(items_.size(), previous_.size());
    for (std::size_t place = previous_.size(); place-- > 0;) placeBefore[previous_[place]] = place;
    const auto matchLength = [&](std::size_t at, std::size_t first) {
        std::size_t count = 0;
        while (at + count < list.size() && first + count < previous_.size() &&
               list[at + count] == previous_[first + count])
            ++count;
        return count;
    };

    json_ += json_.empty() ? "[" : ",[";
    for (std::size_t at = 0; at < list.size();) {
        if (at > 0) json_ += ',';
        // An item that occurs many times most likely stands where it stood before.
        std::size_t first = placeBefore[list[at]];
        if (matchLength(at, at) >= matchLength(at, first)) first = at;
        if (const std::size_t count = matchLength(at, first); count > 1) {
            json_ += fmt::format("[{},{}]", first, count);
            at += count;
            continue;
        }
        assert(list[at] <= written_);
        json_ += list[at] == written_ ? *items_[written_++] : std::to_string(list[at]);
        ++at;
    }
    json_ += ']';
    previous_.assign(list.begin(), list.end());
}

}  // namespace astarlab
