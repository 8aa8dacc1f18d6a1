// Adding a registered operator's kernel to an executor.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <type_traits>

#include "foothill/host/executor.h"
#include "foothill/host/operator_registry.h"
#include "foothill/host/type_rules.h"

namespace foothill::host {

template <bool IS_OUTPUT, size_t N>
struct TensorArguments {
    std::array<const aclTensor*, N> tensors;
};

template <bool IS_OUTPUT, typename... Tensors>
TensorArguments<IS_OUTPUT, sizeof...(Tensors)> ToTensorArguments(const Tensors&... tensors) {
    static_assert((std::is_convertible_v<Tensors, const aclTensor*> && ...),
                  "Foothill does not support tensor lists as kernel arguments");
    return {{tensors...}};
}

template <typename T>
Attribute ToAttribute(const T& value) {
    using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_same_v<T, std::string>) {
        return value.c_str();
    } else if constexpr (std::is_same_v<Pointee, aclScalar>) {
        if (value == nullptr) {
            return {};
        }
        return op::IsIntegralType(value->GetDataType(), true) ? Attribute(value->ToInt64()) : value->ToFloat();
    } else if constexpr (std::is_class_v<Pointee>) {
        return value == nullptr ? Attribute() : Attribute(value->GetData(), value->Size());
    } else {
        return value;
    }
}

template <typename... Values>
std::array<Attribute, sizeof...(Values)> ToAttributes(const Values&... values) {
    return {ToAttribute(values)...};
}

/// Borrows what OP_INPUT, OP_OUTPUT and OP_ATTR give, in any order.
class KernelCall {
public:
    template <typename... Parts>
    explicit KernelCall(const Parts&... parts) {
        (Take(parts), ...);
    }

    Span<const aclTensor* const> inputs;
    Span<const aclTensor* const> outputs;
    Span<const Attribute> attributes;

private:
    void Take(std::nullptr_t /*emptyPart*/) {}
    template <bool IS_OUTPUT, size_t N>
    void Take(const TensorArguments<IS_OUTPUT, N>& part) {
        Span<const aclTensor* const>& tensors = IS_OUTPUT ? outputs : inputs;
        tensors = {part.tensors.data(), N};
    }
    template <size_t N>
    void Take(const std::array<Attribute, N>& part) {
        attributes = {part.data(), N};
    }
};

/// Runs the operator's tiling now and its kernel in the second phase. After a failure the executor refuses to run.
FOOTHILL_API aclnnStatus AddKernel(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call);
/// Fails as AddKernel does, saying that the operator needs an AI CPU.
FOOTHILL_API aclnnStatus RefuseAicpuKernel(aclOpExecutor* executor, const OperatorName& name);
/// Gives the outputs the shapes that the operator's InferShape function finds.
FOOTHILL_API aclnnStatus InferOutputShapes(const OperatorName& name, const KernelCall& call);

}  // namespace foothill::host

#define OP_TYPE_REGISTER(Op) \
    [[maybe_unused]] static const ::foothill::host::OperatorName Op##OpType(&::foothill::host::thisLibrary, #Op);

#define OP_INPUT(...) ::foothill::host::ToTensorArguments<false>(__VA_ARGS__)
#define OP_OUTPUT(...) ::foothill::host::ToTensorArguments<true>(__VA_ARGS__)
#define OP_ATTR(...) ::foothill::host::ToAttributes(__VA_ARGS__)
#define OP_EMPTY_ARG nullptr

#define ADD_TO_LAUNCHER_LIST_AICORE(Op, ...) \
    ::foothill::host::AddKernel(executor, Op##OpType, ::foothill::host::KernelCall(__VA_ARGS__))
#define INFER_SHAPE(Op, ...) ::foothill::host::InferOutputShapes(Op##OpType, ::foothill::host::KernelCall(__VA_ARGS__))
