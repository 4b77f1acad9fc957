#include "system/folders.hpp"

#include <cstdlib>

namespace astarlab {
namespace {

namespace fs = std::filesystem;

fs::path fromEnvironment(const char* name, const fs::path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : otherwise;
}

}  // namespace

fs::path homeFolder() {
    std::error_code ignored;
    return fromEnvironment("HOME",
                           fromEnvironment("USERPROFILE", fs::temp_directory_path(ignored)));
}

Folders standardFolders() {
    const fs::path config = fromEnvironment("APPDATA", homeFolder() / ".config");
    const fs::path state = fromEnvironment("LOCALAPPDATA", homeFolder() / ".local" / "state");
    return {.assets = ASTARLAB_ASSETS,
            .settings = fromEnvironment("XDG_CONFIG_HOME", config) / "astarlab",
            .recovery = fromEnvironment("XDG_STATE_HOME", state) / "astarlab" / "recovery"};
}

}  // namespace astarlab
