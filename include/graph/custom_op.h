// Nodes that need no OpDef: a class whose Execute function launches kernels itself.
#pragma once

#include <cstddef>

#include "foothill/host/infer_context.h"
#include "foothill/kernel_descriptor.h"
#include "graph/operator_reg.h"

namespace gert {

/// The addresses of its tensors are in device memory. A call that fails gives null, and reports why.
class FOOTHILL_API EagerOpExecutionContext : public foothill::host::NodeContext {
public:
    using NodeContext::NodeContext;
    virtual ~EagerOpExecutionContext() = default;

    virtual void* GetStream() const = 0;
    /// Execute must call this for every output.
    virtual Tensor* MallocOutputTensor(size_t index, const StorageShape& shape, const StorageFormat& format,
                                       ge::DataType type) = 0;
    /// It is freed when the node's kernels have finished.
    virtual void* MallocWorkSpace(size_t bytes) = 0;

    const Tensor* GetOutputTensor(size_t index) const { return Output(index); }
};

}  // namespace gert

namespace ge {

class FOOTHILL_API BaseCustomOp {
public:
    virtual ~BaseCustomOp() = default;
};

class FOOTHILL_API EagerExecuteOp : public virtual BaseCustomOp {
public:
    virtual graphStatus Execute(gert::EagerOpExecutionContext* context) = 0;
};

/// Lets CompileGraph and BuildGraph check the nodes that follow.
class FOOTHILL_API ShapeInferOp : public virtual BaseCustomOp {
public:
    virtual graphStatus InferShape(gert::InferShapeContext* context) = 0;
    virtual graphStatus InferDataType(gert::InferDataTypeContext* context) = 0;
};

}  // namespace ge

namespace foothill::graph {

using CustomOpCreator = ge::EagerExecuteOp* (*)();

/// The first of a type counts. Returns true, for a static initialiser.
FOOTHILL_API bool RegisterCustomOp(const char* type, CustomOpCreator create);

}  // namespace foothill::graph

#define REG_AUTO_MAPPING_OP(Op)                     \
    [[maybe_unused]] static const bool mapped##Op = \
        ::foothill::graph::RegisterCustomOp(#Op, []() -> ::ge::EagerExecuteOp* { return new Op; })
