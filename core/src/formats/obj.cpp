#include "formats/obj.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "formats/ear_clipping.hpp"
#include "formats/file_text.hpp"
#include "navmesh/winding.hpp"
#include "scene/level_model.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// Not by tinyobjloader, which reads a word that is no number as 0, cannot name the line of a
/// missing vertex, and fills in the notch of a concave face.
class ObjLines {
public:
    explicit ObjLines(std::string_view text) : lines_(text) {
        for (std::string_view line; !(line = lines_.next()).empty();) {
            std::string whole(line);
            while (whole.ends_with('\\'))
                whole.replace(whole.size() - 1, 1, " ").append(lines_.next());
            const std::vector<std::string_view> words =
                splitWords(std::string_view(whole).substr(0, whole.find('#')));
            const std::string keyword = words.empty() ? "" : lowercase(words[0]);
            if (keyword == "v") addVertex(std::span(words).subspan(1));
            if (keyword == "f") addFace(std::span(words).subspan(1));
        }
        if (highest_ > std::ssize(vertices))
            throw InputError(fmt::format(
                "line {}: a face names vertex {}, and the file has only {}; export it again",
                highestLine_, highest_, vertices.size()));
        if (triangles_ == 0)
            throw InputError(
                "the file has no faces; an OBJ level needs lines such as \"v 0 0 0\" and \"f 1 2 "
                "3\"");
    }

    std::vector<Point3> vertices;
    std::vector<std::vector<std::size_t>> polygons;

private:
    void addVertex(std::span<const std::string_view> words) {
        if (words.size() < 3) lines_.fail("a vertex needs three numbers, as in \"v 1.5 0 -2\"");
        if (vertices.size() == 3 * maxModelFaces)
            lines_.fail(fmt::format("a level is limited to {} vertices; simplify it",
                                    countText(3 * maxModelFaces)));
        std::array<double, 3> at{};
        for (std::size_t i = 0; i < at.size(); ++i) {
            const std::optional<double> number = parseNumber(words[i]);
            if (!number)
                lines_.fail(inQuotes(words[i]) + " is not a number; write one such as -1.5");
            if (std::abs(*number) > maxCoordinate)
                lines_.fail("a coordinate is beyond a million; move or scale the level");
            at[i] = *number;
        }
        vertices.push_back({at[0], at[1], at[2]});
    }

    void addFace(std::span<const std::string_view> words) {
        constexpr std::size_t mostCorners = 250;
        if (words.size() < 3 || words.size() > mostCorners)
            lines_.fail(
                fmt::format("a face needs from 3 to {} vertices, as in \"f 1 2 3\"", mostCorners));
        triangles_ += words.size() - 2;
        if (triangles_ > maxModelFaces)
            lines_.fail(fmt::format("a level is limited to {}; simplify it",
                                    countText(maxModelFaces, "triangle")));
        polygons.emplace_back();
        for (const std::string_view word : words) {
            const std::int64_t given = parseInteger(word.substr(0, word.find('/'))).value_or(0);
            const std::int64_t number = given < 0 ? std::ssize(vertices) + 1 + given : given;
            if (number < 1)
                lines_.fail(inQuotes(word) + " names no vertex; count from 1, or back from -1");
            if (number > highest_)
                std::tie(highest_, highestLine_) = std::pair(number, lines_.number());
            polygons.back().push_back(number - 1);
        }
    }

    LineReader lines_;
    std::size_t triangles_ = 0;
    std::int64_t highest_ = 0;
    std::size_t highestLine_ = 0;
};

}  // namespace

std::shared_ptr<const Triangles> readObjFaces(std::string_view text) {
    const ObjLines read(text);
    std::vector<Face> faces;
    for (const std::vector<std::size_t>& polygon : read.polygons) {
        std::vector<Point3> corners(polygon.size());
        std::ranges::transform(polygon, corners.begin(),
                               [&](std::size_t vertex) { return read.vertices[vertex]; });
        addTriangles(std::move(corners), faces);
    }
    if (std::ranges::none_of(faces, [](const Face& face) { return length(normalOf(face)) > 0; }))
        throw InputError("no face has any area; export the level again");
    return std::make_shared<const Triangles>(std::move(faces));
}

ReadScene readObjScene(std::string_view text) {
    ReadScene read;
    read.scene.model = {readObjFaces(text)};
    read.scene.settings.search.moves.radius = 0.6;
    return read;
}

std::vector<std::string> objLines(const Triangles& triangles) {
    std::map<std::array<double, 3>, std::size_t> numbers;
    std::vector<std::string> lines;
    std::vector<std::string> faces;
    for (const Face& face : triangles.faces()) {
        faces.emplace_back("f");
        for (const Point3 at : face) {
            const auto [known, isNew] = numbers.try_emplace({at.x, at.y, at.z}, numbers.size() + 1);
            if (isNew) lines.push_back(fmt::format("v {} {} {}", at.x, at.y, at.z));
            faces.back() += fmt::format(" {}", known->second);
        }
    }
    lines.insert(lines.end(), faces.begin(), faces.end());
    return lines;
}

}  // namespace astarlab
