#include "workspaces/debug/log_watch.hpp"

#include <algorithm>
#include <utility>

#include "diagnosis/log_run.hpp"
#include "explain/diagnosis_text.hpp"
#include "formats/file_text.hpp"
#include "formats/logs/log_files.hpp"

namespace astarlab {

void LogWatch::openFile(const std::filesystem::path& path) {
    close();
    name_ = pathText(path.filename());
    file_ = path;
}

void LogWatch::openText(std::string name, std::string text) {
    close();
    name_ = std::move(name);
    text_ = std::make_shared<const std::string>(std::move(text));
}

void LogWatch::close() {
    name_.clear();
    file_.clear();
    text_.reset();
    reading_.reset();
    generation_.reset();
    diagnosis_.reset();
    run_.reset();
    worker_.reset();
}

void LogWatch::chooseReading(std::size_t index) {
    reading_ = index;
    worker_.reset();
}

void LogWatch::request(const Snapshot& scene) {
    diagnosis_.reset();
    problem_.clear();
    worker_.cancel();
    worker_.request(
        scene, [scene, file = file_, text = text_, reading = reading_](RunProgress& progress) {
            if (!hasEnds(*scene))
                throw InputError("place the start and the goal that your program had");
            auto found = std::make_shared<const Diagnosis>(
                diagnose(scene, readLog(decodeLog(text ? *text : readBytes(file)), *scene), {},
                         &progress.cancellation));
            if (reading && *reading < found->readings.size())
                found = std::shared_ptr(found->readings[*reading]);
            return Judged{found, runOf(*found, &progress)};
        });
}

void LogWatch::update(const Document& document, const Snapshot& scene, LiveSearch& search,
                      double seconds) {
    // A log belongs to the scene that it was opened on.
    if (isOpen() &&
        std::exchange(generation_, document.generation()).value_or(document.generation()) !=
            document.generation())
        close();
    sinceLook_ += seconds;
    if (!file_.empty() && (sinceLook_ > 0.09 || worker_.stale(scene))) {
        sinceLook_ = 0;
        std::error_code ignored;
        const Stamp now = {last_write_time(file_, ignored), file_size(file_, ignored)};
        if (std::exchange(stamp_, now) != now) worker_.reset();
    }
    if (isOpen() && worker_.stale(scene)) request(scene);

    const auto outcome = worker_.poll();
    if (outcome) {
        problem_ = outcome->error;
        diagnosis_ = outcome->result ? outcome->result->diagnosis : nullptr;
        run_ = outcome->result ? outcome->result->run : nullptr;
    }
    search.showInstead(diagnosis_ ? run_ : nullptr);
    if (outcome && diagnosis_) search.player().holdAt(wrongStep());
}

std::optional<std::size_t> LogWatch::wrongStep() const {
    if (!diagnosis_ || diagnosis_->findings.empty()) return std::nullopt;
    const Finding& first = diagnosis_->findings.front();
    const std::vector<std::size_t>& lines = run_->foreign()->lines;
    if (first.inPath || lineOf(first) == 0 || lines.empty()) return std::nullopt;
    // The start may be a step with no line, and an illegal row has no step.
    const std::size_t unprinted = std::ranges::count(lines, 0U);
    return std::min(first.evidence->row + unprinted, lines.size() - 1);
}

}  // namespace astarlab
