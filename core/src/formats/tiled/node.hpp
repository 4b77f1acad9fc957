// One tree for both of Tiled's notations, so that one reader serves XML and JSON. Tags are those of
// the XML, in lower case. What only wraps others there (properties, data, image) is merged into its
// parent, as in the JSON.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace astarlab {

struct TiledNode {
    /// Empty if there is no such attribute.
    std::string_view text(std::string_view name) const;
    // These throw InputError for a value of another kind, or out of range.
    double number(std::string_view name, double otherwise = 0) const;
    int integer(std::string_view name, int least, int most,
                std::optional<int> otherwise = {}) const;
    bool flag(std::string_view name, bool otherwise = false) const;

    std::vector<const TiledNode*> all(std::string_view childTag) const;
    /// Null if there is none.
    const TiledNode* first(std::string_view childTag) const;
    /// Tiled has called it "type" and "class" by turns.
    std::string_view className() const {
        return text("class").empty() ? text("type") : text("class");
    }

    [[noreturn]] void fail(std::string_view message) const;

    std::string tag;
    std::string place;  ///< a line or a key
    std::map<std::string, std::string, std::less<>> attributes;
    std::vector<TiledNode> children;
};

TiledNode parseTiledXml(std::string_view text);
/// `tag` is what the whole file should be.
TiledNode parseTiledJson(std::string_view text, std::string_view tag);

}  // namespace astarlab
