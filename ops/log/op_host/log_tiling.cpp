#include <algorithm>

#include "../op_kernel/log_tiling_data.h"
#include "../op_kernel/log_tiling_key.h"
#include "log/log.h"
#include "log_attributes.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {
namespace {

struct LogCompileInfo {};

constexpr uint32_t MIN_TILE_ELEMENTS = 2048;
// Two buffers of this size hide a copy's latency. All the kernel's then take at most 120 KB, which every chip has.
constexpr uint64_t LONG_COPY_BYTES = 16384;
// With fewer, little of the arithmetic overlaps the copies.
constexpr uint64_t MIN_LONG_TILES_PER_CORE = 4;

uint32_t TileElementsFor(uint64_t share, uint64_t elementBytes) {
    uint32_t tile = MIN_TILE_ELEMENTS;
    while (tile * elementBytes < LONG_COPY_BYTES && 2 * MIN_LONG_TILES_PER_CORE * tile <= share) {
        tile *= 2;
    }
    return tile;
}

ge::graphStatus ReadBase(gert::TilingContext* context, LogTilingData& tiling) {
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    OP_CHECK_NULL_WITH_CONTEXT(context, attributes);
    const auto* base = attributes->GetAttrPointer<float>(log_attribute::BASE);
    const bool isNatural = base == nullptr || *base == log_attribute::NATURAL_BASE;
    OP_CHECK_IF(!isNatural && *base != 2 && *base != 10,
                OP_LOGE(context, "base must be 2, 10, or -1 for e, but is %g.", *base), return ge::GRAPH_FAILED);
    tiling.base = isNatural ? LogTilingData::NATURAL : static_cast<uint32_t>(*base);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus TileLog(gert::TilingContext* context) {
    const auto* shape = context->GetInputShape(0);
    const auto* x = context->GetInputDesc(0);
    const auto* y = context->GetOutputDesc(0);
    auto* tiling = context->GetTilingData<LogTilingData>();
    size_t* workspaces = context->GetWorkspaceSizes(1);
    OP_CHECK_NULL_WITH_CONTEXT(context, shape);
    OP_CHECK_NULL_WITH_CONTEXT(context, x);
    OP_CHECK_NULL_WITH_CONTEXT(context, y);
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    OP_CHECK_NULL_WITH_CONTEXT(context, workspaces);
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetPlatformInfo());

    *tiling = {};
    tiling->elements = static_cast<uint64_t>(shape->GetStorageShape().GetShapeSize());
    workspaces[0] = 0;
    const uint64_t available = platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCoreNumAiv();
    const uint64_t cores = std::max<uint64_t>(std::min(tiling->elements / MIN_TILE_ELEMENTS, available), 1);
    context->SetBlockDim(static_cast<uint32_t>(cores));
    const int widest = std::max({ge::GetSizeByDataType(x->GetDataType()), ge::GetSizeByDataType(y->GetDataType()), 2});
    tiling->tileElements = TileElementsFor(tiling->elements / cores, static_cast<uint64_t>(widest));
    const auto xType = static_cast<uint32_t>(x->GetDataType() == ge::DT_BOOL ? ge::DT_UINT8 : x->GetDataType());
    const auto yType = static_cast<uint32_t>(y->GetDataType());
    ASCENDC_TPL_SEL_PARAM(context, xType, yType);
    return ReadBase(context, *tiling);
}

ge::graphStatus ParseLogCompileInfo(gert::TilingParseContext* /*context*/) { return ge::GRAPH_SUCCESS; }

}  // namespace

IMPL_OP_OPTILING(Log).Tiling(TileLog).TilingParse<LogCompileInfo>(ParseLogCompileInfo);

}  // namespace optiling
