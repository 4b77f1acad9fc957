#include "system/folders.hpp"

#include <cstdlib>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace astarlab {
namespace {

namespace fs = std::filesystem;

fs::path fromEnvironment(const char* name, const fs::path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : otherwise;
}

fs::path programFile() {
#ifdef _WIN32
    std::wstring name(32'768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
#elif defined(__APPLE__)
    std::string name(4096, '\0');
    auto size = static_cast<std::uint32_t>(name.size());
    return _NSGetExecutablePath(name.data(), &size) == 0 ? name.c_str() : "";
#else
    return "/proc/self/exe";
#endif
}

/// An installed program has its files beside it, wherever it has been moved to. Any other uses the
/// checkout's. `content` is a folder that shows whether they are there.
fs::path ownFolder(const char* besideProgram, const char* content, const fs::path& inCheckout) {
    std::error_code error;
    const fs::path installed =
        (canonical(programFile(), error).parent_path() / besideProgram).lexically_normal();
    return !error && is_directory(installed / content, error) ? installed : inCheckout;
}

fs::path assetsFolder() {
    return ownFolder(ASTARLAB_INSTALLED_ASSETS, "scenes", ASTARLAB_CHECKOUT "/assets");
}

}  // namespace

fs::path manualFolder() {
    return ownFolder(ASTARLAB_INSTALLED_DOCS, "docs", ASTARLAB_CHECKOUT);
}

fs::path homeFolder() {
    std::error_code ignored;
    return fromEnvironment("HOME",
                           fromEnvironment("USERPROFILE", fs::temp_directory_path(ignored)));
}

Folders standardFolders() {
#ifdef __APPLE__
    const fs::path config = homeFolder() / "Library" / "Application Support";
    const fs::path& state = config;
#else
    const fs::path config = fromEnvironment("APPDATA", homeFolder() / ".config");
    const fs::path state = fromEnvironment("LOCALAPPDATA", homeFolder() / ".local" / "state");
#endif
    return {.assets = assetsFolder(),
            .settings = fromEnvironment("XDG_CONFIG_HOME", config) / "astarlab",
            .recovery = fromEnvironment("XDG_STATE_HOME", state) / "astarlab" / "recovery"};
}

std::vector<fs::path> fontFolders() {
    return {assetsFolder() / "fonts",
            fromEnvironment("WINDIR", "/Windows") / "Fonts",
            fromEnvironment("LOCALAPPDATA", homeFolder()) / "Microsoft/Windows/Fonts",
            homeFolder() / "Library/Fonts",
            "/Library/Fonts",
            "/System/Library/Fonts",
            homeFolder() / ".local/share/fonts",
            "/usr/share/fonts"};
}

}  // namespace astarlab
