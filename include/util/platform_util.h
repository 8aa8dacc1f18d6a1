// Shorthands for the chip's figures, from a tiling or tiling-parse context.
#pragma once

#include <cstdint>

#include "foothill/host/log.h"
#include "foothill/host/tiling_context.h"

namespace Ops::Base {

template <typename Context>
uint32_t GetAivCoreNum(const Context* context) {
    return context->GetPlatformInfo()->Chip().vectorCores;
}

template <typename Context>
uint32_t GetAicCoreNum(const Context* context) {
    return context->GetPlatformInfo()->Chip().cubeCores;
}

template <typename Context>
uint32_t GetUbSize(const Context* context) {
    return context->GetPlatformInfo()->Chip().reportedUbBytes;
}

template <typename Context>
uint32_t GetUbBlockSize(const Context* /*context*/) {
    return 32;
}

}  // namespace Ops::Base
