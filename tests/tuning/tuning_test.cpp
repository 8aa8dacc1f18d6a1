// Holds the operators to their modelled times on the default chip, and prints the figures of docs/tuning.md.
#include <cstdio>
#include <limits>
#include <random>

#include "aclnnop/aclnn_arange.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_log10.h"
#include "aclnnop/aclnn_log2.h"
#include "aclnnop/aclnn_logspace.h"
#include "aclnnop/aclnn_slogdet.h"
#include "aclnnop/aclnn_zero.h"
#include "support/device_tensor.h"
#include "support/device_test.h"
#include "timing/harness.h"

namespace foothill::test {
namespace {

constexpr int64_t ELEMENTS = 1 << 24;
constexpr double NEAR_COPIES = 1.3;

/// Runs an operator of one kernel in sim mode.
template <typename FirstPhase, typename... Arguments>
double Microseconds(const FirstPhase& first, SecondPhase second, const Arguments&... arguments) {
    foothillSetMode(FOOTHILL_MODE_SIM);
    EXPECT_TRUE(RunOperator(first, second, arguments...));
    const FoothillTiming* timing = foothillTakeTiming();
    const double time = timing != nullptr ? timing->microseconds : std::numeric_limits<double>::infinity();
    EXPECT_EQ(foothillTakeTiming(), nullptr);
    return time;
}

/// A kernel that only loads and stores so many bytes of each element, on all cores, and never waits.
double CopiesAlone(size_t loadedBytes, size_t storedBytes) {
    constexpr int64_t COPIED = 8192;
    const Floats from(ELEMENTS * loadedBytes / sizeof(float) + 1);
    const Floats to(ELEMENTS * storedBytes / sizeof(float));
    const auto copy = [&] {
        const auto loaded = static_cast<uint32_t>(COPIED * loadedBytes / sizeof(float));
        const auto stored = static_cast<uint32_t>(COPIED * storedBytes / sizeof(float));
        const AscendC::LocalTensor<float> in(AscendC::TPosition::VECCALC, 0, 2 * COPIED);
        const AscendC::LocalTensor<float> out(AscendC::TPosition::VECCALC, 8 * COPIED, 2 * COPIED);
        for (int64_t tile = AscendC::GetBlockIdx(); tile < ELEMENTS / COPIED; tile += CORES) {
            if (loaded != 0) {
                AscendC::DataCopy(in, from.From(tile * loaded), loaded);
            }
            AscendC::DataCopy(to.From(tile * stored), out, stored);
        }
    };
    return Time({.blocks = CORES, .autoSync = false}, copy).microseconds;
}

struct Type {
    const char* name;
    aclDataType code;

    [[nodiscard]] size_t Bytes() const { return aclDataTypeSize(code); }
    [[nodiscard]] DeviceTensor Tensor() const { return {code, {{ELEMENTS}}}; }
};

constexpr Type FLOAT32{"float32", ACL_FLOAT};
constexpr Type FLOAT16{"float16", ACL_FLOAT16};

double TimesItsCopies(const char* name, const Type& type, double time, double copies) {
    std::printf("%s, %s: %.1f us modelled, %.2f times the %.1f us of its copies\n", name, type.name, time,
                time / copies, copies);
    return time / copies;
}

template <typename FirstPhase>
double LogTimesItsCopies(const char* name, const FirstPhase& first, SecondPhase second, const Type& from,
                         const Type& to) {
    const double time = Microseconds(first, second, from.Tensor(), to.Tensor());
    return TimesItsCopies(name, from, time, CopiesAlone(from.Bytes(), to.Bytes()));
}

double SlogdetMicroseconds(int64_t batch, int64_t n, const char* parameters = "") {
    std::mt19937 random(1);
    std::vector<float> entries(batch * n * n);
    std::ranges::generate(entries, [&] { return static_cast<float>(random()) * 0x1p-31F - 1; });
    EXPECT_EQ(foothillSetSimParameters(parameters), 0);
    const double time =
        Microseconds(aclnnSlogdetGetWorkspaceSize, aclnnSlogdet, DeviceTensor(ACL_FLOAT, {{batch, n, n}}, entries),
                     DeviceTensor(ACL_FLOAT, {{batch}}), DeviceTensor(ACL_FLOAT, {{batch}}));
    std::printf("Slogdet, %ld of %ld x %ld: %.1f us modelled %s\n", batch, n, n, time, parameters);
    return time;
}

class Tuning : public DeviceTest {
protected:
    void TearDown() override {
        foothillSetSimParameters("");
        foothillSetMode(FOOTHILL_MODE_RUN);
        DeviceTest::TearDown();
    }
};

// A quarter of the public kernel's measured time at n = 64, and a tenth of it beyond.
TEST_F(Tuning, SlogdetOfOneMatrixMeetsItsTargetsEvenWithASlowBarrier) {
    for (const char* parameters : {"", "sync_all_ns=10000"}) {
        EXPECT_LE(SlogdetMicroseconds(1, 64, parameters), 35);
        EXPECT_LE(SlogdetMicroseconds(1, 256, parameters), 310);
        EXPECT_LE(SlogdetMicroseconds(1, 512, parameters), 1410);
    }
}

TEST_F(Tuning, SlogdetHasNoCliffBetweenOrBeyondThem) {
    EXPECT_LE(SlogdetMicroseconds(1, 128), 80);
    const double resident = SlogdetMicroseconds(1, 206);
    EXPECT_LE(SlogdetMicroseconds(1, 207), 1.2 * resident);
    EXPECT_LE(SlogdetMicroseconds(1, 1024), 2700);
}

TEST_F(Tuning, SlogdetOfBatchesKeepsAllCoresBusy) {
    EXPECT_LE(SlogdetMicroseconds(65536, 4), 25);
    EXPECT_LE(SlogdetMicroseconds(1024, 32), 130);
    EXPECT_LE(SlogdetMicroseconds(40, 256), 400);
}

TEST_F(Tuning, ZerosLikeIsNearItsCopies) {
    const double time = Microseconds(aclnnInplaceZeroGetWorkspaceSize, aclnnInplaceZero, FLOAT32.Tensor());
    EXPECT_LE(TimesItsCopies("ZerosLike", FLOAT32, time, CopiesAlone(0, FLOAT32.Bytes())), NEAR_COPIES);
}

TEST_F(Tuning, ArangeIsNearItsCopies) {
    for (const Type& type : {FLOAT32, FLOAT16, Type{"int32", ACL_INT32}, Type{"int64", ACL_INT64}}) {
        const double time = Microseconds(aclnnArangeGetWorkspaceSize, aclnnArange, Scalar(0, ACL_INT32),
                                         Scalar(ELEMENTS, ACL_INT64), Scalar(1, ACL_INT32), type.Tensor());
        // The sum and the cast of a 16-bit element take longer than its copy.
        EXPECT_LE(TimesItsCopies("Arange", type, time, CopiesAlone(0, type.Bytes())),
                  type.Bytes() == 2 ? 1.5 : NEAR_COPIES);
    }
}

TEST_F(Tuning, LogIsNearItsCopies) {
    for (const auto& [from, to] : {std::pair(FLOAT32, FLOAT32), {FLOAT16, FLOAT16}, {{"int8", ACL_INT8}, FLOAT32}}) {
        EXPECT_LE(LogTimesItsCopies("Log", aclnnLogGetWorkspaceSize, aclnnLog, from, to), NEAR_COPIES);
    }
}

TEST_F(Tuning, ExactPowersCostOnlyLog10Time) {
    EXPECT_LE(LogTimesItsCopies("Log2", aclnnLog2GetWorkspaceSize, aclnnLog2, FLOAT32, FLOAT32), NEAR_COPIES);
    EXPECT_LE(LogTimesItsCopies("Log10", aclnnLog10GetWorkspaceSize, aclnnLog10, FLOAT32, FLOAT32), 2.2);
}

// The public kernel is modelled at 156 us in float32 and 143 us in float16.
TEST_F(Tuning, LogSpaceTakesHalfTheTimeOfTheInexactKernel) {
    for (const Type& type : {FLOAT32, FLOAT16}) {
        const double time = Microseconds(aclnnLogSpaceGetWorkspaceSize, aclnnLogSpace, Scalar(-3, ACL_INT32),
                                         Scalar(4, ACL_INT32), ELEMENTS, 10.0, type.Tensor());
        TimesItsCopies("LogSpace", type, time, CopiesAlone(0, type.Bytes()));
        EXPECT_LE(time, 71);
    }
}

}  // namespace
}  // namespace foothill::test
