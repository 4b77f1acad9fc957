#include "views/tree/tree_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scene/text.hpp"

namespace astarlab {
namespace {

/// Once a search from both ends has found its path, the half of it that is in one of the two trees.
std::vector<BranchId> halfOfPath(const Timeline& timeline, bool backward) {
    const Run& run = timeline.run();
    if (!run.algorithm().bothEnds || !run.found() || timeline.phase() == Phase::Search) return {};
    const Cost cost = run.space().pathCost(run.result().path);
    for (const NodeId node : run.result().path) {
        const SearchEvent* fromStart = timeline.replay().latest(node);
        const SearchEvent* fromGoal =
            timeline.replay().latest(node + static_cast<NodeId>(run.space().size()));
        if (fromStart == nullptr || fromGoal == nullptr || fromStart->g + fromGoal->g != cost)
            continue;
        const auto id =
            static_cast<EventId>((backward ? fromGoal : fromStart) - run.recording().events.data());
        return timeline.tree().pathTo(timeline.tree().branchOf(id));
    }
    return {};
}

std::vector<BranchId> pathOfMoment(const Timeline& timeline) {
    if (std::vector<BranchId> half = halfOfPath(timeline, false); !half.empty()) return half;
    const SearchTree& tree = timeline.tree();
    const std::size_t step = std::min(timeline.step(), tree.steps());
    return tree.pathTo(
        tree.branchOf(step == 0 ? 0 : timeline.run().recording().expansions[step - 1]));
}

/// In characters. It is the same at every step, so that the boxes keep their size.
std::size_t longestLabel(const Run& run, const SearchTree& tree) {
    std::size_t longest = 5;
    const std::size_t events = run.recording().eventsThrough(tree.steps());
    for (std::size_t event = 0; event < events; event += 1 + events / 60) {
        const Branch& branch = tree[tree.branchOf(static_cast<EventId>(event))];
        const std::size_t name =
            run.scene().puzzle
                ? 0
                : std::min<std::size_t>(characterCount(run.space().shortName(branch.node)), 16);
        longest = std::max({longest, name, branchSum(run, branch).size()});
    }
    return longest;
}

}  // namespace

std::string branchSum(const Run& run, const Branch& branch) {
    const auto number = [&](Cost cost) {
        return numberText(run.value(cost), run.value(cost) < 1000 ? 1 : 0);
    };
    const Cost key = run.strategy().f(branch.g, branch.h);
    if (!run.algorithm().usesF())
        return fmt::format("{} {}", run.algorithm().sortKey(), number(key));
    return fmt::format("{}={}+{}", number(key), number(branch.g), number(key - branch.g));
}

TreeLayout::TreeLayout(const Timeline& timeline, const Rect& pane, double scale, BranchId focus)
    : tree_(timeline.tree()),
      events_(timeline.replay().position()),
      mergesPruned_(timeline.run().space().capabilities().cells),
      pane_(pane.inset(8 * scale)),
      heading_{pane_.x, pane_.y, pane_.width, 20 * scale},
      currentPath_(pathOfMoment(timeline)),
      pathFromGoal_(halfOfPath(timeline, true)) {
    if (currentPath_.empty()) return;
    const Run& run = timeline.run();
    for (const NeighborReview& review :
         timeline.allNeighbors().subspan(timeline.neighbors().size()))
        notYetLookedAt_.push_back(review.node);
    focusPath_ = focus == noBranch ? currentPath_ : tree_.pathTo(focus);
    size_ = Point{std::max(run.scene().puzzle ? 56.0 : 0,
                           6.9 * static_cast<double>(longestLabel(run, tree_)) + 10),
                  run.scene().puzzle ? 66.0 : 34.0} *
            scale;
    pitch_ = size_.x + 6 * scale;
    columns_ = std::max<std::size_t>(
        2, static_cast<std::size_t>(std::max(0.0, (pane_.width + 6 * scale) / pitch_)));
    const double room = pane_.height - heading_.height;
    const auto rows = std::max<std::size_t>(
        2, static_cast<std::size_t>(std::max(0.0, room / (size_.y + 24 * scale))));
    rowsAbove_ = std::max(focusPath_.size() + 1, rows) - rows;

    const std::span<const BranchId> roots =
        rowsAbove_ > 0 ? std::span<const BranchId>(focusPath_).subspan(rowsAbove_, 1)
                       : tree_.rootsOf(run.roundOf(std::min(timeline.step(), tree_.steps())));
    for (const BranchId root : roots.first(std::min(roots.size(), columns_))) {
        const double share =
            (static_cast<double>(boxes_.size()) + 0.5) / static_cast<double>(roots.size());
        boxes_.push_back({root,
                          boxes_.size(),
                          {pane_.x + pane_.width * share - size_.x / 2,
                           heading_.bottom() + 4 * scale, size_.x, size_.y}});
    }
    spread(0);
    for (std::size_t row = 1, first = 0; row <= rows && first < boxes_.size(); ++row) {
        const std::size_t end = boxes_.size();
        for (std::size_t box = first; box < end; ++box) {
            for (const TreeBox& child : childrenOf(box))
                boxes_[box].foldedChildren += std::max<std::size_t>(1, child.standsFor);
        }
        if (row < rows) addRow(first, end, boxes_[first].rect.y + room / static_cast<double>(rows));
        first = end;
    }
}

std::vector<TreeBox> TreeLayout::childrenOf(std::size_t box) const {
    std::vector<TreeBox> children;
    if (boxes_[box].standsFor > 0) return children;
    for (const BranchId child : tree_[boxes_[box].branch].children) {
        // A pruned branch makes no event, so the events do not say when its turn comes.
        const bool waits = boxes_[box].branch == currentPath_.back() &&
                           !accepts(tree_[child].how) &&
                           std::ranges::count(notYetLookedAt_, tree_[child].node) > 0;
        if (tree_[child].stateAfter(events_) != BranchState::Unborn && !waits)
            children.push_back({child, box});
    }
    // Those that matter least give way to one box that counts them.
    const auto worth = [&](const TreeBox& child) {
        const Branch& branch = tree_[child.branch];
        if (branch.depth < focusPath_.size() && focusPath_[branch.depth] == child.branch) return 3;
        if (branch.stateAfter(events_) == BranchState::Expanded) return 2;
        return accepts(branch.how) || branch.how == Decision::OverLimit ? 1 : 0;
    };
    std::vector<TreeBox> ranked = children;
    std::ranges::stable_sort(ranked, std::greater<>(), worth);
    std::size_t kept = mergesPruned_ ? std::ranges::count_if(ranked, worth) : ranked.size();
    if (kept + (kept < ranked.size() ? 1 : 0) > columns_) kept = columns_ - 1;
    if (kept + 1 >= ranked.size() && ranked.size() <= columns_) return children;
    const std::span<const TreeBox> merged = std::span(ranked).subspan(kept);
    std::erase_if(children, [&](const TreeBox& child) {
        return std::ranges::count(merged, child.branch, &TreeBox::branch) > 0;
    });
    children.push_back(
        {.branch = merged.front().branch, .parent = box, .standsFor = merged.size()});
    return children;
}

void TreeLayout::addRow(std::size_t first, std::size_t end, double top) {
    std::vector<std::size_t> order(end - first);
    std::iota(order.begin(), order.end(), first);
    std::ranges::stable_sort(order, std::greater<>(), [&](std::size_t box) {
        const Branch& branch = tree_[boxes_[box].branch];
        return std::pair(
            branch.depth < focusPath_.size() && focusPath_[branch.depth] == boxes_[box].branch,
            branch.expandedBy);
    });
    std::size_t wanted = 0;
    for (const std::size_t box : order) wanted += childrenOf(box).size();
    const auto isPruned = [&](const TreeBox& child) {
        const Decision how = tree_[child.branch].how;
        return !accepts(how) && how != Decision::OverLimit &&
               std::ranges::count(focusPath_, child.branch) == 0;
    };
    std::vector<std::vector<TreeBox>> families(end - first);
    std::size_t used = 0;
    for (const std::size_t box : order) {
        std::vector<TreeBox> children = childrenOf(box);
        // Where room is short, pruned branches are folded before any that the search kept.
        if (wanted > columns_ && boxes_[box].branch != focusPath_.back())
            std::erase_if(children, isPruned);
        if (used + children.size() > columns_) continue;
        used += children.size();
        for (const TreeBox& child : children)
            boxes_[box].foldedChildren -= std::max<std::size_t>(1, child.standsFor);
        families[box - first] = std::move(children);
    }
    for (const std::vector<TreeBox>& family : families) {
        double offset = -pitch_ * (static_cast<double>(family.size()) - 1) / 2;
        for (TreeBox child : family) {
            child.rect = {boxes_[child.parent].rect.x + offset, top, size_.x, size_.y};
            offset += pitch_;
            boxes_.push_back(child);
        }
    }
    spread(end);
}

// Moves a row's boxes apart: to the mean of pushing them all right and of pushing them all left.
void TreeLayout::spread(std::size_t first) {
    const std::span<TreeBox> row = std::span(boxes_).subspan(first);
    std::vector<double> leftmost(row.size());
    for (std::size_t i = row.size(); i-- > 0;)
        leftmost[i] =
            i + 1 == row.size() ? row[i].rect.x : std::min(row[i].rect.x, leftmost[i + 1] - pitch_);
    double rightmost = -1e9;
    for (std::size_t i = 0; i < row.size(); ++i) {
        rightmost = std::max(row[i].rect.x, rightmost + pitch_);
        const double most =
            pane_.right() - size_.x - pitch_ * static_cast<double>(row.size() - 1 - i);
        row[i].rect.x = std::round(std::max(pane_.x + pitch_ * static_cast<double>(i),
                                            std::min(most, (leftmost[i] + rightmost) / 2)));
        row[i].rect.y = std::round(row[i].rect.y);
    }
}

const TreeBox* TreeLayout::boxAt(Point pixel) const {
    const auto found =
        std::ranges::find_if(boxes_, [&](const TreeBox& box) { return box.rect.contains(pixel); });
    return found == boxes_.end() ? nullptr : &*found;
}

}  // namespace astarlab
