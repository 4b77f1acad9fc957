// Keeps the level that the scene came from at hand, and notices when its files change.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/format.hpp"
#include "levels/paint_conflicts.hpp"
#include "session/file_task.hpp"
#include "session/worker.hpp"

namespace astarlab {

class LevelWatch {
public:
    LevelWatch(Document& document, Prompts& prompts, FileTask& fileTask)
        : document_(document), prompts_(prompts), fileTask_(fileTask) {}

    /// Call once a frame. `opened` is the level of a scene that has just been imported, or null.
    void update(std::shared_ptr<const Level> opened, double seconds);
    bool busy() const { return reader_.busy(); }
    bool watching() const { return !file_.empty(); }

    /// The version that the map was made from. Null if that is not at hand.
    std::shared_ptr<const Level> level() const;
    const std::shared_ptr<const Level>& newest() const { return newest_; }
    /// Whether the file is no longer what the map was made from.
    bool outdated() const;
    const std::string& problem() const { return problem_; }

    /// There must be a newer version.
    void reload();
    /// Makes a part of the level a terrain, by its symbol. Nothing leaves it to the guess.
    void assign(const std::vector<std::string>& keys, const std::optional<std::string>& symbol);
    /// The same with a new terrain, or with the one that has this name already.
    void assignNew(const std::vector<std::string>& keys, const std::string& name);
    /// Takes another level of the project, or reads a table in another way.
    void readAs(const ReadOptions& options);
    void resolve(ConflictChoice choice);

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamps stamps() const;
    void take(std::shared_ptr<const Level> level);
    void offerReload();
    void askAboutConflicts();
    void assignIn(Scene scene, const std::vector<std::string>& keys,
                  const std::optional<std::string>& symbol);
    void remake(const char* name, const std::shared_ptr<const Level>& level, Scene scene);

    Document& document_;
    Prompts& prompts_;
    FileTask& fileTask_;
    std::filesystem::path file_;
    ReadOptions options_;  // that the versions at hand were read with
    std::uint64_t generation_ = 0;
    Worker<ReadLevel> reader_;
    std::shared_ptr<const Level> newest_;
    std::shared_ptr<const Level> older_;
    std::shared_ptr<const Level> switched_;  // read by readAs, for the next update
    std::vector<std::string> warnings_;      // from reading the newest
    Stamps seen_;
    double sinceLook_ = 0;
    bool offered_ = false;
    std::string problem_;
};

}  // namespace astarlab
