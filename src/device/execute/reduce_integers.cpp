#include "device/execute/results.h"

namespace foothill::device {
namespace {

template <typename T>
class Running {
public:
    explicit Running(const isa::ReduceInstruction& reduce) : reduce_(reduce) {}

    void Take(T value, uint64_t index) {
        sum_ += static_cast<uint64_t>(value);
        if (empty_ || (reduce_.reduction == isa::Reduction::MAX ? value > best_ : value < best_)) {
            empty_ = false;
            best_ = value;
            index_ = index;
        }
    }

    void StoreAndRestart(uint8_t* to) {
        const bool sums = reduce_.reduction == isa::Reduction::SUM;
        StoreResult(reduce_, to, sums ? sum_ : static_cast<uint64_t>(best_), index_);
        sum_ = 0;
        empty_ = true;
    }

private:
    const isa::ReduceInstruction& reduce_;
    uint64_t sum_ = 0;
    bool empty_ = true;
    T best_ = 0;
    uint64_t index_ = 0;
};

template <typename T>
void Reduce(const isa::ReduceInstruction& reduce, const Coverage& coverage) {
    const bool overAll = reduce.scope == isa::ReduceScope::ALL;
    Running<T> running(reduce);
    StagedRepeat staged{};
    for (uint64_t repeat = 0; repeat < coverage.repeats; ++repeat) {
        const LaneSet active = coverage.At(repeat);
        const uint8_t* lanes = staged.View(reduce.src, repeat, BlocksOf(active.End(), 8 * sizeof(T)));
        const uint64_t first = overAll ? repeat * reduce.src.repeatStride * (isa::BLOCK_BYTES / sizeof(T)) : 0;
        for (uint32_t lane = 0; lane < active.End(); ++lane) {
            if (active.Has(lane)) {
                running.Take(ReadAt<T>(lanes, lane), first + lane);
            }
        }
        if (!overAll || repeat + 1 == coverage.repeats) {
            running.StoreAndRestart(overAll ? reduce.dst : ResultsOf(reduce, repeat));
        }
    }
}

}  // namespace

void ReduceIntegers(const isa::ReduceInstruction& reduce, const Coverage& coverage) {
    WithInteger(reduce.type, [&]<typename T>(T /*type*/) { Reduce<T>(reduce, coverage); });
}

}  // namespace foothill::device
