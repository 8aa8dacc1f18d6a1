#include "driver/host.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace foothill::driver {
namespace {

[[noreturn]] void Fail(const std::string& what, int error = errno) {
    throw std::system_error(error, std::generic_category(), what);
}

std::vector<char*> Pointers(const CommandLine& command) {
    std::vector<char*> pointers;
    for (const std::string& argument : command) {
        pointers.push_back(const_cast<char*>(argument.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// While it lives, Ctrl-C ends only the child, so that scratch folders are still removed.
class InterruptShield {
public:
    InterruptShield() : before_(std::signal(SIGINT, SIG_IGN)) {}
    InterruptShield(const InterruptShield&) = delete;
    InterruptShield& operator=(const InterruptShield&) = delete;
    ~InterruptShield() { (void)std::signal(SIGINT, before_); }

private:
    void (*before_)(int);
};

}  // namespace

void Append(CommandLine& command, const CommandLine& more) { command.insert(command.end(), more.begin(), more.end()); }

int RunProgram(const CommandLine& command, const std::filesystem::path& errors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (!errors.empty()) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, command[0].c_str(), &actions, nullptr, Pointers(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        Fail("cannot run " + command[0], error);
    }
    const InterruptShield shield;
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            Fail("cannot wait for " + command[0]);
        }
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void BecomeProgram(const CommandLine& command) {
    const std::vector<char*> pointers = Pointers(command);
    execv(command[0].c_str(), pointers.data());
    Fail("cannot run " + command[0]);
}

std::filesystem::path ProgramFolder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path(); }

std::string ReadFile(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        Fail("cannot read " + path.string());
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

void WriteFile(const std::filesystem::path& path, std::string_view text) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text).flush()) {
        Fail("cannot write " + path.string());
    }
}

FileLock::FileLock(const std::filesystem::path& path) : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (file_ < 0 || flock(file_, LOCK_EX) != 0) {
        Fail("cannot lock " + path.string());
    }
}

FileLock::~FileLock() {
    if (file_ >= 0) {
        close(file_);
    }
}

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
    std::string pattern = parent / "foothill-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        Fail("cannot make a folder in " + parent.string());
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace foothill::driver
