#include "lab/worksheet_dialog.hpp"

#include <utility>

#include "analysis/exercise.hpp"
#include "formats/file_text.hpp"
#include "sharing/worksheet.hpp"
#include "system/atomic_write.hpp"
#include "ui/dialogs/whole_field.hpp"

namespace astarlab {
namespace {

namespace fs = std::filesystem;

class WorksheetDialog {
public:
    using Chosen = std::function<void(const WorksheetRecipe&, bool keyApart)>;

    WorksheetDialog(const Scene& scene, Chosen chosen) : chosen_(std::move(chosen)) {
        try {
            exercise_ = asExercise(scene);
        } catch (const InputError& error) {
            obstacle_ = capitalized(error.what()) + ".";
            generates_ = true;
        }
    }

    bool operator()(Kit& kit) {
        choose(kit, labelledRow(kit, "Exercise"), {"The open scene", "Generated boards"},
               generates_);
        std::vector<WholeField*> fields = {&variants_, &seed_};
        if (generates_) fields.insert(fields.begin(), {&side_, &count_});
        for (WholeField* field : fields) field->show(kit);
        checkbox(kit, "Put the key in a file of its own", kit.row(30), keyApart_);
        const bool refused = !generates_ && !exercise_;
        if (refused) {
            paragraph(kit, obstacle_, {TextKind::Small, kit.theme().bad.ink});
        } else {
            hint(kit,
                 "A web page to print from a browser. It asks for the order of expansion, the "
                 "frontier, and whether H is admissible and consistent. Variants are equally hard "
                 "and have different answers, so each student can have one.");
        }
        return finishWith(kit, "Save…", [&] {
            if (refused || !std::ranges::all_of(
                               fields, [](auto* field) { return field->value().has_value(); }))
                return false;
            chosen_({.seed = static_cast<std::uint64_t>(*seed_.value()),
                     .count = count_.value().value_or(1),
                     .side = side_.value().value_or(leastExerciseSide),
                     .variants = *variants_.value(),
                     .scene = generates_ ? std::nullopt : exercise_},
                    keyApart_);
            return true;
        });
    }

private:
    Chosen chosen_;
    std::optional<Scene> exercise_;
    std::string obstacle_;  // why the open scene cannot be one
    bool generates_ = false;
    bool keyApart_ = true;
    WholeField side_ = {"Board size", "5", leastExerciseSide, mostExerciseSide};
    WholeField count_ = {"Exercises", "2", 1, mostExercises};
    WholeField variants_ = {"Variants", "1", 1, mostVariants};
    WholeField seed_ = {"Seed", "1", 0, 999'999};
};

/// The user has not been asked about this name, so it is one that replaces no file.
fs::path keyPathBeside(const fs::path& sheet) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path key = sheet.parent_path() /
                       pathFromText(fmt::format("{}-key{}.html", pathText(sheet.stem()),
                                                number > 1 ? fmt::format("-{}", number) : ""));
        if (!exists(key, ignored)) return key;
    }
}

}  // namespace

void addWorksheetAction(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts) {
    Session& session = context.session;
    const auto write = [&session, &fonts](const WorksheetRecipe& recipe, bool keyApart,
                                          const fs::path& path) -> FileTask::Finish {
        Typeface typeface(fonts);
        const Worksheet sheet = writeWorksheet(recipe, typeface);
        writeAtomically(path, keyApart ? sheet.exercises : sheet.both);
        std::string names = pathText(path.filename());
        if (keyApart) {
            const fs::path key = keyPathBeside(path);
            writeAtomically(key, sheet.key);
            names += " and " + pathText(key.filename());
        }
        return [&session, names] { session.prompts.mention("Wrote " + names); };
    };
    const auto save = [&session, write](const WorksheetRecipe& recipe, bool keyApart) {
        session.files.askExportPath("Save the worksheet", "-worksheet.html", {".html"},
                                    [=, &session](const fs::path& path) {
                                        session.fileTask.start("make the worksheet", [=] {
                                            return write(recipe, keyApart, path);
                                        });
                                    });
    };
    tabs.windowActions.add(Action::Worksheet, [context, &tabs, save] {
        context.ui.dialog = {"Worksheet", 520, WorksheetDialog(*tabs.content().shownScene(), save)};
    });
}

}  // namespace astarlab
