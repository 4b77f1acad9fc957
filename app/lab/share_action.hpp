// File → Share as a web page.
#pragma once

#include "lab/tabs.hpp"

namespace astarlab {

/// The fonts must outlive the tabs.
void addShareAction(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts);

}  // namespace astarlab
