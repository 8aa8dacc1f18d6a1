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

/// What is given for one input or output. It borrows what it is made from.
class Argument {
public:
    enum class Kind : uint8_t { ABSENT, TENSOR, TENSOR_LIST, SCALAR, SCALAR_LIST, INT_ARRAY, FLOAT_ARRAY, BOOL_ARRAY };

    Argument(std::nullptr_t = nullptr) {}
    /// Only the DSA takes a plain number, so it counts as absent.
    template <typename T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
    explicit Argument(T /*number*/) {}
    Argument(const aclTensor* value) : Argument(Kind::TENSOR, value) {}
    Argument(const aclTensorList* value) : Argument(Kind::TENSOR_LIST, value) {}
    Argument(const aclScalar* value) : Argument(Kind::SCALAR, value) {}
    Argument(const aclScalarList* value) : Argument(Kind::SCALAR_LIST, value) {}
    Argument(const aclIntArray* value) : Argument(Kind::INT_ARRAY, value) {}
    Argument(const aclFloatArray* value) : Argument(Kind::FLOAT_ARRAY, value) {}
    Argument(const aclBoolArray* value) : Argument(Kind::BOOL_ARRAY, value) {}

    Kind GetKind() const { return kind_; }
    /// T is the type that the kind stands for.
    template <typename T>
    const T* As() const {
        return static_cast<const T*>(value_);
    }

    /// None unless it is a tensor or a list of them.
    Span<const aclTensor* const> Tensors() const {
        if (kind_ == Kind::TENSOR_LIST) {
            return {As<aclTensorList>()->GetData(), As<aclTensorList>()->Size()};
        }
        return {&tensor_, kind_ == Kind::TENSOR ? 1U : 0U};
    }

private:
    Argument(Kind kind, const void* value)
        : kind_(value == nullptr ? Kind::ABSENT : kind),
          value_(value),
          tensor_(kind == Kind::TENSOR ? As<aclTensor>() : nullptr) {}

    Kind kind_ = Kind::ABSENT;
    const void* value_ = nullptr;
    const aclTensor* tensor_ = nullptr;
};

enum class ArgumentRole : uint8_t { INPUT, OUTPUT, WORKSPACE };

template <ArgumentRole ROLE, size_t N>
struct Arguments {
    std::array<Argument, N> values;
};

template <ArgumentRole ROLE, typename... Values>
Arguments<ROLE, sizeof...(Values)> ToArguments(const Values&... values) {
    return {{Argument(values)...}};
}

/// Where a kernel writes the shape of one of its outputs.
struct ComputedShape {
    const aclTensor* shapes;
    size_t output;
};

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
    } else if constexpr (std::is_class_v<T>) {
        return static_cast<float>(value);  // A half or a bfloat16.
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

/// Borrows what OP_INPUT, OP_OUTPUT, OP_ATTR, OP_WORKSPACE and OP_OUTSHAPE give, in any order.
class KernelCall {
public:
    template <typename... Parts>
    explicit KernelCall(const Parts&... parts) {
        (Take(parts), ...);
    }

    Span<const Argument> inputs;
    Span<const Argument> outputs;
    Span<const Attribute> attributes;
    Span<const Argument> workspaces;    ///< In place of the one that tiling asks for.
    const aclTensor* shapes = nullptr;  ///< Nine words for each output whose shape is computed.
    uint64_t computedOutputs = 0;       ///< Bit i says that output i is one, whatever the definition says.

private:
    void Take(std::nullptr_t /*emptyPart*/) {}
    /// Some calls also say op::AI_CORE.
    template <typename Kind, typename = std::enable_if_t<Kind::AI_CORE == Kind{}>>
    void Take(Kind /*core*/) {}
    void Take(const op::FVector<std::string>& /*attributeNames*/) {}
    template <size_t N>
    void Take(const Arguments<ArgumentRole::INPUT, N>& part) {
        inputs = {part.values.data(), N};
    }
    template <size_t N>
    void Take(const Arguments<ArgumentRole::OUTPUT, N>& part) {
        outputs = {part.values.data(), N};
    }
    template <size_t N>
    void Take(const Arguments<ArgumentRole::WORKSPACE, N>& part) {
        workspaces = {part.values.data(), N};
    }
    template <size_t N>
    void Take(const std::array<Attribute, N>& part) {
        attributes = {part.data(), N};
    }
    void Take(const ComputedShape& part) {
        shapes = part.shapes;
        computedOutputs |= part.output < 64 ? uint64_t{1} << part.output : 0;
    }
};

/// Runs the operator's tiling now and its kernel in the second phase. After a failure the executor refuses to run.
FOOTHILL_API aclnnStatus AddKernel(aclOpExecutor* executor, const OperatorName& name, const KernelCall& call);
/// Fails as AddKernel does, saying that the operator needs a unit that the software device lacks.
FOOTHILL_API aclnnStatus RefuseKernel(aclOpExecutor* executor, const OperatorName& name, const char* unit);
inline aclnnStatus RefuseAicpuKernel(aclOpExecutor* executor, const OperatorName& name) {
    return RefuseKernel(executor, name, "AICPU");
}
/// Gives the outputs the shapes that the operator's InferShape function finds.
FOOTHILL_API aclnnStatus InferOutputShapes(const OperatorName& name, const KernelCall& call);

}  // namespace foothill::host

#define OP_TYPE_REGISTER(Op)                                                    \
    [[maybe_unused]] static uint32_t Op##OpTypeId() {                           \
        return ::foothill::host::NumberOf(&::foothill::host::thisLibrary, #Op); \
    }                                                                           \
    [[maybe_unused]] static const ::foothill::host::OperatorName Op##OpType(&::foothill::host::thisLibrary, #Op);

#define OP_INPUT(...) ::foothill::host::ToArguments<::foothill::host::ArgumentRole::INPUT>(__VA_ARGS__)
#define OP_OUTPUT(...) ::foothill::host::ToArguments<::foothill::host::ArgumentRole::OUTPUT>(__VA_ARGS__)
#define OP_WORKSPACE(...) ::foothill::host::ToArguments<::foothill::host::ArgumentRole::WORKSPACE>(__VA_ARGS__)
#define OP_OUTSHAPE(...) ::foothill::host::ComputedShape __VA_ARGS__
// A kernel here is compiled in one way, whatever precision is asked for.
#define OP_OPTION(...) nullptr
#define OP_MODE(...) nullptr
#define OP_ATTR(...) ::foothill::host::ToAttributes(__VA_ARGS__)
#define OP_EMPTY_ARG nullptr

#define ADD_TO_LAUNCHER_LIST_AICORE(Op, ...) \
    ::foothill::host::AddKernel(executor, Op##OpType, ::foothill::host::KernelCall(__VA_ARGS__))
#define INFER_SHAPE(Op, ...) ::foothill::host::InferOutputShapes(Op##OpType, ::foothill::host::KernelCall(__VA_ARGS__))
