// Reductions. Each repeat becomes floats, with its masked lanes neutral, and is then folded pair by pair.
#include <array>
#include <cmath>
#include <limits>

#include "device/core.h"
#include "device/execute/results.h"

namespace foothill::device {
namespace {

using isa::ReduceInstruction;
using isa::ReduceScope;
using isa::Reduction;
using isa::Type;
using simd::Extreme;
using simd::Index;

constexpr uint32_t MAX_LANES = 128;
// Folding several repeats at once keeps the host's vectors full to the last level.
constexpr uint32_t BATCH = 16;

class Reducer {
public:
    Reducer(Core& core, const ReduceInstruction& reduce)
        : core_(core),
          reduce_(reduce),
          isHalf_(reduce.type == Type::F16),
          bytes_(isa::BitsOf(reduce.type) / 8),
          lanes_(LanesPerRepeat(8 * bytes_)),
          coverage_(reduce.mask, reduce.repeats, lanes_) {}

    void Run() {
        CheckLimits();
        if (coverage_.Empty()) {
            return;
        }
        CheckOperands();
        if (IsInteger(reduce_.type)) {
            ReduceIntegers(reduce_, coverage_);
        } else if (reduce_.reduction != Reduction::SUM && reduce_.scope >= ReduceScope::REPEAT) {
            FindExtremes();
        } else if (reduce_.scope == ReduceScope::ALL) {
            SumAll();
        } else {
            ReduceGroups();
        }
    }

private:
    /// With no scratch for the repeats' sums, each joins the total in the sum register.
    [[nodiscard]] bool SumsInSequence() const {
        return reduce_.reduction == Reduction::SUM && reduce_.scratch == nullptr && !core_.Is3510();
    }

    void CheckLimits() {
        constexpr uint32_t MAX_STRIDE = 65535;
        // A whole tensor's repeats are split into several instructions.
        const uint32_t maxRepeats = reduce_.scope == ReduceScope::ALL ? std::numeric_limits<int32_t>::max() : 255;
        if (reduce_.repeats > maxRepeats && !reduce_.mask.counter) {
            core_.Trap("{} takes 0 to {} repeats, not {}", Name(reduce_), maxRepeats,
                       static_cast<int32_t>(reduce_.repeats));
        }
        for (const uint32_t stride : {reduce_.dstRepeatStride, reduce_.src.blockStride, reduce_.src.repeatStride}) {
            if (stride > MAX_STRIDE) {
                core_.Trap("{} takes strides from 0 to {}, not {}", Name(reduce_), MAX_STRIDE,
                           static_cast<int32_t>(stride));
            }
        }
    }

    void CheckOperands() {
        const char* name = Name(reduce_);
        const uint32_t unit = ResultBytes(reduce_);
        core_.RequireUb(reduce_.src.address, coverage_.SpanOf(reduce_.src, 8 * bytes_), isa::BLOCK_BYTES,
                        {name, "src"});
        core_.RequireUb(reduce_.dst, ((coverage_.repeats - 1) * reduce_.dstRepeatStride + 1) * unit,
                        std::min(unit, isa::BLOCK_BYTES), {name, "dst"});
        if (reduce_.scope == ReduceScope::ALL && !SumsInSequence() && !core_.Is3510()) {
            const uint64_t elements = coverage_.repeats * (reduce_.reduction == Reduction::SUM ? 1 : 2);
            core_.RequireUb(reduce_.scratch, elements * bytes_, isa::BLOCK_BYTES, {name, "sharedTmpBuffer"});
        }
    }

    /// The repeat's elements as adjacent floats, in place if they already are.
    const float* View(uint64_t repeat, float* room) {
        const uint32_t end = coverage_.At(repeat).End();
        const uint8_t* elements = staged_.View(reduce_.src, repeat, BlocksOf(end, 8 * bytes_));
        if (!isHalf_) {
            return reinterpret_cast<const float*>(elements);
        }
        const auto widen = (*core_.Loops().cast)[Index(Type::F16)][Index(Type::F32)][0];
        widen(reinterpret_cast<uint8_t*>(room), elements, nullptr, 0, end);
        return room;
    }

    void LoadNeutralised(uint64_t repeat, float* lanes) {
        constexpr float INFINITE = std::numeric_limits<float>::infinity();
        constexpr std::array NEUTRAL = {0.0F, -INFINITE, INFINITE};
        const LaneSet active = coverage_.At(repeat);
        std::memmove(lanes, View(repeat, lanes), active.End() * sizeof(float));
        for (uint32_t lane = active.IsPrefix() ? active.End() : 0; lane < lanes_; ++lane) {
            lanes[lane] = active.Has(lane) ? lanes[lane] : NEUTRAL[Index(reduce_.reduction)];
        }
    }

    [[nodiscard]] simd::ReduceLoops::Pairs PairLoop() const {
        const simd::ReduceLoops& loops = *core_.Loops().reduce;
        return isHalf_ && reduce_.reduction == Reduction::SUM ? loops.halfSums : loops.pairs[Index(reduce_.reduction)];
    }

    /// Calls `use(repeat, results)` for each repeat, with one result for each of its groups.
    template <typename Use>
    void FoldRepeats(Use use) {
        alignas(64) std::array<float, BATCH * MAX_LANES> values;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        const size_t groups = lanes_ / GroupLanes(reduce_);
        const bool dense = !isHalf_ && reduce_.src.blockStride == 1 && reduce_.src.repeatStride == isa::REPEAT_BLOCKS;
        for (uint64_t first = 0; first < coverage_.repeats; first += BATCH) {
            const size_t repeats = std::min<uint64_t>(BATCH, coverage_.repeats - first);
            const float* from = values.data();
            if (dense && coverage_.At(first + repeats - 1) == LaneSet::First(lanes_)) {
                from = View(first, nullptr);
            } else {
                for (size_t repeat = 0; repeat < repeats; ++repeat) {
                    LoadNeutralised(first + repeat, &values[repeat * lanes_]);
                }
            }
            for (size_t results = lanes_ / 2; results >= groups; results /= 2, from = values.data()) {
                PairLoop()(values.data(), from, repeats * results);
                if (Saturates() && reduce_.reduction == Reduction::SUM) [[unlikely]] {
                    std::transform(values.data(), values.data() + repeats * results, values.data(),
                                   [this](float sum) { return Finished(sum); });
                }
            }
            for (size_t repeat = 0; repeat < repeats; ++repeat) {
                use(first + repeat, &values[repeat * groups]);
            }
        }
    }

    /// A group with no active lane leaves its result as it was on dav-2201, and gives the neutral value on dav-3510.
    void ReduceGroups() {
        const bool writesAll = GroupLanes(reduce_) == lanes_ || (core_.Is3510() && !reduce_.mask.counter);
        const uint32_t width = GroupLanes(reduce_);
        FoldRepeats([&](uint64_t repeat, const float* results) {
            const LaneSet active = coverage_.At(repeat);
            for (uint32_t group = 0; group < lanes_ / width; ++group) {
                if (writesAll || active.HasAny(group * width, width)) {
                    Store(ResultsOf(reduce_, repeat) + size_t{group} * bytes_, BitsOf(results[group]));
                }
            }
        });
    }

    [[nodiscard]] float Add(float a, float b) const {
        return isHalf_ ? Finished(static_cast<float>(half(a + b))) : a + b;
    }

    void SumAll() {
        const bool byLanes = core_.Is3510() && reduce_.mask.counter && coverage_.repeats <= 4;
        const uint32_t total = BitsOf(byLanes ? SumByLanes() : SumByRepeats());
        Store(reduce_.dst, total);
        if (reduce_.scratch == nullptr) {
            core_.reducedSum = total;
        }
    }

    /// Adds the repeats to each other, and then folds the one that is left.
    float SumByLanes() {
        std::array<float, MAX_LANES> sums{};
        std::array<float, MAX_LANES> next{};
        LoadNeutralised(0, sums.data());
        for (uint64_t repeat = 1; repeat < coverage_.repeats; ++repeat) {
            LoadNeutralised(repeat, next.data());
            std::ranges::transform(sums, next, sums.begin(), [this](float a, float b) { return Add(a, b); });
        }
        for (size_t results = lanes_ / 2; results > 0; results /= 2) {
            for (size_t index = 0; index < results; ++index) {
                sums[index] = Add(sums[2 * index], sums[2 * index + 1]);
            }
        }
        return sums[0];
    }

    float SumByRepeats() {
        // The tree's unfinished sums: one for each set bit of the number of repeats so far, the latest on top.
        std::array<float, 32> pending{};
        size_t depth = 0;
        FoldRepeats([&](uint64_t repeat, const float* sum) {
            pending[depth++] = *sum;
            const auto joins = SumsInSequence() ? depth - 1 : static_cast<size_t>(std::countr_one(repeat));
            for (size_t join = 0; join < joins; ++join, --depth) {
                pending[depth - 2] = Add(pending[depth - 2], pending[depth - 1]);
            }
        });
        for (; depth > 1; --depth) {
            pending[depth - 2] = Add(pending[depth - 2], pending[depth - 1]);
        }
        return pending[0];
    }

    Extreme FindInRepeat(uint64_t repeat, simd::ReduceLoops::Find find) {
        alignas(64) std::array<float, MAX_LANES> room;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        const LaneSet active = coverage_.At(repeat);
        if (active.IsPrefix()) {
            return find(View(repeat, room.data()), active.End());
        }
        LoadNeutralised(repeat, room.data());
        Extreme best = find(room.data(), lanes_);
        // A masked lane wins only if every active one is as bad.
        while (!active.Has(best.index)) {
            ++best.index;
        }
        return best;
    }

    void FindExtremes() {
        const auto find = core_.Loops().reduce->find[Index(reduce_.reduction)];
        Extreme best{};
        if (reduce_.scope == ReduceScope::ALL && reduce_.mask.counter && !isHalf_ &&
            reduce_.src.repeatStride == isa::REPEAT_BLOCKS) {
            best = find(reinterpret_cast<const float*>(reduce_.src.address), reduce_.mask.low);
        } else {
            for (uint64_t repeat = 0; repeat < coverage_.repeats; ++repeat) {
                Extreme found = FindInRepeat(repeat, find);
                found.value = Finished(found.value);
                if (reduce_.scope == ReduceScope::REPEAT) {
                    StoreExtreme(ResultsOf(reduce_, repeat), found);
                }
                if (repeat == 0 || Beats(found.value, best.value)) {
                    const uint64_t first = repeat * reduce_.src.repeatStride * (lanes_ / isa::REPEAT_BLOCKS);
                    best = {.value = found.value, .index = static_cast<uint32_t>(first + found.index)};
                }
            }
        }
        if (reduce_.scope == ReduceScope::ALL) {
            StoreExtreme(reduce_.dst, best);
        }
        core_.reducedExtreme = BitsOf(best.value);
        core_.reducedIndex = best.index;
    }

    [[nodiscard]] bool Beats(float challenger, float holder) const {
        if (std::isnan(challenger) || std::isnan(holder)) {
            return !std::isnan(holder);
        }
        const bool seeksLeast = reduce_.reduction == Reduction::MIN;
        if (challenger == holder) {
            return std::signbit(challenger) == seeksLeast && std::signbit(holder) != seeksLeast;
        }
        return (challenger < holder) == seeksLeast;
    }

    void StoreExtreme(uint8_t* to, Extreme extreme) const {
        StoreResult(reduce_, to, BitsOf(extreme.value), extreme.index);
    }

    [[nodiscard]] bool Saturates() const { return isHalf_ && core_.saturateFloats; }

    /// Saturation applies to each partial sum and to each repeat's extreme.
    [[nodiscard]] float Finished(float value) const {
        constexpr float LARGEST_HALF = 65504;
        if (Saturates()) {
            return std::isnan(value) ? 0 : std::clamp(value, -LARGEST_HALF, LARGEST_HALF);
        }
        return value;
    }

    [[nodiscard]] uint32_t BitsOf(float value) const {
        return isHalf_ ? half(Finished(value)).Bits() : BitCast<uint32_t>(value);
    }

    void Store(uint8_t* to, uint32_t bits) const {
        if (isHalf_) {
            std::memcpy(to, &bits, 2);
        } else {
            std::memcpy(to, &bits, 4);
        }
    }

    Core& core_;
    const ReduceInstruction& reduce_;
    bool isHalf_;
    uint32_t bytes_;
    uint32_t lanes_;
    Coverage coverage_;
    StagedRepeat staged_;
};

}  // namespace
}  // namespace foothill::device

void foothillReduce(const foothill::isa::ReduceInstruction& instruction) {
    using namespace foothill::device;
    Reducer(Core::Issue(__builtin_return_address(0), instruction), instruction).Run();
}

uint32_t foothillReadReduction(foothill::isa::ReadReductionInstruction instruction) {
    using namespace foothill::device;
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Observe(foothill::isa::Pipe::S, instruction);
    return std::array{core.reducedSum, core.reducedExtreme, core.reducedIndex, core.merged[0],
                      core.merged[1]}[simd::Index(instruction.source)];
}
