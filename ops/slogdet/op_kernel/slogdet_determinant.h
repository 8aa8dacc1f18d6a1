// The product of the pivots, the rule for a pivot that counts as zero, and the results.
#pragma once

#include "slogdet_common.h"

namespace NsSlogdet {

constexpr float EPSILON = 0x1p-23F;
constexpr float LN2 = 0.693147180559945F;
/// A pivot is zero if |u_kk| <= n·EPSILON·max|A| and also |u_kk| <= CANCELLATION·Σ_j |l_kj|·|u_jk|.
constexpr float CANCELLATION = 16 * EPSILON;

constexpr uint32_t FRACTION_BITS = 23;
constexpr uint32_t EXPONENT_FIELD = 0xFFU << FRACTION_BITS;
constexpr int32_t BIAS = 127;
constexpr uint32_t BITS_OF_ONE = BIAS << FRACTION_BITS;

union FloatBits {
    float value;
    uint32_t bits;
};

__aicore__ inline uint32_t BitsOf(float value) {
    FloatBits both{};
    both.value = value;
    return both.bits;
}

__aicore__ inline float FloatOf(uint32_t bits) {
    FloatBits both{};
    both.bits = bits;
    return both.value;
}

__aicore__ inline float Magnitude(float value) { return FloatOf(BitsOf(value) << 1 >> 1); }
__aicore__ inline bool IsFinite(float value) { return (BitsOf(value) & EXPONENT_FIELD) != EXPONENT_FIELD; }

__aicore__ inline float SmallShare(uint32_t order) { return static_cast<float>(static_cast<int32_t>(order)) * EPSILON; }

/// The first half of the rule, for a column that has been multiplied by `scale`. Few pivots meet it.
__aicore__ inline bool IsSmall(float pivot, float scale, float largest, uint32_t order) {
    return Magnitude(pivot) <= largest * scale * SmallShare(order);
}

/// mantissa·2^exponent. A running sum of logarithms in float would lose the fourth digit from about n = 512.
struct Determinant {
    float mantissa = 1;  ///< 1 <= |mantissa| < 2; 0 for a singular matrix and NaN for one that is not finite.
    int32_t exponent = 0;

    __aicore__ inline bool IsRegular() const { return (BitsOf(mantissa) & EXPONENT_FIELD) == BITS_OF_ONE; }
    __aicore__ inline void SetSingular() { mantissa = 0; }
    __aicore__ inline void SetNotFinite() { mantissa = FloatOf(0x7FC00000); }
    __aicore__ inline void Negate() { mantissa = -mantissa; }

    /// Multiplies by pivot / scale, where the scale is a power of two.
    __aicore__ inline void Include(float pivot, float scale) {
        if (!IsFinite(pivot)) {
            SetNotFinite();
            return;
        }
        if ((BitsOf(pivot) & EXPONENT_FIELD) == 0) {
            pivot *= 0x1p24F;
            exponent -= 24;
        }
        const float product = mantissa * MantissaOf(pivot);
        exponent += ExponentOf(pivot) + ExponentOf(product) - ExponentOf(scale);
        mantissa = MantissaOf(product);
    }

private:
    __aicore__ static inline float MantissaOf(float normal) {
        return FloatOf((BitsOf(normal) & ~EXPONENT_FIELD) | BITS_OF_ONE);
    }
    __aicore__ static inline int32_t ExponentOf(float normal) {
        return static_cast<int32_t>((BitsOf(normal) & EXPONENT_FIELD) >> FRACTION_BITS) - BIAS;
    }
};

/// Collects the results of adjacent matrices and stores them with copies. Scalar stores from several cores into one
/// cache line would lose each other's data.
class ResultWriter {
public:
    __aicore__ inline explicit ResultWriter(const Tensors& tensors)
        : tensors_(tensors), signs_(Reserve(REPEAT)), logs_(Reserve(REPEAT)), exponents_(Reserve(REPEAT)) {}

    __aicore__ inline void Add(uint64_t matrix, const Determinant& determinant) {
        first_ = count_ == 0 ? matrix : first_;
        const float sign = determinant.mantissa < 0 ? -1.0F : 1.0F;
        signs_.SetValue(count_, determinant.IsRegular() ? sign : Magnitude(determinant.mantissa));
        logs_.SetValue(count_, Magnitude(determinant.mantissa));
        exponents_.SetValue(count_, static_cast<float>(determinant.exponent));
        if (++count_ == REPEAT) {
            Flush();
        }
    }

    __aicore__ inline void Flush() {
        if (count_ == 0) {
            return;
        }
        Order<HardEvent::S_V>();
        AscendC::Ln(logs_, logs_, static_cast<int32_t>(count_));
        Step();
        AscendC::Axpy(logs_, exponents_, LN2, static_cast<int32_t>(count_));
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopyPad(tensors_.signs[first_], signs_, Floats(count_));
        AscendC::DataCopyPad(tensors_.logs[first_], logs_, Floats(count_));
        Order<HardEvent::MTE3_S>();
        count_ = 0;
    }

private:
    const Tensors& tensors_;
    LocalTensor<float> signs_;
    LocalTensor<float> logs_;
    LocalTensor<float> exponents_;
    uint64_t first_ = 0;
    uint32_t count_ = 0;
};

}  // namespace NsSlogdet
