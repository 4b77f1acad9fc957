// Help → Manual.
#pragma once

#include "ui/dialogs/dialogs.hpp"
#include "ui/manual/manual_pages.hpp"

namespace astarlab {

/// It opens at the page of that file, or else at the first.
Dialog manualDialog(std::vector<ManualPage> pages, std::string_view file);

}  // namespace astarlab
