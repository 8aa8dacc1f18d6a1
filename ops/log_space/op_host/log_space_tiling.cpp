#include <algorithm>
#include <cstring>

#include "../op_kernel/log_space_tiling_data.h"
#include "../op_kernel/log_space_tiling_key.h"
#include "log/log.h"
#include "log_space_attributes.h"
#include "log_space_runs.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {
namespace {

namespace attribute = log_space_attribute;

struct LogSpaceCompileInfo {};

// The platform's figure includes this much that the API keeps.
constexpr uint64_t RESERVED_UB_BYTES = 8192;
// Each core builds a table of one tile, so a long tile pays only in a long share.
constexpr uint64_t TILES_PER_CORE = 16;
constexpr uint64_t MIN_TILE_ELEMENTS = 256;
constexpr uint64_t MAX_TILE_ELEMENTS = 2048;
// Nearly every instruction adds another buffer to the scratch. They share no bank if the scratch lies past the first
// 64 KB, and an odd number of repeats from them.
constexpr uint64_t SCRATCH_APART = 65536 + 256;

double BaseOf(const gert::RuntimeAttrs& attributes) {
    const auto* bits = attributes.GetAttrPointer<int64_t>(attribute::BASE_BITS);
    if (bits != nullptr && *bits != 0) {
        double base = 0;
        std::memcpy(&base, bits, sizeof(base));
        return base;
    }
    const auto* base = attributes.GetAttrPointer<float>(attribute::BASE);
    return base != nullptr ? *base : 10.0;
}

ge::graphStatus ShareAmongCores(gert::TilingContext* context, LogSpaceTilingData& tiling) {
    constexpr uint32_t GROUP = LogSpaceTilingData::GROUP;
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetPlatformInfo());
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);
    const uint64_t fitting = (std::max(ubBytes, RESERVED_UB_BYTES) - RESERVED_UB_BYTES) /
                             LogSpaceTilingData::UB_BYTES_PER_ELEMENT / GROUP * GROUP;
    OP_CHECK_IF(fitting == 0, OP_LOGE(context, "A UB of %lu bytes is too small for LogSpace.", ubBytes),
                return ge::GRAPH_FAILED);
    const uint32_t cores = std::max(std::min(tiling.steps / GROUP, platform.GetCoreNumAiv()), 1U);
    uint64_t tile = MIN_TILE_ELEMENTS;
    while (tile < MAX_TILE_ELEMENTS && 2 * tile * TILES_PER_CORE * cores <= tiling.steps) {
        tile *= 2;
    }
    tiling.tileElements = static_cast<uint32_t>(std::min(fitting, tile));
    const uint64_t scratchBytes = tiling.tileElements * sizeof(float);
    const uint64_t others = uint64_t{tiling.tileElements} * LogSpaceTilingData::UB_BYTES_PER_ELEMENT - scratchBytes;
    const bool fitsApart = SCRATCH_APART + scratchBytes + RESERVED_UB_BYTES <= ubBytes;
    tiling.scratchOffset = static_cast<uint32_t>(fitsApart ? SCRATCH_APART : others);
    context->SetBlockDim(cores);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus TileLogSpace(gert::TilingContext* context) {
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    OP_CHECK_NULL_WITH_CONTEXT(context, attributes);
    const auto* start = attributes->GetAttrPointer<float>(attribute::START);
    const auto* end = attributes->GetAttrPointer<float>(attribute::END);
    const auto* steps = attributes->GetAttrPointer<int64_t>(attribute::STEPS);
    const auto* result = context->GetOutputDesc(0);
    auto* tiling = context->GetTilingData<LogSpaceTilingData>();
    size_t* workspaces = context->GetWorkspaceSizes(1);
    OP_CHECK_NULL_WITH_CONTEXT(context, start);
    OP_CHECK_NULL_WITH_CONTEXT(context, end);
    OP_CHECK_NULL_WITH_CONTEXT(context, steps);
    OP_CHECK_NULL_WITH_CONTEXT(context, result);
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    OP_CHECK_NULL_WITH_CONTEXT(context, workspaces);
    const double base = BaseOf(*attributes);
    OP_CHECK_IF(*steps < 0 || *steps > attribute::MAX_STEPS,
                OP_LOGE(context, "steps must be from 0 to %ld, but is %ld.", attribute::MAX_STEPS, *steps),
                return ge::GRAPH_FAILED);
    OP_CHECK_IF(!(base > 0), OP_LOGE(context, "base must be greater than 0, but is %g.", base),
                return ge::GRAPH_FAILED);

    *tiling = {};
    PlanLogSpaceRuns(*start, *end, static_cast<uint32_t>(*steps), base, *tiling);
    workspaces[0] = 0;
    const auto type = static_cast<uint32_t>(result->GetDataType());
    const uint32_t mode = *steps <= 1 ? LOG_SPACE_MODE_SINGLE : LOG_SPACE_MODE_NORMAL;
    ASCENDC_TPL_SEL_PARAM(context, type, mode);
    return ShareAmongCores(context, *tiling);
}

ge::graphStatus ParseLogSpaceCompileInfo(gert::TilingParseContext* /*context*/) { return ge::GRAPH_SUCCESS; }

}  // namespace

IMPL_OP_OPTILING(LogSpace).Tiling(TileLogSpace).TilingParse<LogSpaceCompileInfo>(ParseLogSpaceCompileInfo);

}  // namespace optiling
