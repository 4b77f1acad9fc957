// What is drawn on the map.
#include <array>

#include "ui/kit/widgets.hpp"
#include "ui/panels/left_panels.hpp"

namespace astarlab {

void showLayerSwitches(Kit& kit, Layers& layers) {
    heading(kit, "Show");
    const auto add = [&](std::string_view label, bool& shown) {
        checkbox(kit, label, kit.row(26), shown);
    };
    add("Open and closed", layers.sets);
    add("F, G and H", layers.numbers);
    add("Parent arrows", layers.arrows);
    add("Raw path", layers.rawPath);
    add("Pulled path", layers.pulledPath);
    add("Funnel", layers.funnel);
    add("Heat map", layers.heatMap);
    if (layers.heatMap) {
        constexpr std::array<std::string_view, 4> names = {"F", "G", "H", "Cost"};
        kit.row(3);
        Rect row = kit.row(26);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const auto heat = static_cast<Heat>(i);
            const Rect place = cutLeft(row, heat == Heat::TerrainCost ? row.width : kit.px(30));
            if (button(kit, names[i], place,
                       {.emphasis = heat == layers.heat ? Emphasis::Selected : Emphasis::Usual}))
                layers.heat = heat;
            cutLeft(row, kit.px(3));
        }
    }
    kit.row(6);
}

}  // namespace astarlab
