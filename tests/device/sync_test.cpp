#include "device/harness/launch.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::Each;

/// Each core's words in global memory take one block.
constexpr uint32_t WORDS = 8;

class Threads : public testing::TestWithParam<uint32_t> {
protected:
    static Outcome Run(uint32_t blocks, const Kernel& kernel) {
        return Launch({.blocks = blocks, .threads = GetParam()}, kernel);
    }

    /// In each round every core publishes a number and then sums everyone's. Its UB holds the running total.
    static void ExpectRoundsOfExchange(const Kernel& barrier) {
        constexpr int32_t ROUNDS = 10;
        const DeviceArray<int32_t> board(CORES * WORDS);
        const DeviceArray<int32_t> totals(CORES);
        const Outcome outcome = Run(CORES, [&] {
            const auto core = static_cast<int32_t>(GetBlockIdx());
            const auto total = Ub<int32_t>(8192);
            total(0) = core;
            for (int32_t round = 1; round <= ROUNDS; ++round) {
                Duplicate(Ub<int32_t>(), round * core, WORDS);
                DataCopy(board.Tensor()[core * WORDS], Ub<int32_t>(), WORDS);
                barrier();
                DataCopy(Ub<int32_t>(), board.Tensor(), CORES * WORDS);
                barrier();
                for (uint32_t other = 0; other < CORES; ++other) {
                    total(0) += Ub<int32_t>()(other * WORDS);
                }
            }
            totals.Tensor()(core) = total(0) - core;
        });
        ASSERT_THAT(outcome, Succeeds());
        EXPECT_THAT(totals.Values(), Each(ROUNDS * (ROUNDS + 1) / 2 * CORES * (CORES - 1) / 2));
    }

    /// Each core waits for the one after it, which on one thread has not even started.
    static void ExpectARelay(int32_t (*read)(const GlobalTensor<int32_t>&)) {
        const DeviceArray<int32_t> board((CORES + 1) * WORDS, 0);
        board.Data()[CORES * WORDS] = 1;
        const Outcome outcome = Run(CORES, [&] {
            const auto next = board.Tensor()[(GetBlockIdx() + 1) * WORDS];
            int32_t value = 0;
            while (value == 0) {
                value = read(next);
            }
            board.Tensor().SetValue(GetBlockIdx() * WORDS, value + 1);
        });
        ASSERT_THAT(outcome, Succeeds());
        EXPECT_EQ(board.Data()[0], CORES + 1);
    }
};
INSTANTIATE_TEST_SUITE_P(Cores, Threads, testing::Values(1, 2, 5), testing::PrintToStringParamName());

TEST_P(Threads, SyncAllHoldsEveryCoreUntilAllHaveCome) {
    ExpectRoundsOfExchange([] { SyncAll(); });
}

TEST_P(Threads, SoDoesSyncAllWithWorkspaces) {
    const DeviceArray<int32_t> workspace(CORES * WORDS, 0);
    ExpectRoundsOfExchange([&] { SyncAll(workspace.Tensor(), Ub<int32_t>(4096)); });
}

TEST_P(Threads, SyncAllMayLeaveOutTheCoresThatAreNotUsed) {
    const DeviceArray<int32_t> workspace(3 * WORDS, 0);
    const DeviceArray<int32_t> marks(3, 0);
    const DeviceArray<int32_t> seen(3, 0);
    const Outcome outcome = Run(CORES, [&] {
        if (GetBlockIdx() < 3) {
            marks.Tensor()(GetBlockIdx()) = 1;
            SyncAll(workspace.Tensor(), Ub<int32_t>(), 3);
            seen.Tensor()(GetBlockIdx()) = marks.Tensor()(0) + marks.Tensor()(1) + marks.Tensor()(2);
        }
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(seen.Values(), Each(3));
}

TEST_P(Threads, ACoreMayPollWithGetValue) {
    ExpectARelay([](const GlobalTensor<int32_t>& word) { return word.GetValue(0); });
}

TEST_P(Threads, ACoreMayPollWithDataCopy) {
    ExpectARelay([](const GlobalTensor<int32_t>& word) {
        DataCopy(Ub<int32_t>(), word, WORDS);
        return Ub<int32_t>().GetValue(0);
    });
}

TEST_P(Threads, ABlockThatWaitsKeepsItsCoreWhileLaterOnesShareTheRest) {
    constexpr uint32_t BLOCKS = 3 * CORES;
    const DeviceArray<int32_t> done(BLOCKS, 0);
    const Outcome outcome = Run(BLOCKS, [&] {
        while (GetBlockIdx() < CORES - 1 && done.Tensor().GetValue(BLOCKS - 1) == 0) {
        }
        done.Tensor().SetValue(GetBlockIdx(), 1);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(done.Values(), Each(1));
}

TEST_P(Threads, SyncAllHangsIfACoreLeavesEarly) {
    for (const int64_t leaver : {0, 17, 39}) {
        const Outcome outcome = Run(CORES, [&] {
            SyncAll();
            if (GetBlockIdx() != leaver) {
                SyncAll();
            }
        });
        EXPECT_THAT(outcome, Hangs("waits for 40 cores, but core " + std::to_string(leaver) + " has already left"));
    }
    ExpectRoundsOfExchange([] { SyncAll(); });
}

TEST_P(Threads, SyncAllHangsWithMoreBlocksThanCores) {
    EXPECT_THAT(Run(CORES + 1, [] { SyncAll(); }), Hangs("waits for 41 blocks, but the chip runs only 40 at a time"));
}

TEST_P(Threads, SyncAllHangsIfItWaitsForMoreThanWereLaunched) {
    const DeviceArray<int32_t> workspace(CORES * WORDS, 0);
    EXPECT_THAT(Run(4, [&] { SyncAll(workspace.Tensor(), Ub<int32_t>(), 5); }),
                Hangs("waits for 5 blocks, but only 4 were launched"));
}

TEST_P(Threads, ATrapEndsTheCoresThatWaitAndPoll) {
    const DeviceArray<int32_t> never(1, 0);
    const Outcome outcome = Run(CORES, [&] {
        if (GetBlockIdx() == CORES - 1) {
            Ub<float>().GetValue(UB_BYTES);
        }
        while (GetBlockIdx() % 2 == 0 && never.Tensor().GetValue(0) == 0) {
        }
        SyncAll();
    });
    EXPECT_THAT(outcome, Traps("core 39: GetValue"));
    ExpectRoundsOfExchange([] { SyncAll(); });
}

TEST(SyncAllWorkspaces, MustHoldABlockForEachCore) {
    const DeviceArray<int32_t> small(WORDS, 0);
    const DeviceArray<int32_t> enough(4 * WORDS, 0);
    EXPECT_THAT(Launch({.blocks = 4}, [&] { SyncAll(small.Tensor(), Ub<int32_t>()); }), Traps("SyncAll gmWorkspace"));
    EXPECT_THAT(Launch({.blocks = 4}, [&] { SyncAll(enough.Tensor(), Ub<int32_t>(UB_BYTES - 96)); }),
                Traps("SyncAll ubWorkspace"));
}

TEST(Flags, AWaitPassesAfterItsSet) {
    const Outcome outcome = Launch([] {
        for (int32_t id = 0; id < 8; ++id) {
            SetFlag<HardEvent::V_S>(id);
        }
        for (int32_t id = 7; id >= 0; --id) {
            WaitFlag<HardEvent::V_S>(id);
        }
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Flags, OnlyTheScalarUnitCannotWaitAheadOfTheSet) {
    const auto vectorWaitsFirst = [] {
        WaitFlag<HardEvent::MTE2_V>(0);
        SetFlag<HardEvent::MTE2_V>(0);
    };
    const auto scalarWaitsFirst = [] {
        WaitFlag<HardEvent::MTE2_S>(0);
        SetFlag<HardEvent::MTE2_S>(0);
    };
    EXPECT_THAT(Launch(vectorWaitsFirst), Succeeds());
    EXPECT_THAT(Launch(scalarWaitsFirst), Hangs("core 0: WaitFlag waits for MTE2_S event 0, which is not set"));
}

TEST(Flags, AreKeptApartByPipesAndId) {
    const Outcome outcome = Launch([] {
        SetFlag<HardEvent::V_MTE3>(2);
        SetFlag<HardEvent::MTE3_V>(3);
        WaitFlag<HardEvent::V_MTE3>(3);
    });
    EXPECT_THAT(outcome, Hangs("core 0: WaitFlag waits for V_MTE3 event 3, which is never set"));
}

TEST(Flags, AWaitClearsItsFlag) {
    const Outcome outcome = Launch([] {
        SetFlag<HardEvent::V_S>(1);
        WaitFlag<HardEvent::V_S>(1);
        WaitFlag<HardEvent::V_S>(1);
    });
    EXPECT_THAT(outcome, Hangs("V_S event 1"));
}

TEST(Flags, DoNotOutliveTheirBlock) {
    ASSERT_THAT(Launch([] { SetFlag<HardEvent::V_S>(0); }), Succeeds());
    EXPECT_THAT(Launch([] { WaitFlag<HardEvent::V_S>(0); }), Hangs("V_S event 0"));
}

TEST(Flags, AnIdOutOfRangeTraps) {
    EXPECT_THAT(Launch([] { SetFlag<HardEvent::V_S>(8); }), Traps("SetFlag takes an event id from 0 to 7, not 8"));
    EXPECT_THAT(Launch([] { WaitFlag<HardEvent::S_V>(-1); }), Traps("WaitFlag takes an event id from 0 to 7, not -1"));
}

}  // namespace
}  // namespace foothill::test
