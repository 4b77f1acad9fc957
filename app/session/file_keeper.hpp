// Opens and saves the document, and asks before anything would be lost.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "formats/format.hpp"
#include "session/document.hpp"
#include "session/file_task.hpp"
#include "session/preferences.hpp"
#include "session/prompts.hpp"
#include "session/recovery.hpp"

namespace astarlab {

class FileKeeper {
public:
    using Then = std::function<void()>;
    using Reader = std::function<ReadScene(const ReadOptions&)>;

    FileKeeper(Document& document, Prompts& prompts, FileTask& fileTask, Preferences& preferences,
               const std::filesystem::path& recoveryFolder)
        : document_(document),
          prompts_(prompts),
          fileTask_(fileTask),
          preferences_(preferences),
          recovery_(recoveryFolder) {}

    /// The file's name, or the one that saving would suggest.
    const std::string& name() const { return name_; }
    /// Where a file picker should begin.
    std::filesystem::path folder() const;

    /// Asks for a name to export under. The scene's file and its level's files are refused.
    void askExportPath(std::string title, const std::string& ending,
                       std::vector<std::string> extensions,
                       std::function<void(const std::filesystem::path&)> chosen);

    /// Runs `then` once the work is saved or the user has given it up, and not if they cancel.
    void afterGuardingWork(Then then);

    /// Replaces the document without asking. With a target, the scene is that file's.
    void show(Scene scene, std::string name, const SaveTarget& target = {});
    void showRead(ReadScene read, const std::filesystem::path& path);
    /// A lesson is no document, so opening one is left to this.
    void divertLessons(std::function<void(const std::filesystem::path&)> opener) {
        openLesson_ = std::move(opener);
    }

    /// Shows a scene for a while, and keeps the document with its history. Whatever would replace
    /// the document comes back to it first.
    void showAside(Scene scene, std::string name);
    bool isAside() const { return kept_.has_value(); }
    void comeBack();

    void chooseAndOpen();
    void open(const std::filesystem::path& path);
    void openPasted(const std::string& text);
    /// The level that has just been opened, once. It saves reading that again.
    std::shared_ptr<const Level> takeImportedLevel() { return std::move(importedLevel_); }
    void save(Then then = {});
    void saveAs(Then then = {});
    void quit();
    bool hasQuit() const { return hasQuit_; }

    void offerRecovery();
    /// Call once a frame.
    void update();
    bool busy() const { return recovery_.busy(); }

private:
    /// The path is empty for what is in no file.
    void load(const std::filesystem::path& path, const Reader& reader, const ReadOptions& options);
    void askAboutCharacters(const std::filesystem::path& path, const Reader& reader,
                            const Ambiguous::Question& question);
    /// Asks first if the file holds something that the scene does not.
    void saveTo(const std::filesystem::path& path, const Then& then);
    void overwrite(const std::filesystem::path& path, const Then& then);
    void askAboutChange(const Then& then);
    void askAboutEncoding(const Then& then);
    void askSavePath(const std::filesystem::path& name, Then then);
    std::vector<std::filesystem::path> levelFiles() const;
    void askAboutLosses(const std::filesystem::path& path, const WrittenScene& written,
                        const Then& then);
    void belongTo(const SaveTarget& target);
    void restore(const std::shared_ptr<RecoverySlot>& slot);

    struct Kept {
        Document document;
        SaveTarget target;
        std::string name;
        std::vector<std::filesystem::path> importedFiles;
    };

    Document& document_;
    Prompts& prompts_;
    FileTask& fileTask_;
    Preferences& preferences_;
    Recovery recovery_;
    SaveTarget target_;
    std::vector<std::filesystem::path> importedFiles_;  // that the scene was made from
    std::string name_;
    std::shared_ptr<const Level> importedLevel_;
    std::function<void(const std::filesystem::path&)> openLesson_;
    std::optional<Kept> kept_;
    bool hasQuit_ = false;
};

}  // namespace astarlab
