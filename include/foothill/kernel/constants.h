// The chip's sizes, under the names that kernels know.
#pragma once

#include "foothill/kernel/element.h"

namespace AscendC {

constexpr uint32_t ONE_BYTE_BIT_SIZE = 8;
constexpr uint32_t B8_BYTE_SIZE = 1;
constexpr uint32_t B16_BYTE_SIZE = 2;
constexpr uint32_t B32_BYTE_SIZE = 4;
constexpr uint32_t B64_BYTE_SIZE = 8;

constexpr uint32_t ONE_BLK_SIZE = foothill::isa::BLOCK_BYTES;
constexpr uint32_t ONE_BLK_HALF_NUM = ONE_BLK_SIZE / B16_BYTE_SIZE;
constexpr uint32_t ONE_BLK_FLOAT_NUM = ONE_BLK_SIZE / B32_BYTE_SIZE;
constexpr uint32_t B16_DATA_NUM_PER_BLOCK = ONE_BLK_HALF_NUM;
constexpr uint32_t B32_DATA_NUM_PER_BLOCK = ONE_BLK_FLOAT_NUM;
constexpr int32_t DEFAULT_C0_SIZE = ONE_BLK_SIZE;
constexpr int32_t BLOCK_CUBE = 16;
#if __NPU_ARCH__ == 3510
constexpr uint32_t ONE_BLOCK_SIZE = ONE_BLK_SIZE;
#endif

constexpr uint32_t ONE_REPEAT_BYTE_SIZE = foothill::isa::REPEAT_BYTES;
constexpr uint32_t ONE_REPEAT_HALF_SIZE = ONE_REPEAT_BYTE_SIZE / B16_BYTE_SIZE;
constexpr uint32_t ONE_REPEAT_FLOAT_SIZE = ONE_REPEAT_BYTE_SIZE / B32_BYTE_SIZE;
constexpr uint32_t B16_DATA_NUM_PER_REPEAT = ONE_REPEAT_HALF_SIZE;
constexpr uint32_t B32_DATA_NUM_PER_REPEAT = ONE_REPEAT_FLOAT_SIZE;
constexpr uint32_t B64_DATA_NUM_PER_REPEAT = ONE_REPEAT_BYTE_SIZE / B64_BYTE_SIZE;
constexpr uint64_t FULL_MASK = ~uint64_t{0};

constexpr int32_t DEFAULT_BLK_NUM = foothill::isa::REPEAT_BLOCKS;
constexpr uint8_t DEFAULT_BLK_STRIDE = 1;
constexpr uint8_t DEFAULT_REPEAT_STRIDE = foothill::isa::REPEAT_BLOCKS;
constexpr uint8_t HALF_DEFAULT_REPEAT_STRIDE = DEFAULT_REPEAT_STRIDE / 2;
constexpr uint8_t ONE_FOURTH_DEFAULT_REPEAT_STRIDE = DEFAULT_REPEAT_STRIDE / 4;
constexpr uint8_t MAX_REPEAT_TIMES = 255;
constexpr uint16_t DEFAULT_DATA_COPY_NBURST = 1;
constexpr uint16_t DEFAULT_DATA_COPY_STRIDE = 0;

/// The part of the unified buffer that the API keeps for itself.
constexpr uint32_t TMP_UB_OFFSET = (foothill::kernel::IS_3510 ? 248 : 184) * 1024;
constexpr uint32_t TMP_UB_SIZE = 8 * 1024;
constexpr uint32_t TOTAL_VEC_LOCAL_SIZE = TMP_UB_OFFSET;
constexpr uint32_t TOTAL_UB_SIZE = (foothill::kernel::IS_3510 ? 248 : 192) * 1024;

// The kinds of core.
enum class EngineType : uint8_t { AIC = 1, AIV };
constexpr int32_t MIX = 0;
constexpr auto AIC = static_cast<int32_t>(EngineType::AIC);
constexpr auto AIV = static_cast<int32_t>(EngineType::AIV);

constexpr int16_t GetDataBlockSizeInBytes() { return ONE_BLK_SIZE; }

}  // namespace AscendC

constexpr int32_t g_coreType = AscendC::AIV;
