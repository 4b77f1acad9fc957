// The colour of each cell: its terrain, under the heat map or the tint of open and closed.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "search/estimator.hpp"
#include "space/cells/cell_space.hpp"
#include "views/map_view.hpp"
#include "views/square/tuning_colors.hpp"

namespace astarlab {

/// How much of the wall's colour a cell takes when the radius blocks it, out of 256.
inline constexpr std::uint32_t marginWeight = 90;

inline constexpr double bandOpacity = 0.26;

inline constexpr Color steepTint = {0x6b3410, 0.62F};
inline Color heightTint(double share) {
    return Color{0xb98a4a}.faded(0.9 * share);
}

struct HeatScale {
    double least = 0;
    double most = 0;
};

/// Nothing if no heat map is shown.
std::optional<HeatScale> heatScale(const MapView& view);

class CellColors {
public:
    explicit CellColors(const MapView& view);

    /// The terrain's own colour.
    std::uint32_t bare(Cell cell) const { return bare_[grid_.idAt(cell)]; }
    /// Without open and closed.
    std::uint32_t plain(Cell cell) const {
        if (tunedOnly_) return tuned(cell);
        return simple_ ? byMark_[0][grid_.idAt(cell)] : layered(cell, Mark::None);
    }

    std::uint32_t tinted(Cell cell) const {
        if (replay_ == nullptr) return plain(cell);
        if (!simple_) return layered(cell, heat_ ? Mark::None : view_.markAt(view_.nodeOf(cell)));
        const std::size_t index = grid_.indexOf(cell);
        return byMark_[static_cast<std::size_t>(replay_->state(static_cast<NodeId>(index)))]
                      [grid_.cells()[index]];
    }

    bool showsHeat() const { return heat_; }
    TuningColors::Cover tuningCover(Cell cell) const {
        return tuning_ ? tuning_->at(grid_.indexOf(cell)) : TuningColors::Cover{};
    }

private:
    using ByTerrain = std::array<std::uint32_t, maxTerrains>;

    bool inMargin(Cell cell) const {
        return margin_ != nullptr && !margin_->walkable(cell) && !grid_.blocked(cell);
    }
    std::uint32_t layered(Cell cell, Mark mark) const;
    std::uint32_t withHills(Cell cell, Mark mark) const;
    std::uint32_t marked(Cell cell, Mark mark) const;
    std::uint32_t audited(Cell cell, std::uint32_t under) const;
    std::uint32_t heated(Cell cell) const;
    std::uint32_t tuned(Cell cell) const {
        const TuningColors::Cover cover = tuningCover(cell);
        return blend(bare(cell), cover.rgb, cover.weight);
    }
    std::optional<Cost> measureAt(Cell cell) const;

    const MapView& view_;
    const Grid& grid_;
    const Replay* replay_;             // null if open and closed are not shown
    const CellSpace* margin_;          // null if the radius and the size block nothing
    const SoftCosts* soft_ = nullptr;  // null unless the search has some
    ByTerrain bare_{};
    std::array<ByTerrain, 5> byMark_{};
    bool simple_ = false;     // a cell's terrain and state are all that its colour depends on
    bool tunedOnly_ = false;  // its terrain and its TuningColors are
    bool heat_ = false;
    double hillScale_ =
        std::max(grid_.width(), grid_.height()) / 6.0;  // the height that gets half the tint
    std::array<std::uint32_t, 256> ramp_{};
    double leastCost_ = 0;
    double rampPerCost_ = 0;
    std::optional<Estimator> heuristic_;
    std::optional<TuningColors> tuning_;
};

/// The cells in view, over the level's art.
void drawArt(Painter& painter, const MapView& view, const CellColors& colors);

}  // namespace astarlab
