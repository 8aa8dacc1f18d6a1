#include "foothill/host/tensor_services.h"

#include <algorithm>

#include "conversion/view_copy/op_api/view_copy.h"
#include "framework/convert.h"
#include "framework/copies.h"
#include "framework/host_step.h"
#include "framework/service.h"
#include "opdev/framework_op.h"

namespace foothill::framework {
namespace {

op::Shape WithUnknownDimFound(op::Shape shape, int64_t elements) {
    auto* unknown = std::ranges::find(shape, ge::UNKNOWN_DIM);
    if (unknown != shape.end()) {
        *unknown = 1;
        const int64_t others = shape.GetShapeSize();
        *unknown = others > 0 && elements % others == 0 ? elements / others : ge::UNKNOWN_DIM;
    }
    return shape;
}

}  // namespace
}  // namespace foothill::framework

namespace l0op {

using namespace foothill::framework;

const aclTensor* Contiguous(const aclTensor* x, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return RowMajor(plan, *x, x->GetViewShape()); });
}

const aclTensor* ViewCopy(const aclTensor* x, const aclTensor* y, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        if (x->GetDataType() != NotNull("y", y)->GetDataType() || x->Size() != y->Size()) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "x and y must have one type and size, but are {} {} and {} {}",
                          op::ToString(x->GetDataType()).GetString(), op::ToString(x->GetViewShape()).GetString(),
                          op::ToString(y->GetDataType()).GetString(), op::ToString(y->GetViewShape()).GetString());
        }
        const aclTensor* source = x->GetViewShape() == y->GetViewShape() ? x : RowMajor(plan, *x, y->GetViewShape());
        AddCopy(plan, *source, *y);
        return y;
    });
}

const aclTensor* ViewCopy(const aclTensor* y, const op::Shape& toShape, const op::Strides& toStrides, int64_t toOffset,
                          const aclTensor* x, const op::Shape& fromShape, const op::Strides& fromStrides,
                          int64_t fromOffset, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& /*plan*/) {
        NotNull("y", y);
        const aclTensor* from =
            executor->CreateView(x, fromShape, x->GetStorageShape(), fromStrides, x->GetViewOffset() + fromOffset);
        const aclTensor* to =
            executor->CreateView(y, toShape, y->GetStorageShape(), toStrides, y->GetViewOffset() + toOffset);
        return ViewCopy(from, to, executor) == nullptr ? nullptr : y;
    });
}

const aclTensor* Reshape(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        const op::Shape found = WithUnknownDimFound(shape, x->Size());
        if (found.GetShapeSize() != x->Size() || std::ranges::any_of(found, [](int64_t dim) { return dim < 0; })) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "shape must hold the {} elements of x, but is {}", x->Size(),
                          op::ToString(shape).GetString());
        }
        return RowMajor(plan, *x, found);
    });
}

const aclTensor* Reshape(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor) {
    return ResultOrNull(
        __func__, [&] { return Reshape(x, op::Shape(NotNull("shape", shape)->GetData(), shape->Size()), executor); });
}

const aclTensor* Cast(const aclTensor* x, op::DataType type, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) -> const aclTensor* {
        if (x->GetDataType() == type) {
            return x;
        }
        const Converter convert = ConverterFor(x->GetDataType(), type);
        const aclTensor* result = NewIntermediate(plan, x->GetViewShape(), type, x->GetViewFormat());
        const aclTensor* source = RowMajor(plan, *x, x->GetViewShape());
        const auto count = static_cast<size_t>(x->Size());
        plan.Add(NewHostStep(plan, *source, *result, [=](auto* in, auto* out) { convert(in, out, count); }));
        return result;
    });
}

const aclTensor* Fill(const aclTensor* /*dims*/, const aclTensor* value, const aclIntArray* outShape,
                      aclOpExecutor* executor) {
    return Service(__func__, value, executor, [&](Plan& plan) {
        if (value->Size() != 1) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "value must have one element, but has {}", value->Size());
        }
        return CopyOf(plan, Broadcast(*RowMajor(plan, *value, {}), op::Shape(DimsOf("outShape", outShape))));
    });
}

}  // namespace l0op

const aclTensor* op::CopyToNpu(const aclTensor* src, aclOpExecutor* executor) {
    using namespace foothill::framework;
    return Service(__func__, src, executor, [&](Plan& plan) { return CopyOf(plan, *src); });
}

aclnnStatus op::CopyNpuToNpu(const aclTensor* src, const aclTensor* dst, aclOpExecutor* executor) {
    return l0op::ViewCopy(src, dst, executor) == nullptr ? ACLNN_ERR_PARAM_INVALID : ACLNN_SUCCESS;
}
