#pragma once

#include "log/log.h"
#include "register/op_impl_registry.h"

namespace Ops::Base {

inline const gert::Shape& EnsureNotScalar(const gert::Shape& shape) { return foothill::host::NotScalar(shape); }

template <typename Context>
bool IsRegbaseSocVersion(const Context* context) {
    return platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCurNpuArch() == NpuArch::DAV_3510;
}

}  // namespace Ops::Base

// Older spellings.
namespace Ops::Math::OpTiling {
using Base::EnsureNotScalar;
using Base::IsRegbaseSocVersion;
}  // namespace Ops::Math::OpTiling
