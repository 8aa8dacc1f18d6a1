// Holds a lane-by-lane call against a statement of what it does to one lane.
#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include "device/harness/image.h"
#include "device/harness/layout.h"

/// A function of the API as an object, whose first argument is isSetMask. The rest here are its element types.
#define VECTOR_CALL(Name, ...)                               \
    [](auto isSetMask, const auto&... arguments) {           \
        if constexpr (decltype(isSetMask)::value) {          \
            AscendC::Name(arguments...);                     \
        } else {                                             \
            AscendC::Name<__VA_ARGS__, false>(arguments...); \
        }                                                    \
    }

namespace foothill::test {

/// One lane's operands.
struct Lane {
    Bits dst;  ///< Before the call.
    Bits a;
    Bits b;  ///< From the second source, or the scalar.
};

using Statement = std::function<Bits(const Lane&)>;

struct VectorCall {
    std::string name;
    Signature signature;
    /// The values to try if the call takes a scalar in place of a second source.
    std::vector<Bits> scalars;
    std::function<void(const Layout&, Bits scalar)> issue;
    Statement statement;
    /// How many bit patterns a result may be from the statement's.
    Bits tolerance = 0;
    /// Otherwise any NaN may stand for another.
    bool keepsNanBits = false;
};

/// Runs the call once, and compares the whole unified buffer.
testing::AssertionResult Agrees(const VectorCall& call, const Layout& layout, Bits scalar, const Image& before);
/// Every form, with random masks, repeats, strides and values.
void ExpectAgreementInAnyLayout(const VectorCall& call);
/// Every combination of special operands.
void ExpectAgreementOnSpecialValues(const VectorCall& call);
/// Each of `values` as the first source.
void ExpectAgreementOn(const VectorCall& call, const std::vector<Bits>& values);
inline void ExpectAgreement(const VectorCall& call) {
    ExpectAgreementInAnyLayout(call);
    ExpectAgreementOnSpecialValues(call);
}

/// What the device makes of each of `values` as the only source.
std::vector<Bits> ResultsOf(const VectorCall& call, const std::vector<Bits>& values);

/// The same call with SaturationMode::FLOAT on.
VectorCall WithFloatSaturation(VectorCall call);

template <typename T>
T ValueOfBits(Bits bits) {
    return BitCast<T>(static_cast<std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>>(bits));
}

/// Calls `masked(isSetMask, mask)` with the layout's kind of mask.
template <typename Masked>
void IssueMasked(const Layout& layout, Masked masked) {
    layout.PrepareMask();
    if (layout.presetMask) {
        masked(std::false_type{}, AscendC::MASK_PLACEHOLDER);
    } else if (layout.form == Form::BIT_MASK) {
        masked(std::true_type{}, layout.bits.data());
    } else {
        masked(std::true_type{}, uint64_t{layout.count});
    }
}

/// Issues `function(operands..., count)` or `function(operands..., mask, repeats, strides)`.
template <typename Function, typename Strides, typename... Operands>
void Issue(const Layout& layout, Function function, const Strides& strides, const Operands&... operands) {
    if (layout.form == Form::COUNT) {
        function(std::true_type{}, operands..., layout.count);
    } else {
        IssueMasked(layout, [&](auto isSetMask, auto mask) {
            function(isSetMask, operands..., mask, layout.repeats, strides);
        });
    }
}

inline AscendC::UnaryRepeatParams UnaryStrides(const Layout& layout) {
    return {layout.dst.blockStride, layout.src0.blockStride, layout.dst.repeatStride, layout.src0.repeatStride};
}

inline AscendC::BinaryRepeatParams BinaryStrides(const Layout& layout) {
    return {layout.dst.blockStride,  layout.src0.blockStride,  layout.src1.blockStride,
            layout.dst.repeatStride, layout.src0.repeatStride, layout.src1.repeatStride};
}

/// The scalars that a call is tried with unless it says otherwise.
std::vector<Bits> UsualScalars(Type type);

template <typename Dst, typename Src = Dst, typename Function>
VectorCall Unary(const char* name, Function function, const Statement& statement) {
    const auto issue = [function](const Layout& layout, Bits /*scalar*/) {
        Issue(layout, function, UnaryStrides(layout), Ub<Dst>(layout.dst.offset), Ub<Src>(layout.src0.offset));
    };
    return {name, {TYPE<Dst>, TYPE<Src>}, {}, issue, statement};
}

template <typename Dst, typename Src = Dst, typename Function>
VectorCall WithScalar(const char* name, Function function, const Statement& statement) {
    const auto issue = [function](const Layout& layout, Bits scalar) {
        Issue(layout, function, UnaryStrides(layout), Ub<Dst>(layout.dst.offset), Ub<Src>(layout.src0.offset),
              ValueOfBits<Src>(scalar));
    };
    return {name, {TYPE<Dst>, TYPE<Src>}, UsualScalars(TYPE<Src>), issue, statement};
}

template <typename Dst, typename Src = Dst, typename Function>
VectorCall Binary(const char* name, Function function, const Statement& statement) {
    const auto issue = [function](const Layout& layout, Bits /*scalar*/) {
        Issue(layout, function, BinaryStrides(layout), Ub<Dst>(layout.dst.offset), Ub<Src>(layout.src0.offset),
              Ub<Src>(layout.src1.offset));
    };
    return {name, {TYPE<Dst>, TYPE<Src>}, {}, issue, statement};
}

}  // namespace foothill::test
