#include "workspaces/lessons/question_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "formats/json_output.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

void allowOnly(const JsonValue& object, std::initializer_list<std::string_view> keys) {
    for (const auto& [key, value] : object.members()) {
        if (std::ranges::count(keys, lowercase(key)) == 0)
            value.fail(fmt::format("this key does not belong here; use {}",
                                   fmt::join(keys.begin(), keys.end(), ", ")));
    }
}

std::string optionalText(const JsonValue& object, std::string_view key) {
    const auto value = object.find(key);
    return value ? value->asText() : "";
}

Reply readReply(const JsonValue& object) {
    allowOnly(object, {"text", "correct", "why"});
    const JsonValue text = object.require("text", "write the reply");
    if (trimmed(text.asText()).empty()) text.fail("this is empty; write the reply");
    const auto correct = object.find("correct");
    return {text.asText(), correct && correct->boolean(), optionalText(object, "why")};
}

}  // namespace

Question readQuestion(const JsonValue& object) {
    Question question;
    const auto replies = object.find("replies");
    if (!replies) {
        allowOnly(object, {"replies", "number", "why", "hint"});
        question.number =
            object.require("number", "give the right number, or a list of \"replies\"").number();
        question.why = optionalText(object, "why");
        question.hint = optionalText(object, "hint");
        return question;
    }
    if (object.find("number")) object.fail("it has both replies and a number; remove one of them");
    allowOnly(object, {"replies"});
    for (const JsonValue& reply : replies->items()) question.replies.push_back(readReply(reply));
    if (question.replies.size() < 2) replies->fail("there is nothing to choose; give two or more");
    if (std::ranges::none_of(question.replies, &Reply::correct))
        replies->fail("none of them is right; add \"correct\": true to one");
    return question;
}

std::string questionJson(const Question& question) {
    JsonParts object;
    if (question.number) {
        object.add("number", jsonNumber(*question.number));
        if (!question.why.empty()) object.add("why", jsonString(question.why));
        if (!question.hint.empty()) object.add("hint", jsonString(question.hint));
        return object.object();
    }
    JsonParts replies;
    for (const Reply& reply : question.replies) {
        JsonParts parts;
        parts.add("text", jsonString(reply.text));
        if (reply.correct) parts.add("correct", "true");
        if (!reply.why.empty()) parts.add("why", jsonString(reply.why));
        replies.add(parts.object());
    }
    object.add("replies", replies.deepList());
    return object.object();
}

}  // namespace astarlab
