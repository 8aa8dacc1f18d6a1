#include <unistd.h>

#include <atomic>
#include <cfenv>
#include <mutex>
#include <set>
#include <thread>

#include "device/harness/image.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace foothill::test {
namespace {

using namespace AscendC;

/// Whether every block runs once and sees the size of its launch. Those of a launch that fits the chip also meet.
bool RunsEveryBlockOnce(Shape shape) {
    const DeviceArray<int64_t> sums(shape.blocks, 0);
    const Outcome outcome = Launch(shape, [&] {
        if (shape.blocks <= CORES) {
            SyncAll();
        }
        sums.Tensor()(GetBlockIdx()) += GetBlockNum();
    });
    return !outcome && sums.Values() == std::vector<int64_t>(shape.blocks, shape.blocks);
}

/// Results that any other rounding mode, or flushing of subnormals, would change.
Image DelicateResults(uint32_t threads) {
    constexpr uint32_t COUNT = 256;
    Random random;
    const DeviceArray<uint8_t> data(RandomImage(random, CORES * COUNT * sizeof(float)));
    const Outcome outcome = Launch({.blocks = CORES, .threads = threads}, [&] {
        const auto mine = data.Tensor<float>()[GetBlockIdx() * COUNT];
        const auto x = Ub<float>();
        DataCopy(x, mine, COUNT);
        SyncAll();
        Muls(x, x, 0.3F, COUNT);
        Exp(x, x, COUNT / 4);
        Cast(x[COUNT / 4], x[COUNT / 4], RoundMode::CAST_RINT, COUNT / 4);
        x(COUNT - 1) = x(COUNT - 1) / 3;
        DataCopy(mine, x, COUNT);
    });
    EXPECT_THAT(outcome, Succeeds());
    return data.Values();
}

#if defined(__x86_64__)
constexpr uint64_t FLUSH_BITS = 0x8040;
uint64_t FloatControl() { return _mm_getcsr() & ~_MM_EXCEPT_MASK; }
void SetFloatControl(uint64_t bits) { _mm_setcsr(bits); }
#elif defined(__aarch64__)
constexpr uint64_t FLUSH_BITS = 1 << 24;
uint64_t FloatControl() {
    uint64_t bits = 0;
    asm volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
}
void SetFloatControl(uint64_t bits) { asm volatile("msr fpcr, %0" : : "r"(bits)); }
#endif

TEST(Launches, RunEveryBlockOnce) {
    for (const uint32_t threads : {0, 1, 2, 5, 1000}) {
        for (const uint32_t blocks : {1, 2, 7, 40, 41, 1000}) {
            EXPECT_TRUE(RunsEveryBlockOnce({.blocks = blocks, .threads = threads})) << blocks << " on " << threads;
        }
    }
}

TEST(Launches, TakeOneTo65535Blocks) {
    std::atomic<uint32_t> runs = 0;
    EXPECT_THAT(Launch({.blocks = 0}, [&] { ++runs; }), Traps("a launch takes 1 to 65535 blocks, not 0"));
    EXPECT_THAT(Launch({.blocks = 65536}, [&] { ++runs; }), Traps("not 65536"));
    EXPECT_THAT(Launch({.blocks = 65535, .threads = 2}, [&] { ++runs; }), Succeeds());
    EXPECT_EQ(runs, 65535);
}

TEST(Launches, UseNoMoreThreadsThanAllowed) {
    for (const uint32_t threads : {5, 2, 1}) {
        std::mutex mutex;
        std::set<std::thread::id> used{std::this_thread::get_id()};
        const Outcome outcome = Launch({.blocks = CORES, .threads = threads}, [&] {
            SyncAll();
            const std::lock_guard lock(mutex);
            used.insert(std::this_thread::get_id());
        });
        ASSERT_THAT(outcome, Succeeds());
        EXPECT_LE(used.size(), threads);
    }
}

TEST(Launches, GiveTheSameResultsOnAnyNumberOfThreads) {
    const Image expected = DelicateResults(1);
    for (const uint32_t threads : {2, 5, 40}) {
        EXPECT_TRUE(SameBytes(DelicateResults(threads), expected)) << threads;
    }
}

#if defined(__x86_64__) || defined(__aarch64__)
TEST(Launches, IgnoreAndRestoreTheCallersRoundingAndFlushModes) {
    const Image expected = DelicateResults(1);
    const uint64_t usual = FloatControl();
    for (const int rounding : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        std::fesetround(rounding);
        const uint64_t odd = FloatControl() | FLUSH_BITS;
        SetFloatControl(odd);
        // New threads inherit these modes.
        const Image actual = DelicateResults(3);
        const uint64_t afterSuccess = FloatControl();
        const Outcome trap = Launch([] { Ub<float>().GetValue(UB_BYTES); });
        const uint64_t afterTrap = FloatControl();
        std::fesetround(FE_TONEAREST);
        SetFloatControl(usual);

        EXPECT_TRUE(SameBytes(actual, expected));
        EXPECT_THAT(trap, Traps("GetValue"));
        EXPECT_EQ(afterSuccess, odd);
        EXPECT_EQ(afterTrap, odd);
    }
}
#endif

TEST(Launches, FromSeveralThreadsTakeTurns) {
    std::atomic<int> successes = 0;
    std::vector<std::thread> hosts;
    for (uint32_t host = 1; host <= 4; ++host) {
        hosts.emplace_back([&successes, host] {
            for (int round = 0; round < 25; ++round) {
                successes += RunsEveryBlockOnce({.blocks = 12 * host, .threads = host}) ? 1 : 0;
            }
        });
    }
    std::ranges::for_each(hosts, &std::thread::join);
    EXPECT_EQ(successes, 100);
}

TEST(LaunchesDeathTest, WorkInAForkedChildAndStillInItsParent) {
    const Shape shape{.blocks = CORES, .threads = 3};
    ASSERT_TRUE(RunsEveryBlockOnce(shape));
    EXPECT_EXIT(_exit(RunsEveryBlockOnce(shape) ? 0 : 1), testing::ExitedWithCode(0), "");
    EXPECT_TRUE(RunsEveryBlockOnce(shape));
}

/// Exits with 0 if the unified buffer of the process's first launch is all poison.
[[noreturn]] void InspectTheFirstUb() {
    bool dirty = false;
    Launch([&] { dirty = std::count(Ub<uint8_t>().Address(), Ub<uint8_t>(UB_BYTES).Address(), 0xFF) == UB_BYTES; });
    _exit(dirty ? 0 : 1);
}

TEST(LaunchesDeathTest, StartWithADirtyUnifiedBuffer) {
    // This style starts the program afresh.
    testing::FLAGS_gtest_death_test_style = "threadsafe";
    EXPECT_EXIT(InspectTheFirstUb(), testing::ExitedWithCode(0), "");
}

TEST(LaunchesDeathTest, AnInstructionOutsideAnyAbortsWithAMessage) {
    EXPECT_DEATH(SetFlag<HardEvent::V_S>(0), "called outside a kernel launch");
}

}  // namespace
}  // namespace foothill::test
