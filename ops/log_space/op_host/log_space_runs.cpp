#include "log_space_runs.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace optiling {
namespace {

// The rounding of an exponent x in double moves its power by about |x·log2(base)|·2^-53, at random. Past this many
// octaves that shows in a float, and a smooth sequence cannot follow it; but then few elements are finite.
constexpr double NOISY_OCTAVES = 1 << 20;
// Partial products reach 54 octaves below a value, and must stay above 2^-126.
constexpr double MODERATE_OCTAVES = 64;
// Each half has at most a NaN, a zero and an infinite run besides its normal elements.
constexpr uint32_t SPARE_RUNS = 6;

enum class Kind : uint8_t { ZERO, NORMAL, INFINITE, NOT_A_NUMBER };

LogSpaceWideFloat Widen(double value) {
    int exponent = 0;
    const auto mantissa = static_cast<uint64_t>(std::ldexp(std::frexp(value, &exponent), 64));
    return {static_cast<uint32_t>(mantissa >> 32), static_cast<uint32_t>(mantissa), exponent - 1};
}

class Planner {
public:
    Planner(float start, float end, uint32_t steps, double base, LogSpaceTilingData& tiling)
        : start_(start),
          end_(end),
          step_(steps > 1 ? static_cast<double>(end - start) / (steps - 1) : 0),
          base_(base),
          steps_(steps),
          tiling_(tiling) {}

    void Plan() {
        tiling_.steps = steps_;
        tiling_.longestSequence = 0;
        if (steps_ == 1) {
            AddConstant(1, static_cast<float>(std::pow(base_, start_)));
            return;
        }
        AddHalf(0, steps_ / 2);
        AddHalf(steps_ / 2, steps_);
        tiling_.isModerate = IsModerate() ? 1 : 0;
        for (uint32_t bit = 0; uint64_t{1} << bit < tiling_.longestSequence; ++bit) {
            tiling_.ratioPowers[bit] = Widen(std::pow(base_, std::ldexp(step_, static_cast<int>(bit))));
        }
    }

private:
    /// As in PyTorch, each half steps from its own end.
    [[nodiscard]] double Element(uint32_t index) const {
        return std::pow(base_, index < steps_ / 2 ? start_ + step_ * index : end_ - step_ * (steps_ - 1 - index));
    }

    static Kind KindOf(double element) {
        switch (std::fpclassify(static_cast<float>(element))) {
            case FP_NORMAL: return Kind::NORMAL;
            case FP_INFINITE: return Kind::INFINITE;
            case FP_NAN: return Kind::NOT_A_NUMBER;
            default: return Kind::ZERO;
        }
    }

    /// A half is monotonic, so each kind is one stretch of it.
    void AddHalf(uint32_t begin, uint32_t end) {
        while (begin < end) {
            const double first = Element(begin);
            const Kind kind = KindOf(first);
            const uint32_t stop = EndOfKind(kind, begin, end);
            if (kind == Kind::NORMAL) {
                AddNormal(begin, stop, first);
            } else {
                AddConstant(stop, kind == Kind::ZERO ? 0 : static_cast<float>(first));
            }
            begin = stop;
        }
    }

    [[nodiscard]] uint32_t EndOfKind(Kind kind, uint32_t inside, uint32_t end) const {
        uint32_t outside = end - 1;
        if (KindOf(Element(outside)) == kind) {
            return end;
        }
        while (outside - inside > 1) {
            const uint32_t middle = inside + (outside - inside) / 2;
            (KindOf(Element(middle)) == kind ? inside : outside) = middle;
        }
        return outside;
    }

    void AddNormal(uint32_t begin, uint32_t end, double first) {
        const uint32_t count = end - begin;
        // With an infinite base only an exponent of 0 is normal.
        if (count == 1 || step_ == 0 || base_ == 1 || std::isinf(base_)) {
            AddConstant(end, static_cast<float>(first));
        } else if (IsNoisy() && runCount_ + SPARE_RUNS + uint64_t{count} <= LogSpaceTilingData::MAX_RUNS) {
            for (uint32_t index = begin; index < end; ++index) {
                AddConstant(index + 1, static_cast<float>(Element(index)));
            }
        } else {
            tiling_.runs[runCount_++] = {end, 0, Widen(first)};
            tiling_.longestSequence = std::max(tiling_.longestSequence, count);
        }
    }

    [[nodiscard]] double OctavesOf(double exponent) const { return std::fabs(exponent * std::log2(base_)); }
    [[nodiscard]] double OctavesFromOne() const { return OctavesOf(std::max(std::fabs(start_), std::fabs(end_))); }
    [[nodiscard]] bool IsNoisy() const { return OctavesFromOne() > NOISY_OCTAVES; }

    /// A table is no longer than a half of the sequence, so it reaches no further from 1 than the elements do.
    [[nodiscard]] bool IsModerate() const { return OctavesFromOne() <= MODERATE_OCTAVES; }

    /// The sign of a NaN that the host has made differs between x86 and Arm.
    void AddConstant(uint32_t end, float value) {
        tiling_.runs[runCount_++] = {end, std::isnan(value) ? std::numeric_limits<float>::quiet_NaN() : value, {}};
    }

    double start_;
    double end_;
    double step_;
    double base_;
    uint32_t steps_;
    uint32_t runCount_ = 0;
    LogSpaceTilingData& tiling_;
};

}  // namespace

void PlanLogSpaceRuns(float start, float end, uint32_t steps, double base, LogSpaceTilingData& tiling) {
    Planner(start, end, steps, base, tiling).Plan();
}

}  // namespace optiling
