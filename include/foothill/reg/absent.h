// What dav-2201 has in place of the register API. Every other call needs one of these first, so the first error gives
// the cause.
#pragma once

#include "foothill/kernel/language.h"

#define FOOTHILL_ABSENT(name) \
    __attribute__((unavailable(name " needs --npu-arch=dav-3510: dav-2201 has no vector registers")))
#define FOOTHILL_ABSENT_TYPE(name) \
    struct FOOTHILL_ABSENT(#name) name {};
#define FOOTHILL_ABSENT_CALL(name) \
    template <typename... Types>   \
    FOOTHILL_ABSENT(#name)         \
    void name(const Types&...);

namespace AscendC {
namespace Reg {

template <typename T>
FOOTHILL_ABSENT_TYPE(RegTensor)
FOOTHILL_ABSENT_TYPE(MaskReg) template <typename T>
FOOTHILL_ABSENT("CreateMask")
void CreateMask();
template <typename T>
FOOTHILL_ABSENT("UpdateMask")
void UpdateMask(uint32_t& scalarValue);

}  // namespace Reg

// No alias, since on this chip a kernel may open a namespace of that name.
namespace MicroAPI {
using namespace Reg;
}

}  // namespace AscendC

FOOTHILL_ABSENT_TYPE(vector_bool)
FOOTHILL_ABSENT_TYPE(vector_int8_t)
FOOTHILL_ABSENT_TYPE(vector_uint8_t)
FOOTHILL_ABSENT_TYPE(vector_int16_t)
FOOTHILL_ABSENT_TYPE(vector_uint16_t)
FOOTHILL_ABSENT_TYPE(vector_half)
FOOTHILL_ABSENT_TYPE(vector_bfloat16_t)
FOOTHILL_ABSENT_TYPE(vector_int32_t)
FOOTHILL_ABSENT_TYPE(vector_uint32_t)
FOOTHILL_ABSENT_TYPE(vector_float)
FOOTHILL_ABSENT_TYPE(vector_int64_t)
FOOTHILL_ABSENT_TYPE(vector_uint64_t)
FOOTHILL_ABSENT_CALL(asc_arange)
FOOTHILL_ABSENT_CALL(asc_arange_descend)
template <auto function, typename... Types>
FOOTHILL_ABSENT("asc_vf_call")
void asc_vf_call(const Types&...);

#undef FOOTHILL_ABSENT
#undef FOOTHILL_ABSENT_TYPE
#undef FOOTHILL_ABSENT_CALL
