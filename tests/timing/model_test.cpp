// Each mechanism of the model, against a published figure where there is one. docs/sim-accuracy.md names the sources.
#include <sys/resource.h>

#include "timing/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using kernel::HandOver;
using testing::DoubleNear;

auto Within(double share, double expected) { return DoubleNear(expected, share * expected); }

/// The cycles that one more turn of a loop takes.
double CyclesPerTurn(Options options, const std::function<void()>& turn) {
    const auto timeOf = [&](int turns) {
        return Time(options,
                    [&] {
                        for (int done = 0; done < turns; ++done) {
                            turn();
                        }
                    })
            .microseconds;
    };
    return (timeOf(300) - timeOf(100)) / 200 * MEGAHERTZ;
}

double AddCycles(uint32_t dst, uint32_t src0, uint32_t src1, Options options = {}) {
    return CyclesPerTurn(options, [=] { Add(Ub(dst), Ub(src0), Ub(src1), 4096); });
}

TEST(VectorPipe, BankConflictsCostWhatWasMeasured) {
    EXPECT_THAT(AddCycles(0x20000, 0, 0x10100), Within(0.01, 86));
    EXPECT_THAT(AddCycles(0x10000, 0, 0x4000), Within(0.01, 150));  // Two reads in one group.
    EXPECT_THAT(AddCycles(0x4020, 0, 0x10100), Within(0.01, 135));  // A read and a write in one bank.
    EXPECT_THAT(AddCycles(0x10100, 0, 0x10100), Within(0.01, 86));  // In place.
    const auto strided = [](uint16_t stride) {
        return CyclesPerTurn({}, [=] { Abs(Ub(0x10000), Ub(0), 64, 32, {stride, 1, 1, 8}); });
    };
    EXPECT_THAT(strided(16) - strided(17), Within(0.01, 7 * 32));
}

TEST(VectorPipe, InstructionsRunAtTheirPublishedRates) {
    const auto perRepeat = [](const std::function<void(int32_t)>& call) {
        return (CyclesPerTurn({}, [&] { call(8192); }) - CyclesPerTurn({}, [&] { call(4096); })) / 64;
    };
    const auto ub = [](uint32_t index) { return Ub(index * 0x10000 + index / 2 * 256); };
    EXPECT_THAT(perRepeat([&](int32_t n) { Muls(ub(0), ub(1), 2.0F, n); }), Within(0.01, 1));
    EXPECT_THAT(perRepeat([&](int32_t n) { Ln(ub(0), ub(1), n); }), Within(0.01, 2));
    EXPECT_THAT(perRepeat([&](int32_t n) { Div(ub(0), ub(1), ub(2), n); }), Within(0.01, 2));
    EXPECT_THAT(perRepeat([&](int32_t n) { Div(ub(2), ub(0), ub(1), n); }), Within(0.01, 4));
    EXPECT_THAT(perRepeat([&](int32_t n) { DataCopy(ub(0), ub(1), n); }), Within(0.01, 1));
    EXPECT_THAT(perRepeat([&](int32_t n) { WholeReduceSum(ub(0), ub(1), 64, n / 64, 1, 1, 8); }), Within(0.01, 7));
}

TEST(AutoSync, CostsWhatTheSameBarriersAndFlagsWould) {
    const Options off{.autoSync = false};
    EXPECT_THAT(AddCycles(0x20000, 0, 0x10100, off), Within(0.01, 64));
    const auto step = [](bool byHand) {
        Muls(Ub(0), Ub(0), 2.0F, 1024);
        if (byHand) {
            PipeBarrier<PIPE_V>();
        }
        Adds(Ub(0), Ub(0), 1.0F, 1024);
        if (byHand) {
            HandOver<HardEvent::V_S>();
        }
        (void)Ub(0).GetValue(0);
    };
    const double automatic = CyclesPerTurn({}, [&] { step(false); });
    EXPECT_THAT(automatic, Within(0.03, CyclesPerTurn(off, [&] { step(true); })));
    EXPECT_GT(automatic, 2 * CyclesPerTurn(off, [&] { step(false); }));
}

TEST(AutoSync, LeavesOtherTensorsAlone) {
    const auto step = [] {
        Ln(Ub(0), Ub(0), 4096);
        (void)Ub(0x10000).GetValue(0);
    };
    EXPECT_THAT(CyclesPerTurn({}, step), Within(0.01, CyclesPerTurn({}, [] { Ln(Ub(0), Ub(0), 4096); })));
}

TEST(ScalarUnit, LoadsSideBySideOverlap) {
    const auto sum = [] { Ub(0x10000).SetValue(0, Ub(0).GetValue(0) + Ub(0).GetValue(1)); };
    EXPECT_THAT(CyclesPerTurn({}, sum), Within(0.05, 34));
    EXPECT_GT(CyclesPerTurn({}, [] { (void)Ub(0).GetValue(0); }), 25);
}

TEST(ScalarUnit, GlobalMemoryGoesThroughTheDataCache) {
    const Floats data(1 << 16);
    const auto read = [&](size_t step) {
        size_t index = 0;
        return CyclesPerTurn({}, [&] { (void)data.From(0).GetValue(index += step); });
    };
    EXPECT_LT(read(0), 10);
    EXPECT_GT(read(16), 241);
}

TEST(ScalarUnit, ManyAccessesTakeNoMemory) {
    const auto peakKilobytes = [] {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage.ru_maxrss;
    };
    const auto fill = [](int count) {
        Time({}, [=] {
            for (int index = 0; index < count; ++index) {
                Ub(0).SetValue(index % 64, 1.0F);
            }
        });
    };
    fill(100);
    const auto before = peakKilobytes();
    fill(3'000'000);
    EXPECT_LT(peakKilobytes() - before, 8000);
}

TEST(Copies, RoundTripsTakeWhatWasMeasured) {
    const Floats data(1 << 16);
    const auto loadNs = [&](DataCopyParams shape) {
        return 1000 / MEGAHERTZ * CyclesPerTurn({}, [&] {
                   DataCopy(Ub(0), data.From(0), shape);
                   HandOver<HardEvent::MTE2_S>();
               });
    };
    EXPECT_THAT(loadNs({1, 1, 0, 0}), Within(0.15, 127));
    EXPECT_THAT(loadNs({1, 1024, 0, 0}), Within(0.15, 282));
    EXPECT_THAT(loadNs({16, 1, 15, 0}), Within(0.15, 137));
    EXPECT_THAT(loadNs({16, 15, 1, 0}), Within(0.15, 238));  // Four pieces to a burst.
    EXPECT_THAT(loadNs({16, 16, 16, 0}), Within(0.15, 145));
}

/// Each block reads its own share, so many times over.
FoothillTiming Sweep(uint32_t blocks, size_t tiles, int passes = 1, CacheMode hint = CacheMode::CACHE_MODE_NORMAL) {
    const Floats data(blocks * tiles * TILE);
    return Time({.blocks = blocks}, [&] {
        GlobalTensor<float> share = data.From(GetBlockIdx() * tiles * TILE);
        share.SetL2CacheHint(hint);
        for (size_t tile = 0; tile < passes * tiles; ++tile) {
            DataCopy(Ub(0), share[tile % tiles * TILE], TILE);
        }
    });
}

double SweepGbps(uint32_t blocks, size_t tiles, int passes = 1, CacheMode hint = CacheMode::CACHE_MODE_NORMAL) {
    const auto bytes = static_cast<double>(blocks * tiles * passes * TILE * sizeof(float));
    return bytes / 1000 / Sweep(blocks, tiles, passes, hint).microseconds;
}

TEST(Copies, CoresShareTheBandwidthOfMemory) {
    EXPECT_THAT(SweepGbps(1, 200), Within(0.05, 82));
    EXPECT_THAT(SweepGbps(8, 200), Within(0.05, 8 * 82));
    EXPECT_THAT(SweepGbps(CORES, 100), Within(0.05, 1470));
    EXPECT_STREQ(Sweep(CORES, 100).bound, "memory");
}

TEST(Copies, IdleCoresLeaveTheirShareToOthers) {
    const Floats data(size_t{200} * TILE);
    const auto timeOf = [&](uint32_t blocks) {
        return Time({.blocks = blocks},
                    [&] {
                        for (size_t tile = 0; GetBlockIdx() == 0 && tile < 200; ++tile) {
                            DataCopy(Ub(0), data.From(tile * TILE), TILE);
                        }
                    })
            .microseconds;
    };
    EXPECT_THAT(timeOf(CORES), Within(0.01, timeOf(1)));
}

TEST(Copies, L2ServesWhatItHolds) {
    EXPECT_THAT(SweepGbps(CORES, 4, 100), Within(0.08, CORES * 122));
    EXPECT_THAT(SweepGbps(CORES, 4, 25, CacheMode::CACHE_MODE_DISABLE), Within(0.05, 1470));
    ASSERT_EQ(foothillSetSimL2("warm"), ACL_SUCCESS);
    EXPECT_THAT(SweepGbps(1, 400), Within(0.05, 230));
    ASSERT_EQ(foothillSetChip("Ascend910B4"), ACL_SUCCESS);
    EXPECT_LT(SweepGbps(CORES, 160), 800) << "100 MB do not fit its L2";
}

TEST(Queues, TwoBuffersOverlapThePipes) {
    const Floats data(size_t{50} * TILE);
    const double single = Time({}, [&] { StreamTiles(data, 50, 1); }).microseconds;
    const FoothillTiming twin = Time({}, [&] { StreamTiles(data, 50, 2); });
    EXPECT_LT(twin.microseconds, 0.7 * single);
    EXPECT_GT(twin.microseconds, twin.vectorMicroseconds);
}

void Spin(int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        Ln(Ub(0), Ub(0), 8192);
    }
}

TEST(Cores, StartOneAfterAnother) {
    const double one = Time({}, [] {}).microseconds;
    EXPECT_THAT(one, DoubleNear(0.67, 0.21));
    EXPECT_THAT(Time({.blocks = CORES}, [] {}).microseconds - one, DoubleNear(1.7, 0.3));
}

TEST(Cores, FurtherBlocksGoToTheFirstThatIsFree) {
    const double longest = Time({}, [] { Spin(300); }).microseconds;
    EXPECT_THAT(Time({.blocks = 3 * CORES}, [] { Spin(100); }).microseconds, Within(0.05, longest));
    EXPECT_EQ(Time({.blocks = 200}, [] { Spin(GetBlockIdx() == 0 ? 300 : 20); }).microseconds, longest);
}

TEST(Cores, SyncAllWaitsForTheLastAndCostsItsParameter) {
    const auto inTurn = [] {
        return Time({.blocks = 4},
                    [] {
                        for (int round = 0; round < 4; ++round) {
                            Spin(GetBlockIdx() == round ? 100 : 0);
                            SyncAll();
                        }
                    })
            .microseconds;
    };
    const double usual = inTurn();
    EXPECT_THAT(usual, Within(0.02, Time({}, [] { Spin(400); }).microseconds + 4 * 2));
    ASSERT_EQ(foothillSetSimParameters("sync_all_ns=10000"), ACL_SUCCESS);
    EXPECT_THAT(inTurn(), Within(1e-9, usual + 4 * 8));
}

TEST(Cores, ASignalHoldsThePipeThatAwaitsIt) {
    const double both = Time({.blocks = 2}, [] {
                            Spin(GetBlockIdx() == 0 ? 200 : 0);
                            CrossCoreSetFlag<0, PIPE_V>(1);
                            CrossCoreWaitFlag(1);
                            Spin(GetBlockIdx() == 1 ? 200 : 0);
                        }).microseconds;
    EXPECT_THAT(both, Within(0.03, Time({}, [] { Spin(400); }).microseconds));
}

TEST(Cores, APollLastsUntilItsAnswerWhateverTheThreads) {
    const Floats flag(16);
    const Floats data(size_t{CORES} * 4 * TILE);
    const auto timeOf = [&](uint32_t threads) {
        foothillSetThreads(threads);
        *flag.Data() = 0;
        return Time({.blocks = CORES},
                    [&] {
                        if (GetBlockIdx() == 7) {
                            Spin(100);
                            PipeBarrier<PIPE_ALL>();
                            flag.From(0).SetValue(0, 1);
                        }
                        while (flag.From(0).GetValue(0) == 0) {
                            DataCacheCleanAndInvalid<float, CacheLine::SINGLE_CACHE_LINE>(flag.From(0));
                        }
                        StreamTiles(data, 4, 2);
                    })
            .microseconds;
    };
    const double first = timeOf(1);
    const double spinning = Time({}, [] { Spin(100); }).microseconds;
    EXPECT_GT(first, spinning + 2);
    EXPECT_LT(first, spinning + Time({.blocks = CORES}, [&] { StreamTiles(data, 4, 2); }).microseconds + 1);
    EXPECT_EQ(timeOf(2), first);
    EXPECT_EQ(timeOf(7), first);
}

TEST(Cores, TheSystemCounterGivesModelledTime) {
    int64_t ticks = 0;
    const FoothillTiming timing = Time({}, [&] {
        const int64_t before = GetSystemCycle();
        Spin(1000);
        PipeBarrier<PIPE_ALL>();
        ticks = GetSystemCycle() - before;
    });
    EXPECT_THAT(static_cast<double>(ticks) / 50, Within(0.01, timing.vectorMicroseconds));
}

TEST(Faults, ALaunchThatTrapsOrHangsHasNoTime) {
    const Floats data(64);
    const std::function<void()> faults[] = {
        [&] { DataCopy(Ub(0), data.From(0), 8192); },
        [&] { DataCopy(data.From(size_t{1} << 40), Ub(0), 8); },
        [] { Abs(Ub(0x2FFE0), Ub(0), 8192); },
        [] { Ub(0).SetValue(1 << 20, 0.0F); },
        [] { GetBlockIdx() == 0 ? SyncAll() : Spin(1); },
    };
    for (const auto& fault : faults) {
        EXPECT_NE(Launch({.blocks = 3}, fault), ACL_SUCCESS);
        EXPECT_EQ(foothillTakeTiming(), nullptr);
    }
}

}  // namespace
}  // namespace foothill::test
