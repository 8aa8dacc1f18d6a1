// The chip's qualifiers. All address spaces are host memory, and all code is host code.
#pragma once

#ifdef __FOOTHILL_CC__
// These pass through the preprocessor, for foothill-cc to act on.
#define __global__ __global__
#define __ubuf__ __ubuf__
#else
#define __global__
#define __ubuf__
#endif

#define __aicore__
#define __simd_vf__
#define __simd_callee__
#define __vector__
#define __host__
#define __host_aicore__
#define __gm__
#define __schedmode__(mode)
#define __forceinline__ inline __attribute__((always_inline))
#define GM_ADDR uint8_t*
