// Compares element-wise calls with functions of doubles.
#pragma once

#include <cmath>

#include "high_level/bench.h"

namespace foothill::test {

using Exact = double (*)(double, double);

struct Accuracy {
    const char* name;
    Exact exact;
    double ulps;            ///< For floats. Narrower types are rounded once more, from a float.
    Exact scale = nullptr;  ///< Where the spacing is taken, if not at the result.
};

/// The call takes dst, two sources and a scratch, in that order. `y` may be empty.
inline void ExpectAccurate(const Accuracy& accuracy, Type type, const Numbers& x, const Numbers& y, const Body& call,
                           size_t scratchBytes = 16384) {
    const Numbers got = Result({Out(type, x.size()), In(type, x), In(type, y), Scratch(scratchBytes)}, call);
    double worst = -1;
    size_t where = 0;
    for (size_t index = 0; index < x.size(); ++index) {
        const double second = y.empty() ? 0 : y[index];
        const double exact = accuracy.exact(x[index], second);
        const double scale =
            accuracy.scale == nullptr ? exact : std::fmax(std::abs(exact), accuracy.scale(x[index], second));
        if (const double error = UlpError(type, got[index], exact, scale); error > worst) {
            worst = error;
            where = index;
        }
    }
    EXPECT_LE(worst, type == F32 ? accuracy.ulps : 0.51)
        << accuracy.name << " of " << x[where] << " and " << (y.empty() ? 0 : y[where]) << " gives " << got[where];
}

/// Every pair of the first awkward values, and then the others in two orders.
inline std::pair<Numbers, Numbers> AwkwardPairs(Type type) {
    constexpr size_t FIRST = 23;
    const Numbers awkward = Awkward(type);
    const size_t count = FIRST * FIRST + awkward.size();
    return {
        Generated(count, [&](size_t i) { return awkward[i < FIRST * FIRST ? i / FIRST : i - FIRST * FIRST]; }),
        Generated(count, [&](size_t i) { return awkward[i < FIRST * FIRST ? i % FIRST : i * 7 % awkward.size()]; })};
}

}  // namespace foothill::test

#define EXACT(...) []([[maybe_unused]] double x, [[maybe_unused]] double y) -> double { return __VA_ARGS__; }
