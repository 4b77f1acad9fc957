// A slider for each terrain's cost and each added cost, marked where the selected route changes.
#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "scene/profiles.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tools/gesture.hpp"
#include "workspaces/terrain/terrain_panels.hpp"

namespace astarlab {
namespace {

// Each doubling takes the same distance.
double shareOf(double cost) {
    return std::clamp(std::log(std::max(cost, leastSliderCost) / leastSliderCost) /
                          std::log(mostSliderCost / leastSliderCost),
                      0.0, 1.0);
}
double costAt(double share) {
    return leastSliderCost *
           std::pow(mostSliderCost / leastSliderCost, std::clamp(share, 0.0, 1.0));
}

class WeightRow {
public:
    WeightRow(Kit& kit, const TuningEditor& editor, const Scene& shown, WeightId weight)
        : kit_(kit),
          editor_(editor),
          shown_(shown),
          weight_(weight),
          name_(weightName(shown.grid, weight)),
          value_(weightValue(shown, editor.tuner.profile(), weight)),
          blocked_(isBlocked(shown, editor.tuner.profile(), weight)) {}

    std::optional<PointedStretch> show() {
        ImGui::PushID(terrain() != nullptr ? *terrain()
                                           : -1 - static_cast<int>(std::get<AddedCost>(weight_)));
        showTitle();
        const std::optional<PointedStretch> pointed = blocked_ ? std::nullopt : showSlider();
        ImGui::PopID();
        return pointed;
    }

private:
    /// Null for an added cost.
    const TerrainId* terrain() const { return std::get_if<TerrainId>(&weight_); }

    void changeCost(const std::function<double()>& cost) const {
        editor_.tuner.plotted = weight_;
        editor_.edit("changing a cost", [&](Scene& scene) {
            setWeight(scene, editor_.tuner.profile(), weight_, cost());
        });
    }

    void showLock(const Rect& rect, TerrainId id) const {
        CostLimits limits = limitsOf(shown_, id);
        const Touch touch = kit_.touch("Lock " + name_, rect);
        const Color quiet = touch.hovered ? kit_.theme().text : kit_.theme().muted.faded(0.55);
        kit_.text(rect, limits.locked ? icon::lock : icon::unlock,
                  {TextKind::Body, limits.locked ? kit_.theme().accent.ink : quiet, Align::Center});
        kit_.tooltip(rect, limits.locked ? "Locked: fitting leaves this cost alone"
                                         : "Fitting may change this cost. Click to lock it.");
        limits.locked = !limits.locked;
        if (touch.clicked)
            editor_.edit("locking a cost", [&](Scene& scene) { setLimits(scene, id, limits); });
    }

    void showEditor(const Rect& pencil, const Rect& row) const {
        if (terrain() == nullptr && weight_ != WeightId(AddedCost::NearWalls)) return;
        const char* tip =
            terrain() != nullptr ? "Blocked, penalty and bounds" : "How far it reaches";
        if (button(kit_, "Price of " + name_, pencil, {icon::pencil, Emphasis::Quiet, true, tip}))
            openPopup("price");
        popup(kit_, "price", row, 280, [&] {
            if (terrain() != nullptr) return showPriceEditor(kit_, editor_, *terrain());
            showWallReachEditor(kit_, editor_);
        });
    }

    void showTitle() const {
        const Theme& theme = kit_.theme();
        const Rect whole = kit_.row(28);
        Rect row = whole;
        showEditor(cutRight(row, kit_.px(24)), whole);
        const Rect lock = cutRight(row, kit_.px(24));
        cutRight(row, kit_.px(4));
        const Rect field = cutRight(row, kit_.px(62));
        if (blocked_) {
            kit_.text(field, "blocked", kit_.muted(TextKind::Small, Align::Center));
        } else {
            if (terrain() != nullptr) showLock(lock, *terrain());
            if (const auto typed = valueField(kit_, "Cost of " + name_, field, numberText(value_)))
                changeCost([&] { return typedNumber(*typed); });
        }
        if (kit_.touch("Plot " + name_, row).clicked) editor_.tuner.plotted = weight_;
        if (terrain() == nullptr) kit_.tooltip(row, infoOf(std::get<AddedCost>(weight_)).tip);
        showSwatch(kit_, centered(cutLeft(row, kit_.px(16)), kit_.px(16), kit_.px(16)), shown_.grid,
                   weight_);
        cutLeft(row, kit_.px(8));
        cutRight(row, kit_.px(6));
        const std::string note = noteText();
        kit_.text(cutRight(row, std::ceil(kit_.textWidth(note, TextKind::Small))), note,
                  {TextKind::Small, theme.accent.ink});
        kit_.text(row, capitalized(name_),
                  {editor_.tuner.plotted == weight_ ? TextKind::Bold : TextKind::Body});
    }

    /// What a fit would change, or what the number beside it does not tell.
    std::string noteText() const {
        if (terrain() == nullptr) return "";
        const std::string& profile = editor_.tuner.profile();
        const Terrain price = terrainFor(shown_, profile, *terrain());
        if (editor_.tuner.fitter.proposal()) {
            const double present = weightValue(editor_.document.scene(), profile, weight_);
            if (present != value_) return numberText(present) + " →";
        }
        if (price.penalty > 0 && !blocked_) return "+ " + numberText(price.penalty, 2);
        return !profile.empty() && profileNamed(shown_, profile).terrains.contains(price.symbol)
                   ? "own"
                   : "";
    }

    std::optional<PointedStretch> showSlider() const {
        const Theme& theme = kit_.theme();
        const Rect rect = kit_.row(20);
        kit_.row(2);
        const Touch touch = kit_.touch(name_ + " slider", rect);
        const Rect track = centered(rect, rect.width - kit_.px(14), kit_.px(4));
        const auto xOf = [&](double cost) {
            return std::round(track.x + track.width * shareOf(cost));
        };
        const double under = ImGui::IsMousePosValid()
                                 ? costAt((ImGui::GetMousePos().x - track.x) / track.width)
                                 : value_;
        kit_.fill(track, theme.border, 2);
        const CostLimits limits =
            terrain() != nullptr ? limitsOf(shown_, *terrain()) : CostLimits{};
        for (const double bound : {limits.least, limits.most}) {
            if (bound > leastSliderCost && bound < mostSliderCost)
                kit_.text({xOf(bound) - kit_.px(6), rect.y, kit_.px(12), rect.height},
                          bound == limits.least ? "[" : "]", {.align = Align::Center});
        }

        const std::shared_ptr<const Sweep> sweep = editor_.tuner.tipping().of(weight_);
        std::optional<PointedStretch> pointed;
        if (sweep && !sweep->stretches.empty()) {
            const auto light = [&](std::size_t stretch, Color color) {
                const auto [from, to] = sweep->rangeOfPath(stretch);
                kit_.fill({xOf(from), track.y, xOf(to) - xOf(from), track.height}, color, 2);
            };
            light(sweep->stretchAt(value_), theme.accent.ink.faded(0.5));
            if (touch.hovered && !touch.held) pointed = {sweep, sweep->stretchAt(under)};
            if (pointed) light(pointed->stretch, theme.text);
            for (const std::size_t i : sweep->tippingStretches()) {
                kit_.fill({xOf(sweep->stretches[i].from) - 1, track.y - kit_.px(4),
                           std::max(1.0, kit_.px(2)), kit_.px(12)},
                          theme.openEdge);
            }
        }
        knob(kit_, {xOf(value_), track.center().y}, touch.hovered || touch.held ? 7.5 : 6.5);
        const double notches = under < 3 ? 100 : 10;
        if (touch.held)
            changeCost([&] {
                return under <= leastSliderCost ? leastOnSlider(weight_)
                                                : std::round(under * notches) / notches;
            });
        return pointed;
    }

    Kit& kit_;
    const TuningEditor& editor_;
    const Scene& shown_;
    WeightId weight_;
    std::string name_;
    double value_;
    bool blocked_;
};

/// The weights that get a row, with the blocked terrains last.
std::vector<WeightId> listedWeights(const Grid& grid, const RouteResults* results) {
    // A terrain that is on no cell has no bearing on any route, nor has a wall cost without walls.
    const auto isPresent = [&](std::size_t id) {
        return results == nullptr || id >= results->cellCounts.size() ||
               results->cellCounts[id] > 0;
    };
    const std::vector<Terrain>& terrains = grid.terrains();
    bool hasWalls = false;
    for (std::size_t id = 0; id < terrains.size(); ++id)
        hasWalls = hasWalls || (terrains[id].blocked && isPresent(id));
    std::vector<WeightId> weights;
    for (const bool blocked : {false, true}) {
        for (const WeightId weight : allWeights(grid)) {
            const auto* id = std::get_if<TerrainId>(&weight);
            const bool applies = id != nullptr
                                     ? isPresent(*id)
                                     : hasWalls || weight != WeightId(AddedCost::NearWalls);
            if (applies && (id != nullptr && terrains[*id].blocked) == blocked)
                weights.push_back(weight);
        }
    }
    return weights;
}

}  // namespace

void showSwatch(Kit& kit, const Rect& rect, const Grid& grid, WeightId weight) {
    const auto* terrain = std::get_if<TerrainId>(&weight);
    if (terrain == nullptr)
        return kit.text(rect, "+", kit.muted(TextKind::SmallBold, Align::Center));
    kit.fill(rect, kit.theme().colorOf(grid.terrains()[*terrain]), 3);
    kit.outline(rect, kit.theme().muted.faded(0.35), 3);
}

std::optional<PointedStretch> showWeights(Kit& kit, const TuningEditor& editor) {
    const Snapshot document = editor.document.snapshot();
    if (editor.tuner.fitter.proposal()) editor.tuner.fitter.update(editor.document);
    const Snapshot shown =
        editor.tuner.fitter.proposal() ? editor.tuner.fitter.proposal() : document;
    const std::vector<WeightId> weights = listedWeights(shown->grid, editor.tuner.results().get());
    if (const std::string& profile = editor.tuner.profile(); !profile.empty()) {
        const bool hasAdded = std::ranges::any_of(
            weights, [](WeightId weight) { return std::holds_alternative<AddedCost>(weight); });
        hint(kit, "Terrain costs change " + profile + " alone." +
                      (hasAdded ? " Those with a + are for all units." : ""));
    }
    const Rect scale = kit.row(20);
    for (const double cost : {0.2, 0.5, 1.0, 2.0, 5.0, 10.0}) {
        kit.text({scale.x + kit.px(7) + (scale.width - kit.px(14)) * shareOf(cost) - kit.px(15),
                  scale.y, kit.px(30), scale.height},
                 numberText(cost), kit.muted(TextKind::Heading, Align::Center));
    }
    std::optional<PointedStretch> pointed;
    for (const WeightId weight : weights) {
        if (const auto stretch = WeightRow(kit, editor, *shown, weight).show()) pointed = stretch;
    }
    return pointed;
}

}  // namespace astarlab
