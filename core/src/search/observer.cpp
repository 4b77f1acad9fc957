#include "astarlab/search/observer.hpp"

#include <iomanip>
#include <locale>
#include <ostream>
#include <sstream>

namespace astarlab::detail {

std::string logName(Cell cell) {
    return "(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")";
}

std::string logName(std::string_view name) {
    std::string oneLine(name);
    for (char& letter : oneLine) {
        if (letter == '\n' || letter == '\r') letter = ' ';
    }
    return '"' + oneLine + '"';
}

void writeLogLine(std::ostream& out, std::string_view event, std::string_view node, double g,
                  double h) {
    // A stream of its own, so that the caller's locale and precision change nothing.
    std::ostringstream line;
    line.imbue(std::locale::classic());
    line << std::fixed << std::setprecision(6) << event << ' ' << node << " g=" << g << " h=" << h
         << '\n';
    out << line.str();
}

void writeLogPath(std::ostream& out, std::string_view nodes) {
    out << "path: [" << nodes << "]\n";
}

}  // namespace astarlab::detail
