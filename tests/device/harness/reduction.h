// Holds a reduction against a scalar statement of it.
#pragma once

#include "device/harness/cross_lane.h"

namespace foothill::test {

/// What each result is made from.
enum class Scope : uint8_t { PAIR, BLOCK, REPEAT, ALL };

struct Reduction {
    Type type;
    AscendC::ReduceType kind;
    Scope scope;
    AscendC::ReduceOrder order = AscendC::ReduceOrder::ORDER_ONLY_VALUE;
    bool saturates = false;  ///< SaturationMode::FLOAT is on.
    /// The source is `src0`. The repeat stride of `dst` counts one repeat's results.
    Layout layout;
};

struct Extreme {
    Bits value;
    uint32_t index;
};

/// Over all active lanes, of which there is at least one. An index counts elements from the start of the source.
Extreme ExtremeOfAll(const Reduction& reduction, const Image& image);

using IssueReduction = void (*)(const Reduction&);

/// Runs the call once, and compares the whole unified buffer. Any NaN may stand for another.
testing::AssertionResult Agrees(const Reduction& reduction, IssueReduction issue, const Image& before);
/// With random masks, repeats, strides, orders and values, in both saturation modes.
void ExpectAgreement(Type type, AscendC::ReduceType kind, Scope scope, IssueReduction issue);

}  // namespace foothill::test
