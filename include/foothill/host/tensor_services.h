// Copies, casts and views that the framework provides to op_api code. The copies and casts run as host code, in their
// turn on the stream. Each function gives null, and reports why, if it fails; a null argument gives null.
#pragma once

#include "foothill/host/executor.h"

namespace l0op {

/// The same values in row-major order. A tensor that has them so already is not copied, whatever its offset.
FOOTHILL_API const aclTensor* Contiguous(const aclTensor* x, aclOpExecutor* executor);

/// Copies x to y, which has the same type and as many elements. Where y is contiguous and nothing else touches its
/// memory meanwhile, the kernel that makes x writes straight into y instead.
FOOTHILL_API const aclTensor* ViewCopy(const aclTensor* x, const aclTensor* y, aclOpExecutor* executor);

/// A view, unless x is not contiguous. One dimension may be -1.
FOOTHILL_API const aclTensor* Reshape(const aclTensor* x, const op::Shape& shape, aclOpExecutor* executor);
FOOTHILL_API const aclTensor* Reshape(const aclTensor* x, const aclIntArray* shape, aclOpExecutor* executor);

/// Between bool, the integers, float16, bfloat16, float, double, complex64 and complex128; x itself if it has the type.
/// Floats round to nearest even and integers wrap. From float to integer, values truncate, NaN gives 0, and 32- and
/// 64-bit results saturate; narrower ones are the low bits of the int32 result. Complex to real drops the imaginary
/// part.
FOOTHILL_API const aclTensor* Cast(const aclTensor* x, op::DataType type, aclOpExecutor* executor);

/// A tensor of shape `outShape`, filled with the one element of `value`.
FOOTHILL_API const aclTensor* Fill(const aclTensor* dims, const aclTensor* value, const aclIntArray* outShape,
                                   aclOpExecutor* executor);

}  // namespace l0op
