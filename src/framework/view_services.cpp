// The l0op functions that rearrange a tensor's elements. Each describes a view, and copies it if it must.
#include <algorithm>

#include "aclnn_kernels/contiguous.h"
#include "aclnn_kernels/pad.h"
#include "aclnn_kernels/slice.h"
#include "aclnn_kernels/transdata.h"
#include "aclnn_kernels/transpose.h"
#include "conversion/broadcast_to/op_api/broadcast_to.h"
#include "conversion/squeeze/op_host/op_api/squeeze.h"
#include "conversion/unsqueeze/op_host/op_api/unsqueeze.h"
#include "conversion/view_copy/op_api/view_copy.h"
#include "framework/convert.h"
#include "framework/copies.h"
#include "framework/service.h"
#include "math/expand/op_api/expand.h"

namespace foothill::framework {
namespace {

const aclIntArray* ReadHostTensor(Plan& plan, const char* name, const aclTensor* tensor) {
    if (NotNull(name, tensor)->GetStorage()->place != Place::HOST || !op::IsContiguous(tensor)) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must be a tensor on the host, as ConvertToTensor makes", name);
    }
    const auto values = plan.NewArray<int64_t>(tensor->Size());
    ConverterFor(tensor->GetDataType(), ge::DT_INT64)(OperandOf(*tensor, false).Pointer(), values.data(),
                                                      values.size());
    return plan.New<aclIntArray>(values.data(), values.size());
}

aclTensor Window(const aclTensor& x, const host::Dims& offsets, op::Shape size) {
    const op::Shape& shape = x.GetViewShape();
    const op::Shape given = size;
    bool fits = offsets.size() == shape.size() && size.size() == shape.size();
    int64_t offset = x.GetViewOffset();
    for (size_t i = 0; fits && i < shape.size(); ++i) {
        fits = offsets[i] >= 0 && offsets[i] <= shape[i] && size[i] >= -1 && size[i] <= shape[i] - offsets[i];
        if (fits) {
            size[i] = size[i] == -1 ? shape[i] - offsets[i] : size[i];
            offset += offsets[i] * x.GetViewStrides()[i];
        }
    }
    if (!fits) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "offsets {} and size {} must lie within shape {}",
                      op::ToString(offsets).GetString(), op::ToString(given).GetString(),
                      op::ToString(shape).GetString());
    }
    aclTensor view = x;
    view.SetViewShape(size);
    view.SetViewStrides(x.GetViewStrides());
    view.SetViewOffset(offset);
    return view;
}

const aclTensor* Squeezed(Plan& plan, const aclTensor& x, const host::Dims& dims) {
    const op::Shape& old = x.GetViewShape();
    const uint32_t axes = dims.empty() ? UINT32_MAX : AxesOf(dims, old.size());
    op::Shape shape;
    for (size_t i = 0; i < old.size(); ++i) {
        if (old[i] != 1 || (axes >> i & 1) == 0) {
            shape.AppendDim(old[i]);
        }
    }
    return RowMajor(plan, x, shape);
}

const aclTensor* Unsqueezed(Plan& plan, const aclTensor& x, const host::Dims& dims) {
    const size_t rank = x.GetViewShape().size() + dims.size();
    if (rank > host::MAX_RANK) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "the result must have at most {} dimensions, but would have {}",
                      host::MAX_RANK, rank);
    }
    const uint32_t axes = AxesOf(dims, rank);
    const int64_t* old = x.GetViewShape().begin();
    op::Shape shape;
    for (size_t i = 0; i < rank; ++i) {
        shape.AppendDim((axes >> i & 1) != 0 ? 1 : *old++);
    }
    return RowMajor(plan, x, shape);
}

/// 0 for a format that suits any rank.
size_t RankOf(op::Format format) {
    switch (format) {
        case ge::FORMAT_NC: return 2;
        case ge::FORMAT_NCL: return 3;
        case ge::FORMAT_NCHW:
        case ge::FORMAT_NHWC:
        case ge::FORMAT_HWCN: return 4;
        case ge::FORMAT_NCDHW:
        case ge::FORMAT_NDHWC:
        case ge::FORMAT_DHWCN: return 5;
        default: return 0;
    }
}

const aclTensor* Into(const aclTensor* result, const aclTensor* y, aclOpExecutor* executor) {
    return result == nullptr ? nullptr : l0op::ViewCopy(result, y, executor);
}

}  // namespace
}  // namespace foothill::framework

namespace l0op {

using namespace foothill::framework;

const aclTensor* Transpose(const aclTensor* x, const aclIntArray* perm, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return CopyOf(plan, Permuted(*x, DimsOf("perm", perm))); });
}

const aclTensor* Transpose(const aclTensor* x, const aclTensor* y, const aclTensor* perm, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        return Into(Transpose(x, ReadHostTensor(plan, "perm", perm), executor), y, executor);
    });
}

const aclTensor* Slice(const aclTensor* x, const aclIntArray* offsets, const aclIntArray* size,
                       aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        return CopyOf(plan, Window(*x, DimsOf("offsets", offsets), op::Shape(DimsOf("size", size))));
    });
}

const aclTensor* Slice(const aclTensor* x, const aclTensor* y, const aclTensor* offsets, const aclTensor* size,
                       aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        return Into(Slice(x, ReadHostTensor(plan, "offsets", offsets), ReadHostTensor(plan, "size", size), executor), y,
                    executor);
    });
}

const aclTensor* Pad(const aclTensor* self, const aclTensor* paddings, aclOpExecutor* executor) {
    return Service(__func__, self, executor, [&](Plan& plan) {
        const aclIntArray& counts = *ReadHostTensor(plan, "paddings", paddings);
        op::Shape shape = self->GetViewShape();
        const auto isBad = [](int64_t count) { return count < 0 || count > INT32_MAX; };
        if (counts.Size() != 2 * shape.size() ||
            std::any_of(counts.GetData(), counts.GetData() + counts.Size(), isBad)) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "paddings must be {} counts in [0, 2^31), but is {}",
                          2 * shape.size(), counts.ToString().GetString());
        }
        op::Strides before;
        for (size_t i = 0; i < shape.size(); ++i) {
            before.push_back(counts[2 * i]);
            shape[i] += counts[2 * i] + counts[2 * i + 1];
        }
        const aclTensor* result = Repeated(plan, 0, self->GetDataType(), shape);
        AddCopy(plan, *self, Window(*result, before, self->GetViewShape()));
        return result;
    });
}

const aclTensor* BroadcastTo(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor) {
    return Service(__func__, x, executor,
                   [&](Plan& plan) { return CopyOf(plan, Broadcast(*x, op::Shape(DimsOf("shape", shape)))); });
}

const aclTensor* BroadcastTo(const aclTensor* x, const aclTensor* y, const aclTensor* /*shape*/,
                             aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& /*plan*/) {
        const aclTensor view = Broadcast(*x, NotNull("y", y)->GetViewShape());
        return ViewCopy(&view, y, executor);
    });
}

const aclTensor* Expand(const aclTensor* self, const aclIntArray* shape, aclOpExecutor* executor) {
    return Service(__func__, self, executor, [&](Plan& plan) {
        const op::Shape& own = self->GetViewShape();
        op::Shape expanded(DimsOf("shape", shape));
        for (size_t back = 1; back <= std::min(own.size(), expanded.size()); ++back) {
            int64_t& dim = expanded[expanded.size() - back];
            dim = dim == -1 ? own[own.size() - back] : dim;
        }
        return CopyOf(plan, Broadcast(*self, expanded));
    });
}

const aclTensor* ViewCopy(const aclTensor* y, const aclTensor* toShape, const aclTensor* toStrides,
                          const aclTensor* toOffset, const aclTensor* x, const aclTensor* fromShape,
                          const aclTensor* fromStrides, const aclTensor* fromOffset, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) {
        const auto read = [&](const char* name, const aclTensor* values) {
            return DimsOf(name, ReadHostTensor(plan, name, values));
        };
        return ViewCopy(y, op::Shape(read("toShape", toShape)), read("toStrides", toStrides),
                        read("toOffset", toOffset).front(), x, op::Shape(read("fromShape", fromShape)),
                        read("fromStrides", fromStrides), read("fromOffset", fromOffset).front(), executor);
    });
}

const aclTensor* SqueezeNd(const aclTensor* x, const aclIntArray* dims, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return Squeezed(plan, *x, DimsOf("dims", dims)); });
}

const aclTensor* SqueezeNd(const aclTensor* x, int64_t dim, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return Squeezed(plan, *x, {dim}); });
}

const aclTensor* UnsqueezeNd(const aclTensor* x, const aclIntArray* dims, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return Unsqueezed(plan, *x, DimsOf("dims", dims)); });
}

const aclTensor* UnsqueezeNd(const aclTensor* x, int64_t dim, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& plan) { return Unsqueezed(plan, *x, {dim}); });
}

const aclTensor* ReFormat(const aclTensor* x, const op::Format& format, aclOpExecutor* executor) {
    return ResultOrNull(__func__, [&] {
        const size_t rank = NotNull("x", x)->GetViewShape().size();
        if (RankOf(format) != 0 && RankOf(format) != rank) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID, "format {} has {} dimensions, but x has {}",
                          foothill::host::NameOf(format), RankOf(format), rank);
        }
        aclTensor* result = executor == nullptr ? const_cast<aclTensor*>(x) : PlanOf(executor).New<aclTensor>(*x);
        result->SetViewFormat(format);
        result->SetStorageFormat(format);
        result->SetOriginalFormat(format);
        return result;
    });
}

const aclTensor* TransData(const aclTensor* x, op::Format format, int64_t /*groups*/, aclOpExecutor* executor) {
    return Service(__func__, x, executor, [&](Plan& /*plan*/) {
        if (x->GetStorageFormat() != format) {
            throw Refusal(ACLNN_ERR_INNER, "Foothill does not support converting format {} to {}",
                          foothill::host::NameOf(x->GetStorageFormat()), foothill::host::NameOf(format));
        }
        return x;
    });
}

}  // namespace l0op
