// Where an operator library leaves its definitions, functions and kernels, and where the framework finds them.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "foothill/host/infer_context.h"
#include "foothill/host/tiling_context.h"
#include "foothill/kernel_table.h"
#include "foothill/span.h"

namespace foothill::host {

/// Its address stands for the shared library or program that names it. Each has a registry of its own, so two of them
/// may define operators of one name.
__attribute__((visibility("hidden"))) inline char thisLibrary = 0;

enum class Presence : uint8_t { REQUIRED, OPTIONAL, DYNAMIC };

/// What a generated aclnn function takes for an input.
enum class Form : uint8_t { TENSOR, SCALAR, SCALAR_LIST };

/// Stands for no parameter where a position is expected.
constexpr size_t NO_PARAMETER = SIZE_MAX;

/// What an output holds before its kernel starts.
struct InitialValue {
    ge::DataType type;
    alignas(8) unsigned char bytes[8];  ///< A float for DT_FLOAT16 too.
};

struct ParameterDefinition {
    const char* name;
    Presence presence;
    bool takesViews;  ///< The kernel follows the strides itself.
    Form form = Form::TENSOR;
    bool dependsOnValues = false;  ///< Inference or tiling reads the elements.
    bool shapeIsComputed = false;  ///< The kernel reports the shape.
    bool autoContiguous = false;
    uint32_t version = 0;                         ///< The first version of the aclnn function that has it.
    ge::DataType scalarType = ge::DT_UNDEFINED;   ///< Scalars are converted to this type,
    size_t scalarTypeOf = NO_PARAMETER;           ///< or to that of this input.
    size_t shapeOf = NO_PARAMETER;                ///< The input whose shape an output follows.
    Span<const InitialValue> initialValues = {};  ///< None, one, or one for each combination.
};

struct AttributeDefinition {
    const char* name;
    AttributeKind kind;
    bool required;
    uint32_t version;
};

struct TensorType {
    ge::DataType type;
    ge::Format format;
};

/// An operator on one family of chips. All that it points to lives as long as the process.
struct Definition {
    const char* family;
    Span<const ParameterDefinition> parameters;  ///< The inputs, then the outputs.
    size_t inputCount;
    Span<const TensorType> combinations;  ///< Rows of one type for each parameter.
    Span<const Attribute> attributeDefaults;
    bool launchWhenEmpty;
    const char* name = "";
    Span<const AttributeDefinition> attributes = {};  ///< In the order of their defaults.
    const char* kernelFile = "";                      ///< Without its suffix. Empty unless opFile.value names it.
    const char* kernelEntry = "";                     ///< Empty unless opInterface.value names it.
    bool strictFormats = false;
};

struct OperatorFunctions {
    ge::graphStatus (*inferShape)(gert::InferShapeContext*) = nullptr;
    ge::graphStatus (*inferDataType)(gert::InferDataTypeContext*) = nullptr;
    ge::graphStatus (*tiling)(gert::TilingContext*) = nullptr;
    ge::graphStatus (*tilingParse)(gert::TilingParseContext*) = nullptr;
    void* (*createCompileInfo)() = nullptr;
    void (*destroyCompileInfo)(void*) = nullptr;
    uint64_t valueInputs = 0;  ///< Bit i says that a function reads the elements of input i.

    template <typename CompileInfo>
    void UseCompileInfo() {
        createCompileInfo = []() -> void* { return new CompileInfo(); };
        destroyCompileInfo = [](void* info) { delete static_cast<CompileInfo*>(info); };
    }
};

struct Operator;

// For a library's static initialisers. "LogSpace" and "log_space" name the same operator.
FOOTHILL_API void RegisterDefinition(const void* library, const char* name, const Definition& definition);
FOOTHILL_API void RegisterKernels(const void* library, const char* name, const KernelTable& table);
FOOTHILL_API OperatorFunctions& FunctionsToRegister(const void* library, const char* name);

/// The library's own operator of that name, or else the first one that was loaded; null if there is none. With a null
/// library, a custom operator comes before one of Foothill's.
FOOTHILL_API const Operator* FindOperator(const void* library, const char* name);
/// Calls `visit` for every definition that any library has registered, oldest first.
FOOTHILL_API void ForEachDefinition(void (*visit)(const void* library, const Definition& definition, void* data),
                                    void* data);
FOOTHILL_API const OperatorFunctions& FunctionsOf(const Operator& op);
/// Runs the operator's TilingParse function, if any, and then its tiling function, which it must have.
FOOTHILL_API ge::graphStatus RunTiling(const Operator& op, gert::TilingContext& context);

/// An operator's name, looked up at its first use.
class OperatorName {
public:
    constexpr OperatorName(const void* library, const char* name) : library_(library), name_(name) {}

    const char* Text() const { return name_; }

    const Operator* Find() const {
        const Operator* op = found_.load(std::memory_order_acquire);
        if (op == nullptr) {
            op = FindOperator(library_, name_);
            found_.store(op, std::memory_order_release);
        }
        return op;
    }

private:
    const void* library_;
    const char* name_;
    mutable std::atomic<const Operator*> found_{nullptr};
};

/// A number that stands for the name, the same at every call.
FOOTHILL_API uint32_t NumberOf(const void* library, const char* name);
FOOTHILL_API const OperatorName& NameOfNumber(uint32_t number);

/// The definition for the current chip. Null, with a report, if there is none.
FOOTHILL_API const Definition* DefinitionOf(const OperatorName& name);

}  // namespace foothill::host
