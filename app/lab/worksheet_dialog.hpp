// File > Make a worksheet.
#pragma once

#include <functional>

#include "formats/worksheet.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace astarlab {

Dialog worksheetDialog(std::function<void(const WorksheetRecipe&)> chosen);

}  // namespace astarlab
