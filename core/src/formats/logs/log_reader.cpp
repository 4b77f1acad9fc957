// Reads logs of expansions, and lists of path cells.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <fstream>

#include "formats/field_rows.hpp"
#include "formats/file_text.hpp"
#include "formats/json_input.hpp"
#include "formats/logs/log_files.hpp"
#include "formats/logs/log_table.hpp"
#include "formats/logs/posthoc.hpp"
#include "formats/logs/printed_log.hpp"
#include "formats/table.hpp"
#include "scene/decimal.hpp"
#include "scene/text.hpp"

namespace astarlab {
namespace {

/// Programs drop trailing zeros, so a column is taken to be as exact as its most exact number. One
/// of whole numbers alone is exact.
double precisionOf(const Log& log, std::optional<double> LogRow::* number) {
    int decimals = 0;
    double shift = 1;
    for (const LogRow& row : log.expansions) {
        const double value = (row.*number).value_or(0);
        for (; decimals < 12 && std::abs(value * shift - std::round(value * shift)) > 1e-6;
             ++decimals)
            shift *= 10;
    }
    // A whole unit of the last digit, since F may be the sum of two rounded numbers.
    return decimals == 0 ? 0 : (decimals == 1 && number != &LogRow::f ? 0.51 : 1) / shift;
}

void setPrecision(Log& log) {
    log.precision = {precisionOf(log, &LogRow::g), precisionOf(log, &LogRow::h),
                     precisionOf(log, &LogRow::f)};
}

/// Whatever is not a number is passed over, and so are digits in a word, as in Vector2i.
std::vector<int> wholeNumbersIn(std::string_view line, const LineReader& lines) {
    constexpr std::string_view digits = "0123456789";
    std::vector<int> numbers;
    for (std::size_t at = line.find_first_of(digits); at != std::string_view::npos;
         at = line.find_first_of(digits, at)) {
        const char before = at > 0 ? line[at - 1] : ' ';
        double value = 0;
        const auto [end, error] = readDecimal(line.data() + at, line.data() + line.size(), value);
        const std::string_view text(line.data() + at, end);
        at += text.size();
        if (std::isalpha(static_cast<unsigned char>(before)) != 0) continue;
        if (error != std::errc() || value != std::floor(value) || value > 1e6)
            lines.fail(inQuotes(text) + " should be a whole number of cells");
        numbers.push_back(static_cast<int>(before == '-' ? -value : value));
    }
    return numbers;
}

Log readNumberPairs(std::string_view text) {
    Log log;
    std::optional<int> x;
    const bool bracketed = text.find_first_of("[({") != std::string_view::npos;
    LineReader lines(text);
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (isCommentLine(line) || line.starts_with("//")) continue;
        for (const std::string_view word : splitWords(line, ",;|\t \"")) {
            if (isSpreadsheetError(word))
                lines.fail(inQuotes(word) + " is a spreadsheet's error value; fix its formula");
        }
        const std::vector<int> numbers = wholeNumbersIn(line, lines);
        // Indented JSON has one to a line. Three would be a further column, and pair up wrongly.
        if (numbers.size() > 1 && numbers.size() % 2 == 1) {
            lines.fail(
                "the count of numbers is odd; give only x and y, or a header that names them");
        }
        if (numbers.size() == 1 && !bracketed && line.find_first_of(",;") != std::string_view::npos)
            lines.fail("this row has only one number; give both x and y");
        for (const int number : numbers) {
            checkLogLength(log.path.size());
            if (x) log.path.push_back({.cell = {*x, number}, .line = lines.number()});
            x = x ? std::nullopt : std::optional(number);
        }
    }
    if (x) throw InputError("the count of numbers is odd; give an x and a y for each cell");
    return log;
}

bool isJsonObject(std::string_view text) {
    const std::string_view first = LineReader(text).next();
    return first.starts_with('{') || first.starts_with("//") || first.starts_with("/*");
}

}  // namespace

NodeNames nodeNamesOf(const Scene& scene) {
    NodeNames names;
    for (std::size_t node = 0; scene.graph && node < scene.graph->nodes().size(); ++node)
        names.emplace(scene.graph->nodes()[node].name, static_cast<int>(node));
    return names;
}

void checkLogLength(std::size_t rows) {
    if (rows >= maxLogRows)
        throw InputError(
            fmt::format("a log is limited to {} rows; use a smaller map", countText(maxLogRows)));
}

std::vector<Log> readLog(std::string_view text, const Scene& scene) {
    if (trimmed(text).empty())
        throw InputError("the log is empty; print a line for each node as it leaves the open list");
    const NodeNames names = nodeNamesOf(scene);

    std::vector<Log> readings;
    const bool isTrace = isJsonObject(text) && text.find("\"events\"") != std::string_view::npos;
    if (isTrace || isPosthocYaml(text)) {
        if (scene.graph)
            throw InputError("a Posthoc trace is judged on a grid, and this is a graph");
        readings.push_back({.expansions = isTrace ? readPosthocJson(text) : readPosthocYaml(text)});
        if (readings.front().expansions.empty())
            throw InputError("the trace has no expansions; give events of type \"expanding\"");
    } else if (std::optional<LogTable> table = LogTable::find(text, names)) {
        if (Log log = table->read(); !log.expansions.empty()) readings.push_back(std::move(log));
    }
    if (readings.empty()) {
        PrintedLog printed(names);
        printed.addText(text);
        readings = printed.readings();
    }
    if (readings.empty())
        throw InputError(fmt::format(
            "no line of the log names {}; its first is {}. Print a line such as \"{} g=5 h=2 f=7\" "
            "for each node as it leaves the open list",
            scene.graph ? "a node of this graph" : "a cell", inQuotes(LineReader(text).next()),
            scene.graph ? "expand A" : "expand (3, 4)"));
    std::ranges::for_each(readings, setPrecision);
    return readings;
}

Log readPathCells(std::string_view text) {
    if (isPosthocYaml(text))
        throw InputError("this is a Posthoc trace, and not a path; check it as a log");
    const NodeNames none;
    Log log;
    if (isJsonObject(text) && text.find("\"path\"") != std::string_view::npos) {
        log =
            readNumberPairs(JsonValue::parse(text).require("path", "list the cells there").dump());
    } else if (std::optional<LogTable> table = LogTable::find(text, none)) {
        log.path = table->read().expansions;
    } else {
        log = readNumberPairs(text);
    }
    if (log.path.empty()) throw InputError("the file has no cells; write each as x,y");
    return log;
}

std::string decodeLog(std::string bytes) {
    std::vector<std::string> warnings;  // of the encoding, which digits do not depend on
    std::string text = decodeText(std::move(bytes), warnings);
    // Output that is copied from a web page has no-break spaces, which are two bytes long.
    for (std::size_t at = text.find("\u00a0"); at != std::string::npos;
         at = text.find("\u00a0", at))
        text.replace(at, 2, "  ");
    return text;
}

bool isLogFile(const std::filesystem::path& path) {
    const std::string extension = extensionOf(path);
    if (extension != ".csv" && extension != ".tsv")
        return extension == ".log" || extension == ".path" || extension == ".yaml" ||
               extension == ".yml" || extensionOf(path.stem()) == ".trace";
    std::string beginning(4096, '\0');
    beginning.resize(std::ifstream(path, std::ios::binary)
                         .read(beginning.data(), std::ssize(beginning))
                         .gcount());
    try {
        std::vector<std::string> warnings;
        const std::string text = decodeText(beginning, warnings);
        const std::vector<FieldRow> rows =
            splitTable(std::string_view(text).substr(0, text.rfind('\n')));
        return TableReader::findHeader(text, std::array<std::string_view, 2>{"x", "y"}) ||
               (!rows.empty() && rows.back().fields.size() == 2 &&
                parseNumber(rows.back().fields[0]) && parseNumber(rows.front().fields[0]));
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace astarlab
