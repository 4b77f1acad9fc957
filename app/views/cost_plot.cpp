#include "views/cost_plot.hpp"

#include <algorithm>
#include <cmath>

#include "scene/text.hpp"

namespace astarlab {

CostPlot::CostPlot(const Sweep& sweep, double most, const Rect& rect, double scale)
    : sweep_(sweep), scale_(scale) {
    const Stretch& first = sweep.stretches.front();
    const double low = first.costAt(first.from);
    const double high = sweep.stretches[sweep.stretchAt(most)].costAt(most);
    const double flat = high - low < 1e-6 ? 1 : 0;
    axes_ = {{rect.x + 46 * scale, rect.y + 10 * scale, rect.width - 56 * scale,
              rect.height - 34 * scale},
             {0, low - flat},
             {most, high + flat}};
}

double CostPlot::rangeFor(const Sweep& sweep, double cost) {
    const double wanted =
        1.15 * std::max(cost, sweep.rangeOfPath(sweep.stretches.size() - 1).first);
    for (const double most : {2, 3, 4, 6, 8, 12}) {
        if (wanted <= most) return most;
    }
    return sweep.stretches.back().to;
}

Point CostPlot::pixelAt(double weight) const {
    weight = std::clamp(weight, sweep_.stretches.front().from, axes_.most.x);
    return axes_.toPixel({weight, sweep_.stretches[sweep_.stretchAt(weight)].costAt(weight)});
}

double CostPlot::weightAt(double x) const {
    return std::clamp((x - axes_.pixels.x) / axes_.pixels.width * axes_.most.x,
                      sweep_.stretches.front().from, axes_.most.x);
}

void CostPlot::draw(Painter& painter, const Theme& theme, double cost,
                    std::optional<std::size_t> pointed) const {
    const Rect& box = axes_.pixels;
    TextStyle label = {{static_cast<int>(std::round(11 * scale_))}, theme.muted, Align::Right};
    painter.fillBox(box.inset(-6 * scale_), theme.field, 4 * scale_);
    for (const double value : {axes_.least.y, axes_.most.y})
        painter.text({box.x - 10 * scale_, axes_.toPixel({0, value}).y},
                     numberText(value, axes_.most.y < 100 ? 1 : 0), label);
    label.align = Align::Center;
    const double pitch = axes_.most.x > 12 ? 5 : std::ceil(axes_.most.x / 6);
    for (int tick = 0; tick * pitch <= axes_.most.x; ++tick)
        painter.text({axes_.toPixel({tick * pitch, 0}).x, box.bottom() + 16 * scale_},
                     numberText(tick * pitch), label);

    if (pointed) {
        const auto [from, to] = sweep_.rangeOfPath(*pointed);
        const double left = pixelAt(from).x;
        painter.fillBox({left, box.y - 6 * scale_, std::max(scale_, pixelAt(to).x - left),
                         box.height + 12 * scale_},
                        theme.text.faded(0.1), 0);
    }
    std::vector<Point> line;
    for (const Stretch& stretch : sweep_.stretches) {
        if (stretch.from <= axes_.most.x) line.push_back(pixelAt(stretch.from));
    }
    line.push_back(pixelAt(axes_.most.x));
    painter.strokeLine(line, {theme.accent.ink, 1.8 * scale_});
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        if (sweep_.stretches[i].tips) painter.fillDisc(line[i], 2.8 * scale_, theme.openEdge);
    }
    painter.fillDisc(pixelAt(cost), 5.5 * scale_, theme.panel);
    painter.fillDisc(pixelAt(cost), 4 * scale_, theme.button);
}

}  // namespace astarlab
