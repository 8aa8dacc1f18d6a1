#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

namespace foothill::cli {

/// Replaces a regular file all at once, in Commit, or not at all. Pipes, devices and open descriptors, which cannot
/// be replaced, are written directly. "-" is standard output. At most one may exist at a time.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void Write(std::span<const std::byte> bytes) const;
    void Commit();

private:
    std::filesystem::path target_;
    std::string temporary_;  ///< Empty if the target is written directly.
    int descriptor_ = -1;
};

}  // namespace foothill::cli
