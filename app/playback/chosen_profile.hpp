// The type of unit that Search, Debug and Navmesh search for. It is no part of the document.
#pragma once

#include <cstdint>
#include <string>

#include "session/document.hpp"

namespace astarlab {

class ChosenProfile {
public:
    /// An empty name stands for the terrains' own costs.
    void choose(std::string name);
    /// Null if none is chosen. Opening another scene or removing the profile ends the choice.
    const Profile* in(const Document& document);
    /// The document's scene as that profile finds it. It is the same snapshot until either changes.
    const Snapshot& sceneOf(const Document& document);

private:
    std::string name_;
    std::uint64_t generation_ = 0;
    Snapshot source_;
    Snapshot adopted_;  // made from source_
};

}  // namespace astarlab
