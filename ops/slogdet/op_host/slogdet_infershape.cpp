#include "log/log.h"
#include "register/op_impl_registry.h"

namespace ops {

static ge::graphStatus InferShapeOfSlogdet(gert::InferShapeContext* context) {
    constexpr int64_t UNKNOWN_RANK = -2;
    const gert::Shape* self = context->GetInputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, self);
    const size_t rank = self->GetDimNum();
    const bool rankIsUnknown = rank == 1 && self->GetDim(0) == UNKNOWN_RANK;
    OP_CHECK_IF(rank < 2 && !rankIsUnknown, OP_LOGE(context, "self must have at least 2 axes, but has %zu.", rank),
                return ge::GRAPH_FAILED);
    for (size_t output = 0; output < 2; ++output) {
        gert::Shape* shape = context->GetOutputShape(output);
        OP_CHECK_NULL_WITH_CONTEXT(context, shape);
        *shape = *self;
        shape->SetDimNum(rankIsUnknown ? rank : rank - 2);
    }
    return ge::GRAPH_SUCCESS;
}

static ge::graphStatus InferTypeOfSlogdet(gert::InferDataTypeContext* context) {
    context->SetOutputDataType(0, context->GetInputDataType(0));
    return context->SetOutputDataType(1, context->GetInputDataType(0));
}

IMPL_OP_INFERSHAPE(Slogdet).InferShape(InferShapeOfSlogdet).InferDataType(InferTypeOfSlogdet);

}  // namespace ops
