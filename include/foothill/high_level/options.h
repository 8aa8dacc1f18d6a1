// Options that both kernels and their tiling code name.
#pragma once

#include <cstdint>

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

}  // namespace AscendC
