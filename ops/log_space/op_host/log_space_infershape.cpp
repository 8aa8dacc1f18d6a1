#include "log/log.h"
#include "log_space_attributes.h"
#include "register/op_impl_registry.h"

namespace ops {

static ge::graphStatus InferShapeOfLogSpace(gert::InferShapeContext* context) {
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    OP_CHECK_NULL_WITH_CONTEXT(context, attributes);
    const auto* steps = attributes->GetAttrPointer<int64_t>(log_space_attribute::STEPS);
    OP_CHECK_NULL_WITH_CONTEXT(context, steps);
    OP_CHECK_IF(*steps < 0, OP_LOGE(context, "steps must not be negative, but is %ld.", *steps),
                return ge::GRAPH_FAILED);
    gert::Shape* result = context->GetOutputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, result);
    result->SetDimNum(1);
    result->SetDim(0, *steps);
    return ge::GRAPH_SUCCESS;
}

IMPL_OP_INFERSHAPE(LogSpace).InferShape(InferShapeOfLogSpace);

}  // namespace ops
