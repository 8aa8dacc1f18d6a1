// The toolchain as a shell sees it. Compiling takes time, so each test checks several things about what it builds.
#include <algorithm>

#include "driver/shell.h"

namespace foothill::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* SAY_TARGET = R"(
#include <cstdio>
extern "C" const char* aclrtGetSocName();
__global__ void Say() { std::printf("%d\n", __NPU_ARCH__); }
int main() { Say<<<1, 0>>>(); std::puts(aclrtGetSocName()); })";

TEST_F(Toolchain, SetsUpAShellOnce) {
    Run(R"sh(before=$(env); source "$ASCEND_HOME_PATH/set_env.sh"; [[ $before == "$(env)" ]]
        cd "$ASCEND_HOME_PATH"; ls include/acl/acl.h include/aclnnop/aclnn_util.h lib64/libascendcl.so)sh");
    EXPECT_THAT(Shell("bisheng --version"), testing::StartsWith("foothill-cc "));
}

TEST_F(Toolchain, ChoosesTheChipAndTheMode) {
    folder.Write("say.cpp", SAY_TARGET);
    EXPECT_EQ(Shell("bisheng say.cpp -o old; ./old"), "2201\nAscend910B3\n");
    Run("bisheng say.cpp -o new --npu-arch=dav-3510 --run-mode=sim");
    EXPECT_THAT(Shell("./new"), testing::AllOf(HasSubstr("there is no timing model for dav-3510 yet"),
                                               HasSubstr("3510\nAscend950PR_9599\n")));
    EXPECT_EQ(Shell("FOOTHILL_MODE=run FOOTHILL_SOC=Ascend950PR_9579 ./new"), "3510\nAscend950PR_9579\n");
    EXPECT_THAT(Shell("FOOTHILL_SOC=Ascend910B1 ./new"), HasSubstr("kernel Say was not launched"));
}

TEST_F(Toolchain, MakesAStaticLibrary) {
    folder.Write("say.cpp", SAY_TARGET);
    EXPECT_EQ(Shell("bisheng -lib say.cpp -o libsay.a; bisheng libsay.a; ./a.out"), "2201\nAscend910B3\n");
}

TEST_F(Toolchain, KeepsArchitecturesApart) {
    folder.Write("part.cpp",
                 "__attribute__((noinline)) inline int Arch() { return __NPU_ARCH__; }\n"
                 "__global__ void NAME(int) {}\nint NAME() { return Arch(); }");
    folder.Write("main.c",
                 "#include <stdio.h>\nint _Z1av(void), _Z1bv(void);\n"
                 "int main(void) { printf(\"%d %d\", _Z1av(), _Z1bv()); }");
    Run("bisheng -c part.cpp -DNAME=a -o a.o; bisheng -c part.cpp -DNAME=c -o c.o\n"
        "bisheng -c part.cpp -DNAME=b -o b.o --default-npu-arch=dav-3510");
    EXPECT_THAT(Shell("bisheng main.c a.o b.o", 1), HasSubstr("must_be_compiled_with_the_same_npu_arch"));
    EXPECT_EQ(Shell("bisheng -shared a.o c.o -o liba.so; bisheng -shared b.o -o libb.so\n"
                    "bisheng main.c -L. -la -lb; LD_LIBRARY_PATH=. ./a.out"),
              "2201 3510");
}

TEST_F(Toolchain, KeepsTheClassesOfTwoKernelFilesApart) {
    folder.Write("part.cpp", R"(#include <cstdio>
        struct KernelAdd { KernelAdd() : n(DIGIT) {} void Process() { std::printf("%d%d ", n, DIGIT); } int n; };
        inline int& Count() { static int count; return count; }
        __global__ void KERNEL() { KernelAdd().Process(); }
        template <int> int NAME() { KERNEL<<<1, 0>>>(); return ++Count(); }
        template int NAME<0>();)");
    folder.Write("main.cpp", "template <int> int a(); template <int> int b(); int main() { a<0>(); return b<0>(); }");
    EXPECT_EQ(Shell("bisheng -O0 -c part.cpp -DDIGIT=1 -DKERNEL=ka -DNAME=a -o a.o -fvisibility=hidden\n"
                    "bisheng -O0 part.cpp -DDIGIT=2 -DKERNEL=kb -DNAME=b main.cpp a.o; ./a.out",
                    2),
              "11 22 ");
}

TEST_F(Toolchain, PrecompiledHeadersGiveWayToMacros) {
    folder.Write("abi.asc", "#include <iostream>\nint main() { std::cout << sizeof(std::string) / sizeof(void*); }");
    const std::string dualAbi = Shell("bisheng abi.asc -E | grep -c -m1 __cxx11 || true");
    if (dualAbi != "1\n") {
        GTEST_SKIP() << "the standard library has one ABI";
    }
    EXPECT_EQ(Shell("bisheng abi.asc; ./a.out; bisheng abi.asc -D_GLIBCXX_USE_CXX11_ABI=0; ./a.out"), "41");
}

TEST_F(Toolchain, PointsAtTheUsersLineInUntidyFiles) {
    folder.Write("算子 一/k.h", "\xEF\xBB\xBF// \xD6\xD0\xCE\xC4 <<<\r\n__global__ void k(int) {}\r\n");
    folder.Write("算子 一/m.cpp",
                 "\xEF\xBB\xBF#include \"k.h\"\r\nint main() {\r\n  k<<<1,\r\n  0>>>(\r\n1);\r\n"
                 "#ifdef BAD\r\n  unknown();\r\n#endif\r\n}");
    EXPECT_EQ(Shell("bisheng '算子 一/m.cpp' -MMD -o '主 程序'; './主 程序'"), "");
    EXPECT_THAT(Contents(folder / "主 程序.d"), AllOf(testing::StartsWith("主\\ 程序:"), HasSubstr("算子\\ 一/k.h")));
    EXPECT_THAT(Shell("bisheng '算子 一/m.cpp' -MM"), AllOf(testing::StartsWith("m.o:"), HasSubstr("k.h")));
    EXPECT_THAT(Shell("bisheng '算子 一/m.cpp' -E"), HasSubstr("Configuration(1, 0)"));
    EXPECT_THAT(Shell("bisheng '算子 一/m.cpp' -DBAD", 1), AllOf(HasSubstr("算子 一/m.cpp:7:"), HasSubstr("unknown")));

    folder.Write("wide.asc", "\xFF\xFEx");
    EXPECT_THAT(Shell("bisheng wide.asc", 1), HasSubstr("UTF-16"));
    EXPECT_THAT(Shell("bisheng none.asc", 1), HasSubstr("cannot read none.asc"));
    EXPECT_THAT(Shell("bisheng '算子 一/m.cpp' -E -o './算子 一/m.cpp'", 1), HasSubstr("would overwrite"));
}

TEST_F(Toolchain, RefusesOnlyTheKernelThatNeedsCubeCores) {
    folder.Write("mixed.cpp",
                 "#include <cstdio>\n__global__ __mix__(1, 2) void Cube() { Mmad(); }\n"
                 "__global__ void Plain() { std::puts(\"plain\"); }\n"
                 "int main() { Plain<<<1, 0>>>(); Cube<<<1, 0>>>(); }");
    EXPECT_THAT(Shell("bisheng mixed.cpp"), HasSubstr("mixed.cpp:2: warning: Foothill does not support kernels that"));
    EXPECT_THAT(Shell("./a.out"), AllOf(HasSubstr("plain\n"), HasSubstr("kernel Cube, core 0: Foothill does not")));
}

TEST_F(Toolchain, SaysInOneLineWhatItLacks) {
    folder.Write("both.asc", R"(#include "lib/matmul_intf.h"
        #include "adv_api/hccl/hccl.h"
        #include "simt_api/asc_fp16.h"
        using namespace matmul;
        struct Vector { void LoadData() { printf("vector\n"); } void Run() { LoadData(); } };
        #ifdef CUBE
        template <typename T> struct Cube { Matmul<MatmulType<T>> object; void Run() { object.IterateAll(); } };
        __global__ void Multiply() { Cube<half>().Run(); }
        void Tile() { matmul_tiling::MultiCoreMatmulTiling tiling; }
        #else
        __global__ void Multiply() {}
        void Tile() { TYPO; }
        #endif
        __global__ void Plain() { Vector().Run(); }
        int main() { Plain<<<1, 0>>>(); Multiply<<<1, 0>>>(); Tile(); })");
    EXPECT_EQ(Shell("bisheng both.asc -DTYPO= -fsyntax-only"), "");
    EXPECT_THAT(Shell("bisheng both.asc", 1), AllOf(HasSubstr("TYPO"), testing::Not(HasSubstr("does not support"))));
    EXPECT_EQ(Shell("bisheng both.asc -DCUBE"),
              "both.asc:7: warning: Foothill does not support Cube cores (Matmul); such code fails if it is run\n");
    EXPECT_THAT(Shell("./a.out", 1),
                AllOf(HasSubstr("vector\n"),
                      HasSubstr("both.asc:8: kernel Multiply, core 0: Foothill does not support Cube cores (Matmul)"),
                      HasSubstr("both.asc:9: Foothill does not support Cube cores (matmul_tiling)")));

    folder.Write("torch.cpp", "#include <torch/none.h>\n#include \"torch_npu/csrc/core/npu/NPUStream.h\"\n");
    EXPECT_EQ(Shell("bisheng -c -MD torch.cpp", 1),
              "torch.cpp: error: Foothill does not support torch_npu, whose headers this file includes\n");
    folder.Write("tiling.cpp", "#include \"lib/matmul/bmm_tiling.h\"\nmatmul_tiling::MatmulApiTiling a(b), c(d);\n");
    EXPECT_THAT(Shell("$(bisheng --version | sed 's/.* over //') -c -I$ASCEND_HOME_PATH/include tiling.cpp 2>&1 | "
                      "grep error:"),
                testing::MatchesRegex("[^\n]*Foothill does not support Cube cores[^\n]*\n"));
}

TEST_F(Toolchain, SaysWhereAKernelWentWrong) {
    const std::string source = Contents(FOOTHILL_FIXTURES "/programs/misbehave.asc");
    const auto place = [&](const std::string& comment) {
        const std::string before = source.substr(0, source.find("// " + comment));
        return "/misbehave.asc:" + std::to_string(std::ranges::count(before, '\n') + 1);
    };
    folder.Write("misbehave.asc", source);
    const std::string run = "foothill run misbehave.asc ";
    EXPECT_EQ(Shell(run + "--timeout 200 -- finish"), "");
    EXPECT_THAT(
        Shell(run + "--timeout 0.2 -- spin", 124),
        AllOf(HasSubstr("kernel Spin was stopped"), HasSubstr("core 2 was at /"), HasSubstr(place("spin") + '\n')));
    EXPECT_THAT(Shell(run + "--timeout 0.2 -- repeat", 124), HasSubstr(place("repeat") + '\n'));
    EXPECT_THAT(Shell(run + "-- misalign", 3), HasSubstr(place("misalign") + ": kernel Misalign, core 0: Duplicate"));
    EXPECT_THAT(Shell(run + "-- assert", 3),
                AllOf(HasSubstr("half: 1.500000\n"), HasSubstr(place("assert")), HasSubstr("value is 3")));
    EXPECT_THAT(Shell(run + "-- empty", 3), HasSubstr("kernel Misalign was not launched: blocks must be from 1"));
    EXPECT_THAT(Shell(run + "-- host", 3), HasSubstr("not a __global__ kernel"));
    EXPECT_THAT(Shell("FOOTHILL_TIMEOUT=soon " + run + "-- finish", 3), HasSubstr("FOOTHILL_TIMEOUT is \"soon\""));
}

TEST_F(Toolchain, RunBuildsOnlyWhatHasChanged) {
    folder.Write("my header.h", "#define VALUE 1\n");
    folder.Write("older.h", "#define VALUE 2\n");
    folder.Write("a.asc",
                 "#include \"my header.h\"\n"
                 "int main(int n, char** v) { printf(\"%d %s;\", VALUE, v[n - 1]); return EXTRA; }");
    const std::string run = "foothill run a.asc --cflags '-O0 -DEXTRA=0' -- ";
    const std::string identify = "stat -c '%i %y' cache/foothill/*/program";
    EXPECT_EQ(Shell(run + "--help & " + run + "--help & " + run + "--help; wait"), "1 --help;1 --help;1 --help;");
    const std::string built = Shell(identify);
    EXPECT_EQ(Shell(run + "-1.5; " + identify), "1 -1.5;" + built);
    EXPECT_EQ(Shell("mv older.h 'my header.h'; " + run + "'a b'"), "2 a b;");
    EXPECT_EQ(Shell("foothill run a.asc --cflags '-O0 -DEXTRA=7' -- x", 7), "2 x;");
    EXPECT_THAT(Shell("rm 'my header.h'; " + run, 1), HasSubstr("a.asc did not build"));
}

TEST_F(Toolchain, RunLinksTheLibrariesInItsFlags) {
    folder.Write("a.asc", R"(#include "aclnnop/aclnn_zero.h"
        int main() { printf("%d", aclnnInplaceZeroGetWorkspaceSize(nullptr, nullptr, nullptr)); })");
    EXPECT_EQ(Shell("foothill run a.asc --cflags=-lopapi"), "161001");
}

TEST_F(Toolchain, RunTakesAProgram) {
    folder.Write("script", "#!/bin/sh\necho \"$FOOTHILL_TIMEOUT $1\"");
    EXPECT_THAT(Shell("foothill run script", 1), HasSubstr("neither a source file"));
    EXPECT_EQ(Shell("chmod +x script; foothill run script --timeout 2.5 -- -o"), "2.5 -o\n");
    EXPECT_THAT(Shell("foothill run script --npu-arch dav-3510", 2), HasSubstr("already built"));
    EXPECT_THAT(Shell("foothill run script --timeout 0", 2), HasSubstr("--timeout must be above 0"));
    EXPECT_THAT(Shell("foothill run none.asc", 1), HasSubstr("none.asc does not exist"));
}

class CMakeProject : public Toolchain, public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(CMakeProject, BuildsAndTracksHeaders) {
    const auto& [tool, generator] = GetParam();
    if (Shell("command -v " + tool + " || true").empty()) {
        GTEST_SKIP() << tool << " is not installed";
    }
    folder.Write("my project/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.16)
find_package(ASC REQUIRED)
project(demo LANGUAGES ASC CXX)
set(CMAKE_ASC_ARCHITECTURES dav-3510)
add_library(kernels SHARED kernel.asc)
add_executable(demo main.cpp)
target_link_libraries(demo PRIVATE kernels tiling_api register platform graph_base unified_dlog m dl))");
    folder.Write("my project/value.h", "#define VALUE 1\n");
    folder.Write("my project/kernel.asc",
                 "#include \"value.h\"\n#include \"cpu_debug_launch.h\"\n"
                 "__global__ void k() { printf(\"%d %d %d\\n\", VALUE, __NPU_ARCH__, ASCENDC_CPU_DEBUG); }\n"
                 "void Launch() { k<<<1, 0>>>(); }");
    folder.Write(
        "my project/main.cpp",
        "#include \"acl/acl.h\"\n#include \"foothill/foothill.h\"\nvoid Launch();\n"
        "int main() { Launch(); return aclrtSynchronizeDevice() != 0 || foothillGetMode() != FOOTHILL_MODE_CHECK; }");
    EXPECT_THAT(Shell(Configure("my project", generator) + " -DCMAKE_ASC_RUN_MODE=cpu"),
                HasSubstr("Foothill's software device"));
    const std::string buildAndRun = "cmake --build build >&2; build/demo";
    EXPECT_THAT(Shell(buildAndRun), HasSubstr("1 3510 1\n"));
    folder.Write("my project/value.h", "#define VALUE 2\n");
    EXPECT_THAT(Shell(buildAndRun), HasSubstr("2 3510 1\n"));
}

INSTANTIATE_TEST_SUITE_P(Toolchain, CMakeProject,
                         testing::Values(std::pair("make", "Unix Makefiles"), std::pair("ninja", "Ninja")),
                         [](const auto& info) { return info.param.first; });

}  // namespace
}  // namespace foothill::test
