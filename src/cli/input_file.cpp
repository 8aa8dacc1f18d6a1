#include "cli/input_file.h"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "cli/failure.h"

namespace foothill::cli {

InputFile::InputFile(const std::string& path) : file_(path == "-" ? stdin : std::fopen(path.c_str(), "rbe")) {
    if (file_ == nullptr) {
        throw Failure("{}", std::strerror(errno));
    }
}

InputFile::~InputFile() {
    if (file_ != stdin) {
        (void)std::fclose(file_);
    }
}

size_t InputFile::Read(std::span<std::byte> into) {
    const size_t count = std::fread(into.data(), 1, into.size(), file_);
    if (std::ferror(file_) != 0) {
        throw Failure("{}", std::strerror(errno));
    }
    return count;
}

std::optional<size_t> InputFile::RemainingBytes() const {
    struct stat status {};
    if (fstat(fileno(file_), &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return std::max<off_t>(status.st_size - ftello(file_), 0);
}

}  // namespace foothill::cli
