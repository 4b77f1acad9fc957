// Arithmetic that a user types: a formula for H, or a breakpoint's condition.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "astarlab/world/error.hpp"

namespace astarlab {

inline constexpr std::size_t maxExpressionLength = 1000;

/// A mistake at a place in the text.
class ExpressionError : public InputError {
public:
    ExpressionError(const std::string& cause, std::size_t offset, std::size_t length);

    std::size_t offset() const { return offset_; }  ///< in bytes
    std::size_t length() const { return length_; }

private:
    std::size_t offset_;
    std::size_t length_;
};

/// Not for two threads at once.
class Expression {
public:
    /// Throws ExpressionError.
    Expression(std::string_view text, std::span<const std::string_view> variables);
    ~Expression();

    /// The values are in the order of the variables.
    double evaluate(std::span<const double> values);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace astarlab
