#include "sharing/node_frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/kinds/mesh_problem.hpp"
#include "explain/heap_view.hpp"
#include "explain/inspection.hpp"
#include "explain/marking.hpp"
#include "explain/open_list_table.hpp"
#include "sharing/frames.hpp"
#include "views/graph/graph_edits.hpp"

namespace astarlab {
namespace {

/// Every node of a map, or for a puzzle those that the search reaches.
std::vector<NodeId> nodesToList(const Run& run) {
    std::vector<NodeId> nodes(run.scene().puzzle ? 0 : run.space().size());
    std::iota(nodes.begin(), nodes.end(), 0);
    if (!nodes.empty()) return nodes;
    for (const SearchEvent& event : run.recording().events) nodes.push_back(run.nodeOf(event.node));
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

}  // namespace

NodeFrames::NodeFrames(const MapView& view, const SharedPage& page)
    : view_(view),
      timeline_(*view.anyTimeline()),
      run_(timeline_.run()),
      page_(page),
      nodes_(nodesToList(run_)),
      reportedEvents_(nodes_.size()) {
    for (const NodeId node : nodes_) places_.emplace(node, places_.size());
}

/// As an SVG path, in whole pixels. Empty if the node has no place on the map.
std::string NodeFrames::outlineOf(NodeId node) const {
    std::vector<Point> corners;
    if (view_.mesh) {
        for (const Point3 corner : run_.as<MeshProblem>()->graph().polygon(node).corners)
            corners.push_back(view_.camera.toPixel(view_.mesh->viewpoint.toMap(corner)));
    } else if (has(view_.scene, &Capabilities::cells)) {
        corners = view_.outlineOf(run_.cellOf(node));
    } else if (const auto center = spaceViewOf(view_.scene).centerOf(view_.scene, node)) {
        const Point pixel = view_.camera.toPixel(*center);
        const double radius = std::round(view_.sized(graphNodeRadius * 1.2, 22));
        return fmt::format("M{0:.0f} {1:.0f}a{2} {2} 0 1 0 .1 0z", pixel.x, pixel.y - radius,
                           radius);
    }
    std::string path;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        // Steps from corner to corner are the same for every cell, so they compress well.
        const Point step = i == 0 ? corners[0] : corners[i] - corners[i - 1];
        path +=
            fmt::format("{}{} {}", i == 0 ? 'M' : 'l', std::lround(step.x), std::lround(step.y));
    }
    return path.empty() ? path : path + "z";
}

void NodeFrames::addReports() {
    const bool isFirst = reportIds_.empty();
    reportIds_.resize(nodes_.size());
    for (std::size_t place = 0; place < nodes_.size(); ++place) {
        const SearchEvent* event = timeline_.eventAt(nodes_[place]);
        if (!isFirst && event == reportedEvents_[place]) continue;
        reportedEvents_[place] = event;
        NodeReport report = inspect(timeline_, nodes_[place]);
        if (event == nullptr) report.details.clear();
        JsonParts item;
        item.add("state", jsonString(report.state));
        item.add("headline", jsonString(report.headline));
        item.add("details", jsonStrings(report.details));
        reportIds_[place] = reports_.idOf(item.object());
    }
    reports_.addFrame(reportIds_);
}

void NodeFrames::addRows() {
    constexpr std::size_t mostRows = 15;  // four levels of the heap
    std::vector<OpenEntry> entries(timeline_.openList().begin(), timeline_.openList().end());
    if (page_.panel == SidePanel::Heap)
        entries = heapAt(timeline_).value_or(std::vector<OpenEntry>());
    entries.resize(std::min(entries.size(), mostRows));
    std::vector<ItemId> items;
    for (const OpenEntry& entry : entries) {
        const SearchEvent& event = *timeline_.replay().latest(entry.node);
        JsonParts item;
        item.add("node", std::to_string(places_.at(run_.nodeOf(event.node))));
        item.add("fields", jsonStrings(openListRow(run_, event)));
        items.push_back(rows_.idOf(item.object()));
    }
    rows_.addFrame(items);
}

void NodeFrames::addFaults(JsonParts& frame) {
    if (timeline_.step() >= run_.recording().steps()) return;
    const ChoiceMarker marker(timeline_);
    std::vector<ItemId> items;
    items.reserve(nodes_.size());
    for (const NodeId node : nodes_)
        items.push_back(faults_.idOf(jsonString(marker.faultOf(node))));
    faults_.addFrame(items);
    frame.add("next", std::to_string(places_.at(marker.next())));
    frame.add("answer", jsonString(marker.answer()));
}

void NodeFrames::addFrame(JsonParts& frame) {
    addReports();
    addRows();
    if (page_.marksPicks()) addFaults(frame);
    frame.add("listTitle", jsonString(openListTitle(timeline_)));
    if (const std::optional<NodeId> current = timeline_.currentNode())
        frame.add("current", std::to_string(places_.at(*current)));
}

void NodeFrames::addTo(JsonParts& side) const {
    std::vector<std::string> names;
    std::vector<std::string> outlines;
    for (const NodeId node : nodes_) {
        names.push_back(run_.name(node));
        outlines.push_back(outlineOf(node));
    }
    JsonParts nodes;
    nodes.add("noun", jsonString(run_.space().noun()));
    nodes.add("names", jsonStrings(names));
    nodes.add("outlines", jsonStrings(outlines));
    nodes.add("reports", reports_.json());
    nodes.add("header", jsonStrings(openListHeader(run_)));
    nodes.add("rows", rows_.json());
    if (page_.marksPicks()) nodes.add("faults", faults_.json());
    side.add("nodes", nodes.object());
}

}  // namespace astarlab
