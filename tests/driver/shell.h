#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "temporary_folder.h"

namespace foothill::test {

class Toolchain : public testing::Test {
protected:
    /// Standard output and standard error of a script that must end with that status.
    [[nodiscard]] std::string Shell(const std::string& script, int status = 0) const {
        folder.Write(".script",
                     "set -eu; unset FOOTHILL_SOC FOOTHILL_MODE; export XDG_CACHE_HOME=$PWD/cache\n"
                     "source '" FOOTHILL_HOME "/set_env.sh'\ncmake() { '" FOOTHILL_CMAKE "' \"$@\"; }\n" +
                         script);
        const int result = std::system(("cd '" + folder.Path().string() + "' && bash .script >.out 2>&1").c_str());
        std::string output = Contents(folder / ".out");
        EXPECT_EQ(WEXITSTATUS(result), status) << script << '\n' << output;
        return output;
    }

    void Run(const std::string& script) const { (void)Shell(script); }

    /// The start of a command that configures a project with the compiler and the sanitizers of Foothill's own build.
    static std::string Configure(const std::string& project, const std::string& generator) {
        return "cmake -S '" + project + "' -B build -G '" + generator +
               "' -DCMAKE_CXX_COMPILER=\"$(bisheng --version | sed 's/.* over //')\"" +
               (FOOTHILL_SANITIZED ? " -DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address,undefined" : "");
    }

    TemporaryFolder folder;
};

}  // namespace foothill::test
