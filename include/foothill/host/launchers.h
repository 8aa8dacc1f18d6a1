// The functions behind ADD_TO_LAUNCHER_LIST_AICORE, for op_api code that calls them itself.
#pragma once

#include <cstdint>
#include <memory>
#include <tuple>

#include "foothill/host/kernel_call.h"

namespace op {

__attribute__((visibility("hidden"))) inline uint32_t GenOpTypeId(const char* name) {
    return foothill::host::NumberOf(&foothill::host::thisLibrary, name);
}

/// A call's arguments, until a launcher takes and frees them.
struct OpArgContext {
    std::shared_ptr<const void> parts;
    foothill::host::KernelCall call;
};

template <typename... Parts>
OpArgContext* GetOpArgContext(const Parts&... parts) {
    const auto kept = std::make_shared<std::tuple<Parts...>>(parts...);
    return new OpArgContext{kept, std::make_from_tuple<foothill::host::KernelCall>(*kept)};
}

}  // namespace op

enum DSA_TASK_TYPE {
    DSARandomNormalTaskType,
    DSARandomTruncatedNormalTaskType,
    DSARandomUniformTaskType,
    DSAGenBitMaskTaskType
};

inline aclnnStatus CreatAiCoreKernelLauncher(const char* /*function*/, uint32_t type, aclOpExecutor* executor,
                                             op::OpArgContext* arguments) {
    const std::unique_ptr<op::OpArgContext> owned(arguments);
    return foothill::host::AddKernel(executor, foothill::host::NameOfNumber(type), owned->call);
}

inline void CreatDSAKernelLauncher(const char* /*function*/, uint32_t type, DSA_TASK_TYPE /*task*/,
                                   aclOpExecutor* executor, op::OpArgContext* arguments) {
    delete arguments;
    foothill::host::RefuseKernel(executor, foothill::host::NameOfNumber(type), "DSA");
}

#define ADD_TO_LAUNCHER_LIST_DSA(Op, ...) \
    (FOOTHILL_UNEVALUATED(__VA_ARGS__), ::foothill::host::RefuseKernel(executor, Op##OpType, "DSA"))
