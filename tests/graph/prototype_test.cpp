// Prototypes with every kind of port and attribute, and the operators that stand behind them.
#include "acl/acl.h"
#include "graph/custom_op.h"
#include "graph/graph_fixture.h"
#include "register/op_def_registry.h"

namespace ge {

// clang-format off
// Its inputs are in another order than the OpDef's, and it calls the attribute "flag" by another name.
REG_OP(Survey)
    .OPTIONAL_INPUT(bias, TensorType({DT_NOT_EVALUATED}))
    .DYNAMIC_INPUT(x, "T")
    .INPUT(sizes, TensorType::IndexNumberType())
    .DYNAMIC_OUTPUT(y, "T")
    .ATTR(scales, ListFloat, {0.5, 2})
    .ATTR(toggle, Bool, true)
    .ATTR(text, String, "plain")
    .ATTR(rows, ListListInt, {})
    .ATTR(extra, Type, DT_INT64)
    .DATATYPE(T, TensorType({DT_FLOAT}))
    .OP_END_FACTORY_REG(Survey)

REG_OP(Concatenate)
    .DYNAMIC_INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(fail, Bool, false)
    .OP_END_FACTORY_REG(Concatenate)

REG_OP(Loop)
    .OUTPUT(y, "T")
    .GRAPH(body)
    .OP_END_FACTORY_REG(Loop)
    // clang-format on

    class Concatenate : public EagerExecuteOp {
public:
    graphStatus Execute(gert::EagerOpExecutionContext* context) override {
        int64_t length = 0;
        for (size_t i = 0; i < context->GetComputeNodeInputNum(); ++i) {
            length += context->GetInputTensor(i)->GetShapeSize();
        }
        if (*context->GetAttrs()->GetBool(0) || length == 0) {
            return length == 0 ? GRAPH_SUCCESS : GRAPH_FAILED;
        }
        const gert::Tensor* first = context->GetInputTensor(0);
        gert::Tensor* y =
            context->MallocOutputTensor(0, {{length}, {length}}, first->GetFormat(), first->GetDataType());
        auto* end = static_cast<char*>(y->GetAddr());
        for (size_t i = 0; const gert::Tensor* x = context->GetDynamicInputTensor(0, i); ++i) {
            aclrtMemcpyAsync(end, x->GetSize(), x->GetAddr(), x->GetSize(), ACL_MEMCPY_DEVICE_TO_DEVICE,
                             context->GetStream());
            end += x->GetSize();
        }
        return GRAPH_SUCCESS;
    }
};

REG_AUTO_MAPPING_OP(Concatenate);

}  // namespace ge

namespace foothill::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string seen;

ge::graphStatus RecordSurvey(gert::InferShapeContext* context) {
    const gert::RuntimeAttrs& attributes = *context->GetAttrs();
    const gert::ContinuousVectorVector& rows = *attributes.GetAttrPointer<gert::ContinuousVectorVector>(3);
    std::ostringstream text;
    for (size_t i = 0; const gert::Shape* x = context->GetDynamicInputShape(0, i); ++i) {
        text << "x " << x->GetDim(0) << ", ";
    }
    text << (context->GetOptionalInputShape(1) == nullptr ? "no bias" : "bias") << ", size "
         << *context->GetRequiredInputTensor(2)->GetData<int32_t>() << ", outputs "
         << context->GetComputeNodeOutputNum() << ", scale " << attributes.GetListFloat(0)->GetData()[0] << ", flag "
         << *attributes.GetBool(1) << ", " << attributes.GetStr(2) << ", last row "
         << (rows.GetSize() == 0 ? 0 : rows.Get(rows.GetSize() - 1)->GetSize()) << ", extra " << *attributes.GetInt(4);
    seen = text.str();
    return ge::GRAPH_SUCCESS;
}

class Survey : public ops::OpDef {
public:
    explicit Survey(const char* name) : OpDef(name) {
        Input("x").ParamType(ops::DYNAMIC).DataType({ge::DT_FLOAT});
        Input("bias").ParamType(ops::OPTIONAL).DataType({ge::DT_FLOAT});
        Input("sizes").DataType({ge::DT_INT32}).ValueDepend(ops::REQUIRED);
        Output("y").ParamType(ops::DYNAMIC).DataType({ge::DT_FLOAT});
        Attr("scales").AttrType(ops::REQUIRED).ListFloat();
        Attr("flag").AttrType(ops::OPTIONAL).Bool(false);
        Attr("text").AttrType(ops::REQUIRED).String();
        Attr("rows").AttrType(ops::REQUIRED).ListListInt();
        SetInferShape(RecordSurvey).AICore().AddConfig("ascend910b");
    }
};

OP_ADD(Survey);

/// Moves the positive elements of x into y, whose length only the kernel knows, and leaves zeros in their place.
class TakePositive : public ops::OpDef {
public:
    explicit TakePositive(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT});
        Output("x").Follow("x");
        Output("y").DataType({ge::DT_FLOAT}).OutputShapeDependOnCompute();
        SetInferShape([](gert::InferShapeContext* context) {
            *context->GetOutputShape(1) = {ge::UNKNOWN_DIM};
            return ge::GRAPH_SUCCESS;
        });
        AICore().AddConfig("ascend910b").SetTiling([](gert::TilingContext* context) {
            *context->GetTilingData<int64_t>() = context->GetInputTensor(0)->GetShapeSize();
            return context->SetBlockDim(1);
        });
        static constexpr FoothillKernel KERNEL = {"take_positive", Kernel, 2201, 0};
        static constexpr KernelTable TABLE = {2201, {}, SLOTS, [](uint64_t /*key*/) { return &KERNEL; }};
        host::RegisterKernels(&host::thisLibrary, name, TABLE);
    }

private:
    enum Slot : size_t { X_IN, X_OUT, Y, SHAPE, WORKSPACE, LENGTH, SLOTS };

    static void Kernel(const void* block) {
        const auto& arguments = *static_cast<const KernelArguments*>(block);
        auto* x = reinterpret_cast<float*>(arguments.Address(X_OUT));
        auto* shape = reinterpret_cast<int64_t*>(arguments.Address(SHAPE));
        shape[0] = 1;
        shape[1] = 0;
        for (int64_t i = 0; i < *reinterpret_cast<const int64_t*>(arguments.Address(LENGTH)); ++i) {
            if (x[i] > 0) {
                reinterpret_cast<float*>(arguments.Address(Y))[shape[1]++] = std::exchange(x[i], 0);
            }
        }
    }
};

OP_ADD(TakePositive);

ge::Operator Constant(const ge::Tensor& value) { return ge::op::Const().set_attr_value(value); }

TEST_F(GraphTest, MatchesAPrototypeWithItsOpDef) {
    auto survey = ge::op::Survey("survey").create_dynamic_input_x(2).create_dynamic_output_y(3);
    survey.set_input_sizes(Constant(TensorOf<int32_t>({1}, {42}, ge::DT_INT32)));
    survey.set_dynamic_input_x(1, Data("b", Desc({5})));
    EXPECT_THAT(Refusal(GraphOf({survey})), HasSubstr("input x0 of node 'survey' (Survey) is not connected"));
    survey.SetInput("x0", Data("a", Desc({4})));
    const auto compile = [&] {
        EXPECT_EQ(session.AddGraph(++id, GraphOf({survey})), ge::SUCCESS) << ge::GEGetErrorMsg();
        EXPECT_EQ(session.CompileGraph(id), ge::SUCCESS) << ge::GEGetErrorMsg();
        return seen;
    };
    EXPECT_EQ(compile(), "x 4, x 5, no bias, size 42, outputs 3, scale 0.5, flag 1, plain, last row 0, extra 9");

    survey.set_input_bias(Data("c", Desc({1}))).set_attr_toggle(false).set_attr_text("fancy");
    survey.set_attr_rows({{1}, {2, 3}}).set_attr_extra(ge::DT_INT32).SetAttr("scales", {3, 4});
    EXPECT_EQ(compile(), "x 4, x 5, bias, size 42, outputs 3, scale 3, flag 0, fancy, last row 2, extra 3");
    EXPECT_EQ(survey.get_attr_text(), "fancy");
    EXPECT_EQ(survey.GetInputsSize(), 4);
    EXPECT_EQ(survey.GetDynamicOutputNum("y"), 3);

    survey.SetAttr("rows", {1, 2});
    EXPECT_THAT(Refusal(GraphOf({survey})), HasSubstr("must be a ListListInt, but is [1, 2]"));
    survey.set_dynamic_input_x(2, Data("d", Desc({1})));
    EXPECT_THAT(Refusal(GraphOf({survey})), HasSubstr("no input x2; it has [bias, x0, x1, sizes]"));
}

TEST_F(GraphTest, UpdatesACopyAndPassesOnAComputedShape) {
    const ge::op::Data x;
    auto take = ge::OperatorFactory::CreateOperator("take", "TakePositive").SetInput("x", x);
    const auto log = ge::op::Log().set_attr_base(2).set_input_x(take, "y");
    const ge::Graph graph = ge::Graph().SetOutputs({{x, {0}}, {take, {0}}, {log, {0}}});
    const ge::Tensor input = TensorOf({3}, {4, -1, 8});
    EXPECT_THAT(Refusal(graph, {input}), HasSubstr("output y is DT_FLOAT [-1], whose size is unknown"));
    take.UpdateOutputDesc("y", Desc({3}));
    const std::vector<ge::Tensor> outputs = Run(graph, {input});
    EXPECT_THAT(ValuesOf(outputs.at(0)), ElementsAre(4, -1, 8));
    EXPECT_THAT(ValuesOf(outputs.at(1)), ElementsAre(0, -1, 0));
    EXPECT_THAT(ValuesOf(outputs.at(2)), ElementsAre(2, 3));
}

TEST_F(GraphTest, MatchesPortsOfOtherNamesByPosition) {
    ge::Operator slogdet("det", "Slogdet");
    slogdet.InputRegister("x");
    slogdet.OutputRegister("sign");
    slogdet.OutputRegister("y");
    slogdet.SetInput("x", Constant(TensorOf({1, 1}, {-1})));
    const std::vector<ge::Tensor> outputs = Run(GraphOf({slogdet}));
    EXPECT_THAT(ValuesOf(outputs.at(0)), ElementsAre(-1));
    EXPECT_THAT(ValuesOf(outputs.at(1)), ElementsAre(0));
    slogdet.OutputRegister("rank");
    EXPECT_THAT(Refusal(GraphOf({slogdet})), HasSubstr("[sign, y, rank], but its OpDef has [signOut, logOut]"));
}

TEST_F(GraphTest, RunsANodeThatExecutesItself) {
    auto joined = ge::op::Concatenate("joined");
    const ge::Graph graph = GraphOf({ge::op::Log().set_attr_base(2).set_input_x(joined)});
    EXPECT_THAT(Refusal(graph), HasSubstr("did not call MallocOutputTensor for y"));
    joined.create_dynamic_input_x(2).set_dynamic_input_x(0, Constant(TensorOf({1}, {2})));
    joined.set_dynamic_input_x(1, ge::op::Data());
    EXPECT_THAT(ValuesOf(Run(graph, {TensorOf({2}, {4, 8})}).at(0)), ElementsAre(1, 2, 3));
    joined.set_attr_fail(true);
    EXPECT_THAT(Refusal(graph, {TensorOf({1}, {1})}), HasSubstr("node 'joined' (Concatenate): its Execute"));
}

TEST_F(GraphTest, RunsTargetsAndControlInputsButNothingElse) {
    const ge::Operator one = Constant(TensorOf({1}, {1}));
    const auto failing =
        ge::op::Concatenate("failing").create_dynamic_input_x(1).set_dynamic_input_x(0, one).set_attr_fail(true);
    auto zeros = ge::op::ZerosLike().set_input_x(one);
    EXPECT_EQ(Run(GraphOf({zeros})).size(), 1);
    EXPECT_THAT(Refusal(GraphOf({zeros}).SetTargets({failing})), HasSubstr("node 'failing'"));
    EXPECT_THAT(Refusal(GraphOf({zeros.AddControlInput(failing)})), HasSubstr("node 'failing'"));
    EXPECT_THAT(Refusal(GraphOf({ge::op::Loop()})), HasSubstr("does not support subgraphs such as body"));
}

}  // namespace
}  // namespace foothill::test
