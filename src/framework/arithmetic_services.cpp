// The l0op functions of other operators that op_api code builds on. They run as host code.
#include <algorithm>
#include <array>
#include <complex>
#include <functional>

#include "aclnn_kernels/contiguous.h"
#include "framework/convert.h"
#include "framework/copies.h"
#include "framework/host_step.h"
#include "framework/service.h"
#include "math/add/op_api/add.h"
#include "math/logical_and/op_api/logical_and.h"
#include "math/logical_or/op_api/logical_or.h"
#include "math/mul/op_api/mul.h"
#include "math/ones_like/op_api/ones_like.h"
#include "math/real_div/op_api/realdiv.h"
#include "math/reduce_any/op_api/reduce_any.h"
#include "math/sub/op_api/sub.h"
#include "math/zero_op/op_api/zero_op.h"
#include "random/stateless_bernoulli/op_api/stateless_bernoulli.h"

namespace foothill::framework {
namespace {

const aclTensor* InType(const aclTensor* x, op::DataType type, aclOpExecutor* executor) {
    return NotNull("the operand after its cast", l0op::Cast(x, type, executor), ACLNN_ERR_PARAM_INVALID);
}

/// Computes in `Wide`, and rounds or wraps once to the tensors' type. A double has more than twice the digits of any
/// narrower float, so that result is the correctly rounded one.
template <typename Wide, typename Operation>
Step* NewWideStep(Plan& plan, const aclTensor& a, const aclTensor& b, const aclTensor& result, op::DataType wideType) {
    const Converter widen = ConverterFor(result.GetDataType(), wideType);
    const Converter narrow = ConverterFor(wideType, result.GetDataType());
    const size_t size = op::TypeSize(result.GetDataType());
    const auto work = [=](const Operand* ends) {
        std::array<Wide, 256> left{};
        std::array<Wide, 256> right{};
        const size_t count = ends[2].bytes / size;
        for (size_t done = 0; done < count; done += left.size()) {
            const size_t run = std::min(left.size(), count - done);
            widen(ends[0].Pointer() + done * size, left.data(), run);
            widen(ends[1].Pointer() + done * size, right.data(), run);
            std::transform(left.begin(), left.begin() + run, right.begin(), left.begin(), Operation());
            narrow(left.data(), ends[2].Pointer() + done * size, run);
        }
    };
    return NewHostStep(plan, {OperandOf(a, false), OperandOf(b, false), OperandOf(result, true)}, work);
}

template <typename Operation>
const aclTensor* Elementwise(const char* name, const aclTensor* self, const aclTensor* other, aclOpExecutor* executor,
                             op::DataType (*resultType)(op::DataType promoted)) {
    return Service(name, self, executor, [&](Plan& plan) {
        op::Shape shape;
        const op::DataType type =
            resultType(op::PromoteType(self->GetDataType(), NotNull("other", other)->GetDataType()));
        if (!op::BroadcastInferShape(self->GetViewShape(), other->GetViewShape(), shape) || type == ge::DT_UNDEFINED) {
            throw Refusal(ACLNN_ERR_PARAM_INVALID,
                          "self and other must broadcast and have a common type, but are {} and {}",
                          self->ToString().GetString(), other->ToString().GetString());
        }
        const auto spread = [&](const aclTensor* x) {
            return RowMajor(plan, *plan.New<aclTensor>(Broadcast(*InType(x, type, executor), shape)), shape);
        };
        const aclTensor& a = *spread(self);
        const aclTensor& b = *spread(other);
        const aclTensor* result = NewIntermediate(plan, shape, type, ge::FORMAT_ND);
        if (op::IsComplexType(type)) {
            plan.Add(NewWideStep<std::complex<double>, Operation>(plan, a, b, *result, ge::DT_COMPLEX128));
        } else if (op::IsFloatingType(type)) {
            plan.Add(NewWideStep<double, Operation>(plan, a, b, *result, ge::DT_DOUBLE));
        } else {
            plan.Add(NewWideStep<uint64_t, Operation>(plan, a, b, *result, ge::DT_UINT64));
        }
        return result;
    });
}

op::DataType Promoted(op::DataType type) { return type; }
op::DataType Real(op::DataType type) { return op::IsIntegralType(type, true) ? ge::DT_FLOAT : type; }
op::DataType Truth(op::DataType /*type*/) { return ge::DT_BOOL; }

}  // namespace
}  // namespace foothill::framework

namespace l0op {

using namespace foothill::framework;

const aclTensor* Add(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::plus<>>(__func__, self, other, executor, Promoted);
}

const aclTensor* Sub(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::minus<>>(__func__, self, other, executor, Promoted);
}

const aclTensor* Mul(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::multiplies<>>(__func__, self, other, executor, Promoted);
}

const aclTensor* RealDiv(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::divides<>>(__func__, self, other, executor, Real);
}

const aclTensor* LogicalAnd(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::multiplies<>>(__func__, self, other, executor, Truth);
}

const aclTensor* LogicalOr(const aclTensor* self, const aclTensor* other, aclOpExecutor* executor) {
    return Elementwise<std::plus<>>(__func__, self, other, executor, Truth);
}

const aclTensor* ZerosLike(const aclTensor* self, aclOpExecutor* executor) {
    return Service(__func__, self, executor,
                   [&](Plan& plan) { return Repeated(plan, 0, self->GetDataType(), self->GetViewShape()); });
}

const aclTensor* OnesLike(const aclTensor* self, aclOpExecutor* executor) {
    return Service(__func__, self, executor,
                   [&](Plan& plan) { return Repeated(plan, 1, self->GetDataType(), self->GetViewShape()); });
}

const aclTensor* ReduceAny(const aclTensor* self, const aclIntArray* dims, bool keepDims, aclOpExecutor* executor) {
    return Service(__func__, self, executor, [&](Plan& plan) {
        const op::Shape& old = self->GetViewShape();
        const uint32_t axes =
            NotNull("dims", dims)->Size() == 0 ? UINT32_MAX : AxesOf(DimsOf("dims", dims), old.size());
        const auto isKept = [axes](int64_t dim) { return (axes >> dim & 1) == 0; };
        op::Shape shape;
        op::Strides order;
        for (size_t i = 0; i < old.size(); ++i) {
            order.push_back(i);
            if (isKept(i) || keepDims) {
                shape.AppendDim(isKept(i) ? old[i] : 1);
            }
        }
        std::stable_partition(order.begin(), order.end(), isKept);
        const aclTensor* rows = CopyOf(plan, Permuted(*InType(self, ge::DT_BOOL, executor), order));
        const aclTensor* result = NewIntermediate(plan, shape, ge::DT_BOOL, ge::FORMAT_ND);
        const int64_t count = result->Size();
        const int64_t length = count == 0 ? 0 : rows->Size() / count;
        plan.Add(NewHostStep(plan, *rows, *result, [=](const std::byte* in, std::byte* out) {
            for (int64_t row = 0; row < count; ++row, in += length) {
                out[row] =
                    static_cast<std::byte>(std::any_of(in, in + length, [](std::byte b) { return b != std::byte{}; }));
            }
        }));
        return result;
    });
}

const aclTensor* StatelessBernoulli(const aclTensor* input, const aclTensor* /*probability*/, int64_t /*seed*/,
                                    int64_t /*offset*/, aclOpExecutor* executor) {
    return Service(__func__, input, executor, [](Plan& /*plan*/) -> const aclTensor* {
        throw Refusal(ACLNN_ERR_INNER_FIND_KERNEL_ERROR, "Foothill does not support the built-in random operators");
    });
}

}  // namespace l0op
