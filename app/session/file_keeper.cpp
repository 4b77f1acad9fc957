#include "session/file_keeper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "scene/text.hpp"
#include "system/atomic_write.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

/// Where a second doubt comes up, its first reading is shown. Null if it cannot be read so.
Snapshot previewOf(const FileKeeper::Reader& reader, const ReadOptions& options) {
    try {
        return std::make_shared<const Scene>(reader(options).scene);
    } catch (const Ambiguous& doubt) {
        return previewOf(reader, doubt.question().readings.front().options);
    } catch (const InputError&) {
        return nullptr;
    }
}

fs::path copyName(const fs::path& path) {
    return (path.stem() += " copy") += path.extension();
}

}  // namespace

fs::path FileKeeper::folder() const {
    std::error_code ignored;
    if (!target_.path.empty()) return target_.path.parent_path();
    if (!importedFiles_.empty()) return importedFiles_.front().parent_path();
    const std::optional<Source>& source = document_.scene().source;
    return source ? source->file.parent_path() : fs::current_path(ignored);
}

void FileKeeper::showAside(Scene scene, std::string name) {
    Kept kept = kept_.value_or(Kept{document_, target_, name_, importedFiles_});
    show(std::move(scene), std::move(name));
    kept_ = std::move(kept);
}

void FileKeeper::comeBack() {
    if (!kept_) return;
    document_.reopen(std::move(kept_->document));
    target_ = kept_->target;
    importedFiles_ = kept_->importedFiles;
    name_ = kept_->name;
    kept_.reset();
}

void FileKeeper::afterGuardingWork(Then then) {
    comeBack();
    if (!document_.modified()) {
        then();
        return;
    }
    prompts_.ask({"Save your changes?",
                  name_ + " has changes that are not saved.",
                  {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}}});
}

void FileKeeper::show(Scene scene, std::string name, const SaveTarget& target) {
    kept_.reset();
    document_.open(std::move(scene));
    name_ = std::move(name);
    target_ = {};
    importedFiles_.clear();
    if (!target.path.empty()) belongTo(target);
}

void FileKeeper::belongTo(const SaveTarget& target) {
    preferences_.noteRecent(target.path);
    target_ = {preferences_.recentFiles.front(), target.fingerprint};
    name_ = pathText(target.path.filename());
}

std::vector<fs::path> FileKeeper::levelFiles() const {
    std::vector<fs::path> files = importedFiles_;
    if (const auto& source = document_.scene().source) files.push_back(source->file);
    return files;
}

void FileKeeper::askExportPath(std::string title, const std::string& ending,
                               std::vector<std::string> extensions,
                               std::function<void(const fs::path&)> chosen) {
    std::vector<fs::path> inUse = levelFiles();
    inUse.push_back(target_.path);
    prompts_.askPath({std::move(title), true, folder(),
                      pathText(pathFromText(name_).stem()) + ending, std::move(extensions),
                      std::move(chosen), std::move(inUse)});
}

void FileKeeper::chooseAndOpen() {
    prompts_.askPath({.title = "Open",
                      .folder = folder(),
                      .extensions = readableExtensions(),
                      .chosen = [this](const fs::path& path) { open(path); }});
}

void FileKeeper::open(const fs::path& path) {
    if (isLessonName(path)) return openLesson_(path);
    afterGuardingWork([this, path] {
        load(path, [path](const ReadOptions& options) { return loadScene(path, options); }, {});
    });
}

void FileKeeper::openPasted(const std::string& text) {
    const Reader reader = [text](const ReadOptions& options) { return readPasted(text, options); };
    afterGuardingWork([this, reader] { load({}, reader, {}); });
}

void FileKeeper::load(const fs::path& path, const Reader& reader, const ReadOptions& options) {
    fileTask_.start(
        path.empty() ? "read a map from the clipboard" : "open the file",
        [=, this]() -> FileTask::Finish {
            try {
                return [this, path, read = reader(options)]() mutable {
                    showRead(std::move(read), path);
                };
            } catch (const Ambiguous& doubt) {
                if (!doubt.question().characters.empty())
                    return [=, this] { askAboutCharacters(path, reader, doubt.question()); };
                Prompt question = {
                    doubt.question().title,
                    fmt::format("{} {}.", path.empty() ? "The table" : pathText(path.filename()),
                                doubt.question().finding)};
                for (const Ambiguous::Reading& reading : doubt.question().readings) {
                    question.answers.push_back({reading.label,
                                                [=, this] { load(path, reader, reading.options); },
                                                previewOf(reader, reading.options)});
                }
                question.answers.push_back({"Cancel"});
                return [this, question] { prompts_.ask(question); };
            }
        });
}

void FileKeeper::askAboutCharacters(const fs::path& path, const Reader& reader,
                                    const Ambiguous::Question& question) {
    constexpr std::size_t largestPreview = 100'000;
    std::size_t cells = 0;
    for (const Ambiguous::Character& character : question.characters) cells += character.count;
    CharacterQuestion asked = {
        .fileName = path.empty() ? "The pasted maze" : pathText(path.filename()),
        .question = question,
        .chosen = [=, this](const ReadOptions& options) { load(path, reader, options); }};
    if (cells <= largestPreview) {
        asked.preview = [reader](const ReadOptions& options) {
            return std::make_shared<const Scene>(reader(options).scene);
        };
    }
    prompts_.askCharacters(std::move(asked));
}

void FileKeeper::showRead(ReadScene read, const fs::path& path) {
    // Only a scene is saved over. Any other file was made by another program or by hand, and holds
    // things that a scene does not.
    const bool isScene = !read.fingerprint.empty();
    show(std::move(read.scene), path.empty() ? "pasted.json" : pathText(path.filename()),
         isScene ? SaveTarget{path, read.fingerprint} : SaveTarget());
    if (!isScene && !path.empty()) {
        preferences_.noteRecent(path);
        importedFiles_ =
            read.level ? read.level->files : std::vector{preferences_.recentFiles.front()};
    }
    if (path.empty()) document_.markUnsaved();
    importedLevel_ = read.level;
    if (!read.reading.empty()) prompts_.mention(capitalized(read.reading) + ".");
    // The menu bar names the file, and its whole path in each line would bury the warnings.
    const std::string prefix = pathText(path) + ": ";
    for (std::string& warning : read.warnings) {
        if (warning.starts_with(prefix)) warning = capitalized(warning.substr(prefix.size())) + ".";
    }
    if (!read.warnings.empty())
        prompts_.tell("Opened, with warnings", bulleted(read.warnings).substr(1));
}

void FileKeeper::save(Then then) {
    if (target_.path.empty()) {
        saveAs(std::move(then));
    } else {
        saveTo(target_.path, then);
    }
}

void FileKeeper::saveAs(Then then) {
    askSavePath(pathFromText(name_).replace_extension(".json"), std::move(then));
}

void FileKeeper::askSavePath(const fs::path& name, Then then) {
    prompts_.askPath(
        {.title = "Save as",
         .saving = true,
         .folder = folder(),
         .name = pathText(name),
         .extensions = writableExtensions(),
         .chosen = [this, then = std::move(then)](const fs::path& path) { saveTo(path, then); },
         .protectedFiles = levelFiles()});
}

void FileKeeper::saveTo(const fs::path& path, const Then& then) {
    if (!isSameFile(path, target_.path)) return overwrite(path, then);
    fileTask_.start("save the file", [this, then, target = target_]() -> FileTask::Finish {
        const std::string bytes = readBytes(target.path);
        if (fingerprintOf(bytes) != target.fingerprint)
            return [this, then] { askAboutChange(then); };
        if (extensionOf(target.path) == ".json" && hasUnknownEncoding(bytes))
            return [this, then] { askAboutEncoding(then); };
        return [this, then] { overwrite(target_.path, then); };
    });
}

void FileKeeper::askAboutChange(const Then& then) {
    const fs::path path = target_.path;
    const Reader reader = [path](const ReadOptions& options) { return loadScene(path, options); };
    prompts_.ask({"The file has changed on disk",
                  name_ + " was changed by another program or window since it was opened here. "
                          "Overwriting it loses those changes, and reloading it loses yours.",
                  {{"Save a copy…", [=, this] { askSavePath(copyName(path), then); }},
                   {"Overwrite", [=, this] { overwrite(path, then); }},
                   {"Reload", [=, this] { load(path, reader, {}); }},
                   {"Cancel"}}});
}

void FileKeeper::askAboutEncoding(const Then& then) {
    const fs::path path = target_.path;
    prompts_.ask({"The file is not UTF-8",
                  name_ + " was read as Latin-1. If its names look garbled here, overwriting it "
                          "replaces the original names with the garbled ones.",
                  {{"Save a copy…", [=, this] { askSavePath(copyName(path), then); }},
                   {"Overwrite", [=, this] { overwrite(path, then); }},
                   {"Cancel"}}});
}

void FileKeeper::overwrite(const fs::path& path, const Then& then) {
    fileTask_.start(
        "save the file", [this, path, then, scene = document_.snapshot()]() -> FileTask::Finish {
            WrittenScene written = encodeScene(*scene, path);
            if (!written.losses.empty()) {
                return [this, path, then, written = std::move(written)] {
                    askAboutLosses(path, written, then);
                };
            }
            writeAtomically(path, written.text);
            return [this, then, target = SaveTarget{path, fingerprintOf(written.text)}] {
                belongTo(target);
                document_.markSaved();
                prompts_.mention("Saved " + name_);
                if (then) then();
            };
        });
}

void FileKeeper::askAboutLosses(const fs::path& path, const WrittenScene& written,
                                const Then& then) {
    // The document stays unsaved, since the file is not the whole of it.
    const auto writeAnyway = [this, path, then, text = written.text] {
        fileTask_.start("save the file", [=, this]() -> FileTask::Finish {
            writeAtomically(path, text);
            return [=, this] {
                if (isSameFile(path, target_.path)) target_.fingerprint = fingerprintOf(text);
                prompts_.mention("Wrote what fits to " + pathText(path.filename()));
                if (then) then();
            };
        });
    };
    prompts_.ask({"This format cannot hold everything",
                  fmt::format("In {}:{}", pathText(path.filename()), bulleted(written.losses)),
                  {{"Save as a scene…", [this, then] { saveAs(then); }},
                   {"Write it anyway", writeAnyway},
                   {"Cancel"}}});
}

void FileKeeper::quit() {
    afterGuardingWork([this] {
        recovery_.discard();
        hasQuit_ = true;
    });
}

void FileKeeper::offerRecovery() {
    auto found = recovery_.findAbandoned();
    if (!found) return;
    const auto slot = std::make_shared<RecoverySlot>(std::move(*found));
    const fs::path origin = slot->origin().path;
    prompts_.ask(
        {"Restore unsaved work?",
         fmt::format("A* Lab stopped while {} had changes that were not saved.",
                     origin.empty() ? "a scene with no file of its own" : pathText(origin)),
         {{"Restore", [this, slot] { restore(slot); }},
          {"Discard", [slot] { slot->erase(); }},
          {"Ask next time"}}});
}

void FileKeeper::restore(const std::shared_ptr<RecoverySlot>& slot) {
    fileTask_.start("restore the work", [this, slot]() -> FileTask::Finish {
        return [this, slot, scene = loadScene(slot->sceneFile()).scene]() mutable {
            show(std::move(scene), "recovered.json", slot->origin());
            document_.markUnsaved();
            recovery_.adopt(std::move(*slot));
        };
    });
}

void FileKeeper::update() {
    if (hasQuit_) return;
    if (const auto error = kept_ ? recovery_.update(kept_->document, kept_->target)
                                 : recovery_.update(document_, target_)) {
        prompts_.tell("Unsaved work cannot be kept safe",
                      *error + ". After a crash it would be lost, so save often.");
    }
}

}  // namespace astarlab
