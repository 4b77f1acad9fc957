// What later parts keep in a scene, which knows nothing of it. A section is plain data that has ==
// and followMap(grid, change).
#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <typeindex>
#include <utility>

#include "astarlab/world/grid.hpp"

namespace astarlab {

/// A point p of the old map is at p × scale + shift on the new one.
struct MapChange {
    double scale = 1;
    Point shift;

    Point toNew(Point point) const { return point * scale + shift; }
    Point toOld(Point point) const { return (point - shift) * (1 / scale); }
};

class Sections {
public:
    /// An empty one if the scene has none.
    template <class Section>
    const Section& get() const {
        static const Section none;
        const auto found = held_.find(typeid(Section));
        return found == held_.end() ? none
                                    : static_cast<const Holder<Section>&>(*found->second).section;
    }

    template <class Section>
    void set(Section section) {
        held_.erase(typeid(Section));
        if (section != Section())
            held_[typeid(Section)] = std::make_shared<const Holder<Section>>(std::move(section));
    }

    bool empty() const { return held_.empty(); }

    void followMap(const Grid& grid, const MapChange& change) {
        for (auto& [type, held] : held_) held = held->following(grid, change);
    }

    friend bool operator==(const Sections& a, const Sections& b) {
        return std::ranges::equal(a.held_, b.held_, [](const auto& one, const auto& other) {
            return one.first == other.first &&
                   (one.second == other.second || one.second->equals(*other.second));
        });
    }

private:
    struct Held {
        virtual ~Held() = default;
        virtual bool equals(const Held& sameKind) const = 0;
        virtual std::shared_ptr<const Held> following(const Grid& grid,
                                                      const MapChange& change) const = 0;
    };

    template <class Section>
    struct Holder final : Held {
        explicit Holder(Section given) : section(std::move(given)) {}
        bool equals(const Held& sameKind) const override {
            return section == static_cast<const Holder&>(sameKind).section;
        }
        std::shared_ptr<const Held> following(const Grid& grid,
                                              const MapChange& change) const override {
            auto moved = std::make_shared<Holder>(section);
            moved->section.followMap(grid, change);
            return moved;
        }

        Section section;
    };

    std::map<std::type_index, std::shared_ptr<const Held>> held_;
};

}  // namespace astarlab
