// The properties of a Tiled map that say something about the ground, and how they are inherited.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "astarlab/world/movement.hpp"
#include "formats/tiled/project.hpp"

namespace astarlab {

struct GroundProperties {
    std::optional<double> cost;
    std::optional<double> penalty;
    std::map<std::string, bool> blocking;  ///< `blocked`, `collides` and `solid`
    std::optional<DirectionSet> enter;
    std::optional<DirectionSet> leave;

    bool empty() const { return !cost && !penalty && blocking.empty() && !enter && !leave; }
    /// Takes each one that is not set from a class, a template or a tile, as Tiled does.
    GroundProperties over(const GroundProperties& inherited) const;
    /// The same for a group, a tileset or a terrain set, except that a cost opens its wall.
    GroundProperties within(GroundProperties container) const;
};

/// A property that cannot be used is left out, with a warning that names its `owner`.
class PropertyReader {
public:
    PropertyReader(const std::filesystem::path& mapFolder, TiledFiles& files)
        : files_(files), project_(mapFolder, files) {}

    GroundProperties own(const TiledNode& node, std::string_view owner) const;
    /// `use` is as in "tile" or "layer".
    GroundProperties ofClass(const TiledNode& node, std::string_view use) const;
    GroundProperties withClass(const TiledNode& node, std::string_view use,
                               std::string_view owner) const {
        return own(node, owner).over(ofClass(node, use));
    }

private:
    TiledFiles& files_;
    TiledProject project_;
};

}  // namespace astarlab
