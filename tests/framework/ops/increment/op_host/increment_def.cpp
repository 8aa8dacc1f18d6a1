// All but the first attribute let a test steer the tiling.
#include "../op_kernel/increment_tiling_data.h"
#include "log/log.h"
#include "register/op_def_registry.h"

namespace {

enum Attribute : size_t { STEP, KEY, TILING_BYTES, BLOCKS };

ge::graphStatus InferShape(gert::InferShapeContext* context) {
    *context->GetOutputShape(0) = *context->GetInputShape(0);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus Tile(gert::TilingContext* context) {
    const gert::RuntimeAttrs& attributes = *context->GetAttrs();
    const int64_t* step = attributes.GetInt(STEP);
    OP_CHECK_NULL_WITH_CONTEXT(context, step);
    const gert::Tensor& x = *context->GetInputTensor(0);
    *context->GetTilingData<IncrementTilingData>() = {x.GetShapeSize(), static_cast<int32_t>(*step)};
    context->GetRawTilingData()->SetDataSize(*attributes.GetInt(TILING_BYTES));

    const int64_t key = *attributes.GetInt(KEY);
    context->GetWorkspaceSizes(1)[0] =
        platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetLibApiWorkSpaceSize() +
        (key == INCREMENT_THROUGH_WORKSPACE ? x.GetSize() : 0);
    context->SetTilingKey(key);
    return context->SetBlockDim(*attributes.GetInt(BLOCKS));
}

class Increment : public ops::OpDef {
public:
    explicit Increment(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT, ge::DT_INT32});
        Input("bias").ParamType(ops::OPTIONAL).Follow("x");
        Output("y").Follow("x");
        Attr("step").AttrType(ops::OPTIONAL).Int(1);
        Attr("key").AttrType(ops::OPTIONAL).Int(INCREMENT_FORWARD);
        Attr("tilingBytes").AttrType(ops::OPTIONAL).Int(sizeof(IncrementTilingData));
        Attr("blocks").AttrType(ops::OPTIONAL).Int(1);
        SetInferShape(InferShape);
        AICore().SetTiling(Tile).AddConfig("ascend910b");
    }
};

OP_ADD(Increment);

}  // namespace
