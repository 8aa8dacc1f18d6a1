#include <algorithm>

#include "../op_kernel/my_operator_tiling_data.h"
#include "log/log.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {
namespace {

/// Six buffers of this many floats take half of the Unified Buffer.
constexpr int64_t TILE_LENGTH = 4096;

ge::graphStatus Tile(gert::TilingContext* context) {
    const gert::Shape& shape = context->GetInputShape(0)->GetStorageShape();
    if (context->GetInputShape(1)->GetStorageShape() != shape ||
        context->GetOutputShape(0)->GetStorageShape() != shape) {
        OP_LOGE(context->GetNodeName(), "x, y and z must have one shape");
        return ge::GRAPH_FAILED;
    }
    auto* tiling = context->GetTilingData<MyOperatorTilingData>();
    tiling->length = shape.GetShapeSize();
    tiling->tileLength = TILE_LENGTH;
    tiling->scale = *context->GetAttrs()->GetFloat(0);

    const int64_t tiles = (tiling->length + TILE_LENGTH - 1) / TILE_LENGTH;
    const int64_t cores = platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCoreNumAiv();
    context->SetBlockDim(static_cast<uint32_t>(std::clamp<int64_t>(tiles, 1, cores)));
    context->GetWorkspaceSizes(1)[0] = 0;
    return ge::GRAPH_SUCCESS;
}

}  // namespace

IMPL_OP_OPTILING(MyOperator).Tiling(Tile);

}  // namespace optiling
