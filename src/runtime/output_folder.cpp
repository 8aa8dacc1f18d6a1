#include "runtime/output_folder.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "runtime/errors.h"

namespace foothill::runtime {

bool HasOutputFolder() {
    const char* folder = std::getenv("FOOTHILL_OUTPUT");
    return folder != nullptr && *folder != '\0';
}

void WriteOutput(const char* name, std::string_view contents) {
    namespace fs = std::filesystem;
    const char* folder = std::getenv("FOOTHILL_OUTPUT");
    if (folder == nullptr) {
        return;
    }
    const fs::path path = fs::path(folder) / name;
    const fs::path draft = fmt::format("{}.{}.part", path.string(), getpid());
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) {
        std::ofstream file(draft, std::ios::binary);
        file << contents;
        file.close();
        if (file) {
            fs::rename(draft, path, error);
        } else {
            error.assign(errno, std::generic_category());
        }
    }
    if (error) {
        PrintToStderr(fmt::format("cannot write {} for FOOTHILL_OUTPUT: {}", path.string(), error.message()));
        fs::remove(draft, error);
    }
}

}  // namespace foothill::runtime
