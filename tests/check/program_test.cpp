// Check mode as a shell sees it.
#include <nlohmann/json.hpp>

#include "driver/shell.h"

namespace foothill::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using CheckMode = Toolchain;

TEST_F(CheckMode, FailsAProgramThatIgnoresItsStatuses) {
    Run("cp '" FOOTHILL_EXAMPLES "/missing_wait.asc' '平方 \"1\".asc'; foothill-cc 平方*.asc -o square");
    EXPECT_EQ(Shell("./square"), "9 ... 9\n");
    EXPECT_THAT(
        Shell("FOOTHILL_MODE=check FOOTHILL_OUTPUT=new/folder ./square", 1),
        AllOf(HasSubstr("平方 \"1\".asc:22: error: DataCopy dst writes bytes that DataCopy may still be reading"),
              HasSubstr("\"1\".asc:28: note:"), HasSubstr("SetFlag<HardEvent::MTE3_MTE2>"), HasSubstr("9 ... 9\n"),
              HasSubstr("foothill: check mode found 1 error and 0 warnings")));

    const auto findings = nlohmann::json::parse(Contents(folder / "new/folder/findings.json"))["findings"];
    ASSERT_EQ(findings.size(), 1);
    const auto& race = findings[0];
    EXPECT_EQ(race["rule"], "race");
    EXPECT_EQ(race["count"], 3);
    EXPECT_EQ(race["parties"][1]["pipe"], "MTE3");
    EXPECT_EQ(race["place"]["line"], 18);

    EXPECT_EQ(Shell("FOOTHILL_OUTPUT=new/folder foothill check ./square --disable race,overlap"), "9 ... 9\n");
    EXPECT_TRUE(nlohmann::json::parse(Contents(folder / "new/folder/findings.json"))["findings"].empty());
    EXPECT_THAT(Shell("foothill check ./square --disable races", 2), HasSubstr("--disable names \"races\""));
    EXPECT_THAT(Shell("FOOTHILL_OUTPUT=square/x foothill check ./square", 1), HasSubstr("cannot write square/x"));
}

TEST_F(CheckMode, BuildsSourceWithAutoSyncOnOrOff) {
    folder.Write("two.asc", R"(#include "kernel_operator.h"
        __global__ __vector__ void Two() {
            AscendC::LocalTensor<float> x(AscendC::TPosition::VECCALC, 0, 64);
            AscendC::Duplicate(x, 1.0F, 64);
            AscendC::Adds(x, x, 1.0F, 64);
        }
        int main(int count, char**) { Two<<<2, 0>>>(); return count == 3 ? 0 : 7; })");
    EXPECT_EQ(Shell("foothill check two.asc -- a --b"), "");
    EXPECT_THAT(Shell("foothill check two.asc --cce-auto-sync=off", 7),
                AllOf(HasSubstr("two.asc:5: error: Adds"), HasSubstr("seen 2 times"), Not(HasSubstr("include/"))));
    EXPECT_EQ(Shell("foothill check '" FOOTHILL_EXAMPLES "/missing_wait.asc' --cflags='-DFIXED -DFIX -DTYPE=float'"),
              "9 ... 9\n");
}

TEST_F(CheckMode, ReportsAnOverrunThatSlackLetsPass) {
    folder.Write("far.asc", R"(#include "acl/acl.h"
        #include "kernel_operator.h"
        __global__ __vector__ void Far(__gm__ float* x) {
            AscendC::GlobalTensor<float> all;
            all.SetGlobalBuffer(x);
            AscendC::DataCopy(AscendC::LocalTensor<float>(AscendC::TPosition::VECIN, 0, 1024), all[1024], 1024);
        }
        int main() {
            void* x = nullptr;
            aclrtMalloc(&x, 16, ACL_MEM_MALLOC_HUGE_FIRST);
            Far<<<2, 0>>>(static_cast<float*>(x));
            return aclrtSynchronizeDevice() != 0 ? 5 : 0;
        })");
    EXPECT_THAT(Shell("foothill run far.asc", 5), HasSubstr("outside device memory"));
    EXPECT_THAT(Shell("FOOTHILL_SLACK=8192 foothill run far.asc"),
                HasSubstr("4096 bytes from offset 4096 of an allocation of 16"));
    EXPECT_THAT(Shell("FOOTHILL_SLACK=8192 foothill check far.asc", 5), HasSubstr("8176 bytes past the end"));
}

TEST_F(CheckMode, IsAnOptionOfTheOperatorsCommands) {
    EXPECT_EQ(Shell("FOOTHILL_OUTPUT=. foothill logspace 0 3 4 --check; ls findings.json"),
              "1 10 100 1000\nfindings.json\n");
}

}  // namespace
}  // namespace foothill::test
