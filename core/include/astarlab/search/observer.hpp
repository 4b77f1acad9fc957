// Watching a search, and writing a log of it that `astarlab diagnose` and the window read.
#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

/// A Node is a Cell, or a state of your own.
template <class Node>
class SearchObserver {
public:
    virtual ~SearchObserver() = default;

    /// The node entered the open list, or its G fell.
    virtual void opened(const Node& /*node*/, double /*g*/, double /*h*/) {}
    virtual void expanded(const Node& /*node*/, double /*g*/, double /*h*/) {}
    virtual void found(std::span<const Node> /*path*/) {}
};

/// What SearchLog is built from.
namespace detail {
std::string logName(Cell cell);
std::string logName(std::string_view name);
void writeLogLine(std::ostream& out, std::string_view event, std::string_view node, double g,
                  double h);
void writeLogPath(std::ostream& out, std::string_view nodes);
}  // namespace detail

/// Writes one search. The stream must outlive it.
template <class Node = Cell>
class SearchLog final : public SearchObserver<Node> {
public:
    /// For cells, or for states that are strings.
    explicit SearchLog(std::ostream& out)
        : out_(out), nameOf_([](const Node& node) { return detail::logName(node); }) {}
    /// `nameOf` gives a state's name in the graph that the log will be judged on, or its Cell.
    template <class NameOf>
    SearchLog(std::ostream& out, NameOf nameOf)
        : out_(out), nameOf_([name = std::move(nameOf)](const Node& node) {
              return detail::logName(name(node));
          }) {}

    void opened(const Node& node, double g, double h) override {
        detail::writeLogLine(out_, "push", nameOf_(node), g, h);
    }
    void expanded(const Node& node, double g, double h) override {
        detail::writeLogLine(out_, "expand", nameOf_(node), g, h);
    }
    void found(std::span<const Node> path) override {
        std::string nodes;
        for (const Node& node : path) nodes += (nodes.empty() ? "" : ", ") + nameOf_(node);
        detail::writeLogPath(out_, nodes);
    }

private:
    std::ostream& out_;
    std::function<std::string(const Node&)> nameOf_;
};

}  // namespace astarlab
