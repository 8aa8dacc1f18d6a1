// Races among a core's pipes, among cores, and with the host; flags and hangs.
#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::IsEmpty;

constexpr Shape AUTO_SYNC_OFF{.autoSync = false};
constexpr Shape FOUR_CORES{.blocks = 4};

TEST(Race, AVectorCallReadsACopyThatItDidNotWaitFor) {
    const Memory x(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            DataCopy(Ub(0), x.As(), 256);
            if (fixed) {
                Sync<HardEvent::MTE2_V>();
            }
            Abs(Ub(1024), Ub(0), 256);
        },
        Only("race", {"Abs(", "DataCopy("}, "SetFlag<HardEvent::MTE2_V>"));
}

TEST(Race, AFlagOrdersOnlyItsOwnPairOfPipes) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 256);
            fixed ? Sync<HardEvent::V_MTE3>() : Sync<HardEvent::V_MTE2>();
            DataCopy(y.As(), Ub(0), 256);
        },
        Only("race", {"DataCopy(", "Duplicate("}, "V_MTE3"));
}

TEST(Race, TheScalarUnitReadsAReductionAfterOnlyAVectorBarrier) {
    const auto kernel = [](bool fixed) {
        Duplicate(Ub(0), 1.0F, 64);
        PipeBarrier<PIPE_V>();
        ReduceSum(Ub(1024), Ub(0), Ub(2048), 64);
        fixed ? Sync<HardEvent::V_S>() : PipeBarrier<PIPE_V>();
        (void)Ub(1024).GetValue(0);
    };
    ExpectTwins(AUTO_SYNC_OFF, kernel, Only("race", {"GetValue(", "ReduceSum("}, "V_S"));
    EXPECT_THAT(Check({}, [&] { kernel(false); }), IsEmpty());
}

TEST(Race, SoDoesItsRegister) {
    ExpectTwins(
        AUTO_SYNC_OFF,
        [](bool fixed) {
            Duplicate(Ub(0), 1.0F, 64);
            PipeBarrier<PIPE_V>();
            ReduceSum(Ub(1024), Ub(0), Ub(2048), 64);
            if (fixed) {
                Sync<HardEvent::V_S>();
            }
            (void)GetAccVal<float>();
        },
        Only("race", {"GetAccVal", "ReduceSum("}));
}

TEST(Race, ABufferIsRecomputedWhileItIsStillBeingStored) {
    const Memory y(4096);
    const auto kernel = [&](bool fixed) {
        for (uint32_t tile = 0; tile < 4; ++tile) {
            Duplicate(Ub(0), 1.0F, 256);
            Sync<HardEvent::V_MTE3>();
            DataCopy(y.As()[tile * 256], Ub(0), 256);
            if (fixed) {
                Sync<HardEvent::MTE3_V>();
            }
        }
    };
    ExpectTwins({}, kernel, Only("race", {"Duplicate(", "DataCopy("}, "MTE3_V"));
    EXPECT_THAT(Check({}, [&] { kernel(false); }), Only("race", {}, "seen 3 times"));
}

template <typename Queue>
void CopyThrough(const Memory& x, const Memory& y) {
    TPipe pipe;
    Queue queue;
    pipe.InitBuffer(queue, 2, 256);
    for (uint32_t tile = 0; tile < 4; ++tile) {
        const auto loaded = queue.template AllocTensor<float>();
        DataCopy(loaded, x.As()[tile * 64], 64);
        queue.EnQue(loaded);
        const auto stored = queue.template DeQue<float>();
        DataCopy(y.As()[tile * 64], stored, 64);
        queue.FreeTensor(stored);
    }
}

TEST(Race, AQueueOrdersOnlyThePipesOfItsPosition) {
    const Memory x(1024);
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            fixed ? CopyThrough<TQueBind<TPosition::VECIN, TPosition::VECOUT, 1>>(x, y)
                  : CopyThrough<TQue<TPosition::VECIN, 1>>(x, y);
        },
        Only("race", {"DataCopy(y", "DataCopy(loaded"}, "its queue orders only MTE2 with V"));
}

TEST(Race, DependentVectorCallsNeedABarrierOnlyWithoutAutoSync) {
    const auto kernel = [](bool fixed) {
        Duplicate(Ub(0), 1.0F, 256);
        if (fixed) {
            PipeBarrier<PIPE_V>();
        }
        Abs(Ub(1024), Ub(0), 256);
    };
    ExpectTwins(AUTO_SYNC_OFF, kernel, Only("race", {"Abs(", "Duplicate("}, "PipeBarrier<PIPE_V>"));
    EXPECT_THAT(Check({}, [&] { kernel(false); }), IsEmpty());
}

TEST(Race, TwoCopiesOnOnePipeAreUnorderedEvenWithAutoSync) {
    const Memory x(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            DataCopy(Ub(0), x.As(), 256);
            if (fixed) {
                PipeBarrier<PIPE_MTE2>();
            }
            DataCopy(Ub(512), x.As(), 8);
        },
        Only("race", {"Ub(512)", "Ub(0)"}, "PipeBarrier<PIPE_MTE2>"));
}

TEST(Race, OnlyTheBytesThatMasksAndStridesTouchCount) {
    ExpectTwins(
        AUTO_SYNC_OFF,
        [](bool fixed) {
            uint64_t even[2] = {0x5555555555555555, 0};
            uint64_t odd[2] = {fixed ? 0xAAAAAAAAAAAAAAAA : 0xAAAAAAAAAAAAAAAB, 0};
            Duplicate(Ub(0), 1.0F, even, 2, 2, 16);
            Duplicate(Ub(0), 2.0F, odd, 2, 2, 16);
            Duplicate(Ub(32), 3.0F, 64, 2, 2, 16);
        },
        Only("race", {"odd", "even"}));
}

TEST(Race, WhatAutoSyncWaitsForIsDoneForEveryPipe) {
    const Memory x(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            DataCopy(Ub(0), x.As(), 256);
            Muls(Ub(1024), Ub(0), fixed ? Ub(0).GetValue(0) : 2.0F, 256);
        },
        Only("race", {"Muls(", "DataCopy("}));
}

TEST(Race, AutoSyncDoesNotSeeStoresToAGlobalTensor) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 256);
            Sync<HardEvent::V_MTE3>();
            DataCopy(y.As(), Ub(0), 256);
            if (fixed) {
                Sync<HardEvent::MTE3_S>();
            }
            y.As().SetValue(3, 0.0F);
        },
        Only("race", {"SetValue(", "DataCopy("}, "MTE3_S"));
}

void FillOwnPart(const Memory& y, uint32_t step) {
    Duplicate(Ub(0), 1.0F, 64);
    Sync<HardEvent::V_MTE3>();
    DataCopy(y.As()[GetBlockIdx() * step], Ub(0), 64);
}

TEST(CoreRace, CoresWriteOverlappingMemory) {
    const Memory y(1024);
    ExpectTwins(
        FOUR_CORES, [&](bool fixed) { FillOwnPart(y, fixed ? 64 : 63); },
        Only("core-race", {"DataCopy(y", "DataCopy(y"}, "4 bytes at offset"));
}

TEST(CoreRace, AtomicAddsToOnePlaceAreFine) {
    const Memory y(1024);
    ExpectTwins(
        {.blocks = 1000},
        [&](bool fixed) {
            if (fixed) {
                SetAtomicAdd<float>();
            }
            FillOwnPart(y, 0);
            SetAtomicNone();
        },
        Only("core-race", {"DataCopy(y", "DataCopy(y"}));
}

TEST(CoreRace, OneCoreReadsWhatAnotherWrites) {
    const Memory y(1024);
    for (const int64_t reader : {0, 3}) {
        ExpectTwins(
            FOUR_CORES,
            [&](bool fixed) {
                FillOwnPart(y, 64);
                fixed ? SyncAll() : SyncPipes();
                if (GetBlockIdx() == reader) {
                    DataCopy(Ub(1024), y.As(), 256);
                }
            },
            Only("core-race", {"DataCopy(Ub(1024)", "DataCopy(y"}, "SyncAll"));
    }
}

TEST(CoreRace, ASignalOrdersWhatCameBeforeIt) {
    const Memory y(1024);
    const Memory flags(1024);
    ExpectTwins(
        {.blocks = 2},
        [&](bool fixed) {
            if (GetBlockIdx() == 0) {
                if (!fixed) {
                    IBSet(flags.As<int32_t>(), Ub<int32_t>(4096), 0, 0);
                }
                FillOwnPart(y, 64);
                if (fixed) {
                    IBSet(flags.As<int32_t>(), Ub<int32_t>(4096), 0, 0);
                }
            } else {
                IBWait(flags.As<int32_t>(), Ub<int32_t>(4096), 0, 0);
                DataCopy(Ub(1024), y.As(), 64);
            }
        },
        Only("core-race", {"DataCopy(Ub(1024)", "DataCopy(y"}));
}

TEST(CoreRace, APolledFlagOrdersOnlyWhatItsWriterHadWaitedFor) {
    for (const int64_t writer : {0, 1}) {
        for (const bool fixed : {false, true}) {
            const Memory y(1024);
            const Memory flag(64);
            const auto found = Check({.blocks = 2}, [&] {
                const auto signal = flag.As<int32_t>();
                if (GetBlockIdx() == writer) {
                    FillOwnPart(y, 0);
                    if (fixed) {
                        Sync<HardEvent::MTE3_S>();
                    }
                    signal.SetValue(0, 1);
                    DataCacheCleanAndInvalid<int32_t, CacheLine::SINGLE_CACHE_LINE>(signal);
                    return;
                }
                while (signal.GetValue(0) == 0) {
                    DataCacheCleanAndInvalid<int32_t, CacheLine::SINGLE_CACHE_LINE>(signal);
                }
                DataCopy(Ub(1024), y.As(), 64);
            });
            EXPECT_EQ(found.empty(), fixed) << testing::PrintToString(found);
        }
    }
}

TEST(ScalarCache, CoresStoreToDifferentBytesOfOneLine) {
    const Memory y(1024);
    ExpectTwins(
        FOUR_CORES, [&](bool fixed) { y.As().SetValue(GetBlockIdx() * (fixed ? 16 : 1), 1.0F); },
        Only("scalar-cache", {"SetValue(", "SetValue("}, "64-byte cache line"));
    EXPECT_THAT(Check(FOUR_CORES, [&] { WriteGmByPassDCache(y.As<int32_t>().GetPhyAddr(GetBlockIdx()), 1); }),
                IsEmpty());
}

TEST(ScalarCache, AScalarAndACopyShareALine) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            y.As().SetValue(fixed ? 16 : 8, 1.0F);
            Duplicate(Ub(0), 1.0F, 8);
            SyncPipes();
            DataCopy(y.As(), Ub(0), 8);
        },
        Only("scalar-cache", {"DataCopy(", "SetValue("}));
}

TEST(ScalarCache, AStoreStaysInTheCacheAcrossABarrier) {
    const Memory y(1024);
    ExpectTwins(
        {.blocks = 2},
        [&](bool fixed) {
            if (GetBlockIdx() == 0) {
                y.As().SetValue(0, 1.0F);
            }
            if (fixed) {
                DataCacheCleanAndInvalid<float, CacheLine::ENTIRE_DATA_CACHE>(y.As());
            }
            SyncAll();
            if (GetBlockIdx() == 1) {
                DataCopy(Ub(0), y.As(), 8);
            }
            DataCacheCleanAndInvalid<float, CacheLine::ENTIRE_DATA_CACHE>(y.As());
        },
        Only("scalar-cache", {"DataCopy(", "SetValue("}, "DataCacheCleanAndInvalid"));
}

TEST(ScalarCache, AReadHitsALineFromBeforeACopy) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            (void)y.As().GetValue(0);
            FillOwnPart(y, 0);
            if (fixed) {
                DataCacheCleanAndInvalid<float, CacheLine::SINGLE_CACHE_LINE>(y.As());
            }
            (void)y.As().GetValue(1);
        },
        Only("scalar-cache", {"GetValue(1)", "DataCopy(y"}, "cached before"));
}

TEST(StreamRace, TheHostReadsAResultWithoutWaiting) {
    const Memory y(256);
    std::array<float, 64> result{};
    for (const bool fixed : {false, true}) {
        Launch({}, [&] { FillOwnPart(y, 0); });
        if (fixed) {
            aclrtSynchronizeStream(nullptr);
        }
        aclrtMemcpy(result.data(), 256, y.Data(), 256, ACL_MEMCPY_DEVICE_TO_HOST);
        EXPECT_THAT(Collect(),
                    fixed ? IsEmpty() : Only("stream-race", {"aclrtMemcpy(", "DataCopy(y"}, "aclrtSynchronizeStream"));
    }
}

TEST(StreamRace, TheHostFreesWhatAKernelMayStillUse) {
    void* memory = nullptr;
    foothillSetMode(FOOTHILL_MODE_CHECK);
    ASSERT_EQ(aclrtMalloc(&memory, 256, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
    Launch({}, [&] {
        GlobalTensor<float> x;
        x.SetGlobalBuffer(static_cast<float*>(memory));
        DataCopy(Ub(0), x, 64);
    });
    aclrtFree(memory);
    EXPECT_THAT(Collect(), Only("stream-race", {"aclrtFree(", "DataCopy("}, "frees"));
}

TEST(StreamRace, TwoStreamsNeedAnEvent) {
    const Memory y(256);
    aclrtStream other = nullptr;
    aclrtEvent event = nullptr;
    ASSERT_EQ(aclrtCreateStream(&other), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateEvent(&event), ACL_SUCCESS);
    for (const bool fixed : {false, true}) {
        Launch({}, [&] { FillOwnPart(y, 0); });
        aclrtRecordEvent(event, nullptr);
        if (fixed) {
            aclrtStreamWaitEvent(other, event);
        }
        Launch({.stream = other}, [&] { DataCopy(Ub(0), y.As(), 64); });
        EXPECT_THAT(Collect(),
                    fixed ? IsEmpty() : Only("stream-race", {"DataCopy(Ub(0)", "DataCopy(y"}, "another stream"));
    }
}

TEST(StreamRace, LaunchesOnOneStreamAndCopiesToOrdinaryMemoryAreInOrder) {
    const Memory y(256);
    std::array<float, 64> result{};
    Launch({}, [&] { FillOwnPart(y, 0); });
    Launch({}, [&] { FillOwnPart(y, 0); });
    aclrtMemcpyAsync(result.data(), 256, y.Data(), 256, ACL_MEMCPY_DEVICE_TO_HOST, nullptr);
    aclrtMemset(y.Data(), 256, 0, 256);
    EXPECT_THAT(Collect(), IsEmpty());
}

TEST(Flags, OneIsSetTwice) {
    ExpectTwins(
        {},
        [](bool fixed) {
            const int32_t second = fixed ? 1 : 0;
            SetFlag<HardEvent::V_MTE3>(0);
            SetFlag<HardEvent::V_MTE3>(second);
            WaitFlag<HardEvent::V_MTE3>(0);
            WaitFlag<HardEvent::V_MTE3>(second);
        },
        Only("flag-set-twice", {"(second)", "(0)"}));
}

TEST(Flags, OneIsLeftSet) {
    ExpectTwins(
        {},
        [](bool fixed) {
            SetFlag<HardEvent::MTE3_V>(2);
            if (fixed) {
                WaitFlag<HardEvent::MTE3_V>(2);
            }
        },
        Only("exit-state", {"SetFlag<"}, "WaitFlag<HardEvent::MTE3_V>(2)"));
}

TEST(Flags, OneIsWaitedForBeforeItIsSet) {
    ExpectTwins(
        {},
        [](bool fixed) {
            if (!fixed) {
                WaitFlag<HardEvent::MTE2_V>(0);
            }
            SetFlag<HardEvent::MTE2_V>(0);
            if (fixed) {
                WaitFlag<HardEvent::MTE2_V>(0);
            }
        },
        Only("late-flag", {"WaitFlag<", "SetFlag<"}, "warning"));
}

TEST(Hang, AFlagIsNeverSet) {
    ExpectTwins(
        {},
        [](bool fixed) {
            if (fixed) {
                SetFlag<HardEvent::MTE2_V>(0);
            }
            WaitFlag<HardEvent::MTE2_V>(0);
        },
        Only("hang", {"WaitFlag<"}, "MTE2_V event 0"));
}

TEST(Hang, IdleCoresReturnBeforeSyncAll) {
    const auto kernel = [](bool fixed) {
        if (GetBlockIdx() < 2 || fixed) {
            SyncAll();
        }
    };
    ExpectTwins(FOUR_CORES, kernel, Only("hang", {"SyncAll()"}, "already out of the kernel: core"));
    foothillSetThreads(1);
    EXPECT_THAT(Check(FOUR_CORES, [&] { kernel(false); }),
                testing::AllOf(Only("hang", {}, "waiting here: cores 0-1"), Only("hang", {}, "kernel: cores 2-3")));
}

TEST(Hang, NobodyAnswersAPoll) {
    const Memory flag(64);
    const auto kernel = [&] {
        int32_t* address = flag.As<int32_t>().GetPhyAddr(0);
        while (GetBlockIdx() == 1 && ReadGmByPassDCache(address) == 0) {
        }
    };
    EXPECT_THAT(Check({.blocks = 2}, kernel), Only("hang", {"ReadGmByPassDCache"}, "polls"));
}

}  // namespace
}  // namespace foothill::test
