#include "framework/copies.h"

#include <cstring>

#include "foothill/host/type_rules.h"
#include "framework/convert.h"
#include "framework/errors.h"
#include "framework/host_step.h"
#include "framework/strided_copy.h"

namespace foothill::framework {
namespace {

/// Whether a copy could overwrite elements that it has yet to read.
bool Collide(const aclTensor& from, const aclTensor& to) {
    return !(op::IsContiguous(&from) && op::IsContiguous(&to)) && Overlap(OperandOf(from, false), OperandOf(to, true));
}

bool IsSameView(const aclTensor& a, const aclTensor& b) {
    return a.GetStorage() == b.GetStorage() && a.GetViewOffset() == b.GetViewOffset() &&
           (a.GetViewStrides() == b.GetViewStrides() || (op::IsContiguous(&a) && op::IsContiguous(&b)));
}

void AddDirectCopy(Plan& plan, const aclTensor& from, const aclTensor& to) {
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

}  // namespace

void AddCopy(Plan& plan, const aclTensor& from, const aclTensor& to) {
    if (!IsSameView(from, to)) {
        AddDirectCopy(plan, Collide(from, to) ? *CopyOf(plan, from) : from, to);
    }
}

aclTensor* NewHostTensor(Plan& plan, const void* values, op::DataType from, uint64_t size, op::DataType to) {
    const Converter convert = ConverterFor(from, to);
    const auto elements = static_cast<int64_t>(size);
    const int64_t bytes = ge::GetSizeInBytes(elements, to);
    if (bytes < 0) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "size {} is too large", size);
    }
    auto* storage = plan.New<Storage>(Place::HOST, plan.NewBytes(bytes), bytes);
    convert(size == 0 ? values : NotNull("values", values), storage->address, size);
    return plan.New<aclTensor>(storage, op::Shape{elements}, to, ge::FORMAT_ND);
}

aclTensor* NewIntermediate(Plan& plan, const op::Shape& shape, op::DataType type, op::Format format) {
    return plan.New<aclTensor>(plan.New<Intermediate>(), shape, type, format);
}

const aclTensor* CopyOf(Plan& plan, const aclTensor& x) {
    const aclTensor* copy = NewIntermediate(plan, x.GetViewShape(), x.GetDataType(), x.GetViewFormat());
    AddDirectCopy(plan, x, *copy);
    return copy;
}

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

}  // namespace foothill::framework
