#include "arange_attributes.h"
#include "log/log.h"
#include "register/op_impl_registry.h"

namespace ops {

static ge::graphStatus InferShapeOfArange(gert::InferShapeContext* context) {
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    OP_CHECK_NULL_WITH_CONTEXT(context, attributes);
    const auto* length = attributes->GetAttrPointer<int64_t>(arange_attribute::LENGTH);
    OP_CHECK_NULL_WITH_CONTEXT(context, length);
    OP_CHECK_IF(*length < 0, OP_LOGE(context, "length must not be negative, but is %ld.", *length),
                return ge::GRAPH_FAILED);
    gert::Shape* result = context->GetOutputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, result);
    result->SetDimNum(1);
    result->SetDim(0, *length);
    return ge::GRAPH_SUCCESS;
}

IMPL_OP_INFERSHAPE(Arange).InferShape(InferShapeOfArange);

}  // namespace ops
