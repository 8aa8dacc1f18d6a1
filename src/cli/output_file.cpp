#include "cli/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <optional>
#include <utility>

#include "cli/failure.h"

namespace foothill::cli {
namespace {

namespace fs = std::filesystem;

constexpr int MAX_LINKS = 40;

constinit std::atomic<const char*> unfinishedFile = nullptr;

template <typename Result>
Result Checked(Result result) {
    if (result < 0) {
        throw Failure("{}", std::strerror(errno));
    }
    return result;
}

void RemoveUnfinishedFileAndDie(int signal) {
    if (const char* path = unfinishedFile.load()) {
        unlink(path);
    }
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

void HandleSignals() {
    (void)std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an ordinary write error.
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
        if (std::signal(signal, RemoveUnfinishedFileAndDie) == SIG_IGN) {
            (void)std::signal(signal, SIG_IGN);
        }
    }
}

/// /dev/stdout and /dev/fd/N lead here. Opening them anew would lose the position that the shell gave them.
std::optional<int> OwnDescriptor(const fs::path& path) {
    std::error_code ignored;
    const std::string name = path.filename();
    int descriptor = 0;
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", ignored) &&
        std::from_chars(name.data(), name.data() + name.size(), descriptor).ec == std::errc{}) {
        return descriptor;
    }
    return std::nullopt;
}

/// Unlike fs::canonical, this follows a link to a file that does not exist yet.
fs::path FollowLinks(fs::path path) {
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored) && !OwnDescriptor(path); ++links) {
        if (links == MAX_LINKS) {
            throw Failure("{}", std::strerror(ELOOP));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void CopyOwnerAndMode(const fs::path& target, int descriptor) {
    struct stat old {};
    if (stat(target.c_str(), &old) == 0) {
        // Only root may give a file away, and some file systems have neither owners nor modes.
        [[maybe_unused]] const int refused = fchown(descriptor, old.st_uid, old.st_gid);
        fchmod(descriptor, old.st_mode & ACCESSPERMS);
    } else {
        const mode_t mask = umask(0);
        umask(mask);
        fchmod(descriptor, DEFFILEMODE & ~mask);
    }
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : target_(FollowLinks(path)) {
    HandleSignals();
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    if (const auto own = path == "-" ? std::optional(STDOUT_FILENO) : OwnDescriptor(target_)) {
        descriptor_ = Checked(dup(*own));
    } else if (fs::exists(status) && !fs::is_regular_file(status)) {
        descriptor_ = Checked(open(target_.c_str(), O_WRONLY | O_CLOEXEC));
    } else {
        if (fs::exists(status)) {
            Checked(access(target_.c_str(), W_OK));  // A rename would go past the file's write protection.
        }
        temporary_ = target_.parent_path() / ".foothill-XXXXXX";
        descriptor_ = Checked(mkostemp(temporary_.data(), O_CLOEXEC));
        unfinishedFile = temporary_.c_str();
    }
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    if (const char* path = unfinishedFile.exchange(nullptr)) {
        unlink(path);
    }
}

void OutputFile::Write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0 || errno != EINTR) {
            bytes = bytes.subspan(Checked(written));
        }
    }
}

void OutputFile::Commit() {
    if (temporary_.empty()) {
        return;
    }
    CopyOwnerAndMode(target_, descriptor_);
    Checked(fsync(descriptor_));  // Some file systems notice only now that they are full.
    Checked(close(std::exchange(descriptor_, -1)));
    Checked(rename(temporary_.c_str(), target_.c_str()));
    unfinishedFile = nullptr;
}

}  // namespace foothill::cli
