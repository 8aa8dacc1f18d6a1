// Steps that copy tensors, and the tensors that they make.
#pragma once

#include "foothill/host/tensor.h"
#include "framework/plan.h"

namespace foothill::framework {

aclTensor* NewIntermediate(Plan& plan, const op::Shape& shape, op::DataType type, op::Format format);

/// A 1-D tensor on the host, holding the values converted to another type.
aclTensor* NewHostTensor(Plan& plan, const void* values, op::DataType from, uint64_t size, op::DataType to);

/// The two have one type and one shape, and may overlap.
void AddCopy(Plan& plan, const aclTensor& from, const aclTensor& to);

/// In the workspace, in row-major order.
const aclTensor* CopyOf(Plan& plan, const aclTensor& x);

/// A row-major tensor of that shape, whose storage shape is the same. It is a copy only if it must be.
const aclTensor* RowMajor(Plan& plan, const aclTensor& x, const op::Shape& shape);

}  // namespace foothill::framework
