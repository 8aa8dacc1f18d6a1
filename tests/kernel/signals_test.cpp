// Signals between cores.
#include <atomic>
#include <map>

#include "device/observer.h"
#include "kernel/in_core.h"

namespace foothill::test {
namespace {

using namespace AscendC;

constexpr Shape SHAPES[] = {{.blocks = 8, .threads = 1}, {.blocks = CORES, .threads = 3}};

TEST(CrossCoreFlags, HoldEachRoundUntilAllHaveSet) {
    for (const Shape& shape : SHAPES) {
        std::atomic<uint32_t> arrivals[3] = {};
        std::atomic<uint32_t> early = 0;
        ExpectSuccess(
            [&] {
                for (auto& count : arrivals) {
                    ++count;
                    CrossCoreSetFlag<0, PIPE_MTE3>(5);
                    // Only the low four bits of an id count.
                    CrossCoreWaitFlag(5 + 16);
                    early += count != shape.blocks;
                }
            },
            shape);
        EXPECT_EQ(early, 0);
    }
}

TEST(GroupBarrier, HoldsOneGroupUntilTheOtherHasArrived) {
    const DeviceArray<uint8_t> workspace(512 * CORES, 0);
    for (const Shape& shape : SHAPES) {
        std::atomic<uint32_t> arrivals = 0;
        std::atomic<uint32_t> seen = 0;
        ExpectSuccess(
            [&] {
                const uint32_t waiting = shape.blocks - 3;
                const GroupBarrier<PipeMode::MTE3_MODE> barrier(workspace.Data(), 3, waiting);
                if (GetBlockIdx() < waiting) {
                    barrier.Wait(GetBlockIdx());
                    seen += arrivals;
                } else {
                    ++arrivals;
                    barrier.Arrive(GetBlockIdx() - waiting);
                }
            },
            shape);
        EXPECT_EQ(seen, 3 * (shape.blocks - 3));
    }
}

TEST(WaitPreBlock, GivesTheBlocksTheirTurnsInOrder) {
    const DeviceArray<int32_t> workspace(8 * CORES);
    for (const Shape& shape : SHAPES) {
        std::vector<uint32_t> order[2];
        ExpectSuccess(
            [&] {
                InitDetermineComputeWorkspace(workspace.Tensor(), Ub<int32_t>());
                // The last to come here goes on first.
                SyncAll();
                for (auto& round : order) {
                    WaitPreBlock(workspace.Tensor(), Ub<int32_t>());
                    round.push_back(GetBlockIdx());
                    NotifyNextBlock(workspace.Tensor(), Ub<int32_t>());
                }
            },
            shape);
        EXPECT_EQ(order[0], Counting<uint32_t>(shape.blocks));
        EXPECT_EQ(order[1], order[0]);
    }
    ExpectTrap("need InitDetermineComputeWorkspace", [&] { WaitPreBlock(workspace.Tensor(), Ub<int32_t>()); });
}

TEST(Signals, ThatNeverComeAreAHang) {
    const auto skipsOne = [] {
        if (GetBlockIdx() != 2) {
            CrossCoreSetFlag<0, PIPE_V>(0);
            CrossCoreWaitFlag(0);
        }
    };
    EXPECT_THAT(Launch({.blocks = 4, .threads = 2}, skipsOne), Hangs("has 3 of the 4 signals"));
    EXPECT_THAT(Launch({.blocks = CORES + 2}, skipsOne), Hangs("CrossCoreWaitFlag"));
    EXPECT_THAT(Launch({.blocks = 2}, [] { GetBlockIdx() == 0 ? SyncAll() : CrossCoreWaitFlag(1); }),
                Hangs("has 0 of the 2"));
    const DeviceArray<int32_t> dirty(8, -1);
    EXPECT_THAT(Launch([&] { IBSet(dirty.Tensor(), Ub<int32_t>(), 0, 0); }), Hangs("must start as 0"));
    EXPECT_THAT(Launch([] { CrossCoreSetFlag<2, PIPE_V>(0); }), Fails(device::FaultKind::UNSUPPORTED, "Cube"));
}

TEST(Signals, ShowAnObserverOneKeyForEachRoundAndAwaitsLast) {
    struct : device::Observer {
        void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
            const auto& sync = std::get<isa::SyncInstruction>(instruction.operation);
            steps[sync.argument] += sync.op == isa::SyncOp::SIGNAL && sync.from == isa::Pipe::MTE3 ? 's' : 'a';
        }
        std::map<int32_t, std::string> steps;
    } observer;
    ExpectSuccess(
        [] {
            for (int round = 0; round < 2; ++round) {
                CrossCoreSetFlag<0, PIPE_MTE3>(0);
                CrossCoreWaitFlag(0);
            }
        },
        {.blocks = 2, .observer = &observer});
    ASSERT_EQ(observer.steps.size(), 2);
    for (const auto& [key, steps] : observer.steps) {
        EXPECT_EQ(steps, "ssaa");
    }
}

TEST(Flags, AreTheSameUnderEverySpelling) {
    ExpectSuccess([] {
        set_flag(PIPE_V, PIPE_S, EVENT_ID1);
        TQueSync<PIPE_V, PIPE_S>().WaitFlag(1);
    });
    EXPECT_THAT(Launch([] {
                    TQueSync<PIPE_V, PIPE_S>().SetFlag(0);
                    wait_flag(PIPE_V, PIPE_S, EVENT_ID1);
                }),
                Hangs("V_S event 1"));
}

KERNEL_TEST(GetSystemCycle, AdvancesByAMicrosecond) {
    const int64_t first = GetSystemCycle();
    EXPECT_EQ(GetSystemCycle() - first, 50);
}

}  // namespace
}  // namespace foothill::test
