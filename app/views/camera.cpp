#include "views/camera.hpp"

#include <algorithm>
#include <cmath>

namespace astarlab {

void Camera::frame(Rect viewport, Point size) {
    if (size != mapSize_) fitted_ = true;
    origin_ = origin_ + viewport.center() - viewport_.center();
    viewport_ = {viewport.x, viewport.y, std::max(1.0, viewport.width),
                 std::max(1.0, viewport.height)};
    mapSize_ = size;
    if (fitted_) fit();
    keepInView();
}

void Camera::frameCrop(const Rect& room, Point size, const Rect& part) {
    *this = {};
    frame(room, Point{part.width, part.height});
    viewport_ = {origin_.x, origin_.y, part.width * cellSize_, part.height * cellSize_};
    origin_ = origin_ - part.corner() * cellSize_;
    mapSize_ = size;
    fitted_ = false;
}

double Camera::fittingSize() const {
    const double size = std::min(viewport_.width / mapSize_.x, viewport_.height / mapSize_.y);
    // Whole pixels keep the grid even, where that wastes little room.
    return size >= 10 ? std::floor(size) : size;
}

void Camera::fit() {
    fitted_ = true;
    cellSize_ = fittingSize();
    const Point corner = viewport_.center() - mapSize_ * (cellSize_ / 2);
    origin_ = {std::floor(corner.x), std::floor(corner.y)};
}

void Camera::zoom(double factor, Point pixel) {
    const double closest = std::max(fittingSize(), std::min(viewport_.width, viewport_.height) / 3);
    const Point anchor = toMap(pixel);
    cellSize_ = std::clamp(cellSize_ * factor, fittingSize() / 2, closest);
    origin_ = pixel - anchor * cellSize_;
    pan({});
}

void Camera::pan(Point pixels) {
    fitted_ = false;
    origin_ = origin_ + pixels;
    keepInView();
}

void Camera::reveal(Point place) {
    const Point pixel = toPixel(place);
    if (!viewport_.contains(pixel)) pan(viewport_.center() - pixel);
}

void Camera::keepInView() {
    const Point size = mapSize_ * cellSize_;
    const double kept = std::min({40.0, size.x, size.y, viewport_.width, viewport_.height});
    origin_.x =
        std::min(std::max(origin_.x, viewport_.x + kept - size.x), viewport_.right() - kept);
    origin_.y =
        std::min(std::max(origin_.y, viewport_.y + kept - size.y), viewport_.bottom() - kept);
}

Rect Camera::rectOf(Box block) const {
    const auto edge = [this](double origin, int cells) {
        return std::round(origin + cells * cellSize_);
    };
    const Point from = {edge(origin_.x, block.first.x), edge(origin_.y, block.first.y)};
    return {from.x, from.y, edge(origin_.x, block.end.x) - from.x,
            edge(origin_.y, block.end.y) - from.y};
}

Box Camera::visibleCells() const {
    const auto within = [this](Point point) {
        return cellAt({std::clamp(point.x, 0.0, mapSize_.x), std::clamp(point.y, 0.0, mapSize_.y)});
    };
    return {within(toMap(viewport_.corner())),
            within(toMap({viewport_.right(), viewport_.bottom()}) + Point{1, 1})};
}

}  // namespace astarlab
