// Files and child processes. Failures are exceptions whose text can be shown to the user.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace foothill::driver {

using CommandLine = std::vector<std::string>;

void Append(CommandLine& command, const CommandLine& more);

/// Returns the exit status, or as a shell does 128 more than the signal that ended the program.
/// Its standard error goes to the file `errors`, if one is named.
int RunProgram(const CommandLine& command, const std::filesystem::path& errors = {});
[[noreturn]] void BecomeProgram(const CommandLine& command);
/// The folder of the running program.
std::filesystem::path ProgramFolder();

std::string ReadFile(const std::filesystem::path& path);
void WriteFile(const std::filesystem::path& path, std::string_view text);

/// Waits until no other process or thread has the lock.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Or until the process ends.
    void KeepUntilExec() { file_ = -1; }

private:
    int file_;
};

class ScratchFolder {
public:
    explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace foothill::driver
