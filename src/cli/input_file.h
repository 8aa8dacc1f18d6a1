#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <span>
#include <string>

namespace foothill::cli {

/// A file, pipe or device, read once from start to end. "-" is standard input.
class InputFile {
public:
    explicit InputFile(const std::string& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Returns how many bytes it read: all that fit, unless the file ends first.
    size_t Read(std::span<std::byte> into);
    /// Known only for regular files.
    [[nodiscard]] std::optional<size_t> RemainingBytes() const;

private:
    std::FILE* file_;
};

}  // namespace foothill::cli
