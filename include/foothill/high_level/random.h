// Random numbers from a counter and a key, on dav-3510.
#pragma once

#include "foothill/high_level/describe.h"

#if __NPU_ARCH__ == 3510
namespace AscendC {

constexpr uint16_t PHILOX_KEY_SIZE = 2;
constexpr uint16_t PHILOX_COUNTER_SIZE = 4;
using PhiloxKey = uint32_t[PHILOX_KEY_SIZE];
using PhiloxCounter = uint32_t[PHILOX_COUNTER_SIZE];

/// `row` runs of `column` numbers, which start `stride` apart in the sequence.
struct PhiloxRandomParams {
    uint32_t stride;
    uint32_t row;
    uint32_t column;
};

template <uint16_t Rounds = 7, typename T>
FOOTHILL_INLINE void PhiloxRandom(const LocalTensor<T>& dst, const PhiloxKey& key, const PhiloxCounter& counter,
                                  const PhiloxRandomParams& params) {
    using namespace foothill::high_level;
    FOOTHILL_REQUIRE_TYPE("PhiloxRandom", T, uint32_t, int32_t, float);
    static_assert(Rounds == 7 || Rounds == 10, "PhiloxRandom takes 7 or 10 rounds");
    foothillPhilox(CallOf("PhiloxRandom"),
                   {ArrayOf(dst), {params.row, params.column, params.stride}, Rounds, key, counter});
}

template <uint16_t Rounds = 7, typename T>
FOOTHILL_INLINE void PhiloxRandom(const LocalTensor<T>& dst, const PhiloxKey& key, const PhiloxCounter& counter,
                                  uint16_t count) {
    PhiloxRandom<Rounds>(dst, key, counter, PhiloxRandomParams{count, 1, count});
}

}  // namespace AscendC
#endif
