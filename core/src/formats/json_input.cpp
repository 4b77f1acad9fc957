#include "formats/json_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"

namespace astarlab {
namespace {

using Json = nlohmann::ordered_json;

// Far above any scene, and low enough that a parsed document stays within some hundred megabytes.
constexpr std::size_t maxValues = 4'000'000;
constexpr std::size_t maxKeysInObject = 2000;

/// Builds the document from the parser's events. The library's own builder has no limits, and lets
/// a repeated key replace the first. With a callback, it takes quadratic time on a list of objects.
class CheckedBuilder : public Json::json_sax_t {
public:
    CheckedBuilder(std::string_view text, std::size_t maxStringBytes, Json& root)
        : text_(text), stream_(std::string(text)), maxStringBytes_(maxStringBytes), next_(&root) {}

    void build() { Json::sax_parse(stream_, this, Json::input_format_t::json, true, true); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool binary(binary_t& /*value*/) override { return add(nullptr); }
    bool start_object(std::size_t /*size*/) override { return add(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return add(Json::array()); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool string(string_t& value) override {
        checkLimit(value.size(), maxStringBytes_, "the length of a string");
        return add(value);
    }
    bool key(string_t& name) override {
        const auto [member, isNew] = open_.back()->emplace(name, nullptr);
        if (!isNew) fail("this key is given twice; keep one", stream_.tellg());
        checkLimit(name.size(), maxStringBytes_, "the length of a key");
        checkLimit(open_.back()->size(), maxKeysInObject, "the number of keys in an object");
        next_ = &*member;
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const auto offset = static_cast<std::streamoff>(position) - 1;
        if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr)
            fail("a number is too large to read; use a smaller one", offset);
        // Leave out the library's error code, and the input that it repeats.
        std::string_view cause = error.what();
        cause.remove_prefix(std::min(cause.find(" - ") + 3, cause.size()));
        fail(fmt::format("{}; check the commas, quotes and brackets there",
                         cause.substr(0, cause.find("; last read"))),
             offset);
    }

private:
    bool add(Json value) {
        checkLimit(++values_, maxValues, "the number of values");
        if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        if (next_->is_structured()) open_.push_back(next_);
        checkLimit(open_.size(), maxNesting, "the depth of nesting");
        return true;
    }
    void checkLimit(std::size_t count, std::size_t limit, std::string_view what) {
        if (count <= limit) return;
        fail(fmt::format("{} is limited to {}; use a smaller or simpler file", what,
                         countText(limit)),
             stream_.tellg());
    }
    [[noreturn]] void fail(std::string_view message, std::streamoff offset) const {
        throw InputError(fmt::format("line {}: {}", lineAt(text_, offset), message));
    }

    std::string_view text_;
    std::istringstream stream_;  // A stream, because it can say how far the parser has read.
    std::size_t maxStringBytes_;
    Json* next_;  // where the next value goes, unless that is in a list
    std::vector<Json*> open_;
    std::size_t values_ = 0;
};

}  // namespace

JsonValue JsonValue::parse(std::string_view text, std::size_t maxStringBytes) {
    if (trimmed(text).empty()) throw InputError("the file is empty; it should hold JSON");
    const auto root = std::make_shared<Json>();
    CheckedBuilder(text, maxStringBytes, *root).build();
    return {root, ""};
}

std::string_view JsonValue::string() const {
    if (!value_->is_string()) failType("text in quotes");
    return value_->get_ref<const std::string&>();
}

double JsonValue::number() const {
    if (value_->is_number()) return value_->get<double>();
    const auto quoted = value_->is_string() ? parseNumber(string()) : std::nullopt;
    if (!quoted) failType("a number");
    return *quoted;
}

int JsonValue::integer() const {
    const double value = number();
    if (value != std::floor(value) || std::abs(value) > 1e9) failType("a whole number");
    return static_cast<int>(value);
}

bool JsonValue::boolean() const {
    const std::string text = value_->is_primitive() ? lowercase(asText()) : "";
    if (text != "true" && text != "false") failType("true or false");
    return text == "true";
}

std::string JsonValue::asText() const {
    if (value_->is_string()) return std::string(string());
    if (!isList()) return dump();
    std::string text;
    for (const Json& item : *value_)
        text.append(text.empty() ? "" : ",").append(JsonValue({value_, &item}, "").asText());
    return text;
}

std::string JsonValue::dump(int indent) const {
    return value_->dump(indent);
}

bool JsonValue::isNull() const {
    return value_->is_null();
}
bool JsonValue::isList() const {
    return value_->is_array();
}
bool JsonValue::isObject() const {
    return value_->is_object();
}

std::vector<JsonValue> JsonValue::items() const {
    if (!isList()) failType("a list in [ ]");
    std::vector<JsonValue> result;
    for (const Json& item : *value_) {
        result.push_back({{value_, &item}, fmt::format("{}[{}]", place_, result.size())});
    }
    return result;
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::members() const {
    if (!value_->is_object()) failType("an object in { }");
    std::vector<std::pair<std::string, JsonValue>> result;
    for (const auto& [key, member] : value_->get_ref<const Json::object_t&>()) {
        result.emplace_back(
            key, JsonValue({value_, &member}, place_.empty() ? key : place_ + "." + key));
    }
    return result;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    std::optional<JsonValue> found;
    const std::string wanted = lowercase(key);
    for (const auto& [name, member] : members()) {
        if (name.size() != wanted.size() || lowercase(name) != wanted || member.isNull()) continue;
        if (found) member.fail("this key is given twice, in different letter case; keep one");
        found = member;
    }
    return found;
}

JsonValue JsonValue::require(std::string_view key, std::string_view remedy) const {
    if (auto found = find(key)) return *found;
    fail(fmt::format("the key \"{}\" is missing; {}", key, remedy));
}

void JsonValue::fail(std::string_view message) const {
    throw InputError(place_.empty() ? std::string(message)
                                    : fmt::format("{}: {}", place_, message));
}

void JsonValue::failType(std::string_view expected) const {
    fail(fmt::format("found {}; write {} here",
                     value_->is_primitive() ? inQuotes(asText())
                                            : std::string(isList() ? "a list" : "an object"),
                     expected));
}

}  // namespace astarlab
