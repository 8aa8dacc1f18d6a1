#include "../op_kernel/describe_tiling.h"

#include <numeric>

#include "register/op_impl_registry.h"
#include "util/platform_util.h"

namespace {

struct CompileInfo {
    int32_t vectorCores;
};

ge::graphStatus Parse(gert::TilingParseContext* context) {
    context->GetCompiledInfo<CompileInfo>()->vectorCores = static_cast<int32_t>(Ops::Base::GetAivCoreNum(context));
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus Tile(gert::TilingContext* context) {
    auto* tiling = context->GetTilingData<DescribeTilingData>();
    std::iota(std::begin(tiling->table), std::end(tiling->table), 0);
    tiling->vectorCores = context->GetCompileInfo<CompileInfo>()->vectorCores;
    ASCENDC_TPL_SEL_PARAM(context, *context->GetAttrs()->GetInt(0), context->GetOutputDesc(0)->GetDataType(),
                          *context->GetAttrs()->GetBool(1));
    return context->SetBlockDim(1);
}

IMPL_OP_OPTILING(Describe).Tiling(Tile).TilingParse<CompileInfo>(Parse);

}  // namespace
