// File → Worksheet.
#pragma once

#include "lab/tabs.hpp"

namespace astarlab {

/// The fonts must outlive the tabs.
void addWorksheetAction(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts);

}  // namespace astarlab
