#include "device/harness/reduction.h"

#include <cmath>

#include "device/names.h"

namespace foothill::test {
namespace {

using AscendC::ReduceType;
using enum AscendC::ReduceOrder;

struct Result {
    size_t offset;
    Type type;
    Bits bits;
};

uint32_t BytesOf(const Reduction& r) { return isa::BitsOf(r.type) / 8; }
uint32_t LanesOf(const Reduction& r) { return 256 / BytesOf(r); }

uint32_t GroupLanes(const Reduction& r) {
    switch (r.scope) {
        case Scope::PAIR: return 2;
        case Scope::BLOCK: return 32 / BytesOf(r);
        default: return LanesOf(r);
    }
}

/// The bytes of one group's result.
uint32_t ResultBytes(const Reduction& r) {
    if (r.order == ORDER_ONLY_INDEX) {
        return 4;
    }
    return r.order == ORDER_ONLY_VALUE ? BytesOf(r) : 2 * BytesOf(r);
}

Bits Finished(const Reduction& r, Bits bits) { return r.saturates ? SaturateFloat(r.type, bits) : bits; }

Bits Sum(const Reduction& r, Bits a, Bits b) {
    return Finished(r, Encode(r.type, RealOf(r.type, a) + RealOf(r.type, b)));
}

/// Adjacent pairs, level by level. A term without a partner moves up as it is.
Bits TreeSum(const Reduction& r, std::vector<Bits> terms) {
    while (terms.size() > 1) {
        std::vector<Bits> sums;
        for (size_t left = 0; left < terms.size(); left += 2) {
            sums.push_back(left + 1 < terms.size() ? Sum(r, terms[left], terms[left + 1]) : terms[left]);
        }
        terms = sums;
    }
    return terms[0];
}

/// The first NaN if there is one, otherwise the first of the best. As for Max and Min, +0 is above -0.
Extreme Best(const Reduction& r, const std::vector<Extreme>& candidates) {
    const auto merit = [&](const Extreme& candidate) {
        const double value = (r.kind == ReduceType::MAX ? 1 : -1) * RealOf(r.type, candidate.value);
        return std::isnan(value) ? std::tuple(true, 0.0, true) : std::tuple(false, value, !std::signbit(value));
    };
    const Extreme best = *std::ranges::max_element(candidates, {}, merit);
    return {Finished(r, best.value), best.index};
}

/// Nothing if no lane of the group is active. Masked lanes add +0.
std::optional<Extreme> ReduceGroup(const Reduction& r, const Image& image, uint32_t repeat, uint32_t group) {
    const uint32_t width = GroupLanes(r);
    std::vector<Bits> terms(width);
    std::vector<Extreme> candidates;
    for (uint32_t lane = group * width; lane < (group + 1) * width; ++lane) {
        if (r.layout.IsActive(LanesOf(r), repeat, lane)) {
            terms[lane % width] = ElementAt(image, r.type, r.layout.src0.PositionOf(r.type, repeat, lane));
            candidates.push_back({terms[lane % width], lane});
        }
    }
    if (candidates.empty()) {
        return std::nullopt;
    }
    return r.kind == ReduceType::SUM ? Extreme{TreeSum(r, terms), 0} : Best(r, candidates);
}

std::vector<Extreme> ReduceEachRepeat(const Reduction& r, const Image& image) {
    std::vector<Extreme> results;
    for (uint32_t repeat = 0; repeat < r.layout.RepeatCount(LanesOf(r)); ++repeat) {
        if (const auto result = ReduceGroup(r, image, repeat, 0)) {
            results.push_back({result->value, repeat * r.layout.src0.repeatStride * 32 / BytesOf(r) + result->index});
        }
    }
    return results;
}

/// The count form adds the repeats in sequence, and the others in a second tree.
Bits SumOfRepeats(const Reduction& r, const std::vector<Extreme>& repeats) {
    std::vector<Bits> sums;
    for (const Extreme& repeat : repeats) {
        if (r.layout.form == Form::COUNT && !sums.empty()) {
            sums[0] = Sum(r, sums[0], repeat.value);
        } else {
            sums.push_back(repeat.value);
        }
    }
    return TreeSum(r, sums);
}

void Append(std::vector<Result>& results, const Reduction& r, size_t offset, Extreme result) {
    const Type indexType = r.type == Type::F16 && r.order != ORDER_ONLY_INDEX ? Type::U16 : Type::U32;
    if (r.order != ORDER_ONLY_INDEX) {
        results.push_back({offset + (r.order == ORDER_INDEX_VALUE ? BytesOf(r) : 0), r.type, result.value});
    }
    if (r.order != ORDER_ONLY_VALUE) {
        results.push_back({offset + (r.order == ORDER_VALUE_INDEX ? BytesOf(r) : 0), indexType, result.index});
    }
}

std::vector<Result> ResultsOf(const Reduction& r, const Image& image) {
    const Placement& dst = r.layout.dst;
    std::vector<Result> results;
    if (r.scope == Scope::ALL) {
        if (const auto repeats = ReduceEachRepeat(r, image); !repeats.empty()) {
            Append(results, r, dst.offset,
                   r.kind == ReduceType::SUM ? Extreme{SumOfRepeats(r, repeats), 0} : Best(r, repeats));
        }
        return results;
    }
    const uint32_t groups = LanesOf(r) / GroupLanes(r);
    for (uint32_t repeat = 0; repeat < r.layout.RepeatCount(LanesOf(r)); ++repeat) {
        for (uint32_t group = 0; group < groups; ++group) {
            if (const auto result = ReduceGroup(r, image, repeat, group)) {
                Append(results, r, dst.offset + (repeat * dst.repeatStride * groups + group) * ResultBytes(r), *result);
            }
        }
    }
    return results;
}

Reduction RandomReduction(Type type, ReduceType kind, Scope scope, Random& random) {
    Reduction r{.type = type, .kind = kind, .scope = scope, .saturates = random.OneIn(3), .layout = {}};
    Layout& layout = r.layout;
    layout = RandomLayoutApart({type, type, scope == Scope::ALL}, random);
    if (random.OneIn(4)) {
        layout.src0 = {.offset = RandomOffset(0, random)};
        layout.repeats = random.Between(6, 40);
        layout.count = layout.form == Form::LEADING_MASK ? layout.count : random.Between(1, 40 * LanesOf(r));
    }
    if (scope == Scope::ALL) {
        layout.src0.blockStride = 1;
        layout.presetMask = kind == ReduceType::SUM && layout.form == Form::COUNT && random.OneIn(2);
        r.order = kind != ReduceType::SUM && !random.OneIn(4) ? ORDER_VALUE_INDEX : ORDER_ONLY_VALUE;
    } else if (scope == Scope::REPEAT && kind != ReduceType::SUM) {
        r.order = static_cast<AscendC::ReduceOrder>(random.Between(0, 3));
    }
    const uint32_t alignment = std::min(LanesOf(r) / GroupLanes(r) * ResultBytes(r), 32U);
    layout.dst.offset = 2 * ZONE_BYTES + alignment * random.Between(0, 7);
    layout.dst.repeatStride = random.Between(0, 2);
    return r;
}

}  // namespace

Extreme ExtremeOfAll(const Reduction& reduction, const Image& image) {
    return Best(reduction, ReduceEachRepeat(reduction, image));
}

testing::AssertionResult Agrees(const Reduction& reduction, IssueReduction issue, const Image& before) {
    const Image actual = RunOnUb(before, [&] {
        AscendC::SetSaturationFlag<AscendC::SaturationMode::FLOAT>(reduction.saturates);
        issue(reduction);
    });
    Image expected = before;
    for (const auto& [offset, type, bits] : ResultsOf(reduction, before)) {
        const Bits is = ElementAt(actual, type, offset * 8);
        SetElementAt(expected, type, offset * 8, IsNan(type, bits) && IsNan(type, is) ? is : bits);
    }
    return SameBytes(actual, expected) << "\nkind " << static_cast<int>(reduction.kind) << " of "
                                       << device::Name(reduction.type) << (reduction.saturates ? ", saturating" : "")
                                       << ", order " << static_cast<int>(reduction.order) << ", "
                                       << reduction.layout.Describe();
}

void ExpectAgreement(Type type, ReduceType kind, Scope scope, IssueReduction issue) {
    Random random;
    for (int trial = 0; trial < (scope == Scope::ALL ? 3 : 1) * TRIALS; ++trial) {
        const Reduction reduction = RandomReduction(type, kind, scope, random);
        const bool showsOrder = kind == ReduceType::SUM && random.OneIn(2);
        ASSERT_TRUE(Agrees(reduction, issue, showsOrder ? ImageOf(type, Palette::MODERATE) : AnyImageOf(type, random)));
    }
}

}  // namespace foothill::test
