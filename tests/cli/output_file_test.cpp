#include "cli/output_file.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "cli/helpers.h"

namespace foothill::test {
namespace {

namespace fs = std::filesystem;

class OutputFile : public testing::Test {
protected:
    static void Write(const std::string& path, const std::string& text) {
        cli::OutputFile file(path);
        file.Write(std::as_bytes(std::span(text)));
        file.Commit();
    }

    [[nodiscard]] auto FileCount() const { return std::distance(fs::directory_iterator(folder.Path()), {}); }

    TemporaryFolder folder;
};

TEST_F(OutputFile, ANewFileObeysTheUmaskAndAnOldOneKeepsItsMode) {
    umask(027);
    Write(folder / "file", "old");
    EXPECT_EQ(fs::status(folder / "file").permissions(), fs::perms{0640});
    fs::permissions(folder / "file", fs::perms{0606});
    Write(folder / "file", "new");
    EXPECT_EQ(fs::status(folder / "file").permissions(), fs::perms{0606});
    EXPECT_EQ(Contents(folder / "file"), "new");
    EXPECT_EQ(FileCount(), 1);
}

TEST_F(OutputFile, LinksAreFollowedEvenToNothing) {
    fs::create_directory(folder / "sub");
    fs::create_symlink("sub/link", folder / "link");
    fs::create_symlink("target", folder / "sub/link");
    for (const char* text : {"created", "replaced"}) {
        Write(folder / "link", text);
        EXPECT_EQ(Contents(folder / "sub/target"), text);
        EXPECT_TRUE(fs::is_symlink(folder / "link"));
    }
    fs::create_symlink("loop", folder / "loop");
    EXPECT_THAT([&] { Write(folder / "loop", "text"); }, FailsWith("symbolic links"));
}

TEST_F(OutputFile, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const std::string path = folder.Write("file", "old");
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &before), 0);
    const rlimit small{.rlim_cur = 4096, .rlim_max = before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &small), 0);
    EXPECT_THAT([&] { Write(path, std::string(5000, 'x')); }, FailsWith("File too large"));
    ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &before), 0);
    EXPECT_EQ(Contents(path), "old");
    EXPECT_EQ(FileCount(), 1);
}

TEST_F(OutputFile, ASignalLeavesTheOldFileAndNothingElse) {
    const std::string path = folder.Write("file", "old");
    const auto terminate = [&] {
        const cli::OutputFile file(path);
        (void)std::raise(SIGTERM);
    };
    EXPECT_EXIT(terminate(), testing::KilledBySignal(SIGTERM), "");
    EXPECT_EQ(Contents(path), "old");
    EXPECT_EQ(FileCount(), 1);
}

TEST_F(OutputFile, WhatCannotBeWrittenIsRefused) {
    EXPECT_THAT([&] { Write(folder / "no/file", "text"); }, FailsWith("No such file"));
    EXPECT_THAT([&] { Write(folder.Path(), "text"); }, FailsWith("Is a directory"));
}

}  // namespace
}  // namespace foothill::test
