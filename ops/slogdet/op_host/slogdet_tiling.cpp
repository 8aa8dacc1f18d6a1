#include "../op_kernel/slogdet_tiling_key.h"
#include "log/log.h"
#include "register/op_impl_registry.h"
#include "slogdet_plan.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {
namespace {

struct SlogdetCompileInfo {};

// All cores start together, as SyncAll needs.
constexpr uint32_t BATCH_SCHEDULE = 1;

ge::graphStatus TileSlogdet(gert::TilingContext* context) {
    const auto* self = context->GetInputShape(0);
    auto* tiling = context->GetTilingData<SlogdetTilingData>();
    size_t* workspaces = context->GetWorkspaceSizes(1);
    OP_CHECK_NULL_WITH_CONTEXT(context, self);
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    OP_CHECK_NULL_WITH_CONTEXT(context, workspaces);
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetPlatformInfo());
    const gert::Shape& shape = self->GetStorageShape();
    const size_t rank = shape.GetDimNum();
    OP_CHECK_IF(rank < 2 || shape.GetDim(rank - 2) != shape.GetDim(rank - 1),
                OP_LOGE(context, "self must have the shape (*, n, n)."), return ge::GRAPH_FAILED);
    const int64_t order = shape.GetDim(rank - 1);
    OP_CHECK_IF(order > SLOGDET_MAX_ORDER,
                OP_LOGE(context, "self's matrices may have at most %ld rows, but have %ld.", SLOGDET_MAX_ORDER, order),
                return ge::GRAPH_FAILED);
    uint64_t batch = 1;
    for (size_t axis = 0; axis + 2 < rank; ++axis) {
        batch *= static_cast<uint64_t>(shape.GetDim(axis));
    }

    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);
    const std::optional<SlogdetPlan> plan =
        PlanSlogdet(batch, static_cast<uint32_t>(order), platform.GetCoreNumAiv(), ubBytes);
    if (!plan) {
        OP_LOGE(context, "A UB of %lu bytes is too small for matrices of %ld rows.", ubBytes, order);
        return ge::GRAPH_FAILED;
    }
    *tiling = plan->tiling;
    workspaces[0] = 0;
    if (plan->path == SLOGDET_PATH_BLOCKED) {
        workspaces[0] = platform.GetLibApiWorkSpaceSize() + plan->workspaceBytes;
        context->SetScheduleMode(BATCH_SCHEDULE);
    }
    context->SetBlockDim(plan->cores);
    const uint32_t path = plan->path;
    ASCENDC_TPL_SEL_PARAM(context, path);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus ParseSlogdetCompileInfo(gert::TilingParseContext* /*context*/) { return ge::GRAPH_SUCCESS; }

}  // namespace

IMPL_OP_OPTILING(Slogdet).Tiling(TileSlogdet).TilingParse<SlogdetCompileInfo>(ParseSlogdetCompileInfo);

}  // namespace optiling
