#include "explain/mismatch_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/settings_table.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

class MismatchWriter {
public:
    MismatchWriter(const Problem& problem, const Mismatch& mismatch, const Model& model,
                   LogAxes axes)
        : problem_(problem), at_(mismatch), model_(model), axes_(axes) {}

    std::string write(bool inPath) const {
        using enum Mismatch::Kind;
        const std::string_view noun = problem_.space().noun();
        const std::string node = at_.node == noNode ? cellText(at_.printed) : name(at_.node);
        switch (at_.kind) {
            case OffMap: return node + " is off the map.";
            case Blocked: return node + " is blocked.";
            case WrongStart:
                return fmt::format("The {} begins at {}, but the start is {}.",
                                   inPath ? "path" : "search", node, name(problem_.start()));
            case NotOpen:
                return fmt::format(
                    "{} is not in the open list: no legal move from an expanded {} leads to it.",
                    node, noun);
            case IllegalStep:
                return fmt::format("The move from {} to {} {}.", name(at_.other), node,
                                   whyIllegal());
            case Repeated: return node + " is expanded again, with no lower G to reopen it.";
            case WrongG:
                return wrongNumber("G") +
                       (at_.other == noNode
                            ? "."
                            : fmt::format(", by the step from {}.", name(at_.other)));
            case WrongH: return wrongNumber("H") + ".";
            case WrongF: return wrongNumber("F") + ".";
            case OutOfTurn: return fmt::format("{} is expanded too soon: {}.", node, whyNotYet());
            case AfterGoal: return "The search goes on after the goal was expanded.";
            case GoalNotNext:
                return fmt::format("The log ends before the goal's turn: {}.", whyNotYet());
            case Unfinished:
                return fmt::format("The log ends before the goal is reached, with {} still open{}.",
                                   countText(static_cast<std::size_t>(at_.expected), noun),
                                   at_.other == noNode ? "" : ", such as " + name(at_.other));
            case WrongEnd:
                return fmt::format("The path ends at {}, but the goal is {}.", node,
                                   name(at_.other));
            case Suboptimal:
                return fmt::format(
                    "The path costs {}, and the optimum is {}. Its first move that no optimal path "
                    "makes is from {} to {}.",
                    numberText(at_.logged), numberText(at_.expected), name(at_.other), node);
            case Overestimate: break;
        }
        if (std::isnan(at_.logged))
            return fmt::format(
                "{} is on an optimal path and was never expanded, so its H must be above its true "
                "cost of {}.",
                node, numberText(at_.expected));
        return fmt::format("At {}, {} is {}, but the true cost to the goal is {}.", node,
                           model_.h.weight == 1 ? "H" : numberText(model_.h.weight) + " × H",
                           numberText(at_.logged), numberText(at_.expected));
    }

private:
    std::string name(NodeId node) const { return placeText(problem_.space(), node, axes_); }

    std::string wrongNumber(std::string_view what) const {
        return fmt::format("{} has {} {} in the log, but it should be {}", name(at_.node), what,
                           numberText(at_.logged), numberText(at_.expected));
    }

    std::string whyIllegal() const {
        const auto* grid = dynamic_cast<const CellSpace*>(&problem_.space());
        if (grid == nullptr) return "follows no edge";
        Cell from = grid->cellOf(at_.other);
        Cell to = grid->cellOf(at_.node);
        if (model_.conventions.backward) std::swap(from, to);
        const std::optional<Direction> direction = directionBetween(grid->layout(), from, to);
        if (!direction)
            return grid->links().empty() ? "is not to a neighbour"
                                         : "is not to a neighbour, and no link leads there";
        if (const Terrain* oneWay = grid->oneWayAgainst(from, *direction))
            return fmt::format("goes against one-way terrain ({})", oneWay->name);
        return model_.conventions.diagonal == Diagonal::Never ? "is diagonal" : "cuts a corner";
    }

    std::string whyNotYet() const {
        const std::string other = name(at_.other);
        if (std::isinf(at_.expected))
            return "the goal has been seen, and with early-stop on the search ends there";
        if (model_.queue == Queue::Oldest) return other + " is fewer moves from the start";
        if (model_.queue == Queue::Newest) return other + " was pushed later";
        return fmt::format("its {0} is {1}, and {2} is open with {0} {3}",
                           model_.queue == Queue::LowestH ? "H" : "F",
                           numberText(std::abs(at_.logged)), other,
                           numberText(std::abs(at_.expected)));
    }

    const Problem& problem_;
    const Mismatch& at_;
    const Model& model_;
    LogAxes axes_;
};

std::string meaningOf(const std::string& key, const std::string& value) {
    if (key == "steps")
        return "Its straight and diagonal moves have other lengths than these settings give them.";
    if (key == "weight") return fmt::format("Its H is {} times the plain distance.", value);
    if (key == "reopen")
        return value == "true"
                   ? "It reopens closed cells."
                   : "It never reopens a closed cell, which is safe only if H is consistent.";
    const std::vector<Choice>& choices = findSetting(key)->choices;
    // A bug is added to those that are on already.
    const auto choice = std::ranges::find(
        choices, key == "bugs" ? value.substr(value.rfind(',') + 1) : value, &Choice::value);
    if (choice == choices.end())
        return "Its H is that formula; audit it to see whether it is safe.";
    return key == "bugs" ? std::string(choice->help)
                         : fmt::format("{}: {}", choice->label, choice->help);
}

std::string remarkOn(const LogCheck& check) {
    if (check.ofPath && check.cost <= check.optimum * (1 + 1e-7))
        return fmt::format("The path is legal and optimal, at a cost of {}.",
                           numberText(check.cost));
    if (check.ofPath)
        return fmt::format(
            "The path costs {}, and the optimum is {}. It is legal, and these settings do no "
            "better.",
            numberText(check.cost), numberText(check.optimum));
    if (check.ending == Following::Ending::AtGoal)
        return "Every step is legal, and the last expands the goal.";
    return check.ending == Following::Ending::NoPath
               ? "Every step is legal, and there is no path."
               : "Every step is legal. The log leaves out the goal, which is next in line.";
}

}  // namespace

std::string placeText(const Space& space, NodeId node, LogAxes axes) {
    const auto* grid = dynamic_cast<const CellSpace*>(&space);
    if (grid == nullptr) return space.name(node);
    Cell cell = grid->cellOf(node);
    if (axes.flipY) cell.y = grid->height() - 1 - cell.y;
    if (axes.fromOne) cell = cell + Cell{1, 1};
    return cellText(axes.swapXY ? Cell{cell.y, cell.x} : cell);
}

std::string mismatchText(const Problem& problem, const Mismatch& mismatch, const Model& model,
                         LogAxes axes, bool inPath) {
    return MismatchWriter(problem, mismatch, model, axes).write(inPath);
}

std::string checkText(const LogCheck& check) {
    std::string text = check.mismatch ? mismatchText(*check.problem, *check.mismatch, check.model,
                                                     {}, check.ofPath)
                                      : remarkOn(check);
    if (check.scale == 1) return text;
    return fmt::format("{} The log's costs were read as {} times the map's.", text,
                       numberText(check.scale, 9));
}

std::string suspectText(const Suspect& suspect, LogAxes given) {
    std::string text;
    if (suspect.axes.flipY != given.flipY)
        text += given.flipY ? " Its y axis points down, as the map's does."
                            : " Its y axis points up, and the map's points down.";
    if (suspect.axes.swapXY != given.swapXY)
        text += given.swapXY ? " It gives x before y." : " It gives the row before the column.";
    for (const auto& [key, value] : suspect.changes) text += " " + meaningOf(key, value);
    return text.substr(1);
}

std::string checkWarning(const LogCheck& check) {
    if (!check.overestimate) return "";
    return "The log follows these settings, but their H is not admissible. " +
           mismatchText(*check.problem, *check.overestimate, check.model, {}, false);
}

}  // namespace astarlab
