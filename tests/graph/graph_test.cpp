// Graphs of Foothill's own operators.
#include <cmath>
#include <numbers>
#include <thread>

#include "ge/ge_ir_build.h"
#include "graph/graph_fixture.h"
#include "temporary_folder.h"

namespace foothill::test {
namespace {

namespace node = ge::op;
using testing::AllOf;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;

using Floats = std::vector<float>;

node::LogSpace PowersOfTen(int64_t steps) {
    return node::LogSpace("powers").set_attr_start(0).set_attr_end(static_cast<float>(steps - 1)).set_attr_steps(steps);
}

TEST_F(GraphTest, RunsLogSpaceIntoLogIntoZerosLike) {
    const auto powers = PowersOfTen(5);
    const auto log = node::Log("log").set_input_x(powers).set_attr_base(10);
    const auto zeros = node::ZerosLike("zeros").set_input_x(log);
    const std::vector<ge::Tensor> outputs = Run(GraphOf({zeros, log, powers}));
    ASSERT_EQ(outputs.size(), 3);
    EXPECT_THAT(ValuesOf(outputs[0]), ElementsAre(0, 0, 0, 0, 0));
    EXPECT_THAT(ValuesOf(outputs[1]), ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(ValuesOf(outputs[2]), ElementsAre(1, 10, 100, 1000, 10000));
    EXPECT_THAT(DimsOf(outputs[0]), ElementsAre(5));
    EXPECT_EQ(outputs[0].GetDataType(), ge::DT_FLOAT);
}

TEST_F(GraphTest, InfersTypesAlongTheEdges) {
    auto powers = PowersOfTen(3);
    powers.update_output_desc_result(Desc({}, ge::DT_INT16));
    const auto log = node::Log().set_input_x(powers);
    const std::vector<ge::Tensor> outputs = Run(GraphOf({powers, node::ZerosLike().set_input_x(powers), log}));
    ASSERT_EQ(outputs.size(), 3);
    EXPECT_THAT(ValuesOf<int16_t>(outputs[0]), ElementsAre(1, 10, 100));
    EXPECT_EQ(outputs[1].GetDataType(), ge::DT_INT16);
    constexpr float LN10 = std::numbers::ln10_v<float>;
    EXPECT_THAT(ValuesOf(outputs[2]), Pointwise(FloatNear(1e-6), Floats{0, LN10, 2 * LN10}));
}

TEST_F(GraphTest, GivesArangeWholeNumbersOrDoubles) {
    auto whole = node::Arange().set_attr_start(-1).set_attr_step(2).set_attr_length(3);
    EXPECT_THAT(ValuesOf(Run(GraphOf({whole})).at(0)), ElementsAre(-1, 1, 3));
    whole.update_output_desc_result(Desc({3}, ge::DT_INT64));
    EXPECT_THAT(ValuesOf<int64_t>(Run(GraphOf({whole})).at(0)), ElementsAre(-1, 1, 3));
    const auto halves = node::Arange()
                            .set_attr_start(0)
                            .set_attr_step(0x3FE0000000000000)
                            .set_attr_length(3)
                            .set_attr_double_bits(true);
    EXPECT_THAT(ValuesOf(Run(GraphOf({halves})).at(0)), ElementsAre(0, 0.5, 1));
}

TEST_F(GraphTest, ChoosesOutputsByNameOrPosition) {
    const auto slogdet = node::Slogdet("det").set_input_self(Data("a", Desc({2, 2})));
    const std::vector<ge::Tensor> input = {TensorOf({2, 2}, {0, 1, 8, 0})};
    const float ln8 = std::log(8.0F);
    const std::vector<ge::Tensor> both = Run(GraphOf({slogdet}), input);
    ASSERT_EQ(both.size(), 2);
    EXPECT_THAT(DimsOf(both[0]), ElementsAre());
    EXPECT_THAT(ValuesOf(both[0]), ElementsAre(-1));
    EXPECT_THAT(ValuesOf(both[1]), ElementsAre(FloatNear(ln8, 1e-6)));
    EXPECT_EQ(ValuesOf(Run(ge::Graph().SetOutputs({{slogdet, "logOut"}}), input).at(0)), ValuesOf(both[1]));
    EXPECT_EQ(ValuesOf(Run(ge::Graph().SetOutputs({{slogdet, {1, 0}}}), input).at(1)), ValuesOf(both[0]));
    EXPECT_THAT(ValuesOf(Run(GraphOf({node::Log().set_input_x_by_name(slogdet, "logOut")}), input).at(0)),
                ElementsAre(FloatNear(std::log(ln8), 1e-6)));
}

TEST_F(GraphTest, OrdersInputsByIndexOrElseAsListed) {
    auto a = node::Data("a");
    auto b = node::Data("b");
    const ge::Graph graph = GraphOf({a, b}, {b, a});
    const std::vector<ge::Tensor> inputs = {TensorOf({1}, {1}), TensorOf({1}, {2})};
    EXPECT_THAT(ValuesOf(Run(graph, inputs).at(0)), ElementsAre(2));
    b.set_attr_index(1);
    EXPECT_THAT(ValuesOf(Run(graph, inputs).at(0)), ElementsAre(1));
}

TEST_F(GraphTest, KeepsACopyAndFindsTheOutputsItself) {
    ge::Tensor eight = TensorOf({1}, {8});
    {
        const auto constant = node::Const("c").set_attr_value(eight);
        auto log = ge::OperatorFactory::CreateOperator("log", "Log").SetInput("x", constant).SetAttr("base", 2);
        ASSERT_EQ(session.AddGraph(0, ge::Graph().SetInputs({constant})), ge::SUCCESS) << ge::GEGetErrorMsg();
        log.SetAttr("base", 10.0F);
    }
    std::memset(eight.GetData(), 0, eight.GetSize());
    std::vector<ge::Tensor> outputs(3);
    ASSERT_EQ(session.RunGraph(0, {}, outputs), ge::SUCCESS) << ge::GEGetErrorMsg();
    ASSERT_EQ(outputs.size(), 1);
    EXPECT_THAT(ValuesOf(outputs[0]), ElementsAre(3));
}

TEST_F(GraphTest, RunsOneGraphOnManyShapesAndThreads) {
    ASSERT_EQ(session.AddGraph(0, GraphOf({node::Log().set_attr_base(2).set_input_x(Data("x", Desc({-1, 2})))})),
              ge::SUCCESS);
    const auto run = [&](int64_t rows) {
        std::vector<ge::Tensor> outputs;
        ASSERT_EQ(session.RunGraph(0, {TensorOf({rows, 2}, Floats(2 * rows, 4))}, outputs), ge::SUCCESS);
        EXPECT_THAT(DimsOf(outputs.at(0)), ElementsAre(rows, 2));
        EXPECT_EQ(ValuesOf(outputs.at(0)), Floats(2 * rows, 2));
    };
    std::thread other(run, 5000);
    run(0);
    run(3);
    other.join();
}

TEST_F(GraphTest, RunsALongChain) {
    ge::Operator last = PowersOfTen(2);
    for (int i = 0; i < 5000; ++i) {
        last = node::ZerosLike().set_input_x(last);
    }
    EXPECT_THAT(ValuesOf(Run(GraphOf({last})).at(0)), ElementsAre(0, 0));
}

TEST_F(GraphTest, NamesWhatIsWrongWithAGraph) {
    auto a = node::Log("a");
    const auto c = node::Log("c").set_input_x(node::ZerosLike("b").set_input_x(a));
    EXPECT_EQ(Refusal(GraphOf({c})), "AddGraph: input x of node 'a' (Log) is not connected");
    a.set_input_x(c);
    EXPECT_EQ(Refusal(GraphOf({c})), "AddGraph: the graph has a cycle: c -> a -> b -> c");
    EXPECT_THAT(Refusal(ge::Graph().SetInputs({a})), HasSubstr("cycle"));
    EXPECT_EQ(Refusal(ge::Graph()), "AddGraph: the graph has no nodes");
    EXPECT_THAT(Refusal(GraphOf({ge::Operator()})), HasSubstr("SetOutputs was given an empty Operator"));
    EXPECT_THAT(Refusal(GraphOf({ge::Operator("n", "Nothing")})),
                AllOf(HasSubstr("node 'n' (Nothing)"), HasSubstr("ASCEND_CUSTOM_OPP_PATH")));

    const auto slogdet = node::Slogdet("det").set_input_self(node::Data());
    EXPECT_THAT(Refusal(ge::Graph().SetOutputs({{slogdet, "det"}})),
                HasSubstr("no output det; it has [signOut, logOut]"));
    EXPECT_THAT(Refusal(GraphOf({node::Log().set_input_x(slogdet)})), HasSubstr("so one must be named"));
    EXPECT_THAT(Refusal(GraphOf({node::Log().SetInput("input", node::Data())})),
                HasSubstr("no input input; it has [x]"));
    EXPECT_THAT(Refusal(GraphOf({node::LogSpace("p").set_attr_start(0).set_attr_end(1)})),
                HasSubstr("attribute steps of node 'p' (LogSpace) is required"));
    EXPECT_THAT(Refusal(GraphOf({PowersOfTen(2).SetAttr("steps", "many")})),
                HasSubstr("steps of node 'powers' (LogSpace) must be an Int"));
    EXPECT_THAT(Refusal(GraphOf({node::Const("c")})), HasSubstr("value of node 'c' (Const)"));
}

TEST_F(GraphTest, NamesATypeMismatch) {
    const ge::Tensor integers = TensorOf<int32_t>({1, 1}, {1}, ge::DT_INT32);
    EXPECT_THAT(Refusal(GraphOf({node::Slogdet("det").set_input_self(node::Data())}), {integers}),
                AllOf(HasSubstr("node 'det' (Slogdet)"), HasSubstr("self"), HasSubstr("DT_INT32")));
    auto log = node::Log("log").set_input_x(PowersOfTen(2));
    log.update_input_desc_x(Desc({2}, ge::DT_FLOAT16));
    EXPECT_EQ(
        Refusal(GraphOf({log})),
        "RunGraph: node 'log' (Log): type mismatch: input x is described as DT_FLOAT16 [2], but gets DT_FLOAT [2]");
    EXPECT_EQ(session.CompileGraph(id), ge::FAILED);
    EXPECT_THAT(ge::GEGetErrorMsg(), HasSubstr("CompileGraph: node 'log' (Log): type mismatch"));
}

TEST_F(GraphTest, NamesWhatIsWrongWithTheInputs) {
    const ge::Graph graph = GraphOf({node::Slogdet("det").set_input_self(Data("a", Desc({2, -1})))});
    EXPECT_THAT(Refusal(graph), HasSubstr("1 Data nodes, but 0 inputs"));
    EXPECT_THAT(Refusal(graph, {TensorOf<int32_t>({2, 1}, {1, 2}, ge::DT_INT32)}),
                HasSubstr("input 0 is DT_INT32 [2, 1], but node 'a' (Data) is described as DT_FLOAT [2, -1]"));
    EXPECT_THAT(Refusal(graph, {TensorOf({1, 1}, {1})}), HasSubstr("input 0 is DT_FLOAT [1, 1], but"));
    EXPECT_THAT(Refusal(graph, {TensorOf({2, 2}, {1, 2, 3})}), HasSubstr("takes 16 bytes, but it holds 12"));
    EXPECT_THAT(Refusal(graph, {TensorOf({2, -1}, {1, 2})}), HasSubstr("size is unknown"));
    EXPECT_THAT(Refusal(graph, {TensorOf(Dims(26, 1), {1})}), HasSubstr("more than 25 dimensions"));
    EXPECT_THAT(Refusal(graph, {TensorOf({2, 1}, {1, 2})}), AllOf(HasSubstr("node 'det'"), HasSubstr("(*, n, n)")));
    EXPECT_EQ(session.BuildGraph(id, {TensorOf({2, 2}, {1, 2, 3, 4})}), ge::SUCCESS);
}

TEST_F(GraphTest, WarnsOfWhatItOverrules) {
    auto log = node::Log("log").set_input_x(PowersOfTen(2));
    log.SetAttr("bass", 2.0F).UpdateOutputDesc("y", Desc({7}, ge::DT_INT8));
    EXPECT_THAT(DimsOf(Run(GraphOf({log})).at(0)), ElementsAre(2));
    EXPECT_THAT(ge::GEGetWarningMsg(), AllOf(HasSubstr("no attribute bass"), HasSubstr("DT_INT8 [7]")));
}

TEST_F(GraphTest, KeepsTrackOfGraphsAndInitialisation) {
    const ge::Graph graph = GraphOf({PowersOfTen(1)});
    const auto refuses = [](ge::Status status, const char* cause) {
        EXPECT_EQ(status, ge::FAILED);
        EXPECT_THAT(ge::GEGetErrorMsg(), HasSubstr(cause));
    };
    std::vector<ge::Tensor> outputs;
    EXPECT_EQ(session.AddGraph(4, graph), ge::SUCCESS);
    refuses(session.AddGraph(4, graph), "already has a graph 4");
    refuses(ge::Session(Options{}).RunGraph(4, {}, outputs), "no graph 4");
    EXPECT_EQ(session.RemoveGraph(4), ge::SUCCESS);
    refuses(session.RunGraph(4, {}, outputs), "no graph 4");
    refuses(session.RemoveGraph(4), "no graph 4");
    EXPECT_EQ(ge::GEFinalize(), ge::SUCCESS);
    refuses(session.AddGraph(4, graph), "GEInitialize must be called first");
    refuses(ge::GEInitialize({{"ge.exec.deviceId", "9"}}), "ge.exec.deviceId");
    refuses(ge::GEInitialize({{"ge.socVersion", "Pentium"}}), "Pentium");
    EXPECT_EQ(ge::GEInitialize({{"ge.socVersion", "Ascend950PR_9599"}}), ge::SUCCESS);
    refuses(session.AddGraph(4, graph), "ascend950");
    EXPECT_EQ(ge::GEInitialize({{"ge.socVersion", "Ascend910B3"}}), ge::SUCCESS);
}

TEST_F(GraphTest, DumpsAGraphAsText) {
    const TemporaryFolder folder;
    const ge::Graph graph = GraphOf({node::Log("log").set_input_x(Data("a", Desc({2, 3}))), node::ZerosLike("z")});
    const std::string stem = folder / "dump";
    ASSERT_EQ(ge::aclgrphDumpGraph(graph, (stem + "ignored").c_str(), stem.size()), ge::GRAPH_SUCCESS);
    EXPECT_THAT(Contents(stem + ".txt"),
                AllOf(HasSubstr("outputs log.y, z.y"), HasSubstr("input x: DT_FLOAT [2, 3]"), HasSubstr("x <- a.y"),
                      HasSubstr("base = -1"), HasSubstr("x <- (not connected)")));
    const std::string nowhere = folder / "absent/dump";
    EXPECT_NE(ge::aclgrphDumpGraph(graph, nowhere.c_str(), nowhere.size()), ge::GRAPH_SUCCESS);
    EXPECT_THAT(ge::GEGetErrorMsg(), HasSubstr("cannot write"));
}

TEST(GraphTensor, CopiesItsBytesAndSharesItsState) {
    std::vector<uint8_t> bytes = {1, 2};
    const ge::Tensor tensor(Desc({2}, ge::DT_UINT8), bytes);
    bytes[0] = 9;
    const ge::Tensor clone = tensor.Clone();
    ge::Tensor(tensor).GetData()[1] = 7;
    EXPECT_THAT(ValuesOf<uint8_t>(tensor), ElementsAre(1, 7));
    EXPECT_THAT(ValuesOf<uint8_t>(clone), ElementsAre(1, 2));
    EXPECT_EQ(ge::Shape({2, 3}).GetShapeSize(), 6);
    EXPECT_EQ(ge::Shape({2, -1}).GetShapeSize(), -1);
    EXPECT_EQ(ge::Shape({-2}).GetDimNum(), 0);
    EXPECT_EQ(ge::Shape().GetShapeSize(), 0);
}

}  // namespace
}  // namespace foothill::test
