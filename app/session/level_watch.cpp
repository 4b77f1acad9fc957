#include "session/level_watch.hpp"

#include <algorithm>

#include "files/scene_files.hpp"
#include "formats/file_text.hpp"
#include "levels/import.hpp"
#include "scene/text.hpp"
#include "world/palette.hpp"

namespace astarlab {

namespace {

std::string sentenceList(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines)
        text += (text.empty() ? "• " : "\n• ") + capitalized(line) + ".";
    return text;
}

/// Paler than the first of them that has a picture, so that paths and numbers can be read on it.
std::optional<std::uint32_t> colorOfTiles(const Level& level,
                                          const std::vector<std::string>& keys) {
    for (const Piece& piece : level.pieces) {
        if (std::ranges::count(keys, piece.key) == 0) continue;
        if (const auto mean = meanColor(piece.picture))
            return composited(0xff000000 | *mean, 0xffffffff, 0.4) & 0xffffff;
    }
    return std::nullopt;
}

}  // namespace

void LevelWatch::update(std::shared_ptr<const Level> opened, double seconds) {
    const std::optional<Source>& source = document_.scene().source;
    const std::filesystem::path file = source ? source->file : std::filesystem::path();
    if (std::exchange(generation_, document_.generation()) != document_.generation() ||
        file != file_ || (source && !source->options.readsSameLevel(options_))) {
        reader_.cancel();
        file_ = file;
        if (source) options_ = source->options;
        if (!opened) opened = std::move(switched_);
        newest_ = older_ = nullptr;
        seen_.clear();
        warnings_.clear();
        problem_.clear();
        if (opened && source) take(std::move(opened));
    }
    if (auto outcome = reader_.poll()) {
        problem_ = outcome->error;
        if (outcome->result) {
            take(std::make_shared<const Level>(std::move(outcome->result->level)));
            warnings_ = std::move(outcome->result->warnings);
        } else {
            prompts_.mention("The level could not be read, so the map stays as it is. " + problem_);
        }
    }
    if (!source) return;

    sinceLook_ += seconds;
    if ((seen_.empty() || sinceLook_ > 0.09) && !reader_.busy()) {
        sinceLook_ = 0;
        if (const Stamps now = stamps(); std::exchange(seen_, now) != now)
            reader_.request(
                [origin = *source](RunProgress& /*progress*/) { return loadLevel(origin); });
    }
    if (outdated() && !document_.hasDraft() && !std::exchange(offered_, true)) offerReload();
}

LevelWatch::Stamps LevelWatch::stamps() const {
    constexpr std::size_t mostWatched = 256;
    const std::vector<std::filesystem::path> own = {file_};
    const std::vector<std::filesystem::path>& files = newest_ ? newest_->files : own;
    Stamps found;
    for (std::size_t i = 0; i < std::min(files.size(), mostWatched); ++i) {
        std::error_code ignored;
        found.emplace_back(last_write_time(files[i], ignored), file_size(files[i], ignored));
    }
    return found;
}

void LevelWatch::take(std::shared_ptr<const Level> level) {
    const bool first = !newest_;
    if (first || newest_->fingerprint != level->fingerprint) offered_ = false;
    older_ = this->level();
    newest_ = std::move(level);
    // Later stamps are those from before the reading, so that a save during it is not missed.
    if (first) seen_ = stamps();
}

std::shared_ptr<const Level> LevelWatch::level() const {
    const std::optional<Source>& source = document_.scene().source;
    for (const auto& one : {newest_, older_}) {
        if (one && source && source->file == file_ && one->fingerprint == source->fingerprint)
            return one;
    }
    return nullptr;
}

bool LevelWatch::outdated() const {
    return newest_ && document_.scene().source && level() != newest_;
}

void LevelWatch::offerReload() {
    prompts_.ask(
        {"The level has changed",
         pathText(file_.filename()) +
             " is no longer what this map was made from. Reloading keeps the costs, the profiles, "
             "the routes, your choices for its tiles and the cells that you painted.",
         {{"Reload", [this] { reload(); }}, {"Not now"}}});
}

void LevelWatch::reload() {
    if (outdated()) remake("reloading the level", newest_, document_.scene());
}

void LevelWatch::assign(const std::vector<std::string>& keys,
                        const std::optional<std::string>& symbol) {
    prompts_.attempt([&] { assignIn(document_.scene(), keys, symbol); });
}

void LevelWatch::assignNew(const std::vector<std::string>& keys, const std::string& name) {
    prompts_.attempt([&] {
        Scene scene = document_.scene();
        const std::vector<Terrain>& terrains = scene.grid.terrains();
        const auto id = static_cast<std::size_t>(
            std::ranges::find(terrains, lowercase(name),
                              [](const Terrain& one) { return lowercase(one.name); }) -
            terrains.begin());
        if (id == terrains.size())
            scene.grid.addTerrain({.symbol = unusedSymbol(scene.grid),
                                   .name = name,
                                   .color = colorOfTiles(*level(), keys)});
        const std::string symbol = terrains[id].symbol;
        assignIn(std::move(scene), keys, symbol);
    });
}

void LevelWatch::assignIn(Scene scene, const std::vector<std::string>& keys,
                          const std::optional<std::string>& symbol) {
    for (const std::string& key : keys) scene.source->assigned.erase(key);
    if (symbol) assignParts(*scene.source, *level(), keys, *symbol);
    if (symbol == asStart || symbol == asGoal) takeAssignedEnd(scene, *level(), *symbol);
    remake("assigning a terrain", level(), std::move(scene));
}

void LevelWatch::readAs(const ReadOptions& options) {
    fileTask_.start(
        "read the level", [this, options, made = document_.scene()]() mutable -> FileTask::Finish {
            Source wanted = *made.source;
            wanted.options = options;
            ReadLevel read = loadLevel(wanted);
            const auto level = std::make_shared<const Level>(std::move(read.level));
            const bool hadRoutes = !made.routes.empty();
            switchLevel(made, *level, options);
            dropAnsweredWarnings(*made.source, *level, read.warnings);
            if (hadRoutes && made.routes.empty())
                read.warnings.emplace_back(
                    "the routes belonged to the other level and were removed; Undo brings them "
                    "back");
            return [this, level, warnings = read.warnings, made = std::move(made)] {
                document_.apply("choosing the level", [&](Scene& edited) { edited = made; });
                switched_ = level;
                if (!warnings.empty())
                    prompts_.tell("Opened, with warnings", sentenceList(warnings));
            };
        });
}

void LevelWatch::resolve(ConflictChoice choice) {
    document_.apply(
        choice == ConflictChoice::KeepPaint ? "keeping the paint" : "taking the level's cells",
        [&](Scene& edited) { resolveConflicts(edited, choice); });
}

void LevelWatch::askAboutConflicts() {
    const std::vector<std::string> lines = describeConflicts(document_.scene(), 8);
    if (lines.empty()) return;
    prompts_.ask({"Painted cells hide changes to the level",
                  sentenceList(lines),
                  {{"Keep my paint", [this] { resolve(ConflictChoice::KeepPaint); }},
                   {"Take the level's cells", [this] { resolve(ConflictChoice::TakeLevel); }},
                   {"Not now"}}});
}

void LevelWatch::remake(const char* name, const std::shared_ptr<const Level>& level, Scene scene) {
    constexpr std::size_t mostWarnings = 5;
    const bool changed = level->fingerprint != scene.source->fingerprint;
    std::vector<std::string> notes = changed ? warnings_ : std::vector<std::string>();
    dropAnsweredWarnings(*scene.source, *level, notes);
    if (notes.size() > mostWarnings) {
        notes[mostWarnings] = "and " + countText(notes.size() - mostWarnings, "more warning");
        notes.resize(mostWarnings + 1);
    }
    fileTask_.start(
        "make the map from the level",
        [this, name, level, changed, notes, made = std::move(scene)]() mutable -> FileTask::Finish {
            for (std::string& note :
                 reimportLevel(made, *level, ReadOptions(made.source->options)).notes)
                notes.push_back(std::move(note));
            return [this, name, changed, notes, made = std::move(made)] {
                document_.apply(name, [&](Scene& edited) { edited = made; });
                if (!notes.empty()) prompts_.tell("The level was reloaded", sentenceList(notes));
                if (changed) askAboutConflicts();
            };
        });
}

}  // namespace astarlab
