#include "formats/height_image.hpp"

#include "formats/file_text.hpp"
#include "formats/png.hpp"
#include "world/limits.hpp"
#include "world/relief.hpp"

namespace astarlab {

HeightImage::HeightImage(const std::filesystem::path& path) {
    try {
        image = decodeGrayImage(readBytes(path));
    } catch (const InputError& error) {
        throw InputError(pathText(path) + ": " + error.what());
    }
}

void HeightImage::shape(Grid& grid, double top) const {
    checkRange("the height of white", top, 0, maxHeight);
    grid.setHeights(sample(grid, top));
}

void HeightImage::setExtraCosts(Grid& grid, double costOfWhite) const {
    checkRange("the cost of white", costOfWhite, 0, maxExtraCost);
    grid.setExtraCosts(sample(grid, costOfWhite));
}

std::vector<std::uint16_t> HeightImage::sample(const Grid& grid, double white) const {
    const auto brightness = [&](int x, int y) {
        const auto row = static_cast<std::size_t>(std::clamp(y, 0, image.height - 1));
        return image.pixels[row * image.width + std::clamp(x, 0, image.width - 1)] /
               GrayImage::white;
    };
    const Point scale = {1.0 * image.width / grid.width(), 1.0 * image.height / grid.height()};
    std::vector<std::uint16_t> numbers;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const Point place = {(column + 0.5) * scale.x - 0.5, (row + 0.5) * scale.y - 0.5};
            const auto [x, y] = cellAt(place);
            numbers.push_back(toHeight(
                white *
                std::lerp(std::lerp(brightness(x, y), brightness(x + 1, y), place.x - x),
                          std::lerp(brightness(x, y + 1), brightness(x + 1, y + 1), place.x - x),
                          place.y - y)));
        }
    }
    return numbers;
}

}  // namespace astarlab
