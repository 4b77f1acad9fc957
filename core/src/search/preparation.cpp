// What a GridSpace works out only when a search first asks for it, on whichever thread that is.
#include <atomic>
#include <memory>
#include <mutex>

#include "search/connectivity.hpp"
#include "search/grid_space.hpp"
#include "search/hierarchy.hpp"
#include "search/jump_map.hpp"
#include "search/landmarks.hpp"

namespace astarlab {

struct GridSpace::Prepared {
    template <class Part>
    struct Lazy {
        std::mutex mutex;
        std::atomic<bool> ready = false;
        std::shared_ptr<const Part> part;

        template <class... Arguments>
        const std::shared_ptr<const Part>& get(const Arguments&... arguments) {
            if (ready) return part;
            const std::scoped_lock lock(mutex);
            if (!part) part = std::make_shared<const Part>(arguments...);
            ready = true;
            return part;
        }
    };

    Lazy<Connectivity> regions;
    Lazy<JumpMap> jumpMap;
    Lazy<Landmarks> landmarks;
    Lazy<Hierarchy> hierarchy;
};

std::shared_ptr<GridSpace::Prepared> GridSpace::nothingPrepared() {
    return std::make_shared<Prepared>();
}

const Connectivity& GridSpace::regions() const {
    return *prepared_->regions.get(*this);
}

const JumpMap& GridSpace::jumpMap() const {
    return *prepared_->jumpMap.get(*this);
}

const Landmarks& GridSpace::landmarks(const Cancellation* cancellation) const {
    return *prepared_->landmarks.get(*this, settings_.pivots, cancellation);
}

const std::shared_ptr<const Hierarchy>& GridSpace::hierarchy(
    const Hierarchy* earlier, const Cancellation* cancellation) const {
    return prepared_->hierarchy.get(*this, settings_.cluster, earlier, cancellation);
}

}  // namespace astarlab
