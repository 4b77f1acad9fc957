// Data that is worked out from a space when it is first needed, such as landmarks or clusters. Any
// thread may ask for it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace astarlab {

class Prepared {
public:
    /// The first call for a type constructs it from the arguments. Later calls ignore theirs.
    template <class Part, class... Arguments>
    const Part& get(const Arguments&... arguments) {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<void>& part = parts_[typeid(Part)];
        if (!part) part = std::make_shared<Part>(arguments...);
        return *static_cast<const Part*>(part.get());
    }

    /// Null if nothing has asked for it.
    template <class Part>
    std::shared_ptr<const Part> find() {
        const std::scoped_lock lock(mutex_);
        return std::static_pointer_cast<const Part>(parts_[typeid(Part)]);
    }

    /// Null if nothing has asked for it. No other thread may be using it.
    template <class Part>
    Part* toRepair() {
        const std::scoped_lock lock(mutex_);
        return static_cast<Part*>(parts_[typeid(Part)].get());
    }

private:
    std::recursive_mutex mutex_;  // one part may be made from another
    std::map<std::type_index, std::shared_ptr<void>> parts_;
};

}  // namespace astarlab
