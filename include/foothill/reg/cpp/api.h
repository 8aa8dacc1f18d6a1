// AscendC::Reg, the C++ spelling of the register API.
#pragma once

#include "foothill/kernel/language.h"

#if __NPU_ARCH__ == 3510

#include "foothill/reg/cpp/arithmetic.h"
#include "foothill/reg/cpp/cross_lane.h"
#include "foothill/reg/cpp/transfer.h"
#include "foothill/reg/cpp/unaligned.h"

#else

// Every other call needs one of these first, so the first error gives the cause.
#define FOOTHILL_ABSENT \
    __attribute__((unavailable("Reg:: needs --npu-arch=dav-3510: dav-2201 has no vector registers")))

namespace AscendC {
namespace Reg {

template <typename T>
struct FOOTHILL_ABSENT RegTensor {};
struct FOOTHILL_ABSENT MaskReg {};
template <typename T>
FOOTHILL_ABSENT void CreateMask();
template <typename T>
FOOTHILL_ABSENT void UpdateMask(uint32_t& scalarValue);

}  // namespace Reg

namespace MicroAPI = Reg;

}  // namespace AscendC

#undef FOOTHILL_ABSENT

#endif
