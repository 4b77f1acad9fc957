#include "formats/tiled/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "astarlab/world/error.hpp"
#include "scene/text.hpp"

namespace astarlab {

std::string_view TiledNode::text(std::string_view name) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::string_view() : trimmed(found->second);
}

double TiledNode::number(std::string_view name, double otherwise) const {
    if (text(name).empty()) return otherwise;
    const std::optional<double> value = parseNumber(text(name));
    if (!value || std::abs(*value) > 1e10)
        fail(fmt::format("the {} is {}; write a number of a usual size", name,
                         inQuotes(text(name))));
    return *value;
}

int TiledNode::integer(std::string_view name, int least, int most,
                       std::optional<int> otherwise) const {
    if (text(name).empty() && otherwise) return *otherwise;
    const std::optional<std::int64_t> value = parseInteger(text(name));
    if (!value || *value < least || *value > most) {
        fail(fmt::format("the {}'s {} is {}; give a whole number from {} to {}", tag, name,
                         text(name).empty() ? "missing" : inQuotes(text(name)), least, most));
    }
    return static_cast<int>(*value);
}

bool TiledNode::flag(std::string_view name, bool otherwise) const {
    const std::string word = lowercase(text(name));
    if (word.empty()) return otherwise;
    if (word == "true" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "no" || word == "0") return false;
    fail(fmt::format("the {} is {}; write true or false", name, inQuotes(word)));
}

std::vector<const TiledNode*> TiledNode::all(std::string_view childTag) const {
    std::vector<const TiledNode*> found;
    for (const TiledNode& child : children) {
        if (child.tag == childTag) found.push_back(&child);
    }
    return found;
}

const TiledNode* TiledNode::first(std::string_view childTag) const {
    const auto found = std::ranges::find(children, childTag, &TiledNode::tag);
    return found == children.end() ? nullptr : &*found;
}

void TiledNode::fail(std::string_view message) const {
    throw InputError(place.empty() ? std::string(message) : fmt::format("{}: {}", place, message));
}

}  // namespace astarlab
