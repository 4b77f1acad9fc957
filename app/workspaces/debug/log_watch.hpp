// Another program's output. It is judged again whenever the scene changes, or its file does.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "diagnosis/diagnose.hpp"
#include "playback/live_search.hpp"

namespace astarlab {

class LogWatch {
public:
    void openFile(const std::filesystem::path& path);
    void openText(std::string name, std::string text);
    void close();
    /// Of two that fit.
    void chooseReading(std::size_t index);
    /// Once there is a diagnosis, the search's timeline is the log's.
    void update(const Document& document, const Snapshot& scene, LiveSearch& search,
                double seconds);

    bool isOpen() const { return !name_.empty(); }
    const std::string& name() const { return name_; }
    /// Null while it is being made, or cannot be.
    const std::shared_ptr<const Diagnosis>& diagnosis() const { return diagnosis_; }
    /// The step of the timeline at which the first fault shows, if it shows at one.
    std::optional<std::size_t> wrongStep() const;
    const std::string& problem() const { return problem_; }
    bool busy() const { return worker_.busy(); }

private:
    struct Judged {
        std::shared_ptr<const Diagnosis> diagnosis;
        std::shared_ptr<const Run> run;
    };
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void request(const Snapshot& scene);

    std::string name_;
    std::filesystem::path file_;  // empty if the text was pasted
    std::shared_ptr<const std::string> text_;
    Stamp stamp_;
    double sinceLook_ = 0;
    std::optional<std::size_t> reading_;
    std::optional<std::uint64_t> generation_;
    Worker<Judged> worker_;
    std::shared_ptr<const Diagnosis> diagnosis_;
    std::shared_ptr<const Run> run_;
    std::string problem_;
};

}  // namespace astarlab
