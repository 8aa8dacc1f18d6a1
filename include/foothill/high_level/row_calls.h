// The descriptions of the high-level calls on matrices. An array that a call lacks has no address.
#pragma once

#include "foothill/high_level/calls.h"

namespace foothill::high_level {

struct Rows {
    uint32_t count;
    uint32_t length;
    uint32_t stride;  ///< In elements, from start to start.
};

struct Reduction {
    enum class Kind : uint8_t { SUM, MAX, MIN, PRODUCT, MEAN, RUNNING_SUM, SUM_OF_XOR };

    Kind kind;
    bool alongRows;  ///< Otherwise it is along the columns.
    Rows rows;
    Array dst;
    Array src;
    Array other = {};  ///< The second source of SUM_OF_XOR, or where the last row of a RUNNING_SUM goes.
};

struct Softmax {
    enum class Kind : uint8_t { PLAIN, LOG, SIMPLE, FLASH, FLASH_V2, FLASH_V3, GRAD, GRAD_FRONT, ADJUST };
    /// One number for each row.
    struct Statistics {
        Array sum = {};
        Array max = {};
        Array mean = {};
    };

    Kind kind;
    Rows rows;
    uint32_t nzRows;  ///< If not 0, the matrices are in NZ format, in strips of this many rows.
    Array dst;
    Array src;
    Statistics out = {};
    Statistics in = {};
    Array grad = {};
    Array expMax = {};
    Array rowMax = {};  ///< The greatest of each row, without regard to `in`.
    bool update = false;
    bool packed = false;  ///< Otherwise each statistic fills a block.
    uint32_t loops = 1;
    float alpha = 0;
    uint32_t adjustFrom = 0;
    uint64_t adjustTo = 0;
};

struct Normalization {
    // clang-format off
    enum class Kind : uint8_t {
        LAYER, GIVEN_MOMENTS, RMS, GROUP, BATCH, GRAD, GRAD_OF_WEIGHTS, WELFORD_UPDATE,
    };
    // clang-format on

    Kind kind;
    Rows rows;
    float epsilon;
    Array dst;
    Array src;
    Array gamma = {};
    Array beta = {};
    Array mean = {};
    Array variance = {};
    Array rstd = {};
    Array secondSrc = {};  ///< DeepNorm's sublayer, or the gradient of the result.
    Array secondDst = {};
    float alpha = 1;  ///< The factor of `src` beside a sublayer, or the weight of Welford's new sample.
    bool writesPadding = true;
    uint32_t channels = 0;  ///< GroupNorm's rows are channels, and so many of them make a sample and a group.
    uint32_t groupChannels = 0;
};

/// The first `headLength` partial results are of `headCount` samples each, unless there are `counts`.
struct WelfordMerge {
    Array mean;
    Array variance;
    Array means;
    Array squares;
    Array counts;
    uint32_t length;
    uint32_t headLength;
    uint32_t headCount;
    uint32_t tailCount;
    float meanFactor;
    float varianceFactor;
};

/// dst = src·scale + offset, or scale·(src + offset). A group of elements shares one scale and one offset.
struct Quantization {
    static constexpr uint32_t ALL = UINT32_MAX;

    Array dst;
    Array src;
    Argument scale;
    Argument offset;
    Rows rows;
    uint32_t groupRows = ALL;
    uint32_t groupColumns = 1;
    bool offsetFirst = false;
    bool inHalves = false;  ///< Each step rounds to half.
    isa::Rounding rounding = isa::Rounding::NEAREST_EVEN;
    uint32_t dstStride = 0;  ///< If not that of `rows`.
};

/// dst = src·factor where the mask is set, or where it is clear, and `otherwise` elsewhere.
struct Selection {
    Array dst;
    Array src;
    Array mask;
    Rows rows;
    uint32_t maskStride;
    bool maskOfBits;
    bool keepsWhereSet;
    float otherwise;
    float factor = 1;
};

/// Puts `left` and `right` elements of `value` around each row.
struct Padding {
    Array dst;
    Array src;
    Rows rows;
    uint32_t dstStride;
    uint32_t left = 0;
    uint32_t right = 0;
    uint64_t value = 0;
};

struct Rearrangement {
    // The first are in the order of TransposeType.
    // clang-format off
    enum class Kind : uint8_t {
        NZ_TO_ND_0213 = 1, NZ_TO_NZ_0213, SPLIT_TO_NZ, SPLIT_TO_ND, MERGE_TO_ND, MERGE_TO_NZ, MATRIX,
        AXES_021 = 13, AXES_102, AXES_210, TO_PAIRS,
        TO_NDC1HWC0 = 32, FROM_NDC1HWC0, TO_FRACTAL_Z, FROM_FRACTAL_Z,
    };
    // clang-format on

    Kind kind;
    Array dst;
    Array src;
    uint32_t shape[4];  ///< With leading ones. That of TransData is N, C, D and H·W.
};

/// The first `kept` of a row in a stable order, with their positions or what `srcIndex` has there.
struct Ranking {
    uint32_t length;
    uint32_t kept;
    bool descending;
    bool nanFirst;  ///< Otherwise a NaN is ordered by its bits.
    Array dst;
    Array src;
    Array dstIndex = {};
    Array srcIndex = {};
    uint32_t rows = 1;
    uint32_t dstStride = 0;
    uint32_t srcStride = 0;
    uint32_t dstIndexStride = 0;
    uint32_t srcIndexStride = 0;
    Array finished = {};  ///< Rows whose every index is to be `length`.
};

/// The stride of `rows` is in the sequence of random numbers; `dst` is dense.
struct Philox {
    Array dst;
    Rows rows;
    uint32_t rounds;
    const uint32_t* key;
    const uint32_t* counter;
};

}  // namespace foothill::high_level

extern "C" {

#define FOOTHILL_ENTRY(Result, Name, Operands) \
    FOOTHILL_API Result Name(const foothill::high_level::Call& call, const foothill::high_level::Operands& operands)
FOOTHILL_ENTRY(void, foothillReduction, Reduction);
/// Whether it adjusted a row.
FOOTHILL_ENTRY(bool, foothillSoftmax, Softmax);
FOOTHILL_ENTRY(void, foothillNormalization, Normalization);
FOOTHILL_ENTRY(void, foothillWelfordMerge, WelfordMerge);
FOOTHILL_ENTRY(void, foothillQuantization, Quantization);
FOOTHILL_ENTRY(void, foothillSelection, Selection);
FOOTHILL_ENTRY(void, foothillPadding, Padding);
FOOTHILL_ENTRY(void, foothillRearrangement, Rearrangement);
FOOTHILL_ENTRY(void, foothillRanking, Ranking);
FOOTHILL_ENTRY(void, foothillPhilox, Philox);
#undef FOOTHILL_ENTRY
}
