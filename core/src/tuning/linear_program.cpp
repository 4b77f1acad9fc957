#include "tuning/linear_program.hpp"

#include <Clp_C_Interface.h>

#include <limits>
#include <memory>

namespace astarlab {

int LinearProgram::addVariable(double least, double most, double price) {
    least_.push_back(least);
    most_.push_back(most);
    prices_.push_back(price);
    return static_cast<int>(prices_.size()) - 1;
}

std::optional<std::vector<double>> LinearProgram::minimize() const {
    if (rows_.empty()) {
        std::vector<double> values = least_;
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = prices_[i] < 0 ? most_[i] : least_[i];
        return values;
    }
    std::vector<CoinBigIndex> starts = {0};
    std::vector<int> variables;
    std::vector<double> factors;
    std::vector<double> limits;
    for (const auto& [terms, limit] : rows_) {
        for (const auto& [variable, factor] : terms) {
            variables.push_back(variable);
            factors.push_back(factor);
        }
        starts.push_back(static_cast<CoinBigIndex>(variables.size()));
        limits.push_back(limit);
    }
    const std::vector<double> floors(rows_.size(), -std::numeric_limits<double>::max());
    const std::vector<CoinBigIndex> noEntries(prices_.size() + 1);

    const std::unique_ptr<Clp_Simplex, decltype(&Clp_deleteModel)> model(Clp_newModel(),
                                                                         Clp_deleteModel);
    Clp_setLogLevel(model.get(), 0);
    Clp_loadProblem(model.get(), static_cast<int>(prices_.size()), 0, noEntries.data(), nullptr,
                    nullptr, least_.data(), most_.data(), prices_.data(), nullptr, nullptr);
    Clp_addRows(model.get(), static_cast<int>(rows_.size()), floors.data(), limits.data(),
                starts.data(), variables.data(), factors.data());
    Clp_dual(model.get(), 0);
    if (Clp_isProvenOptimal(model.get()) == 0) return std::nullopt;
    const double* values = Clp_getColSolution(model.get());
    return std::vector<double>(values, values + prices_.size());
}

}  // namespace astarlab
