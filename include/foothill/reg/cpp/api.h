// AscendC::Reg, the C++ spelling of the register API.
#pragma once

#include "foothill/kernel/language.h"

#if __NPU_ARCH__ == 3510
#include "foothill/reg/cpp/arithmetic.h"
#include "foothill/reg/cpp/cast.h"
#include "foothill/reg/cpp/cross_lane.h"
#include "foothill/reg/cpp/older_names.h"
#include "foothill/reg/cpp/transfer.h"
#include "foothill/reg/cpp/unaligned.h"
#else
#include "foothill/reg/absent.h"
#endif
