// A lesson as the pages of a web page.
#pragma once

#include <vector>

#include "sharing/shared_page.hpp"
#include "workspaces/lessons/lesson.hpp"

namespace astarlab {

/// Runs each page's search. Throws InputError.
std::vector<SharedPage> sharedPagesOf(const Lesson& lesson);

}  // namespace astarlab
