#include "driver/options.h"

#include <gmock/gmock.h>

#include "temporary_folder.h"

namespace foothill::driver {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(Options, SortsFlagsByStep) {
    const Options options = ParseOptions({"-I", "a b", "-DX=1", "-O0", "k.asc", "-lm", "-MD", "-MF", "k.d", "host.cpp",
                                          "-omain", "-Wall", "-Wl,-z,now", "lib.a", "-x", "asc", "k.txt"});
    EXPECT_THAT(options.preprocessorFlags, ElementsAre("-I", "a b", "-DX=1", "-MD", "-MF", "k.d"));
    EXPECT_THAT(options.generalFlags, ElementsAre("-O0", "-Wall"));
    EXPECT_THAT(options.inputs,
                ElementsAre(FieldsAre(InputKind::ASCEND_C, "k.asc"), FieldsAre(InputKind::FOR_LINKER, "-lm"),
                            FieldsAre(InputKind::CXX, "host.cpp"), FieldsAre(InputKind::FOR_LINKER, "-Wl,-z,now"),
                            FieldsAre(InputKind::FOR_LINKER, "lib.a"), FieldsAre(InputKind::ASCEND_C, "k.txt")));
    EXPECT_EQ(options.output, "main");
    EXPECT_EQ(options.goal, Goal::LINK);
    EXPECT_EQ(ParseOptions({"-E", "-c"}).goal, Goal::PREPROCESS);
}

TEST(Options, ReadsTheTarget) {
    EXPECT_THAT(ParseOptions({}).target, FieldsAre(2201, false, true, "run", "", false, false, false, false, ""));
    EXPECT_THAT(ParseOptions({"--npu-arch", "dav-3510", "--cce-auto-sync=off", "--run-mode=cpu"}).target,
                FieldsAre(3510, true, false, "check", "", false, false, false, false, ""));
    EXPECT_THAT(ParseOptions({"--npu-soc=ascend950", "--launch-headers=a/b.h", "-D", "HAVE_WORKSPACE=1"}).target,
                FieldsAre(3510, true, true, "run", "Ascend950PR_9599", true, true, false, false, ""));
    for (const auto& [name, chip] : {std::pair("ASCEND910B1", "Ascend910B1"), std::pair("Ascend910B2C", "Ascend910B3"),
                                     std::pair("ascend910_93", "Ascend910_9362")}) {
        EXPECT_EQ(ParseOptions({"--npu-soc", name}).target.chip, chip);
    }
    EXPECT_EQ(ParseOptions({"--default-npu-arch=dav-3510"}).target.arch, 3510);
    EXPECT_EQ(ParseOptions({"--npu-arch=dav-2201", "--default-npu-arch=dav-3510"}).target.arch, 2201);

    const Options tuned = ParseOptions({"--cce-auto-sync", "k.asc", "--cce-res-usage", "-mllvm", "-cce-anything"});
    EXPECT_THAT(tuned.generalFlags, testing::IsEmpty());
    EXPECT_THAT(tuned.inputs, testing::SizeIs(1));
}

TEST(Options, ReadsResponseFiles) {
    const test::TemporaryFolder folder;
    const std::string inner = folder.Write("inner", "-DB");
    const std::string outer = folder.Write("outer", "-I\"a b\"\r\n-DA='\"x\"' @" + inner + " -Ic\\ d");
    EXPECT_THAT(ParseOptions({'@' + outer, "-DC"}).preprocessorFlags,
                ElementsAre("-Ia b", "-DA=\"x\"", "-DB", "-Ic d", "-DC"));
    folder.Write("inner", '@' + outer);
    EXPECT_THROW(ParseOptions({'@' + outer}), std::runtime_error);
}

TEST(Options, NamesWhatItRefuses) {
    const std::pair<CommandLine, std::string> cases[] = {
        {{"--enable-simt"}, "does not support SIMT"},
        {{"--npu-arch=dav-2002"}, "\"dav-2002\", but Foothill supports only dav-2201, dav-3510"},
        {{"--npu-arch=dav-2201", "--npu-arch=dav-3510"}, "two architectures"},
        {{"--npu-soc=Ascend910A"}, "the chip \"Ascend910A\""},
        {{"--cce-aicore-arch=dav-c220-cube"}, "Cube cores"},
        {{"--cce-auto-sync=maybe"}, "--cce-auto-sync is \"maybe\""},
        {{"--run-mode=fast"}, "npu, cpu, sim"},
        {{"k.aicpu"}, "AI CPU"},
        {{"k.asc", "-o"}, "-o needs a value"},
        {{"@/no/such/file"}, "cannot read /no/such/file"}};
    for (const auto& refusal : cases) {
        EXPECT_THAT([&] { ParseOptions(refusal.first); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(refusal.second)));
    }
}

}  // namespace
}  // namespace foothill::driver
