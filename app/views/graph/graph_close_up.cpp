// A graph's edges and nodes with their labels, and the search on them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "scene/text.hpp"
#include "space/graph/graph_space.hpp"
#include "views/graph/graph_drawing.hpp"
#include "views/graph/graph_edits.hpp"
#include "views/graph/label_room.hpp"

namespace astarlab {
namespace {

/// With more, labels could not be read, and would be slow to place.
constexpr std::size_t mostLabelledEdges = 250;
constexpr std::size_t mostCloseEdges = 4000;

class CloseUp {
public:
    CloseUp(Painter& painter, const MapView& view, std::span<const NodeId> nodes)
        : painter_(painter),
          view_(view),
          theme_(view.theme),
          graph_(*view.scene.graph),
          nodes_(nodes),
          unit_(view.camera.cellSize()),
          font_{static_cast<int>(std::clamp(0.3 * unit_, 11 * view.scale, 22 * view.scale))},
          namesInside_(unit_ >= 16 * view.scale &&
                       std::ranges::all_of(nodes,
                                           [&](NodeId node) {
                                               return characterCount(graph_.nodes()[node].name) <=
                                                      3;
                                           })),
          radius_(std::clamp(unit_ * (namesInside_ ? graphNodeRadius : 0.26), 3 * view.scale,
                             40 * view.scale)),
          room_(view.camera.viewport()) {
        if (run() != nullptr && run()->algorithm().usesHeuristic())
            heuristic_ = run()->makeHeuristic();
        std::vector<bool> isInView(graph_.nodes().size());
        for (const NodeId node : nodes) isInView[node] = true;
        for (std::size_t i = 0; i < graph_.edges().size() && edges_.size() < mostCloseEdges; ++i) {
            if (isInView[graph_.edges()[i].from] || isInView[graph_.edges()[i].to])
                edges_.push_back(i);
        }
        const std::vector<double> bows = bowsOf(graph_, edges_);
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            courses_.push_back(courseOf(graph_, graph_.edges()[edges_[i]], bows[i]));
            for (Point& point : courses_.back()) point = view.camera.toPixel(point);
        }
    }

    void draw() {
        painter_.fillBox(view_.camera.viewport(), theme_.ground, 8 * view_.scale);
        drawGraphPaths(painter_, view_, std::max(3 * view_.scale, 0.11 * unit_));
        for (std::size_t i = 0; i < edges_.size(); ++i)
            drawEdge(graph_.edges()[edges_[i]], courses_[i]);
        if (view_.focus.linking)
            view_.trace(painter_, *view_.focus.linking,
                        {theme_.accent.ink, 2 * view_.scale, 10 * view_.scale});
        for (const NodeId node : nodes_) drawNode(node);
        drawLabels();
        drawFindings(painter_, view_);
    }

private:
    struct Line {
        std::string text;
        Color ink;
        bool bold = false;
        std::string widest;  // so that the label stays still while the search plays
    };

    struct Label {
        NodeId node = noNode;
        std::vector<Line> lines;
        std::optional<Rect> box;
    };

    const Run* run() const { return view_.timeline != nullptr ? &view_.timeline->run() : nullptr; }
    Point placeOf(NodeId node) const { return view_.camera.toPixel(graph_.placeOf(node)); }
    const SearchEvent* eventOf(NodeId node) const {
        return view_.showsSets() ? view_.timeline->eventAt(node) : nullptr;
    }
    std::string number(Cost cost) const {
        return numberText(graph_.space().scale().value(cost), 2);
    }
    double lineHeight() const { return std::round(font_.size * 1.25); }

    void arrowhead(Point tip, Point along, Color color) {
        const double size = std::clamp(unit_ * 0.26, 6 * view_.scale, 18 * view_.scale);
        const Point base = tip - along * size;
        painter_.fillTriangle({tip, base + turnedRight(along) * (size * 0.42),
                               base - turnedRight(along) * (size * 0.42)},
                              color);
    }

    /// The point that is so many pixels along the course, and the direction there.
    static std::pair<Point, Point> along(std::span<const Point> course, double pixels) {
        std::size_t i = 1;
        for (; i + 1 < course.size() && pixels > distance(course[i - 1], course[i]); ++i)
            pixels -= distance(course[i - 1], course[i]);
        const Point heading = normalized(course[i] - course[i - 1]);
        return {course[i - 1] + heading * pixels, heading};
    }
    static double lengthOf(std::span<const Point> course) {
        double total = 0;
        for (std::size_t i = 1; i < course.size(); ++i) total += distance(course[i - 1], course[i]);
        return total;
    }

    /// The direction in which H is inconsistent along the edge, if it is in either.
    std::optional<std::pair<NodeId, NodeId>> inconsistentMove(const GraphEdge& edge) const {
        if (!view_.shows(layer::inconsistent) || view_.insight == nullptr) return std::nullopt;
        const Audit& audit = view_.insight->audit;
        for (const auto& [from, to] : {std::pair(edge.from, edge.to), {edge.to, edge.from}}) {
            if (audit.hasInconsistentMove[from] &&
                audit.inconsistent(from, {to, graph_.space().scale().fixed(edge.cost)}))
                return std::pair(from, to);
            if (edge.oneWay) break;
        }
        return std::nullopt;
    }

    void drawEdge(const GraphEdge& edge, std::span<const Point> course) {
        const auto wrong = inconsistentMove(edge);
        const Color color = wrong ? theme_.inconsistent : theme_.muted;
        painter_.strokeLine(course, {color, std::clamp(unit_ * 0.03, view_.scale, 3 * view_.scale) *
                                                (wrong ? 2 : 1)});
        const double total = lengthOf(course);
        if (edge.oneWay || (wrong && wrong->second == edge.to)) {
            const auto [tip, heading] = along(course, total - radius_);
            arrowhead(tip, heading, color);
        } else if (wrong) {
            const auto [tip, heading] = along(course, radius_);
            arrowhead(tip, heading * -1, color);
        }
        for (std::size_t i = 1; i < course.size(); ++i) room_.addLine(course[i - 1], course[i]);
    }

    void drawParentArrow(NodeId node, NodeId parent) {
        const Point heading = normalized(placeOf(parent) - placeOf(node));
        const double size = std::clamp(unit_ * 0.55, 14 * view_.scale, 36 * view_.scale);
        if (distance(placeOf(node), placeOf(parent)) < 2 * (radius_ + size)) return;
        const Point tail =
            placeOf(node) + heading * (radius_ * 1.25) + turnedRight(heading) * (size * 0.33);
        painter_.strokeSegment(tail, tail + heading * (size * 0.65),
                               {theme_.accent.ink, size * 0.09});
        arrowhead(tail + heading * size, heading, theme_.accent.ink);
    }

    void ring(Point center, double radius, const Stroke& stroke) {
        painter_.strokeBox(Rect{center.x, center.y}.inset(-radius), stroke, radius);
    }

    void drawNode(NodeId node) {
        const Point center = placeOf(node);
        const SearchEvent* event = eventOf(node);
        const double rim = std::max(1.5 * view_.scale, radius_ * 0.13);
        if (event != nullptr && event->parent != noNode && view_.shows(layer::arrows))
            drawParentArrow(node, run()->nodeOf(event->parent));
        painter_.fillDisc(
            center, radius_,
            event == nullptr ? theme_.panel
                             : laidOver(theme_.panel, view_.fillOf(view_.markAt(node)).faded(1.6)));
        if (event == nullptr) ring(center, radius_, {theme_.muted, std::max(1.0, rim * 0.4)});
        if (event != nullptr && event->state == NodeState::Open)
            ring(center, radius_, {theme_.openEdge, rim});
        if (node == graph_.start || graph_.isGoal(node))
            ring(center, radius_ + rim, {graph_.isGoal(node) ? theme_.goal : theme_.start, rim});
        if (view_.timeline != nullptr && view_.timeline->currentNode() == node)
            ring(center, radius_ + 2 * rim, {theme_.text, rim});
        if (view_.focus.hovered == node || view_.focus.pinned == node)
            ring(center, radius_ + 2 * rim, {theme_.accent.ink, rim});
        room_.block(Rect{center.x, center.y}.inset(-radius_ * 0.75));
        if (!namesInside_) return;
        const std::string& name = graph_.nodes()[node].name;
        const int size = static_cast<int>(radius_ * (characterCount(name) > 2 ? 0.75 : 0.95));
        painter_.text(center, name, {{std::max(8, size), true}, theme_.text, Align::Center});
    }

    std::optional<Line> hLine(NodeId node) const {
        const Insight* insight = view_.shows(layer::overestimates) ? view_.insight.get() : nullptr;
        const bool isZero = !graph_.parts().givesH && (!heuristic_ || run()->largestH() == 0);
        if (isZero && insight == nullptr) return std::nullopt;
        const std::string h = "H " + (heuristic_ ? number((*heuristic_)(node))
                                                 : numberText(graph_.nodes()[node].h, 2));
        if (insight == nullptr || insight->audit.toGoal[node] == unreachable)
            return Line{h, theme_.muted};
        const bool tooHigh = insight->audit.overestimates(node);
        return Line{fmt::format("H {} {} true {}", number(insight->audit.h[node]),
                                tooHigh ? ">" : "≤", number(insight->audit.toGoal[node])),
                    tooHigh ? theme_.tooHigh : theme_.muted, tooHigh};
    }

    /// The most important first.
    std::vector<Line> linesOf(NodeId node) const {
        std::vector<Line> lines;
        const bool isEnd = node == graph_.start || graph_.isGoal(node);
        const Color endInk = graph_.isGoal(node) ? theme_.goal : theme_.accent.ink;
        if (!namesInside_) {
            std::string name = graph_.nodes()[node].name;
            if (isEnd && theme_.grayscale) name += graph_.isGoal(node) ? " (goal)" : " (start)";
            lines.push_back({name, isEnd ? endInk : theme_.text, true});
        } else if (isEnd) {
            lines.push_back({graph_.isGoal(node) ? "goal" : "start", endInk, true});
        }
        if (const std::optional<Line> h = hLine(node)) lines.push_back(*h);
        if (!view_.shows(layer::numbers) || !view_.showsSets()) return lines;
        const auto sums = [&](Cost g, Cost f) {
            return "G " + number(g) + (run()->algorithm().usesF() ? "  F " + number(f) : "");
        };
        const SearchEvent* event = eventOf(node);
        lines.push_back({event != nullptr ? sums(event->g, run()->keyOf(*event)) : "", theme_.text,
                         false,
                         sums(view_.timeline->rangeOfG().most, view_.timeline->rangeOfF().most)});
        return lines;
    }

    double widthOf(const Line& line) const {
        return painter_.textWidth(line.widest.empty() ? line.text : line.widest,
                                  {font_.size, line.bold}) +
               font_.size * 0.3;
    }

    /// It leaves out lines from the end until it fits. With none left, it has no place.
    Label placeLabel(NodeId node, std::size_t mostLines, LabelRoom& room) const {
        Label label = {node, linesOf(node)};
        label.lines.resize(std::min(label.lines.size(), mostLines));
        for (; !label.lines.empty(); label.lines.pop_back()) {
            Point size = {0, lineHeight() * static_cast<double>(label.lines.size())};
            for (const Line& line : label.lines) size.x = std::max(size.x, widthOf(line));
            label.box = room.takeBeside(placeOf(node), radius_ * 1.25, size);
            if (label.box) break;
        }
        return label;
    }

    /// All of them get fewer lines, if that is what it takes for each node to have its name.
    std::vector<Label> placeLabels(std::span<const NodeId> nodes) const {
        for (std::size_t mostLines = 3;; --mostLines) {
            LabelRoom room = room_;
            std::vector<Label> labels;
            for (const NodeId node : nodes) labels.push_back(placeLabel(node, mostLines, room));
            const auto isLost = [&](const Label& label) {
                return !label.box && view_.camera.viewport().contains(placeOf(label.node));
            };
            if (namesInside_ || mostLines == 1 || std::ranges::none_of(labels, isLost))
                return labels;
        }
    }

    void drawNodeLabel(Label label) {
        if (!label.box) return;
        // Above a node, the line that is still empty goes furthest from it.
        if (label.box->bottom() < placeOf(label.node).y && label.lines.back().text.empty())
            std::ranges::rotate(label.lines, label.lines.end() - 1);
        Point anchor = {label.box->center().x, label.box->y + lineHeight() / 2};
        for (const Line& line : label.lines) {
            if (!line.text.empty())
                painter_.text(anchor, line.text,
                              {{font_.size, line.bold}, line.ink, Align::Center, theme_.ground});
            anchor.y += lineHeight();
        }
    }

    void drawEdgeLabel(const GraphEdge& edge, std::span<const Point> course) {
        Line line = {numberText(edge.cost), theme_.text, namesInside_};
        if (const auto wrong = inconsistentMove(edge))
            line = {fmt::format("{} > {} + {}", number(view_.insight->audit.h[wrong->first]),
                                line.text, number(view_.insight->audit.h[wrong->second])),
                    theme_.inconsistent, true};
        const Point size = {widthOf(line), lineHeight() * 0.9};
        std::vector<Rect> places;
        for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74}) {
            const Point middle = along(course, share * lengthOf(course)).first;
            places.push_back({middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y});
        }
        const std::optional<Rect> box = room_.take(places);
        if (!box) return;
        painter_.fillBox(*box, theme_.ground, size.y / 3);
        painter_.text(box->center(), line.text, {{font_.size, line.bold}, line.ink, Align::Center});
    }

    void drawLabels() {
        const bool isCrowded = edges_.size() > mostLabelledEdges;
        const auto matters = [&](NodeId node) {
            return node == graph_.start || graph_.isGoal(node) ||
                   (isCrowded && node == view_.focus.hovered);
        };
        std::vector<NodeId> labelled;
        std::ranges::copy_if(nodes_, std::back_inserter(labelled), matters);
        if (!isCrowded) std::ranges::remove_copy_if(nodes_, std::back_inserter(labelled), matters);
        // In a drawing that is too small for both, a name matters more than a cost.
        const bool namesFirst = !namesInside_ && unit_ < 20 * view_.scale;
        for (std::size_t i = 0; i < labelled.size() && namesFirst; ++i)
            drawNodeLabel(placeLabel(labelled[i], 1, room_));
        for (std::size_t i = 0; i < edges_.size() && !isCrowded; ++i)
            drawEdgeLabel(graph_.edges()[edges_[i]], courses_[i]);
        if (namesFirst) return;
        for (const Label& label : placeLabels(labelled)) drawNodeLabel(label);
    }

    Painter& painter_;
    const MapView& view_;
    const Theme& theme_;
    const Graph& graph_;
    std::span<const NodeId> nodes_;
    double unit_;
    Font font_;
    bool namesInside_;
    double radius_;
    LabelRoom room_;
    std::optional<Estimator> heuristic_;
    std::vector<std::size_t> edges_;           // those that have an end in view
    std::vector<std::vector<Point>> courses_;  // of each of those, in pixels
};

}  // namespace

void drawGraphClose(Painter& painter, const MapView& view, std::span<const NodeId> nodes) {
    CloseUp(painter, view, nodes).draw();
}

}  // namespace astarlab
