// A small linear program, solved by COIN-OR's Clp.
#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace astarlab {

class LinearProgram {
public:
    /// A variable's number, and its factor.
    using Terms = std::vector<std::pair<int, double>>;

    /// Returns its number. `price` is its factor in the sum to make least.
    int addVariable(double least, double most, double price);
    void requireAtMost(Terms terms, double limit) { rows_.emplace_back(std::move(terms), limit); }

    /// Nothing if no values meet the requirements.
    std::optional<std::vector<double>> minimize() const;

private:
    std::vector<double> least_;
    std::vector<double> most_;
    std::vector<double> prices_;
    std::vector<std::pair<Terms, double>> rows_;
};

}  // namespace astarlab
