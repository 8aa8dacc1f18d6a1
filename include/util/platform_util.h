// Shorthands for the chip's figures, from a tiling or tiling-parse context.
#pragma once

#include <cstdint>

#include "log/log.h"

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

// The same on every chip, so the context may be null.
template <typename Context>
constexpr uint32_t GetUbBlockSize(const Context* /*context*/) {
    return 32;
}
template <typename Context>
constexpr uint32_t GetVRegSize(const Context* /*context*/) {
    return 256;
}
template <typename Context>
constexpr uint32_t GetCacheLineSize(const Context* /*context*/) {
    return 256;
}
template <typename Context>
constexpr uint32_t GetSectorCacheLineSize(const Context* /*context*/) {
    return 128;
}
template <typename Context>
constexpr uint32_t GetNddmaDcacheSize(const Context* /*context*/) {
    return 8192;
}
template <typename Context>
constexpr uint32_t GetSimtMaxThreadNum(const Context* /*context*/) {
    return 2048;
}
template <typename Context>
constexpr uint32_t GetSimtMaxDCacheSize(const Context* /*context*/) {
    return 131072;
}
template <typename Context>
constexpr uint32_t GetWorkspaceSize(const Context* /*context*/) {
    return foothill::host::SYSTEM_WORKSPACE_BYTES;
}

}  // namespace Ops::Base
