// `foothill op` as a shell sees it. Compiling takes time, so each test checks several things about what it builds.
#include "driver/shell.h"

namespace foothill::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class OpCommand : public Toolchain {
protected:
    void CopyProject(const std::string& name) const {
        Run("cp -r '" FOOTHILL_FIXTURES "/" + name + R"sh(' project
            for file in $(find project -name '*.in'); do mv "$file" "${file%.in}"; done)sh");
    }
};

TEST_F(OpCommand, StartsAnOperatorThatPassesItsTest) {
    const std::string enter = "cd '我的 算子,1'; ";
    Run("foothill op new ScaledAdd2 -o '我的 算子,1'; " + enter + R"sh(
        for file in */*.*; do sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' "$file"; done; find . | sort > ../files)sh");
    EXPECT_THAT(Shell(enter + "foothill op run . --check --auto-sync off"),
                AllOf(HasSubstr("Building kernel scaled_add2 (x half, y half, z half)"),
                      HasSubstr("float16, length 1000003: passed"), Not(HasSubstr("warning"))));
    EXPECT_THAT(Shell(enter + "touch */*.*; foothill op run . --auto-sync off; find . | sort | cmp - ../files"),
                Not(HasSubstr("Building")));

    EXPECT_THAT(Shell(enter + "sed -i 's/AscendC::Add(/AscendC::Sub(/' op_kernel/*.cpp; foothill op run .", 1),
                AllOf(HasSubstr("z[1] is -24.75, but should be -24.25"), Not(HasSubstr("op_host")),
                      EndsWith("test_aclnn_scaled_add2 ended with status 1\n")));
    EXPECT_THAT(Shell(enter + "sed -i 's/AscendC::Sub(/AscendC::Sup(/' op_kernel/*.cpp; foothill op run .", 1),
                AllOf(HasSubstr("算子,1/op_kernel/scaled_add2.cpp:"), HasSubstr("Sup"),
                      HasSubstr("ScaledAdd2: its kernel did not compile")));
    EXPECT_THAT(Shell(enter + "rm op_kernel/*.cpp; foothill op build .", 1),
                HasSubstr("op_kernel/scaled_add2.cpp is missing"));
}

TEST_F(OpCommand, BuildsProjectsInTheOlderStyle) {
    CopyProject("older_style");
    const std::string results = "1.5 3.5 5.5\n101.5 120.5 97.5\n101 120 97\n77 77 77\n77 77 77\n";
    EXPECT_THAT(Shell("foothill op build project"), HasSubstr("Count for ascend910b\nWeigh2DCustom for ascend910b\n"));
    Run("mv project/build_out out; bisheng project/client.cpp -Iout/include -Lout/lib -lcust_opapi -o client");
    // The library needs neither the sources nor the cache.
    EXPECT_EQ(Shell("mv project p; mv cache c; LD_LIBRARY_PATH=out/lib ./client 1 2; mv p project; mv c cache"),
              results);
    EXPECT_THAT(Shell("LD_LIBRARY_PATH=out/lib ./client 3 4"),
                AllOf(HasSubstr("Weigh2DCustom: no kernel has tiling key 3"), HasSubstr("bytes, but is 1048576")));

    const std::string run = "foothill op run project --example project/client.cpp ";
    EXPECT_THAT(Shell(run + "--timeout 5 -- 1 2 2>log; grep -c 'Building kernel' log"), results + "5\n");
    EXPECT_THAT(Shell(run + "--timeout 0.1 -- 5", 124), EndsWith("client was stopped after 1.2 s\n"));

    EXPECT_THAT(Shell("foothill op run project --op count", 1), HasSubstr("name one with --example FILE"));
    EXPECT_THAT(Shell("sed -i /CLASS/d project/op_host/weigh.cpp; foothill op build project", 1),
                HasSubstr("REGISTER_TILING_DATA_CLASS(Weigh2DCustom, ...) on the host"));
    EXPECT_THAT(Shell("foothill op build project --op Count --soc ascend950", 1),
                EndsWith("Count has no AddConfig(\"ascend950\"); its OpDef names [ascend910b]\n"));
}

TEST_F(OpCommand, BuildsAnOperatorThatSharesItsRepositorysFiles) {
    CopyProject("shared_style");
    const std::string run = "foothill op run project/math/constant --borrow-config ascend310b -- ";
    // A shell would give SIGBUS that status too.
    EXPECT_THAT(Shell(run + "135", 135),
                AllOf(HasSubstr("warning: l0op::Bessel"), EndsWith("main ended with status 135\n")));
    EXPECT_THAT(Shell("ulimit -c 0; " + run, 134),
                AllOf(HasSubstr("l0op::Bessel is neither"), EndsWith("(Aborted)\n")));
    EXPECT_THAT(Shell(run + "-4", 1), AllOf(HasSubstr("aclnnConstant: -4 is negative"), HasSubstr("EZ9999: give up"),
                                            Not(HasSubstr("unseen"))));
    EXPECT_THAT(Shell("foothill op build project/math/constant", 1), EndsWith("--borrow-config ascend310b\n"));
}

TEST_F(OpCommand, IsWhatTheVendorsCMakeFunctionsPointTo) {
    folder.Write("CMakeLists.txt",
                 "cmake_minimum_required(VERSION 3.16)\nproject(p NONE)\nfind_package(ASC REQUIRED)\n"
                 "npu_op_package(customize TYPE RUN)");
    EXPECT_THAT(Shell("cmake -B build", 1), AllOf(HasSubstr("npu_op_package"), HasSubstr("foothill op build")));
}

TEST_F(OpCommand, RefusesWrongArguments) {
    Run("mkdir empty taken; touch taken/file");
    const std::tuple<const char*, int, const char*> cases[] = {
        {"", 2, "`op` needs a command"},
        {"make x", 2, "there is no command 'op make'"},
        {"build", 2, "`op build` needs DIR"},
        {"build empty --check", 2, "`op build` has no option --check"},
        {"build empty --soc", 2, "--soc needs a value"},
        {"run empty --timeout soon", 2, "--timeout must be above 0"},
        {"run empty --mode fast", 2, "--mode must be one of run, check, sim"},
        {"build nowhere", 1, "nowhere does not exist"},
        {"build empty", 1, "no source file in it has OP_ADD"},
        {"new 3d", 1, "is no name for an operator"},
        {"new Xor", 1, "try XorCustom"},
        {"new taken", 1, "taken exists already"},
        {"run --help", 0, "--example FILE"}};
    for (const auto& [arguments, status, message] : cases) {
        EXPECT_THAT(Shell(std::string("foothill op ") + arguments, status), HasSubstr(message));
    }
}

}  // namespace
}  // namespace foothill::test
