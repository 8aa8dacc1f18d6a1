#include <algorithm>
#include <cmath>
#include <cstring>

#include "../op_kernel/arange_tiling_data.h"
#include "../op_kernel/arange_tiling_key.h"
#include "arange_attributes.h"
#include "log/log.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {
namespace {

struct ArangeCompileInfo {};

constexpr uint32_t TILE_WORDS = ArangeTilingData::TILE_WORDS;
// Each core first builds a table of one tile, which pays only over several.
constexpr uint64_t MIN_TILES_PER_CORE = 4;
// Less than this, and a unit or the step could be subnormal.
constexpr double TINY = 0x1p-60;

double NumberIn(int64_t attribute, bool doubleBits) {
    auto value = static_cast<double>(attribute);
    if (doubleBits) {
        std::memcpy(&value, &attribute, sizeof(value));
    }
    return value;
}

/// The distance between two large floats may overflow.
double ScaleFor(double largest) {
    if (largest >= 0x1p126) {
        return 4;
    }
    return largest < TINY ? 0x1p-100 : 1;
}

ge::graphStatus PlanFloats(gert::TilingContext* context, double start, double anyStep, ArangeTilingData& tiling) {
    const double step = tiling.length > 1 ? anyStep : 0;
    const double last = start + (static_cast<double>(tiling.length) - 1) * step;
    OP_CHECK_IF(!(std::abs(start) < 0x1p128 && std::abs(last) < 0x1p128),
                OP_LOGE(context, "The elements must be in the range of float, but go from %g to %g.", start, last),
                return ge::GRAPH_FAILED);
    const double largest = std::max(std::abs(start), std::abs(last));
    const double scale = ScaleFor(largest);
    // Every element is under 2^61 units.
    const double unit = std::ldexp(1.0, std::ilogb(std::max(largest / scale, TINY)) - 60);
    ArangeFloatPlan& plan = tiling.floats;
    plan.startUnits = std::llround(start / scale / unit);
    plan.tileUnits = tiling.tiles > 1 ? std::llround(TILE_WORDS * step / scale / unit) : 0;
    const double zeroIndex = step != 0 ? std::round(-start / step) : 0;
    if (zeroIndex > 0 && zeroIndex < static_cast<double>(tiling.length + TILE_WORDS)) {
        plan.zeroIndex = static_cast<int64_t>(zeroIndex);
        plan.nearestToZero = static_cast<float>((start + zeroIndex * step) / scale);
    }
    plan.unit = static_cast<float>(unit);
    plan.start = static_cast<float>(start / scale);
    plan.step = static_cast<float>(step / scale);
    plan.scale = static_cast<float>(scale);
    return ge::GRAPH_SUCCESS;
}

// The kernel's buffers take at most 88 KB, which every supported chip has.
ge::graphStatus ShareAmongCores(gert::TilingContext* context, uint64_t tiles) {
    size_t* workspaces = context->GetWorkspaceSizes(1);
    OP_CHECK_NULL_WITH_CONTEXT(context, workspaces);
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetPlatformInfo());
    workspaces[0] = 0;
    const uint64_t cores = platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCoreNumAiv();
    context->SetBlockDim(static_cast<uint32_t>(std::max<uint64_t>(std::min(tiles / MIN_TILES_PER_CORE, cores), 1)));
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus TileArange(gert::TilingContext* context) {
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    OP_CHECK_NULL_WITH_CONTEXT(context, attributes);
    const auto* start = attributes->GetAttrPointer<int64_t>(arange_attribute::START);
    const auto* step = attributes->GetAttrPointer<int64_t>(arange_attribute::STEP);
    const auto* length = attributes->GetAttrPointer<int64_t>(arange_attribute::LENGTH);
    const auto* bits = attributes->GetAttrPointer<bool>(arange_attribute::DOUBLE_BITS);
    const auto* result = context->GetOutputDesc(0);
    auto* tiling = context->GetTilingData<ArangeTilingData>();
    OP_CHECK_NULL_WITH_CONTEXT(context, start);
    OP_CHECK_NULL_WITH_CONTEXT(context, step);
    OP_CHECK_NULL_WITH_CONTEXT(context, length);
    OP_CHECK_NULL_WITH_CONTEXT(context, bits);
    OP_CHECK_NULL_WITH_CONTEXT(context, result);
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    OP_CHECK_IF(*length < 1, OP_LOGE(context, "length must be at least 1, but is %ld.", *length),
                return ge::GRAPH_FAILED);

    const ge::DataType type = result->GetDataType();
    const uint64_t tile = type == ge::DT_INT64 ? TILE_WORDS / 2 : TILE_WORDS;
    *tiling = {};
    tiling->length = static_cast<uint64_t>(*length);
    tiling->tiles = (tiling->length + tile - 1) / tile;
    if (type == ge::DT_INT32 || type == ge::DT_INT64) {
        OP_CHECK_IF(*bits, OP_LOGE(context, "double_bits needs a floating-point result."), return ge::GRAPH_FAILED);
        tiling->integers = {static_cast<uint64_t>(*start), static_cast<uint64_t>(*step)};
    } else if (PlanFloats(context, NumberIn(*start, *bits), NumberIn(*step, *bits), *tiling) != ge::GRAPH_SUCCESS) {
        return ge::GRAPH_FAILED;
    }
    ASCENDC_TPL_SEL_PARAM(context, static_cast<uint32_t>(type));
    return ShareAmongCores(context, tiling->tiles);
}

ge::graphStatus ParseArangeCompileInfo(gert::TilingParseContext* /*context*/) { return ge::GRAPH_SUCCESS; }

}  // namespace

IMPL_OP_OPTILING(Arange).Tiling(TileArange).TilingParse<ArangeCompileInfo>(ParseArangeCompileInfo);

}  // namespace optiling
