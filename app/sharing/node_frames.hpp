// What a shared page says of single nodes: where each can be tapped, its sums, its place in the
// open list, and why it is not the next to be expanded.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "formats/json_output.hpp"
#include "sharing/frame_lists.hpp"
#include "sharing/shared_page.hpp"
#include "views/map_view.hpp"

namespace astarlab {

class NodeFrames {
public:
    /// The view has a timeline and a camera. It and the page must outlive this.
    NodeFrames(const MapView& view, const SharedPage& page);

    /// Records the timeline's moment, and adds to that frame's own object.
    void addFrame(JsonParts& frame);
    void addTo(JsonParts& side) const;

private:
    std::string outlineOf(NodeId node) const;
    void addReports();
    void addRows();
    void addFaults(JsonParts& frame);

    const MapView& view_;
    const Timeline& timeline_;
    const Run& run_;
    const SharedPage& page_;
    std::vector<NodeId> nodes_;  // the page numbers them by their place here
    std::unordered_map<NodeId, std::size_t> places_;
    std::vector<const SearchEvent*> reportedEvents_;
    std::vector<ItemId> reportIds_;
    FrameLists reports_;
    FrameLists rows_;
    FrameLists faults_;
};

}  // namespace astarlab
