#include "plain_loops.h"

#include <cmath>
#include <cstdint>
#include <cstring>

namespace foothill::bench {

void PlainAdd(float* __restrict dst, const float* a, const float* b, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        dst[i] = a[i] + b[i];
    }
}

void PlainAxpy(float* __restrict dst, const float* a, const float* /*b*/, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        dst[i] += a[i] * 3;
    }
}

void PlainDiv(float* __restrict dst, const float* a, const float* b, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        dst[i] = a[i] / b[i];
    }
}

void PlainExp(float* __restrict dst, const float* a, const float* /*b*/, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        dst[i] = std::exp(a[i]);
    }
}

void PlainLn(float* __restrict dst, const float* a, const float* /*b*/, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        dst[i] = std::log(a[i]);
    }
}

void PlainToInt(float* __restrict dst, const float* a, const float* /*b*/, size_t count) {
    for (size_t i = 0; i < count; ++i) {
        const auto whole = static_cast<int32_t>(a[i]);
        std::memcpy(dst + i, &whole, sizeof(whole));
    }
}

void PlainOuterProduct(float* __restrict dst, const float* a, const float* b, size_t count) {
    for (size_t row = 0; row < count / 64; ++row) {
        for (size_t column = 0; column < 64; ++column) {
            dst[row * 64 + column] += a[column] * b[row * 8];
        }
    }
}

}  // namespace foothill::bench
