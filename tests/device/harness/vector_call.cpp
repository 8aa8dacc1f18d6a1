#include "device/harness/vector_call.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "device/names.h"

namespace foothill::test {
namespace {

constexpr int LAYOUTS = 100;

struct Write {
    size_t position;
    Lane lane;
    Bits result;
};

/// Repeats run in order, and each reads all its lanes before it writes any.
std::vector<Write> Model(const VectorCall& call, const Layout& layout, Bits scalar, Image& image) {
    const Type dst = call.signature.dst;
    const Type src = call.signature.src;
    const uint32_t lanes = call.signature.Lanes();
    std::vector<Write> writes;
    for (uint32_t repeat = 0; repeat < layout.RepeatCount(lanes); ++repeat) {
        const size_t first = writes.size();
        for (uint32_t index = 0; index < lanes; ++index) {
            if (layout.IsActive(lanes, repeat, index)) {
                const size_t position = layout.dst.PositionOf(dst, repeat, index);
                const Lane lane{.dst = ElementAt(image, dst, position),
                                .a = ElementAt(image, src, layout.src0.PositionOf(src, repeat, index)),
                                .b = call.scalars.empty()
                                         ? ElementAt(image, src, layout.src1.PositionOf(src, repeat, index))
                                         : scalar};
                writes.push_back({position, lane, call.statement(lane)});
            }
        }
        for (size_t index = first; index < writes.size(); ++index) {
            SetElementAt(image, dst, writes[index].position, writes[index].result);
        }
    }
    return writes;
}

bool Accepts(const VectorCall& call, Bits actual, Bits expected) {
    const Type type = call.signature.dst;
    if (!call.keepsNanBits && (IsNan(type, actual) || IsNan(type, expected))) {
        return IsNan(type, actual) && IsNan(type, expected);
    }
    return std::max(actual, expected) - std::min(actual, expected) <= call.tolerance;
}

/// Sources in the first two zones, and destinations in the third.
const Image& TypedImage(Type dst, Type src) {
    static std::map<std::pair<Type, Type>, Image> images;
    Image& image = images[{dst, src}];
    if (image.empty()) {
        Random random;
        image.resize(UB_BYTES);
        SetElements(image, src, 0, random.Values(src, 2 * ZONE_BYTES * 8 / isa::BitsOf(src)));
        SetElements(image, dst, 2 * ZONE_BYTES, random.Values(dst, ZONE_BYTES * 8 / isa::BitsOf(dst)));
    }
    return image;
}

size_t BatchOf(const Signature& signature) { return ZONE_BYTES / isa::REPEAT_BYTES * signature.Lanes(); }

/// Runs the lanes side by side, as many at a time as fit.
testing::AssertionResult AgreesOnLanes(const VectorCall& call, const std::vector<Lane>& lanes, Bits scalar) {
    const Signature& signature = call.signature;
    const size_t batch = BatchOf(signature);
    Image image(UB_BYTES);
    for (size_t first = 0; first < lanes.size(); first += batch) {
        const Layout layout = DenseLayout(signature, std::min(batch, lanes.size() - first));
        for (uint32_t index = 0; index < layout.count; ++index) {
            const Lane& lane = lanes[first + index];
            SetElementAt(image, signature.dst, layout.dst.PositionOf(signature.dst, 0, index), lane.dst);
            SetElementAt(image, signature.src, layout.src0.PositionOf(signature.src, 0, index), lane.a);
            SetElementAt(image, signature.src, layout.src1.PositionOf(signature.src, 0, index), lane.b);
        }
        if (auto result = Agrees(call, layout, scalar, image); !result) {
            return result;
        }
    }
    return testing::AssertionSuccess();
}

void ExpectAgreementOnLanes(const VectorCall& call, const std::vector<Lane>& lanes) {
    for (const Bits scalar : call.scalars.empty() ? std::vector<Bits>{0} : call.scalars) {
        ASSERT_TRUE(AgreesOnLanes(call, lanes, scalar));
    }
}

}  // namespace

testing::AssertionResult Agrees(const VectorCall& call, const Layout& layout, Bits scalar, const Image& before) {
    const Type type = call.signature.dst;
    const auto failure = [&](const std::string& what) {
        return testing::AssertionFailure()
               << fmt::format("{} of {} to {}: {}\n{}", call.name, device::Name(call.signature.src), device::Name(type),
                              what, layout.Describe());
    };
    const Image actual = RunOnUb(before, [&] { call.issue(layout, scalar); });
    Image expected = before;
    std::vector<Write> writes = Model(call, layout, scalar, expected);
    if (actual == expected) {
        return testing::AssertionSuccess();
    }
    // Backwards, so that an element is judged by its last write.
    std::ranges::reverse(writes);
    for (const Write& write : writes) {
        const Bits is = ElementAt(actual, type, write.position);
        const Bits should = ElementAt(expected, type, write.position);
        if (!Accepts(call, is, should)) {
            return failure(fmt::format("dst {:#x}, a {:#x} and b {:#x} give {:#x}, not {:#x}, at byte {}",
                                       write.lane.dst, write.lane.a, write.lane.b, is, should, write.position / 8));
        }
        SetElementAt(expected, type, write.position, is);
    }
    const auto rest = SameBytes(actual, expected);
    return rest ? rest : failure(fmt::format("outside its lanes, {}", rest.message()));
}

void ExpectAgreementInAnyLayout(const VectorCall& call) {
    const Image& image = TypedImage(call.signature.dst, call.signature.src);
    Random random;
    for (int trial = 0; trial < LAYOUTS; ++trial) {
        const Bits scalar = call.scalars.empty() ? 0 : call.scalars[random.Next() % call.scalars.size()];
        ASSERT_TRUE(Agrees(call, RandomLayout(call.signature, random), scalar, image));
    }
}

void ExpectAgreementOnSpecialValues(const VectorCall& call) {
    const Signature& signature = call.signature;
    const std::vector<Bits> special = SpecialValues(signature.src);
    const std::vector<Bits> unused{0};
    std::vector<Lane> lanes;
    for (const Bits dst : signature.readsDst ? SpecialValues(signature.dst) : unused) {
        for (const Bits b : call.scalars.empty() ? special : unused) {
            for (const Bits a : special) {
                lanes.push_back({dst, a, b});
            }
        }
    }
    ExpectAgreementOnLanes(call, lanes);
}

void ExpectAgreementOn(const VectorCall& call, const std::vector<Bits>& values) {
    std::vector<Lane> lanes(values.size());
    std::ranges::transform(values, lanes.begin(), [](Bits value) { return Lane{0, value, 0}; });
    ExpectAgreementOnLanes(call, lanes);
}

std::vector<Bits> ResultsOf(const VectorCall& call, const std::vector<Bits>& values) {
    const Signature& signature = call.signature;
    std::vector<Bits> results;
    for (size_t first = 0; first < values.size(); first += BatchOf(signature)) {
        const Layout layout = DenseLayout(signature, std::min(BatchOf(signature), values.size() - first));
        Image image(UB_BYTES);
        SetElements(image, signature.src, layout.src0.offset,
                    {values.begin() + first, values.begin() + first + layout.count});
        image = RunOnUb(image, [&] { call.issue(layout, 0); });
        for (uint32_t index = 0; index < layout.count; ++index) {
            results.push_back(ElementAt(image, signature.dst, layout.dst.PositionOf(signature.dst, 0, index)));
        }
    }
    return results;
}

VectorCall WithFloatSaturation(VectorCall call) {
    call.name = "saturating " + call.name;
    call.issue = [issue = call.issue](const Layout& layout, Bits scalar) {
        AscendC::SetSaturationFlag<AscendC::SaturationMode::FLOAT>(true);
        issue(layout, scalar);
    };
    call.statement = [statement = call.statement, type = call.signature.dst](const Lane& lane) {
        return SaturateFloat(type, statement(lane));
    };
    return call;
}

std::vector<Bits> UsualScalars(Type type) {
    std::vector<Bits> scalars = SpecialValues(type);
    const std::vector<Bits> ordinary = Random().Values(type, scalars.size());
    scalars.insert(scalars.end(), ordinary.begin(), ordinary.end());
    return scalars;
}

}  // namespace foothill::test
