#include "lab/worksheet_dialog.hpp"

#include <utility>

#include "analysis/exercise.hpp"
#include "ui/dialogs/whole_field.hpp"

namespace astarlab {

Dialog worksheetDialog(std::function<void(const WorksheetRecipe&)> chosen) {
    auto show = [chosen = std::move(chosen),
                 side = WholeField{"Board size", "5", leastExerciseSide, mostExerciseSide},
                 count = WholeField{"Exercises", "2", 1, mostExercises},
                 seed = WholeField{"Seed", "1", 0, 999'999}](Kit& kit) mutable {
        for (WholeField* field : {&side, &count, &seed}) field->show(kit);
        hint(kit,
             "One HTML file to print from a browser: an exercise a page, then the key. "
             "Another seed gives other exercises.");
        return finishWith(kit, "Save…", [&] {
            const bool valid = side.value() && count.value() && seed.value();
            if (valid)
                chosen({static_cast<std::uint64_t>(*seed.value()), *count.value(), *side.value()});
            return valid;
        });
    };
    return {"Worksheet", 480, std::move(show)};
}

}  // namespace astarlab
