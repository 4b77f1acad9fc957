#include "sharing/worksheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "analysis/exercise.hpp"
#include "analysis/exercise_variants.hpp"
#include "explain/exercise_rules.hpp"
#include "explain/findings.hpp"
#include "formats/logs/step_table.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "sharing/worksheet_map.hpp"

namespace astarlab {
namespace {

constexpr std::string_view worksheetStyle = R"(@page { margin: 11mm; }
body { font-size: 10pt; }
h1 { font-size: 14pt; margin: 0 0 1mm; }
h2 { font-size: 11.5pt; margin: 1mm 0 2mm; }
p { margin: 2mm 0 1mm; }
header { display: flex; gap: 8mm; justify-content: space-between; align-items: baseline; }
header span { white-space: nowrap; }
svg { display: block; flex: none; stroke-linecap: round; stroke-linejoin: round; }
.board { display: flex; flex-wrap: wrap; gap: 2mm 5mm; align-items: start; }
.rules { flex: 1 1 70mm; margin: 0; padding-left: 4mm; font-size: 9pt; line-height: 1.25; }
.rules li { margin-bottom: 1mm; }
.question { break-inside: avoid; }
.exercise + .exercise, .exercise + .key { break-before: page; }
.answer + .answer { break-inside: avoid; margin-top: 6mm; }
.line { height: 6mm; border-bottom: 0.5pt solid #000; }
.steps td:nth-child(2) { min-width: 12mm; }
.exercise .steps td { height: 4.8mm; padding: 0 1.6mm; }
.exercise .frontier td { height: 6.5mm; }
.frontier th:nth-child(3) { width: 62%; }
.exercise .order th:nth-child(7) { width: 36%; }
.exercise .order th:nth-child(8) { width: 20%; }
@media screen { section { padding: 8mm 0; border-bottom: 1px dashed #999; } }
)";

/// A question, with its space for the student and its answer for the key.
struct Task {
    std::string question;
    std::string blankHtml;
    std::string answerHtml;
};

constexpr std::string_view blankLine = "<div class=\"line\"></div>";

Task wordTask(std::string question, std::string_view answer) {
    return {std::move(question), std::string(blankLine), "<p>" + htmlText(answer) + "</p>"};
}

/// The blank table keeps the first rows as they are, and numbers the others.
Task tableTask(std::string question, std::string_view kind, const TextTable& table,
               std::size_t givenRows, std::size_t rows) {
    TextTable blank(table.begin(), table.begin() + static_cast<std::ptrdiff_t>(1 + givenRows));
    for (std::size_t step = 1; step <= rows; ++step) {
        blank.emplace_back(table.front().size());
        blank.back().front() = std::to_string(step);
    }
    const auto html = [&](const TextTable& each) {
        return fmt::format("<div class=\"{}\">{}</div>", kind, tableHtml(each));
    };
    return {std::move(question), html(blank), html(table)};
}

std::string namesOf(const Run& run, std::span<const NodeId> nodes, std::string_view separator) {
    std::vector<std::string> names;
    for (const NodeId node : nodes) names.push_back(run.name(node));
    return fmt::format("{}", fmt::join(names, separator));
}

std::vector<Task> searchTasks(const Timeline& timeline) {
    const Run& run = timeline.run();
    const std::size_t steps = timeline.step();
    const bool ends = steps == run.result().expanded;
    // Spare rows keep the number of expansions secret.
    const std::size_t rows = ends ? (steps + 3) / 3 * 3 : steps;
    const std::string scope =
        ends ? "" : fmt::format(" Stop after {}.", countText(steps, "expansion"));
    const std::string noun(run.space().noun());
    std::vector<Task> tasks;
    if (run.scene().graph) {
        tasks.push_back(wordTask("List the nodes in the order in which they are expanded." + scope,
                                 namesOf(run, firstExpansions(run, steps), ", ")));
        tasks.push_back(tableTask(
            "Complete the frontier table, with the entry that is next to be expanded first.",
            "frontier", tabulateFrontier(run, timeline.tree(), {steps, 1000, 1000}), 1, rows));
    } else {
        // The frontier of a grid is too long to write out at every step.
        constexpr std::size_t frontierSteps = 2;
        TextTable order = tabulateSteps(run);
        order.resize(steps + 1);
        tasks.push_back(
            tableTask("Write down the order of expansion, one " + noun + " a row." + scope, "order",
                      order, 0, rows));
        const std::size_t shown = std::min(steps, frontierSteps);
        tasks.push_back(tableTask("Complete the frontier table of the first steps.", "frontier",
                                  tabulateFrontier(run, timeline.tree(), {shown, 1000, 1}), 1,
                                  shown));
    }
    if (!ends) return tasks;
    const std::string optimality =
        run.optimal() ? "It is optimal."
                      : fmt::format("It is not optimal: the cheapest path costs {}.",
                                    numberText(run.optimum().cost, 2));
    tasks.push_back(wordTask(
        "Which path is found, what does it cost, and is it optimal?",
        run.found() ? fmt::format("{}, at a cost of {}. {}", namesOf(run, run.result().path, " → "),
                                  numberText(run.result().cost, 2), optimality)
                    : timeline.verdict().headline + "."));
    return tasks;
}

Task heuristicTask(const Run& run) {
    const Audit audit = auditOfExercise(run);
    const AuditSummary& summary = audit.summary;
    std::string answer = (summary.admissible() ? "Admissible: yes. " : "Admissible: no. ") +
                         admissibilityText(run.space(), summary);
    if (run.scene().graph) {
        std::vector<std::string> costs;
        for (NodeId node = 0; node < run.space().size(); ++node) {
            if (audit.toGoal[node] != unreachable)
                costs.push_back(run.name(node) + " " + numberText(run.value(audit.toGoal[node])));
        }
        answer += fmt::format(" The true costs: {}.", fmt::join(costs, "; "));
    }
    const std::optional<InconsistentMove>& move = summary.worstMove;
    answer +=
        move ? fmt::format(" Consistent: no. From {} to {} H falls by {}, and the move costs {}.",
                           run.name(move->from), run.name(move->to), numberText(move->fall, 2),
                           numberText(move->cost, 2))
             : " Consistent: yes. H never falls by more than a move costs.";
    return wordTask(
        fmt::format(
            "Is H admissible? Is it consistent? For each no, name a {} or a move that shows it.",
            run.space().noun()),
        answer);
}

std::size_t stepsToAsk(const Scene& exercise, std::optional<int> wanted) {
    constexpr std::size_t mostInFull = 20;
    constexpr std::size_t firstOfLongSearch = 12;
    const Timeline timeline(std::make_shared<const Run>(std::make_shared<const Scene>(exercise),
                                                        RunOptions{.record = true}));
    const std::size_t expanded = timeline.run().result().expanded;
    if (expanded == 0)
        throw InputError("there is no search to do by hand. " + timeline.verdict().headline);
    if (wanted) return std::min<std::size_t>(*wanted, expanded);
    return expanded <= mostInFull ? expanded : firstOfLongSearch;
}

class SheetWriter {
public:
    explicit SheetWriter(Typeface& typeface) : typeface_(typeface) {}

    /// `label` numbers the exercise, if there are others.
    void add(const std::string& title, const std::string& label, const Scene& scene,
             std::size_t steps) {
        Timeline timeline(std::make_shared<const Run>(std::make_shared<const Scene>(scene),
                                                      RunOptions{.record = true}));
        timeline.seek({steps});
        const Run& run = timeline.run();
        std::vector<Task> tasks = searchTasks(timeline);
        if (asksAboutH(run)) tasks.push_back(heuristicTask(run));
        const std::string subject = htmlText(
            fmt::format("{}{} from {} to {}", label.empty() ? "" : label + ": ",
                        algorithmLabel(run.allSettings(), run.space().capabilities()),
                        run.name(run.start()), namesOf(run, run.problem().goals(), " or ")));
        std::string rules;
        for (const std::string& rule : rulesOf(run, steps))
            rules += "<li>" + htmlText(rule) + "</li>\n";

        exercises += fmt::format(
            "<section class=\"exercise\">\n<header><h1>{}</h1><span>Name: {}</span></header>\n"
            "<h2>{}</h2>\n<div class=\"board\">\n{}<ul "
            "class=\"rules\">\n{}{}</ul></div>\n{}</section>\n",
            htmlText(title), std::string(28, '_'), subject, exerciseMap(timeline, typeface_), rules,
            overviewMap(timeline, typeface_), tasksHtml(tasks, &Task::blankHtml));
        answers += fmt::format("<section class=\"answer\">\n<h2>{}</h2>\n{}{}</section>\n", subject,
                               answerMap(timeline, typeface_), tasksHtml(tasks, &Task::answerHtml));
    }

    std::string exercises;
    std::string answers;

private:
    static std::string tasksHtml(const std::vector<Task>& tasks, std::string Task::* body) {
        std::string html;
        for (std::size_t i = 0; i < tasks.size(); ++i)
            html += fmt::format("<div class=\"question\"><p><b>{}.</b> {}</p>\n{}</div>\n", i + 1,
                                htmlText(tasks[i].question), tasks[i].*body);
        return html;
    }

    Typeface& typeface_;
};

}  // namespace

Worksheet writeWorksheet(const WorksheetRecipe& recipe, Typeface& typeface) {
    checkRange("the count", recipe.count, 1, mostExercises);
    checkRange("the number of variants", recipe.variants, 1, mostVariants);
    checkRange("the number of expansions", recipe.expansions.value_or(1), 1, mostAskedExpansions);
    Random random(recipe.seed);
    std::vector<Scene> originals;
    if (recipe.scene) originals.push_back(asExercise(*recipe.scene));
    while (!recipe.scene && std::ssize(originals) < recipe.count)
        originals.push_back(makeExercise(recipe.side, random));
    std::vector<std::size_t> steps;
    std::vector<std::vector<Scene>> variants;
    for (const Scene& original : originals) {
        steps.push_back(stepsToAsk(original, recipe.expansions));
        variants.push_back(variantsOf(original, recipe.variants, steps.back(), random));
    }

    std::string title = fmt::format("A* by hand, sheet {}", recipe.seed);
    if (recipe.scene) title = recipe.scene->title.empty() ? "Search by hand" : recipe.scene->title;
    SheetWriter writer(typeface);
    for (int variant = 0; variant < recipe.variants; ++variant) {
        for (std::size_t i = 0; i < originals.size(); ++i) {
            std::vector<std::string> label;
            if (recipe.variants > 1) label.push_back(fmt::format("variant {}", variant + 1));
            if (!recipe.scene) label.push_back(fmt::format("exercise {}", i + 1));
            writer.add(title, capitalized(fmt::format("{}", fmt::join(label, ", "))),
                       variants[i][variant], steps[i]);
        }
    }
    const std::string key = fmt::format("<div class=\"key\">\n<h1>Key to {}</h1>\n{}</div>\n",
                                        htmlText(title), writer.answers);
    return {htmlPage(title, worksheetStyle, writer.exercises),
            htmlPage("Key to " + title, worksheetStyle, key),
            htmlPage(title, worksheetStyle, writer.exercises + key)};
}

}  // namespace astarlab
