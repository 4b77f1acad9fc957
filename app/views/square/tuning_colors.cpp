#include "views/square/tuning_colors.hpp"

#include <algorithm>
#include <cmath>

#include "views/square/cell_colors.hpp"

namespace astarlab {

Color trafficColor(double share) {
    constexpr std::array<std::uint32_t, 5> stops = {0xfff3b0, 0xffc93c, 0xf26b1d, 0xc2185b,
                                                    0x4a1070};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return {blend(stops[below], stops[below + 1], weightOf(place - static_cast<double>(below)))};
}

Color shiftColor(double share) {
    return laidOver(white, Color{share < 0 ? 0x6d28d9U : 0xe8590cU}.faded(
                               0.2 + 0.8 * std::sqrt(std::abs(share))));
}

Color rangeColor(const Theme& theme, int turn) {
    // Violet, since terrain is seldom that colour, while blue would be taken for water.
    // A paler one would turn gray over a level's art, which is as bright in the dark theme.
    return Color{theme.dark ? 0x9559ffU : 0x7c3aedU}.faded(0.5 * std::pow(0.62, turn - 1));
}

TuningColors::TuningColors(const MapView& view)
    : grid_(view.scene.grid),
      traffic_(view.tuning->traffic.get()),
      showsChange_(view.shows(layer::trafficChange)),
      closed_{view.theme.wall.rgb, marginWeight},
      // Terrain and art are faded, since they can have any of the traffic's colours.
      quiet_{view.theme.panel.rgb, 150} {
    const RouteResults* results = view.tuning->results.get();
    if (results == nullptr) return;
    if (view.shows(layer::impassable) && !results->barred.empty()) barred_ = &results->barred;
    if (!results->range || results->range->turns.empty()) return;
    turns_ = &results->range->turns;
    for (std::size_t turn = 1; turn <= results->range->counts.size(); ++turn) {
        const Color color = rangeColor(view.theme, static_cast<int>(turn));
        bands_[turn] = {color.rgb, weightOf(color.opacity)};
    }
}

TuningColors::Cover TuningColors::trafficAt(std::size_t cell) const {
    if (grid_.terrains()[grid_.cells()[cell]].blocked) return {quiet_.rgb, quiet_.weight / 2};
    const Traffic& traffic = *traffic_;
    if (!showsChange_ && !traffic.isQuiet(cell))
        return {trafficColor(traffic.now[cell] / static_cast<double>(traffic.most)).rgb, 256};
    if (traffic.gain.empty() || traffic.gain[cell] == 0) return quiet_;
    return {shiftColor(traffic.gain[cell] / static_cast<double>(traffic.largestShift)).rgb, 256};
}

}  // namespace astarlab
