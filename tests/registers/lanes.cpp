#include "registers/lanes.h"

namespace foothill::test {
namespace {

std::vector<uint8_t> Bytes(Type type, const Values& values) {
    const size_t width = isa::BitsOf(type) / 8;
    std::vector<uint8_t> bytes(values.size() * width);
    for (size_t lane = 0; lane < values.size(); ++lane) {
        std::memcpy(&bytes[lane * width], &values[lane], width);
    }
    return bytes;
}

/// A full mask, an empty one, then random bits, of which only each lane's lowest may count.
MaskReg MaskFor(int round, Random& random) {
    MaskReg mask;
    for (uint64_t& word : mask.words) {
        word = round % 4 == 0 ? ~uint64_t{0} : random.Next();
    }
    return round == 1 ? MaskReg{} : mask;
}

}  // namespace

testing::AssertionResult Follows(const Call& call, const std::function<Bits(const Inputs&, size_t)>& rule,
                                 uint64_t ulps) {
    Random random;
    const size_t width = isa::BitsOf(call.dstType) / 8;
    for (int round = 0; round < 24; ++round) {
        Inputs in{random.Values(call.dstType, call.dstLanes), random.Values(call.srcType, call.srcLanes),
                  random.Values(call.srcType, call.srcLanes), std::vector<bool>(call.srcLanes)};
        const MaskReg mask = MaskFor(round, random);
        for (size_t lane = 0; lane < call.srcLanes; ++lane) {
            in.active[lane] = BitOf(mask, lane * 256 / call.srcLanes);
        }
        std::vector<uint8_t> dst = Bytes(call.dstType, in.old);
        const std::vector<uint8_t> a = Bytes(call.srcType, in.a);
        const std::vector<uint8_t> b = Bytes(call.srcType, in.b);
        if (const Outcome fault = Launch([&] { call.run(dst.data(), a.data(), b.data(), mask); })) {
            return testing::AssertionFailure() << fault->message;
        }
        for (size_t lane = 0; lane < call.dstLanes; ++lane) {
            Bits got = 0;
            std::memcpy(&got, &dst[lane * width], width);
            const Bits wanted = Wrap(call.dstType, rule(in, lane));
            const bool bothNan = IsFloat(call.dstType) && IsNan(call.dstType, got) && IsNan(call.dstType, wanted);
            if (!bothNan && std::max(got, wanted) - std::min(got, wanted) > ulps) {
                return testing::AssertionFailure() << testing::PrintToString(call.srcType) << " round " << round
                                                   << ", lane " << lane << ": bits " << got << ", not " << wanted;
            }
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult LaneByLane(const Call& call, const std::function<Bits(Bits, Bits)>& rule, bool merges,
                                    uint64_t ulps) {
    const auto masked = [&](const Inputs& in, size_t lane) {
        const Bits inactive = merges ? in.old[lane] : 0;
        return in.active[lane] ? rule(in.a[lane], in.b[lane]) : inactive;
    };
    return Follows(call, masked, ulps);
}

}  // namespace foothill::test
