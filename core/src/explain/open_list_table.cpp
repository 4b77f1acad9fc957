#include "explain/open_list_table.hpp"

#include <utility>

#include "scene/text.hpp"

namespace astarlab {
namespace {

std::vector<std::string> columnsFor(const Run& run, std::string node, std::string f, std::string g,
                                    std::string h) {
    const std::string_view key = run.algorithm().sortKey();
    if (key == "F") return {std::move(node), std::move(f), std::move(g), std::move(h)};
    if (key == "H") return {std::move(node), std::move(h), std::move(g)};
    return {std::move(node), std::move(g)};
}

}  // namespace

std::string openListTitle(const Timeline& timeline) {
    const std::string count = countText(timeline.replay().openCount());
    if (!timeline.run().algorithm().bothEnds) return "Open list · " + count;
    return "Open lists · " + count +
           (timeline.backwardIsNext() ? " · the goal's turn" : " · the start's turn");
}

std::vector<std::string> openListHeader(const Run& run) {
    return columnsFor(run, capitalized(run.space().noun()), "F", "G", "H");
}

std::vector<std::string> openListRow(const Run& run, const SearchEvent& event) {
    const auto number = [&](Cost cost) {
        return numberText(run.value(cost), run.value(cost) < 10'000 ? 2 : 0);
    };
    return columnsFor(run, run.space().shortName(run.nodeOf(event.node)), number(run.keyOf(event)),
                      number(event.g), number(event.h));
}

}  // namespace astarlab
