// The parts of `foothill op` that need no compiler.
#include <gmock/gmock.h>

#include "driver/op/aclnn.h"
#include "driver/op/entry.h"
#include "driver/op/kernel_file.h"
#include "driver/op/selection.h"
#include "driver/op/steps.h"
#include "temporary_folder.h"

namespace foothill::driver::op {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

template <typename Body>
std::string Complaint(Body body) {
    try {
        body();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "none";
}

TEST(OperatorNames, FollowTheVendorsRule) {
    const std::pair<const char*, const char*> names[] = {
        {"Add", "add"},         {"Conv2DCustom", "conv2_d_custom"}, {"GatherV2Custom", "gather_v2_custom"},
        {"AbcAAc", "abc_a_ac"}, {"HTTPServer", "http_server"},      {"TopKCustom", "top_k_custom"},
        {"Log1pV2", "log1p_v2"}};
    for (const auto& [type, name] : names) {
        EXPECT_EQ(SnakeCase(type), name);
        EXPECT_TRUE(SameName(type, name));
    }
}

TEST(KernelEntries, AreReadFromTheirDefinitions) {
    const Tokens tokens(R"(
        __global__ void declared(char* x);
        extern "C" { __global__ __attribute__((used)) void plain(char* x, Pair<int, int>* y) {} }
        namespace a { namespace b::c {
        template <typename T, Of<1, 2>::Type N, class U = int> __global__ __mix__(1, 2) void generic() {}
        } })");
    const std::vector<Entry> entries = FindEntries(tokens);
    ASSERT_EQ(entries.size(), 2);
    EXPECT_THAT(entries[0], testing::FieldsAre("plain", "::", 2, ElementsAre(), false));
    EXPECT_THAT(entries[1], testing::FieldsAre("generic", "::a::b::c::", 0, ElementsAre(true, false, true), true));
    EXPECT_EQ(Complaint([&] { ChooseEntry(tokens, "other", "k.cpp"); }),
              "k.cpp must define the __global__ function other, but defines plain, generic");
}

TEST(GeneratedApi, HasTheVendorsParameters) {
    using host::Presence;
    host::ParameterDefinition parameters[] = {{"var", Presence::REQUIRED, false},  {"x_list", Presence::DYNAMIC, false},
                                              {"axes", Presence::REQUIRED, false}, {"alpha", Presence::OPTIONAL, false},
                                              {"var", Presence::REQUIRED, false},  {"mask", Presence::OPTIONAL, false}};
    parameters[2].dependsOnValues = true;
    parameters[3].form = host::Form::SCALAR;
    parameters[3].version = 1;
    const std::vector<host::TensorType> row(6, {ge::DT_INT32, ge::FORMAT_ND});
    const host::AttributeDefinition attributes[] = {{"default", host::AttributeKind::FLOAT, true, 0},
                                                    {"pad_sizes", host::AttributeKind::INT_LIST, false, 0}};
    const host::Attribute defaults[] = {0.5F, nullptr};
    host::Definition definition = {"ascend910b", {parameters, 6}, 4, {row.data(), row.size()}, {defaults, 2}, false};
    definition.name = "TopK";
    definition.attributes = {attributes, 2};

    const GeneratedApi api = GenerateApi(definition, "aclnnInner");
    EXPECT_EQ(api.headerName, "aclnnInner_top_k.h");
    std::string header = api.header;
    for (size_t at = 0; (at = header.find("\n    ")) != std::string::npos;) {
        header.erase(at, 5);
    }
    EXPECT_THAT(header,
                HasSubstr("aclnnInnerTopKGetWorkspaceSize(const aclTensor* varRef,const aclTensorList* xList,"
                          "const aclIntArray* axes,double defaultValue,const aclIntArray* padSizesOptional,"
                          "const aclTensor* maskOutOptional,uint64_t* workspaceSize,aclOpExecutor** executor);"));
    EXPECT_THAT(header, HasSubstr("aclnnInnerTopKV1TensorGetWorkspaceSize(const aclTensor* varRef,"
                                  "const aclTensorList* xList,const aclTensor* axes,const aclScalar* alphaOptional,"));
    EXPECT_THAT(header, HasSubstr("aclnnInnerTopKV1(void* workspace,"));
    EXPECT_THAT(api.functions, HasSubstr("{varRef, xList, axes, nullptr}"));
    EXPECT_THAT(api.functions, HasSubstr("{varRef, maskOutOptional}"));
}

class Project : public testing::Test {
protected:
    [[nodiscard]] std::vector<std::string> Units(Role role, const char* family) const {
        const OperatorFolder found = FindOperatorFolders(folder.Path()).at(0);
        std::vector<std::string> names;
        for (const Source* source : found.Units(role, *FindFamily(family))) {
            names.push_back(source->path.lexically_relative(found.path));
        }
        return names;
    }

    [[nodiscard]] KernelFile Kernel(const char* family, const char* file = "") const {
        host::Definition definition = {family, {}, 0, {}, {}, false};
        definition.name = "MyAdd";
        definition.kernelFile = file;
        KernelFile kernel = FindKernelFile(FindOperatorFolders(folder.Path()).at(0), definition);
        kernel.path = kernel.path.lexically_relative(fs::canonical(folder / "op_kernel"));
        return kernel;
    }

    void SetUp() override { folder.Write("op_host/def.cpp", "// OP_ADD(Old)\nOP_ADD(MyAdd);"); }

    test::TemporaryFolder folder;
};

TEST_F(Project, TakesTheHostCodeOfOneArchitecture) {
    folder.Write("op_host/arch35/tiling.cpp", "IMPL_OP_OPTILING(MyAdd)");
    folder.Write("op_host/op_api/aclnn_add.cpp", "");
    folder.Write("tests/ut/op_host/test.cpp", "OP_ADD(Fake);");
    folder.Write("examples/test_aclnn.cpp", "int main() { aclnnMyAdd(); }");
    folder.Write("examples/test_geir.cpp", "int main() { RunGraph(); }");
    EXPECT_THAT(Units(Role::HOST, "ascend910b"), ElementsAre("op_host/def.cpp", "op_host/arch35/tiling.cpp"));
    folder.Write("op_host/arch22/tiling.cpp", "IMPL_OP_OPTILING(MyAdd)");
    EXPECT_THAT(Units(Role::HOST, "ascend910b"), ElementsAre("op_host/arch22/tiling.cpp", "op_host/def.cpp"));
    EXPECT_THAT(Units(Role::HOST, "ascend950"), ElementsAre("op_host/arch35/tiling.cpp", "op_host/def.cpp"));
    EXPECT_THAT(Units(Role::API, "ascend950"), ElementsAre("op_host/op_api/aclnn_add.cpp"));
    EXPECT_THAT(Units(Role::EXAMPLE, "ascend950"), ElementsAre("examples/test_aclnn.cpp"));
}

TEST_F(Project, FindsTheKernelsFile) {
    EXPECT_THAT(Complaint([&] { (void)Kernel("ascend910b"); }), HasSubstr("op_kernel/my_add.cpp is missing"));
    folder.Write("op_kernel/odd/name.cpp", "__global__ void my_add() {}");
    EXPECT_EQ(Kernel("ascend910b").path, "odd/name.cpp");
    for (const char* file : {"my_add.cpp", "my_add_apt.cpp", "named.cpp", "hinted.cpp"}) {
        folder.Write(std::string("op_kernel/") + file, "");
    }
    EXPECT_EQ(Kernel("ascend910b").path, "my_add.cpp");
    EXPECT_EQ(Kernel("ascend950").path, "my_add_apt.cpp");
    EXPECT_EQ(Kernel("ascend950", "named").path, "named.cpp");
    folder.Write("op_kernel/arch22/my_add.cpp", "");
    EXPECT_EQ(Kernel("ascend910b").path, "arch22/my_add.cpp");

    folder.Write("CMakeLists.txt",
                 "# add_kernel_sources(KERNEL_SRC named.cpp)\r\nadd_kernel_sources(KERNEL_SRC hinted.cpp\r\n"
                 "  COMPUTE_UNITS ascend950 AUTO_SYNC false OPTIONS \"-DA=1\" -g)\r\n"
                 "add_ops_compile_options(Other OPTIONS -DB)");
    const KernelFile hinted = Kernel("ascend950", "named");
    EXPECT_EQ(hinted.path, "hinted.cpp");
    EXPECT_FALSE(hinted.autoSync);
    EXPECT_THAT(hinted.flags, testing::AllOf(testing::Contains("-DA=1"), Not(testing::Contains("-DB"))));
    EXPECT_TRUE(Kernel("ascend910b").autoSync);
}

TEST_F(Project, SharesItsRepositorysHeadersUnlessFoothillReplacesThem) {
    const fs::path shared = fs::canonical(folder.Write("common/inc/log.h", "")).parent_path();
    folder.Write("math/new/op_host/def.cpp", "OP_ADD(New);");
    const auto folders = [&] {
        return FindOperatorFolders(folder / "math").at(0).IncludeFolders(Role::HOST, FAMILIES[0]);
    };
    EXPECT_THAT(folders(), testing::Contains(shared));
    folder.Write("common/inc/op_host/tiling_util.h", "");
    EXPECT_THAT(folders(), Not(testing::Contains(shared)));
}

TEST_F(Project, ChoosesOperatorsAndChips) {
    unsetenv("FOOTHILL_SOC");
    folder.Write("more/new/op_host/def.cpp", R"(AddConfig("ascend950"); OP_ADD(New);)");
    EXPECT_EQ(Select({folder.Path()}, {}, {}).folders.size(), 2);
    const Selection one = Select({folder.Path()}, {"new"}, {});
    EXPECT_EQ(one.folders.size(), 1);
    EXPECT_EQ(one.chip, "Ascend950PR_9599");
    EXPECT_EQ(Select({folder.Path()}, {}, {"ascend910b1"}).chip, "Ascend910B1");
    EXPECT_EQ(Complaint([&] { Select({folder.Path()}, {"Old"}, {}); }),
              "there is no operator Old; the project has New, MyAdd");
    EXPECT_THAT(Complaint([&] { Select({folder.Path()}, {}, {"ascend310p"}); }), HasSubstr("no chip ascend310p"));
}

TEST(Steps, RunAgainOnlyAfterAChange) {
    const test::TemporaryFolder folder;
    const fs::path input = folder.Write("in put", "a");
    int runs = 0;
    Step copy = {"the copy", folder / "out/copy", {"recipe"}, [&](Job& job) {
                     ++runs;
                     job.inputs = {input};
                     job.Run({"cp", input, job.Product()});
                 }};
    const auto runsAfterBuild = [&] {
        StepRunner().Run({copy});
        return runs;
    };
    EXPECT_EQ(runsAfterBuild(), 1);
    folder.Write("in put", "a");
    EXPECT_EQ(runsAfterBuild(), 1);
    folder.Write("in put", "b");
    EXPECT_EQ(runsAfterBuild(), 2);
    copy.recipe = {"another"};
    EXPECT_EQ(runsAfterBuild(), 3);
    fs::remove(input);
    EXPECT_EQ(Complaint(runsAfterBuild), "the copy did not build");
    EXPECT_EQ(test::Contents(copy.output), "b");
}

}  // namespace
}  // namespace foothill::driver::op
