// Every reader of users' files, as a function of bytes. Any outcome but a result or an InputError
// is a fault.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace astarlab {

std::vector<std::string> fuzzedReaders();

/// Returns whether the bytes were accepted. Throws std::logic_error if what was read does not
/// survive a save.
bool feedReader(std::string_view reader, std::string_view bytes);

}  // namespace astarlab
