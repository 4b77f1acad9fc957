// A number in a struct, described once for the file, the flags and the window.
#pragma once

#include <string_view>

#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/limits.hpp"

namespace astarlab {

template <class Owner>
struct NumberField {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    double Owner::* member = nullptr;
    NumberRange range;

    /// Throws InputError.
    void set(Owner& owner, double value) const {
        checkRange("the " + lowercase(label), value, range.least, range.most);
        owner.*member = value;
    }
};

}  // namespace astarlab
