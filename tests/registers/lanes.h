// Runs register calls on random lanes under several masks, and compares each lane with a scalar rule.
#pragma once

#include <cstring>
#include <functional>
#include <vector>

#include "c_api/asc_simd.h"
#include "device/harness/launch.h"
#include "device/harness/numbers.h"

namespace foothill::test {

namespace Reg = AscendC::Reg;
using Reg::MaskReg;
using Reg::RegTensor;
using Values = std::vector<Bits>;

/// What a call was given. `old` is its destination's earlier content, and `active` has an entry for each source lane.
struct Inputs {
    Values old;
    Values a;
    Values b;
    std::vector<bool> active;
};

struct Call {
    Type dstType;
    Type srcType;
    size_t dstLanes;
    size_t srcLanes;
    std::function<void(void* dst, const void* a, const void* b, const MaskReg& mask)> run;
};

/// `function` takes a destination, two sources and a mask.
template <typename Dst, typename Src = Dst, const Reg::RegTrait& TRAIT = Reg::RegTraitNumOne, typename Function>
Call On(Function function) {
    using To = RegTensor<Dst, TRAIT>;
    using From = RegTensor<Src, TRAIT>;
    return {TYPE<Dst>, TYPE<Src>, To::LANES, From::LANES,
            [=](void* dst, const void* a, const void* b, const MaskReg& mask) {
                if constexpr (TRAIT.REG_NUM == 1) {
                    function(*static_cast<To*>(dst), *static_cast<const From*>(a), *static_cast<const From*>(b), mask);
                } else {
                    To result;
                    From sources[2];
                    reg::Assign(result, dst);
                    reg::Assign(sources[0], a);
                    reg::Assign(sources[1], b);
                    function(result, sources[0], sources[1], mask);
                    std::memcpy(dst, reg::Adjacent(result).lanes, sizeof(To));
                }
            }};
}
#define CALL(...) \
    [](auto& d, [[maybe_unused]] auto& a, [[maybe_unused]] auto& b, [[maybe_unused]] auto& m) { __VA_ARGS__; }

/// The rule gives one lane of the result. Any NaN matches any other, and `ulps` is how many patterns apart they may be.
testing::AssertionResult Follows(const Call& call, const std::function<Bits(const Inputs&, size_t lane)>& rule,
                                 uint64_t ulps = 0);

/// The rule gives an active lane from the same lane of each source; the others are zero, or stay if `merges`.
testing::AssertionResult LaneByLane(const Call& call, const std::function<Bits(Bits a, Bits b)>& rule,
                                    bool merges = false, uint64_t ulps = 0);

template <typename T>
T* At(int64_t offset = 0) {
    return reinterpret_cast<T*>(kernel::Advance(foothillCore->ub, offset));
}

inline bool BitOf(const MaskReg& mask, size_t bit) { return (mask.words[bit / 64] >> bit % 64 & 1) != 0; }

}  // namespace foothill::test
