// The project in library/, built through ascendc.cmake and through find_package(tikicpulib).
#include "driver/shell.h"

namespace foothill::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class KernelLibrary : public Toolchain {
protected:
    void SetUp() override {
        Run("cp -r '" FOOTHILL_FIXTURES
            "/library' 'my project'; cd 'my project'\n"
            "for file in *.asc; do mv $file ${file%.asc}.cpp; done");
    }

    static std::string Configure(const std::string& options) {
        return Toolchain::Configure("my project", "Ninja") + ' ' + options;
    }
};

TEST_F(KernelLibrary, LaunchesThroughGeneratedHeaders) {
    Run(Configure("-DSOC_VERSION=ascend910b4 -DCMAKE_INSTALL_PREFIX=out") +
        "; cmake --build build -j1; cmake --install build\n"
        "ls out/include/scale/aclrtlaunch_scale.h out/lib*/libscale.a out/lib*/libfill.so");
    EXPECT_THAT(Shell("build/main"),
                AllOf(HasSubstr("Ascend910B4 0: 51 3.5 1.5\n"), HasSubstr("kernel scale was not launched"),
                      HasSubstr("kernel fill_float was not launched")));
    EXPECT_THAT(Shell("FOOTHILL_SOC=Ascend910B1 FOOTHILL_MODE=check build/main"), HasSubstr("Ascend910B1 0: 51"));

    // One build is enough to bring the host's code up to date with a kernel's new signature.
    folder.Write("my project/more/value_type.h", "using Value = float;");
    EXPECT_THAT(Shell("cmake --build build -j1; build/main"), HasSubstr(" 0: 51.25 3.5 1.5\n"));

    EXPECT_THAT(Shell("cmake build -DSOC_VERSION=Ascend310P3", 1), HasSubstr("not support the chip \"Ascend310P3\""));
    EXPECT_THAT(Shell("cmake build -DSOC_VERSION= -DRUN_MODE=gpu", 1), HasSubstr("must be npu, cpu or sim"));
}

TEST_F(KernelLibrary, RunsInTheCpuDebugStyle) {
    Run(Configure("-DRUN_MODE=cpu -DSOC_VERSION=Ascend950PR_9579") + "; cmake --build build -j1");
    EXPECT_EQ(Shell("build/main"), "Ascend950PR_9579 dav-3510: -15\n");
    EXPECT_EQ(Shell("FOOTHILL_MODE=check build/main"), "Ascend950PR_9579 dav-3510: -15\n");
    EXPECT_THAT(Shell("build/main with-a-fault", 3), HasSubstr("scale.cpp:19: kernel scale, core 0: DataCopy dst"));
    EXPECT_EQ(Shell("cd 'my project'; bisheng scale.cpp debug.cpp -DASCENDC_CPU_DEBUG; ./a.out"),
              "Ascend910B3 dav-2201: -15\n");
}

}  // namespace
}  // namespace foothill::test
