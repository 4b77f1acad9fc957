// What the Terrain workspace lays over each cell: its traffic, its turn in the movement range, or
// the shade of a cell that is closed to the profile.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "views/map_view.hpp"

namespace astarlab {

class TuningColors {
public:
    struct Cover {
        std::uint32_t rgb = 0;
        std::uint32_t weight = 0;  ///< out of 256
    };

    /// The view must have a TuningView.
    explicit TuningColors(const MapView& view);

    Cover at(std::size_t cell) const {
        if (barred_ != nullptr && (*barred_)[cell]) return closed_;
        if (traffic_ != nullptr) return trafficAt(cell);
        return turns_ != nullptr ? bands_[(*turns_)[cell]] : Cover{};
    }

private:
    Cover trafficAt(std::size_t cell) const;

    const Grid& grid_;
    // Each is null unless it is shown.
    const std::vector<bool>* barred_ = nullptr;
    const Traffic* traffic_;
    const std::vector<std::uint8_t>* turns_ = nullptr;
    bool showsChange_;
    Cover closed_;
    Cover quiet_;
    std::array<Cover, 256> bands_{};
};

}  // namespace astarlab
