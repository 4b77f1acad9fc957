// astarlab diagnose: works out another program's conventions from its output, and judges it.
#include <fmt/format.h>

#include "cli/log_commands.hpp"
#include "explain/diagnosis_text.hpp"
#include "formats/json_output.hpp"

namespace astarlab {
namespace {

std::string diagnosisJson(const Diagnosis& found) {
    const auto number = [](std::optional<double> value) {
        return value ? jsonNumber(*value) : "null";
    };
    const Log& log = *found.log;
    const Verdict verdict = judge(found);
    JsonParts readings;
    for (const auto& one : found.readings)
        readings.add(jsonString(readingText(*one->log) + " " + judge(*one).headline));
    JsonParts root;
    root.add("verdict", jsonString(nameOf(found.verdict)));
    root.add("conventions", conventionsJson(found.model.conventions,
                                            showsHeuristic(found) ? &found.model.h : nullptr,
                                            found.problem->space().capabilities().cells));
    root.add("causes", causesJson(*found.problem, found.findings, found.model));
    root.add("cost", number(found.cost));
    root.add("optimal_cost", number(found.optimum));
    root.add("rows_read",
             std::to_string(log.expansions.empty() ? log.path.size() : log.expansions.size()));
    root.add("read", jsonString(readingText(log)));
    root.add("readings", readings.list());
    root.add("message", jsonString(fmt::format("{}. {} {}", verdict.headline, verdict.detail,
                                               verdict.advice)));
    return root.document();
}

void printDiagnosis(const Diagnosis& found) {
    const Verdict verdict = judge(found);
    if (found.readings.empty())
        printResult("{}\n{}\n\n", readingText(*found.log), conventionsText(found));
    printResult("{}. {}\n", verdict.headline, found.readings.empty() ? verdict.detail : "");
    printFindings(*found.problem, found.findings, found.model);
    if (!verdict.advice.empty()) printResult("\n{}\n", verdict.advice);
    for (std::size_t i = 0; i < found.readings.size(); ++i)
        printResult("  --reading {}: {} {}.\n", i + 1, readingText(*found.readings[i]->log),
                    judge(*found.readings[i]).headline);
}

}  // namespace

ExitStatus diagnose(const SceneSource& source, const LogOptions& options, bool json) {
    const Snapshot scene = readLoggedScene(source);
    showProgress("Judging the log");
    Diagnosis found = diagnose(scene, loadLog(options.logs.front(), *scene, options.path),
                               fixedByFlags(source, options, *scene));
    if (options.reading > 0 && !found.readings.empty())
        found = Diagnosis(*found.readings[options.reading - 1]);
    json ? printResult("{}", diagnosisJson(found)) : printDiagnosis(found);
    return found.verdict == Soundness::Correct ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
