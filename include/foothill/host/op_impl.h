// Registering an operator's inference and tiling functions.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "foothill/host/operator_registry.h"

namespace gert {

enum class TilingPlacement : uint8_t { TILING_ON_HOST, TILING_ON_AICPU };

class OpImplRegisterV2 {
public:
    explicit OpImplRegisterV2(foothill::host::OperatorFunctions& functions) : functions_(&functions) {}

    OpImplRegisterV2& InferShape(ge::graphStatus (*function)(InferShapeContext*)) {
        functions_->inferShape = function;
        return *this;
    }
    OpImplRegisterV2& InferDataType(ge::graphStatus (*function)(InferDataTypeContext*)) {
        functions_->inferDataType = function;
        return *this;
    }
    OpImplRegisterV2& Tiling(ge::graphStatus (*function)(TilingContext*), size_t /*maxTilingBytes*/ = 0) {
        functions_->tiling = function;
        return *this;
    }
    template <typename CompileInfo>
    OpImplRegisterV2& TilingParse(ge::graphStatus (*function)(TilingParseContext*)) {
        functions_->tilingParse = function;
        functions_->UseCompileInfo<CompileInfo>();
        return *this;
    }

    /// Every shape is known by the time that an operator is planned, so no range is ever asked for.
    OpImplRegisterV2& InferShapeRange(ge::graphStatus (* /*function*/)(InferShapeRangeContext*)) { return *this; }

    OpImplRegisterV2& InputsDataDependency(std::initializer_list<int32_t> inputs) {
        for (const int32_t input : inputs) {
            functions_->valueInputs |= input >= 0 && input < 64 ? uint64_t{1} << input : 0;
        }
        return *this;
    }
    OpImplRegisterV2& TilingInputsDataDependency(std::initializer_list<int32_t> inputs,
                                                 std::initializer_list<TilingPlacement> /*places*/ = {}) {
        return InputsDataDependency(inputs);
    }
    /// The definition's OutputShapeDependOnCompute decides.
    OpImplRegisterV2& OutputShapeDependOnCompute(std::initializer_list<int32_t> /*outputs*/) { return *this; }
    /// An attribute that only CANN's graph passes set. It is not added, so asking for it gives null.
    template <typename... Default>
    OpImplRegisterV2& PrivateAttr(const char* /*name*/, const Default&... /*value*/) {
        return *this;
    }

private:
    foothill::host::OperatorFunctions* functions_;
};

}  // namespace gert

#define FOOTHILL_PASTE(a, b) a##b
#define FOOTHILL_NUMBERED(name, number) FOOTHILL_PASTE(name, number)

#define IMPL_OP(Op)                                                                                   \
    [[maybe_unused]] static const ::gert::OpImplRegisterV2 FOOTHILL_NUMBERED(Op##Impl, __COUNTER__) = \
        ::gert::OpImplRegisterV2(::foothill::host::FunctionsToRegister(&::foothill::host::thisLibrary, #Op))
#define IMPL_OP_INFERSHAPE(Op) IMPL_OP(Op)
#define IMPL_OP_OPTILING(Op) IMPL_OP(Op)
