#include "driver/op/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <system_error>

namespace foothill::driver::op {
namespace {

/// Names a file, which is locked while a kernel compiles.
constexpr const char* CLOCK_VARIABLE = "FOOTHILL_COMPILING_LOCK";

pid_t Start(const CommandLine& command, const char* log) {
    std::vector<char*> words;
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (log != nullptr) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC, 0666);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    }
    return child;
}

/// Nothing if the child still runs.
std::optional<Ending> Wait(pid_t child, int options) {
    int status = 0;
    pid_t ended = 0;
    while ((ended = waitpid(child, &status, options)) < 0) {
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "cannot wait for a program");
        }
    }
    if (ended == 0) {
        return std::nullopt;
    }
    return WIFEXITED(status) ? Ending{WEXITSTATUS(status), 0} : Ending{128 + WTERMSIG(status), WTERMSIG(status)};
}

bool IsLocked(const std::string& path) {
    const int file = open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    const bool locked = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

}  // namespace

int RunInto(const CommandLine& command, const std::string& log) { return Wait(Start(command, log.c_str()), 0)->status; }

Ending RunToTheEnd(const CommandLine& command) { return *Wait(Start(command, nullptr), 0); }

std::optional<Ending> RunAtMost(const CommandLine& command, double seconds) {
    constexpr useconds_t TICK = 20'000;
    const ScratchFolder scratch;
    const std::string lock = scratch / "compiling";
    setenv(CLOCK_VARIABLE, lock.c_str(), 1);
    const pid_t child = Start(command, nullptr);
    while (seconds > 0) {
        if (const std::optional<Ending> ending = Wait(child, WNOHANG)) {
            return ending;
        }
        usleep(TICK);
        seconds -= IsLocked(lock) ? 0 : TICK * 1e-6;
    }
    kill(child, SIGKILL);
    Wait(child, 0);
    return std::nullopt;
}

void StopTheClock() {
    if (const char* lock = std::getenv(CLOCK_VARIABLE)) {
        flock(open(lock, O_RDONLY | O_CREAT | O_CLOEXEC, 0600), LOCK_SH);
    }
}

}  // namespace foothill::driver::op
