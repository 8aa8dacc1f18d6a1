#include "device/harness/cross_lane.h"
#include "device/harness/targets.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using enum CMPMODE;

bool Holds(CMPMODE mode, Type type, Bits left, Bits right) {
    if (!IsFloat(type)) {
        return left == right;
    }
    const double a = RealOf(type, left);
    const double b = RealOf(type, right);
    switch (mode) {
        case LT: return a < b;
        case GT: return a > b;
        case EQ: return a == b;
        case LE: return a <= b;
        case GE: return a >= b;
        default: return a != b && !IsNan(type, left) && !IsNan(type, right);
    }
}

std::vector<CMPMODE> ModesOf(Type type) {
    return IsFloat(type) ? std::vector{LT, GT, EQ, LE, GE, NE} : std::vector{EQ};
}

/// One bit for each lane of each whole repeat, whatever the mask and the strides of dst.
Image Compared(Image image, Type type, CMPMODE mode, const Layout& layout, std::optional<Bits> scalar) {
    const uint32_t lanes = Signature{type, type}.Lanes();
    const uint32_t repeats = layout.form == Form::COUNT ? layout.count / lanes : layout.repeats;
    for (uint32_t repeat = 0; repeat < repeats; ++repeat) {
        for (uint32_t lane = 0; lane < lanes; ++lane) {
            const Bits a = ElementAt(image, type, layout.src0.PositionOf(type, repeat, lane));
            const Bits b = scalar.value_or(ElementAt(image, type, layout.src1.PositionOf(type, repeat, lane)));
            SetBitAt(image, layout.dst.offset * 8 + repeat * lanes + lane, Holds(mode, type, a, b));
        }
    }
    return image;
}

template <typename T>
void IssueCompare(CMPMODE mode, const Layout& layout) {
    Issue(layout, VECTOR_CALL(Compare, T, uint8_t), BinaryStrides(layout), Ub<uint8_t>(layout.dst.offset),
          Ub<T>(layout.src0.offset), Ub<T>(layout.src1.offset), mode);
}

template <typename T>
void IssueCompares(CMPMODE mode, const Layout& layout, Bits scalar, bool olderSpelling) {
    const auto src = Ub<T>(layout.src0.offset);
    if (olderSpelling) {
        Issue(layout, VECTOR_CALL(CompareScalar, T, int8_t), UnaryStrides(layout), Ub<int8_t>(layout.dst.offset), src,
              ValueOfBits<T>(scalar), mode);
    } else {
        Issue(layout, VECTOR_CALL(Compares, T, uint8_t), UnaryStrides(layout), Ub<uint8_t>(layout.dst.offset), src,
              ValueOfBits<T>(scalar), mode);
    }
}

/// The reference says nothing of comparisons in counter mode.
Layout RandomComparison(Type type, Random& random) {
    for (;;) {
        Layout layout = RandomLayoutApart({type, type}, random);
        layout.dst.offset = RandomOffset(2, random);
        if (layout.form != Form::COUNTER) {
            return layout;
        }
    }
}

FOOTHILL_SUITE_ON_EVERY_TARGET(Comparisons);

TEST_P(Comparisons, AgreeInAnyLayout) {
    Random random;
    ForTypes<half, float, int32_t>([&]<typename T>(T) {
        const std::vector<CMPMODE> modes = ModesOf(TYPE<T>);
        for (int trial = 0; trial < 2 * TRIALS; ++trial) {
            const CMPMODE mode = modes[trial % modes.size()];
            const Image& image =
                ImageOf(IsFloat(TYPE<T>) ? TYPE<T> : Type::F32, trial % 5 < 2 ? Palette::MIXED : Palette::FEW);
            const Layout layout = RandomComparison(TYPE<T>, random);
            const Bits scalar = ElementAt(image, TYPE<T>, layout.src0.offset * 8);
            SCOPED_TRACE(layout.Describe());
            ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { IssueCompare<T>(mode, layout); }),
                                  Compared(image, TYPE<T>, mode, layout, std::nullopt)));
            ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { IssueCompares<T>(mode, layout, scalar, random.OneIn(2)); }),
                                  Compared(image, TYPE<T>, mode, layout, scalar)));
        }
    });
}

TEST_P(Comparisons, AgreeOnEveryPairOfSpecialValues) {
    ForTypes<half, float, int32_t>([]<typename T>(T) {
        const std::vector<Bits> special = SpecialValues(TYPE<T>);
        const Layout layout = DenseLayout({TYPE<T>, TYPE<T>}, 640);
        Image image = Noise();
        for (uint32_t pair = 0; pair < special.size() * special.size(); ++pair) {
            SetElementAt(image, TYPE<T>, layout.src0.PositionOf(TYPE<T>, 0, pair), special[pair % special.size()]);
            SetElementAt(image, TYPE<T>, layout.src1.PositionOf(TYPE<T>, 0, pair), special[pair / special.size()]);
        }
        for (const CMPMODE mode : ModesOf(TYPE<T>)) {
            ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { IssueCompare<T>(mode, layout); }),
                                  Compared(image, TYPE<T>, mode, layout, std::nullopt)));
            const Layout first = DenseLayout({TYPE<T>, TYPE<T>}, 128);
            for (const Bits scalar : special) {
                ASSERT_TRUE(SameBytes(RunOnUb(image, [&] { IssueCompares<T>(mode, first, scalar, false); }),
                                      Compared(image, TYPE<T>, mode, first, scalar)));
            }
        }
    });
}

TEST_P(Comparisons, IntoTheRegisterGiveABitForEachActiveLane) {
    Random random;
    ForTypes<half, float>([&]<typename T>(T) {
        for (int trial = 0; trial < TRIALS; ++trial) {
            const auto mode = static_cast<CMPMODE>(trial % 6);
            const Image& image = AnyImageOf(TYPE<T>, random);
            Layout layout = RandomComparison(TYPE<T>, random);
            layout.form = layout.form == Form::COUNT ? Form::BIT_MASK : layout.form;
            layout.repeats = 1;
            const Image actual = RunOnUb(image, [&] {
                IssueMasked(layout, [&](auto isSetMask, auto mask) {
                    Compare<T, decltype(isSetMask)::value>(Ub<T>(layout.src0.offset), Ub<T>(layout.src1.offset), mode,
                                                           mask, BinaryStrides(layout));
                });
                GetCmpMask(Ub<T>(layout.dst.offset));
            });
            // The register's other bits are not documented.
            const Image whole = Compared(image, TYPE<T>, mode, layout, std::nullopt);
            Image expected = image;
            CopyBytes(expected, layout.dst.offset, actual, layout.dst.offset, 16);
            ForEachActiveLane(layout, 256 / sizeof(T), [&](uint32_t /*repeat*/, uint32_t lane) {
                SetBitAt(expected, layout.dst.offset * 8 + lane, BitAt(whole, layout.dst.offset * 8 + lane));
            });
            ASSERT_TRUE(SameBytes(actual, expected)) << layout.Describe();
        }
    });
}

TEST(CompareRegister, MovesSixteenBytesAtAnyMultipleOfSixteen) {
    for (const uint32_t offset : {0U, 16U, 48U, UB_BYTES - 16}) {
        Image expected = Noise();
        CopyBytes(expected, offset, Noise(), 1040, 16);
        const auto kernel = [&] {
            SetCmpMask(Ub<uint64_t>(1040));
            GetCmpMask(Ub<uint8_t>(offset));
        };
        EXPECT_TRUE(SameBytes(RunOnUb(Noise(), kernel), expected));
    }
}

}  // namespace
}  // namespace foothill::test
