// Writes JSON in a layout that we choose, so that files can be read and diffed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "astarlab/world/geometry.hpp"

namespace astarlab {

std::string jsonString(std::string_view text);
/// To six decimals.
std::string jsonNumber(double value);
std::string jsonCell(Cell cell);
std::string jsonPoint(Point point);

/// The parts of a list or an object, each of them JSON already.
class JsonParts {
public:
    void add(std::string json) { parts_.push_back(std::move(json)); }
    void add(std::string_view key, std::string_view json);
    bool empty() const { return parts_.empty(); }

    std::string list() const { return joined("[", ", ", "]"); }
    std::string object() const { return joined("{", ", ", "}"); }
    /// One part a line: a top-level object, and a list or an object that is one of its members.
    std::string document() const { return joined("{\n  ", ",\n  ", "\n}\n"); }
    std::string tallObject() const { return joined("{\n    ", ",\n    ", "\n  }"); }
    std::string tallList() const { return joined("[\n    ", ",\n    ", "\n  ]"); }

    /// A list in a tall object.
    std::string deepList() const { return joined("[\n      ", ",\n      ", "\n    ]"); }

private:
    std::string joined(std::string_view open, std::string_view separator,
                       std::string_view close) const;

    std::vector<std::string> parts_;
};

}  // namespace astarlab
