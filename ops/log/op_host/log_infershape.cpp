#include "log/log.h"
#include "register/op_impl_registry.h"

namespace ops {
namespace {

ge::graphStatus InferShape(gert::InferShapeContext* context) {
    const gert::Shape* x = context->GetInputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, x);
    gert::Shape* y = context->GetOutputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, y);
    *y = *x;
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus InferDataType(gert::InferDataTypeContext* context) {
    const ge::DataType x = context->GetInputDataType(0);
    return context->SetOutputDataType(0, x == ge::DT_FLOAT16 || x == ge::DT_BF16 ? x : ge::DT_FLOAT);
}

}  // namespace

IMPL_OP_INFERSHAPE(Log).InferShape(InferShape).InferDataType(InferDataType);

}  // namespace ops
