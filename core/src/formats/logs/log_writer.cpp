// Writes a run as a log, and a batch of queries as a table.
#include <fmt/format.h>

#include "formats/file_text.hpp"
#include "formats/json_output.hpp"
#include "formats/logs/log_files.hpp"
#include "formats/logs/step_table.hpp"
#include "formats/table.hpp"
#include "scene/presets.hpp"
#include "scene/settings_table.hpp"
#include "scene/text.hpp"
#include "world/layout.hpp"

namespace astarlab {
namespace {

std::string number(const Run& run, Cost cost) {
    return jsonNumber(run.value(cost));
}

std::string traceCsv(const Run& run) {
    const bool twoWay = run.algorithm().bothEnds;
    const bool named = !run.space().capabilities().cells;
    std::string text = fmt::format("x,y,g,h,f{}{}\n", twoWay ? ",from" : "", named ? ",node" : "");
    for (std::size_t step = 1; step <= run.recording().steps(); ++step) {
        const SearchEvent& event = run.recording().expansion(step);
        const Cell cell = run.cellOfRecorded(event.node);
        text += fmt::format("{},{},{},{},{}", cell.x, cell.y, number(run, event.g),
                            number(run, event.h), number(run, run.keyOf(event)));
        if (twoWay) text += run.isBackward(event.node) ? ",goal" : ",start";
        if (named) text += "," + csvText(run.nameOf(event.node));
        text += '\n';
    }
    return text;
}

/// Ids begin at 1, since Posthoc reads a parent of 0 as none.
JsonParts posthocEvent(std::string_view type, NodeId node, Cell cell) {
    JsonParts event;
    event.add("type", jsonString(type));
    event.add("id", std::to_string(node + 1));
    event.add("x", std::to_string(cell.x));
    event.add("y", std::to_string(cell.y));
    return event;
}

std::string tracePosthoc(const Run& run) {
    JsonParts events;
    const auto add = [&](std::string_view type, const SearchEvent& event) {
        JsonParts object = posthocEvent(type, event.node, run.cellOfRecorded(event.node));
        if (event.parent != noNode) object.add("pId", std::to_string(event.parent + 1));
        object.add("g", number(run, event.g));
        object.add("h", number(run, event.h));
        object.add("f", number(run, run.keyOf(event)));
        events.add(object.object());
    };
    events.add(
        posthocEvent("source", run.isTree() ? 0 : run.start(), run.cellOf(run.start())).object());
    events.add(posthocEvent("destination",
                            run.isTree() ? static_cast<NodeId>(run.nodeCount()) : run.goal(),
                            run.cellOf(run.goal()))
                   .object());
    const SearchEvent* current = nullptr;
    for (const SearchEvent& event : run.recording().events) {
        if (event.state == NodeState::Open) {
            add(event.how == Decision::Open ? "generating" : "updating", event);
            continue;
        }
        if (current != nullptr) add("closing", *current);
        current = &event;
        add("expanding", event);
    }
    if (current != nullptr) add(run.found() ? "end" : "closing", *current);

    JsonParts root;
    root.add("version", jsonString("1.4.0"));
    root.add(
        "views",
        R"({"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]})");
    // Posthoc draws the line from a node back to the start through these points.
    root.add("pivot", R"({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1})");
    root.add("events", events.tallList());
    return root.document();
}

constexpr FrontierLimits writtenFrontier = {.steps = 1000, .entries = 200, .pathNodes = 40};

TextTable wholeFrontier(const Run& run) {
    if (run.recording().steps() > writtenFrontier.steps)
        throw InputError(fmt::format(
            "the table of the frontier is limited to {}, and this search has {}; write the steps "
            "as .csv",
            countText(writtenFrontier.steps, "step"), countText(run.recording().steps())));
    return tabulateFrontier(run, SearchTree(run), writtenFrontier);
}

}  // namespace

std::string encodeTrace(const Run& run, const std::filesystem::path& path,
                        std::optional<TraceTable> chosen) {
    const std::string extension = extensionOf(path);
    const bool isPage = extension == ".html" || extension == ".md";
    if (!isPage && extension != ".csv" && extension != ".tex" && (extension != ".json" || chosen))
        throw InputError(pathText(path) +
                         ": the name's ending is not that of a trace; use .csv or .trace.json for "
                         "a log, or .html, .md, .tex or .csv for a table to read");
    if (run.recording().truncated)
        throw InputError(
            "the run is too long to record whole; choose a start and a goal that are nearer to one "
            "another");
    if (extension == ".json") return tracePosthoc(run);
    if (extension == ".csv" && !chosen) return traceCsv(run);

    const bool frontierFirst =
        chosen.value_or(isPage ? TraceTable::Steps : TraceTable::Frontier) == TraceTable::Frontier;
    std::vector<TextTable> tables = {frontierFirst ? wholeFrontier(run) : tabulateSteps(run)};
    if (!isPage) return extension == ".csv" ? tableCsv(tables.front()) : tableLatex(tables.front());
    if (!chosen && !run.space().capabilities().cells &&
        run.recording().steps() <= writtenFrontier.steps)
        tables.push_back(wholeFrontier(run));
    std::string text;
    for (const TextTable& table : tables)
        text += (text.empty() ? "" : "\n") +
                (extension == ".md" ? tableMarkdown(table) : tableHtml(table));
    return extension == ".md"
               ? text
               : htmlPage(run.scene().title.empty() ? "The steps of a search" : run.scene().title,
                          "", text);
}

std::optional<std::string> traceSizeWarning(const std::filesystem::path& path, std::size_t bytes,
                                            std::size_t expansions) {
    const bool json = extensionOf(path) == ".json";
    if ((!json && extensionOf(path) != ".csv") ||
        (bytes <= maxFileBytes && expansions <= maxLogRows))
        return std::nullopt;
    return fmt::format(
        "{}: this log is too large to be checked, since the limits are {} MB and {} expansions; {}",
        pathText(path), maxFileBytes >> 20, countText(maxLogRows),
        json && expansions <= maxLogRows
            ? "write it as .csv, which is far smaller"
            : "choose a start and a goal that are nearer to one another");
}

std::string batchCsv(const Batch& batch) {
    const auto& [settings, problem, queries] = batch;
    const Layout layout = problem->scene()->grid.layout();
    std::vector<std::string> described;
    for (const Settings& one : settings) {
        std::string text;
        for (const auto& [key, value] : changesBetween({}, one))
            text += fmt::format("{}{}={}", text.empty() ? "" : "; ", key, value);
        described.push_back(csvText(text.empty() ? "defaults" : text));
    }
    std::string text =
        "query,start_x,start_y,goal_x,goal_y,side,expanded,cost,optimal_cost,excess,settings\n";
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const BatchQuery& query = queries[i];
        const Cell start = cellAt(layout, problem->space().position(query.start));
        const Cell goal = cellAt(layout, problem->space().position(query.goal));
        for (std::size_t side = 0; side < settings.size(); ++side) {
            const QueryResult& result = query.results[side];
            const std::string costs =
                result.found ? fmt::format("{},{},{}", jsonNumber(result.cost),
                                           jsonNumber(result.optimum), jsonNumber(result.excess()))
                             : ",,";
            text +=
                fmt::format("{},{},{},{},{},{},{},{},{}\n", i + 1, start.x, start.y, goal.x, goal.y,
                            static_cast<char>('A' + side), result.expanded, costs, described[side]);
        }
    }
    return text;
}

}  // namespace astarlab
