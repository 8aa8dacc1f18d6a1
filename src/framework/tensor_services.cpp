#include "foothill/host/tensor_services.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "foothill/foothill.h"
#include "foothill/host/type_rules.h"
#include "framework/convert.h"
#include "framework/errors.h"
#include "framework/plan.h"
#include "framework/strided_copy.h"

namespace foothill::framework {
namespace {

/// Host code that reads one tensor and writes another.
template <typename Work>
class HostStep final : public Step {  // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
public:
    HostStep(const aclTensor& from, const aclTensor& to, const Work& work)
        : ends_{OperandOf(from, false), OperandOf(to, true)}, work_(work) {
        operands = ends_;
    }

    aclError Launch(aclrtStream stream) override {
        const auto task = [](void* self) {
            const auto& step = *static_cast<const HostStep*>(self);
            step.work_(step.ends_[0].Pointer(), step.ends_[1].Pointer());
        };
        return foothillLaunchHostTask(task, this, stream);
    }

private:
    std::array<Operand, 2> ends_;
    Work work_;
};

template <typename Work>
Step* NewHostStep(Plan& plan, const aclTensor& from, const aclTensor& to, const Work& work) {
    return plan.New<HostStep<Work>>(from, to, work);
}

/// The two have one type and one shape.
void AddCopy(Plan& plan, const aclTensor& from, const aclTensor& to) {
    if (to.IsEmpty()) {
        return;
    }
    const int64_t bytes = OperandOf(to, true).bytes;
    const int32_t bits = host::BitsOf(to.GetDataType());
    if (op::IsContiguous(&from) && op::IsContiguous(&to)) {
        Step* step = NewHostStep(plan, from, to, [bytes](auto* in, auto* out) { std::memmove(out, in, bytes); });
        step->isPlainCopy = true;
        plan.Add(step);
    } else if (bits % 8 == 0) {
        OperandOf(from, false);  // Refuses strides that would overflow.
        const StridedCopy copy(to.GetViewShape(), from.GetViewStrides(), to.GetViewStrides(), bits / 8);
        plan.Add(NewHostStep(plan, from, to, [copy](auto* in, auto* out) { copy.Run(in, out); }));
    } else {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "Foothill does not support strided copies of {}",
                      host::NameOf(to.GetDataType()));
    }
}

aclTensor* NewIntermediate(Plan& plan, const op::Shape& shape, op::DataType type, op::Format format) {
    return plan.New<aclTensor>(plan.New<Intermediate>(), shape, type, format);
}

const aclTensor* CopyOf(Plan& plan, const aclTensor& x) {
    const aclTensor* copy = NewIntermediate(plan, x.GetViewShape(), x.GetDataType(), x.GetViewFormat());
    AddCopy(plan, x, *copy);
    return copy;
}

/// A row-major tensor of that shape, whose storage shape is the same.
const aclTensor* RowMajor(Plan& plan, const aclTensor& x, const op::Shape& shape) {
    const aclTensor* source = op::IsContiguous(&x) ? &x : CopyOf(plan, x);
    if (source->GetViewShape() == shape &&
        (source->GetStorageShape() == shape || op::IsPrivateFormat(x.GetStorageFormat()))) {
        return source;
    }
    auto* view = plan.New<aclTensor>(source->GetStorage(), shape, x.GetDataType(), x.GetViewFormat());
    view->SetViewOffset(source->GetViewOffset());
    return view;
}

/// Whether a copy could overwrite elements that it has yet to read.
bool Collide(const aclTensor& from, const aclTensor& to) {
    return !(op::IsContiguous(&from) && op::IsContiguous(&to)) && Overlap(OperandOf(from, false), OperandOf(to, true));
}

bool IsSameView(const aclTensor& a, const aclTensor& b) {
    return a.GetStorage() == b.GetStorage() && a.GetViewOffset() == b.GetViewOffset() &&
           (a.GetViewStrides() == b.GetViewStrides() || (op::IsContiguous(&a) && op::IsContiguous(&b)));
}

op::Shape WithUnknownDimFound(op::Shape shape, int64_t elements) {
    auto* unknown = std::ranges::find(shape, ge::UNKNOWN_DIM);
    if (unknown != shape.end()) {
        *unknown = 1;
        const int64_t others = shape.GetShapeSize();
        *unknown = others > 0 && elements % others == 0 ? elements / others : ge::UNKNOWN_DIM;
    }
    return shape;
}

template <typename Body>
const aclTensor* Service(const char* name, const aclTensor* x, aclOpExecutor* executor, Body body) {
    return ResultOrNull(name, [&]() -> const aclTensor* {
        NotNull("x", x);
        return body(PlanOf(executor));
    });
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
        if (!IsSameView(*source, *y)) {
            AddCopy(plan, Collide(*source, *y) ? *CopyOf(plan, *source) : *source, *y);
        }
        return y;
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
        aclTensor repeated = *value;
        repeated.SetViewShape(op::Shape(NotNull("outShape", outShape)->GetData(), outShape->Size()));
        repeated.SetViewStrides(op::Strides(repeated.GetViewShape().size(), 0));
        return CopyOf(plan, repeated);
    });
}

}  // namespace l0op
