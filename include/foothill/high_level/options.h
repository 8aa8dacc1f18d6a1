// Options that both kernels and their tiling code name.
#pragma once

#include "foothill/data_format.h"

namespace AscendC {

// The chip trades accuracy for speed by these. Foothill has one method for each function, but for RADIAN_REDUCTION.
#define FOOTHILL_ALGORITHMS(Name, DEFAULT, FIRST, SECOND) \
    enum class Name##Algo : uint8_t{FIRST, SECOND};       \
    struct Name##Config {                                 \
        Name##Algo algo = Name##Algo::FIRST;              \
    };                                                    \
    inline constexpr Name##Config DEFAULT{};
FOOTHILL_ALGORITHMS(Sin, defaultSinConfig, POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION)
FOOTHILL_ALGORITHMS(Cos, defaultCosConfig, POLYNOMIAL_APPROXIMATION, RADIAN_REDUCTION)
FOOTHILL_ALGORITHMS(Atan, defaultAtanConfig, TAYLOR_EXPANSION, POLYNOMIAL_APPROXIMATION)
FOOTHILL_ALGORITHMS(Erf, defaultErfConfig, PADE_APPROXIMATION, SUBSECTION_POLYNOMIAL_APPROXIMATION)
FOOTHILL_ALGORITHMS(Tanh, DEFAULT_TANH_CONFIG, INTRINSIC, SUBSECTION_COMPENSATION)
FOOTHILL_ALGORITHMS(Power, defaultPowerConfig, INTRINSIC, DOUBLE_FLOAT_TECH)
#undef FOOTHILL_ALGORITHMS

constexpr uint32_t FMOD_ITERATION_NUM_MAX = 11;
enum class FmodAlgo : uint8_t { NORMAL, ITERATION_COMPENSATION };
struct FmodConfig {
    FmodAlgo algo = FmodAlgo::NORMAL;
    uint32_t iterationNum = FMOD_ITERATION_NUM_MAX;
};
inline constexpr FmodConfig DEFAULT_FMOD_CONFIG{};

/// A stands for an axis that stays, and R for one that is reduced. The chip takes only the first two.
// clang-format off
enum class ReducePattern : uint32_t {
    AR, RA, R, ARA, ARAR, ARARA, ARARAR, ARARARA, ARARARAR, ARARARARA, RAR, RARA, RARAR, RARARA, RARARAR, RARARARA,
};
// clang-format on

enum class SortType : uint8_t { RADIX_SORT, MERGE_SORT };
struct SortConfig {
    SortType type = SortType::RADIX_SORT;
    bool isDescend = false;
    bool hasSrcIndex = false;
    bool hasDstIndex = false;
};
inline constexpr SortConfig DEFAULT_SORT_CONFIG{};

enum class TopKMode : uint8_t { TOPK_NORMAL, TOPK_NSMALL };
enum class TopKAlgo : uint8_t { RADIX_SELECT, MERGE_SORT };
enum class TopKOrder : uint8_t { UNSET, LARGEST, SMALLEST };
struct TopKConfig {
    TopKAlgo algo = TopKAlgo::MERGE_SORT;
    TopKOrder order = TopKOrder::UNSET;
    bool sorted = true;
};
inline constexpr TopKConfig defaultTopKConfig{};

struct TransDataConfig {
    DataFormat srcFormat;
    DataFormat dstFormat;
};

}  // namespace AscendC
