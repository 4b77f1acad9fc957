// A lesson page's question, as it is written in the file.
#pragma once

#include <string>

#include "explain/question.hpp"
#include "formats/json_input.hpp"

namespace astarlab {

/// Throws an InputError that names the place. An unknown key is an error too, since a misspelt
/// "correct" would mark a right reply as wrong.
Question readQuestion(const JsonValue& object);
std::string questionJson(const Question& question);

}  // namespace astarlab
