#include "graph/packages.h"

#include <dlfcn.h>
#include <sys/utsname.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "graph/errors.h"

namespace foothill::graph {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> Split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        if (!part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

void Load(const fs::path& library) {
    if (dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL) == nullptr) {
        throw Failure("cannot load an operator library, which must have been built for Foothill: {}", dlerror());
    }
}

/// A vendor's folder in an installed package, or the output of `foothill op build`.
void LoadFolder(const fs::path& folder) {
    std::vector<fs::path> libraries;
    utsname host{};
    uname(&host);
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(folder / "op_graph/lib/linux" / host.machine, absent)) {
        if (file.extension() == ".so") {
            libraries.push_back(file);
        }
    }
    std::sort(libraries.begin(), libraries.end());
    for (const char* name : {"op_api/lib/libcust_opapi.so", "lib/libcust_opapi.so"}) {
        if (fs::exists(folder / name)) {
            libraries.push_back(folder / name);
        }
    }
    if (libraries.empty()) {
        Warn(fmt::format("{} has no operators: it should be a vendor's folder, such as DIR/vendors/custom_math",
                         folder.string()));
    }
    std::for_each(libraries.begin(), libraries.end(), Load);
}

void LoadVendors(const fs::path& vendors) {
    constexpr std::string_view KEY = "load_priority=";
    std::ifstream config(vendors / "config.ini");
    for (std::string line; std::getline(config, line);) {
        std::erase_if(line, [](unsigned char letter) { return std::isspace(letter); });
        if (line.starts_with(KEY)) {
            for (const std::string& vendor : Split(line.substr(KEY.size()), ',')) {
                LoadFolder(vendors / vendor);
            }
        }
    }
}

}  // namespace

void LoadPackages() {
    // Not linked, so that a client whose own library has aclnn functions of the same names never gets these instead.
    Dl_info self{};
    dladdr(reinterpret_cast<void*>(&LoadPackages), &self);
    const fs::path libraries = fs::absolute(self.dli_fname).parent_path();
    if (fs::exists(libraries / "libopapi.so")) {
        Load(libraries / "libopapi.so");
    }
    if (const char* folders = std::getenv("ASCEND_CUSTOM_OPP_PATH")) {
        for (const std::string& folder : Split(folders, ':')) {
            LoadFolder(fs::absolute(folder));
        }
    }
    if (const char* root = std::getenv("ASCEND_OPP_PATH")) {
        LoadVendors(fs::path(root) / "vendors");
    }
}

}  // namespace foothill::graph
