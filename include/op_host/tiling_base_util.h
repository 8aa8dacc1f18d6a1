#pragma once

#include "log/log.h"
#include "register/op_impl_registry.h"

namespace Ops::Base {

/// Shape [1] in place of a scalar's.
inline const gert::Shape& EnsureNotScalar(const gert::Shape& shape) {
    static const gert::Shape ONE_ELEMENT = {1};
    return shape.IsScalar() ? ONE_ELEMENT : shape;
}

template <typename Context>
bool IsRegbaseSocVersion(const Context* context) {
    return platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCurNpuArch() == NpuArch::DAV_3510;
}

}  // namespace Ops::Base
