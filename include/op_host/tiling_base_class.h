// Tiling that is written as a class of steps.
#pragma once

#include <cstdint>
#include <memory>

#include "op_host/tiling_base_util.h"

#define ASCENDC_EXTERN_C

namespace Ops::Base {

struct AiCoreParams {
    uint64_t ubSize = 0;
    uint64_t numBlocks = 0;
    uint64_t aicNum = 0;
    uint64_t l1Size = 0;
    uint64_t l0aSize = 0;
    uint64_t l0bSize = 0;
    uint64_t l0cSize = 0;
};

class TilingBaseClass {
public:
    explicit TilingBaseClass(gert::TilingContext* context) : context_(context) {}
    virtual ~TilingBaseClass() = default;

    /// GRAPH_PARAM_INVALID says that this class does not handle the case, and another may.
    ge::graphStatus DoTiling() {
        ge::graphStatus status = Run({&TilingBaseClass::GetShapeAttrsInfo, &TilingBaseClass::GetPlatformInfo});
        if (status != ge::GRAPH_SUCCESS) {
            return status;
        }
        if (!IsCapable()) {
            return ge::GRAPH_PARAM_INVALID;
        }
        status = Run({&TilingBaseClass::DoOpTiling, &TilingBaseClass::DoLibApiTiling,
                      &TilingBaseClass::GetWorkspaceSize, &TilingBaseClass::PostTiling});
        if (status == ge::GRAPH_SUCCESS) {
            context_->SetTilingKey(GetTilingKey());
            DumpTilingInfo();
        }
        return status;
    }

    virtual void Reset(gert::TilingContext* context) { context_ = context; }

protected:
    virtual ge::graphStatus GetShapeAttrsInfo() = 0;
    virtual ge::graphStatus GetPlatformInfo() = 0;
    virtual bool IsCapable() = 0;
    virtual ge::graphStatus DoOpTiling() = 0;
    virtual ge::graphStatus DoLibApiTiling() = 0;
    virtual ge::graphStatus GetWorkspaceSize() = 0;
    virtual ge::graphStatus PostTiling() = 0;
    virtual uint64_t GetTilingKey() const = 0;
    virtual void DumpTilingInfo() {}

    gert::TilingContext* context_;
    std::unique_ptr<platform_ascendc::PlatformAscendC> ascendcPlatform_;
    uint32_t blockDim_ = 0;
    uint64_t workspaceSize_ = 0;
    uint64_t tilingKey_ = 0;
    AiCoreParams aicoreParams_;

private:
    ge::graphStatus Run(std::initializer_list<ge::graphStatus (TilingBaseClass::*)()> steps) {
        for (const auto step : steps) {
            if (const ge::graphStatus status = (this->*step)(); status != ge::GRAPH_SUCCESS) {
                return status;
            }
        }
        return ge::GRAPH_SUCCESS;
    }
};

}  // namespace Ops::Base

namespace Ops::Math::OpTiling {
using Base::TilingBaseClass;
}  // namespace Ops::Math::OpTiling
