// Bounds, undefined bytes, overlap and the states of buffers.
#include <cstring>

#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::IsEmpty;

/// Takes a plain buffer from the kernel's TPipe.
template <typename T = float>
FOOTHILL_INLINE LocalTensor<T> Take(TPipe& pipe, uint32_t bytes) {
    TBuf<TPosition::VECCALC> buffer;
    pipe.InitBuffer(buffer, bytes);
    return buffer.Get<T>();
}

FOOTHILL_INLINE void Store(const Memory& y, const LocalTensor<float>& from, uint32_t count) {
    SyncPipes();
    DataCopyPad(y.As(), from, DataCopyExtParams(1, count * 4, 0, 0, 0));
}

/// Rows of three floats, each of which takes a block.
FOOTHILL_INLINE void LoadRows(const LocalTensor<float>& to, const Memory& x, uint16_t rows, bool padWithZeros = false) {
    DataCopyPad(to, x.As(), DataCopyExtParams(rows, 12, 0, 0, 0), {padWithZeros, 0, uint8_t(padWithZeros ? 5 : 0), 0});
    SyncPipes();
}

TEST(GmOverrun, ATailIsStoredAtFullLength) {
    const Memory y(250);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 64);
            Store(y, Ub(0), fixed ? 62 : 64);
        },
        Only("gm-overrun", {"DataCopyPad(y"}, "6 bytes past the end"));
}

TEST(GmOverrun, TheLastCoreReadsPastTheEnd) {
    const Memory x(1020);
    ExpectTwins(
        {.blocks = 4}, [&](bool fixed) { DataCopy(Ub(0), x.As()[GetBlockIdx() * 64], fixed ? 56 : 64); },
        Only("gm-overrun", {"DataCopy("}, "core 3"));
    ExpectTwins(
        {},
        [&](bool fixed) {
            for (uint32_t index = 0; index < (fixed ? 255 : 256); ++index) {
                (void)x.As().GetValue(index);
            }
        },
        Only("gm-overrun", {"GetValue("}, "4 bytes past"));
}

TEST(GmOverrun, FarPastTheEndIsTheSameRule) {
    const Memory x(64);
    EXPECT_THAT(Check({}, [&] { DataCopy(Ub(0), x.As(), 256); }), Only("gm-overrun", {"DataCopy("}));
}

TEST(GmOverrun, AWorkspaceIsTooSmallThoughItsAllocationIsNot) {
    const Memory all(1024);
    for (const size_t bytes : {128, 256}) {
        const FoothillOperand workspace{"the workspace", all.Data(), bytes, 1, 1, 1};
        foothillDescribeOperands(&workspace, 1);
        // What it leaves in a workspace need not be defined.
        EXPECT_THAT(Check({}, [&] { DataCopy(all.As(), Ub(0), 64); }),
                    bytes == 256 ? IsEmpty() : Only("gm-overrun", {"DataCopy("}, "the workspace (128 bytes)"));
    }
}

TEST(HostPointer, IsPassedAsGlobalMemory) {
    const Memory x(64);
    std::array<float, 8> host{};
    ExpectTwins(
        {},
        [&](bool fixed) {
            GlobalTensor<float> source;
            source.SetGlobalBuffer(fixed ? static_cast<float*>(x.Data()) : host.data());
            DataCopy(Ub(0), source, 8);
        },
        Only("host-pointer", {"DataCopy("}, "aclrtMalloc"));
}

TEST(CopyRemainder, IsDropped) {
    const Memory x(1024);
    ExpectTwins(
        {}, [&](bool fixed) { DataCopy(Ub(0), x.As(), fixed ? 16 : 13); },
        Only("copy-remainder", {"DataCopy("}, "drops the last 20"));
}

TEST(Alignment, OfAnOperandInUb) {
    ExpectTwins(
        {}, [](bool fixed) { Duplicate(Ub(0)[fixed ? 8 : 1], 1.0F, 8); }, Only("alignment", {"Duplicate("}));
}

TEST(Trap, ABlockCountOver4095) {
    const Memory x(1 << 20);
    ExpectTwins(
        {}, [&](bool fixed) { DataCopy(Ub(0), x.As(), DataCopyParams(fixed ? 4095 : 4096, 1, 0, 0)); },
        Only("trap", {"DataCopy("}, "at most 4095"));
}

TEST(UbOverrun, AnOperandRunsIntoTheNextBuffer) {
    const auto withBuffers = [](auto use) {
        return [use](bool fixed) {
            TPipe pipe;
            const auto first = Take(pipe, fixed ? 512 : 256);
            Duplicate(Take(pipe, 512), 1.0F, 128);
            use(first);
        };
    };
    ExpectTwins({}, withBuffers([](auto x) { Duplicate(x, 1.0F, 72); }), Only("ub-overrun", {"72"}, "32 bytes past"));
    ExpectTwins({}, withBuffers([](auto x) { Duplicate(x[64], 1.0F, 8); }), Only("ub-overrun", {"x[64]"}));
    ExpectTwins({}, withBuffers([](auto x) { x.SetValue(70, 1.0F); }), Only("ub-overrun", {"SetValue(70"}));
}

TEST(UbOverread, IsAnErrorOnlyIfItIsStored) {
    const Memory y(1024);
    const auto kernel = [&](bool fixed, uint32_t stored) {
        TPipe pipe;
        const auto x = Take(pipe, fixed ? 256 : 128);
        const auto z = Take(pipe, 256);
        Duplicate(x, 1.0F, x.GetSize());
        const auto result = Take(pipe, 256);
        Duplicate(z, 1.0F, 64);
        Add(result, x, z, 64);
        Store(y, result, stored);
    };
    ExpectTwins(
        {}, [&](bool fixed) { kernel(fixed, 32); }, Only("ub-overread", {"Add("}, "warning"));
    const auto found = Check({}, [&] { kernel(false, 64); });
    ASSERT_EQ(found.size(), 2);
    EXPECT_THAT(std::vector{found[1]}, Only("ub-overrun", {"DataCopyPad(y", "Add("}));
}

TEST(UbBudget, TheBuffersExceedUb) {
    ExpectTwins(
        {},
        [](bool fixed) {
            TPipe pipe;
            TQue<TPosition::VECIN, 2> queue;
            pipe.InitBuffer(queue, 2, 64 * 1024);
            Take(pipe, fixed ? 32 * 1024 : 96 * 1024);
        },
        Only("ub-budget", {"InitBuffer(buffer", "InitBuffer(queue"}, "2 x 65536 bytes at UB offset 0, making 131072"));
}

TEST(UbBudget, TheReservedPartIsAnErrorIfACallNeedsIt) {
    const auto kernel = [](bool fixed, bool selects) {
        TPipe pipe;
        const auto x = Take(pipe, fixed ? 188160 : 190000);
        Duplicate(x, 0.0F, 128);
        if (selects) {
            Select(x, x[64].ReinterpretCast<uint8_t>(), x, 1.0F, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64);
        }
    };
    ExpectTwins(
        {}, [&](bool fixed) { kernel(fixed, false); }, Only("ub-reserve", {"InitBuffer("}, "190016 bytes"));
    ExpectTwins(
        {}, [&](bool fixed) { kernel(fixed, true); }, Only("ub-budget", {"InitBuffer(", "Select("}));
}

TEST(UndefinedData, AResultIsStoredButNeverComputed) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, fixed ? 64 : 60);
            Store(y, Ub(0), 64);
        },
        Only("undefined-data", {"DataCopyPad(y"}, "16 bytes at offset 240"));
}

TEST(UndefinedData, ARepeatCountHasWrapped) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 64, static_cast<uint8_t>(fixed ? 255 : 256), 1, 8);
            Store(y, Ub(0), 64);
        },
        Only("undefined-data", {"DataCopyPad(y"}, "over 255 wraps"));
}

TEST(UndefinedData, PaddingOfRowsIsTakenForData) {
    const Memory x(1024);
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            LoadRows(Ub(0), x, 4);
            Exp(Ub(1024), Ub(0), 32);
            SyncPipes();
            DataCopyPad(y.As(), Ub(1024),
                        fixed ? DataCopyExtParams(4, 12, 0, 0, 0) : DataCopyExtParams(1, 48, 0, 0, 0));
        },
        Only("undefined-data", {"DataCopyPad(y", "DataCopyPad(to"}, "padding"));
}

TEST(UndefinedData, PaddingSpoilsASumButNotAMaximum) {
    const Memory x(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            LoadRows(Ub(0), x, 4, fixed);
            ReduceSum(Ub(1024), Ub(0), Ub(2048), 32);
            (void)Ub(1024).GetValue(0);
        },
        Only("undefined-data", {"GetValue(", "DataCopyPad(to"}));
    EXPECT_THAT(Check({},
                      [&] {
                          LoadRows(Ub(0), x, 4);
                          ReduceMax(Ub(1024), Ub(0), Ub(2048), 32);
                          (void)Ub(1024).GetValue(0);
                      }),
                IsEmpty());
}

TEST(UndefinedData, IsFollowedBitByBitThroughComparisons) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            const auto bits = Ub<uint16_t>(2048);
            Duplicate(Ub(0), 1.0F, 13);
            Duplicate(Ub(1024), 2.0F, 64);
            CompareScalar(bits.ReinterpretCast<uint8_t>(), Ub(0), 0.0F, CMPMODE::GT, 64);
            Not(bits, bits, 4);
            Select(Ub(3072), bits, Ub(1024), 0.0F, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64);
            Store(y, Ub(3072), fixed ? 13 : 14);
        },
        Only("undefined-data", {"DataCopyPad(y", "CompareScalar("}, "4 bytes at offset 52"));
}

TEST(UndefinedData, SelectAndAndDropWhatTheyDoNotTake) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub(0), 1.0F, 16);
            Duplicate(Ub<uint16_t>(2048), uint16_t{0}, 16);
            Ub<uint32_t>(2048).SetValue(0, fixed ? 0xFFFF : 0x1FFFF);
            Select(Ub(1024), Ub<uint8_t>(2048), Ub(0), 0.0F, SELMODE::VSEL_TENSOR_SCALAR_MODE, 64);
            Store(y, Ub(1024), 64);
        },
        Only("undefined-data", {"DataCopyPad(y", "Select("}, "4 bytes at offset 64"));
    ExpectTwins(
        {},
        [&](bool fixed) {
            Duplicate(Ub<uint16_t>(0), uint16_t(fixed ? 0 : 0xFFFF), 128);
            And(Ub<uint16_t>(1024), Ub<uint16_t>(0), Ub<uint16_t>(2048), 128);
            Store(y, Ub(1024), 64);
        },
        Only("undefined-data", {"DataCopyPad(y", "And("}));
}

TEST(UndefinedData, AnIntegerLessItselfIsZeroButAFloatMayBeNan) {
    const Memory y(1024);
    const auto kernel = [&](bool fixed) {
        if (fixed) {
            Sub(Ub<int32_t>(0), Ub<int32_t>(0), Ub<int32_t>(0), 64);
        } else {
            Sub(Ub(0), Ub(0), Ub(0), 64);
        }
        Store(y, Ub(0), 64);
    };
    ExpectTwins({}, kernel, Only("undefined-data", {"DataCopyPad(y", "Sub(Ub(0)"}));
}

TEST(UndefinedData, MovesWithRearrangements) {
    const Memory y(1024);
    ExpectTwins(
        {},
        [&](bool fixed) {
            // Only the first row of the matrix, and so the first column of its transpose.
            Duplicate(Ub<half>(0), half{1}, 16);
            Transpose(Ub<half>(1024), Ub<half>(0));
            Cast(Ub(2048), Ub<half>(1024), RoundMode::CAST_NONE, 256);
            CreateVecIndex(Ub<int32_t>(4096), 0, 16);
            Muls(Ub<int32_t>(4096), Ub<int32_t>(4096), fixed ? 64 : 60, 16);
            Gather(Ub(5120), Ub(2048), Ub<uint32_t>(4096), 0, 16);
            Brcb(Ub(6144), Ub(5120), 2, {1, 8});
            Store(y, Ub(6144), 128);
        },
        Only("undefined-data", {"DataCopyPad(y", "Transpose("}, "480 bytes at offset 32"));
}

TEST(UndefinedData, MayPassThroughAWorkspace) {
    const Memory workspace(1024);
    ExpectTwins(
        {.blocks = 2},
        [&](bool fixed) {
            Ub(0).SetValue(0, 1.0F);
            DataCopy(workspace.As()[GetBlockIdx() * 8], Ub(0), 8);
            SyncAll();
            DataCopy(Ub(1024), workspace.As(), 16);
            (void)Ub(1024).GetValue(fixed ? 8 : 9);
        },
        Only("undefined-data", {"GetValue("}));
}

TEST(UndefinedData, RawPointersDefineWhatTheyWrite) {
    const Memory y(1024);
    ExpectTwins(
        {.blocks = 3},
        [&](bool fixed) {
            // The last block finds what the others left.
            if (fixed || GetBlockIdx() < 2) {
                std::memset(Ub(0).Address(), 0xFF, 32);
            }
            Duplicate(Ub(1024), 0.0F, 8);
            SyncPipes();
            DataCopy(y.As()[GetBlockIdx() * 8], Ub(0), 8);
        },
        Only("undefined-data", {"DataCopy("}, "core 2"));
}

TEST(UnwrittenOutput, ABlockCountHasWrapped) {
    std::array<float, 8> result{};
    for (const uint32_t rows : {65536, 1}) {
        void* memory = nullptr;
        foothillSetMode(FOOTHILL_MODE_CHECK);
        ASSERT_EQ(aclrtMalloc(&memory, 32, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
        Launch({}, [&] {
            GlobalTensor<int32_t> y;
            y.SetGlobalBuffer(static_cast<int32_t*>(memory));
            Duplicate(Ub<int32_t>(0), -1, 8);
            SyncPipes();
            DataCopy(y, Ub<int32_t>(0), DataCopyParams(static_cast<uint16_t>(rows), 1, 0, 0));
        });
        aclrtSynchronizeStream(nullptr);
        aclrtMemcpy(result.data(), 32, memory, 32, ACL_MEMCPY_DEVICE_TO_HOST);
        EXPECT_THAT(Collect(), rows == 1 ? IsEmpty() : Only("unwritten-output", {"aclrtMemcpy("}, "warning"));
        aclrtFree(memory);
    }
}

TEST(Overlap, AWideningCastInPlace) {
    ExpectTwins(
        {}, [](bool fixed) { Cast(Ub(0), Ub<half>(fixed ? 512 : 0), RoundMode::CAST_NONE, 256); },
        Only("overlap", {"Cast("}, "is wider"));
    EXPECT_THAT(Check({}, [] { Cast(Ub(0), Ub<half>(0), RoundMode::CAST_NONE, 8); }), Only("overlap", {"Cast("}));
    EXPECT_THAT(Check({}, [] { Cast(Ub<half>(0), Ub(0), RoundMode::CAST_RINT, 256); }), IsEmpty());
}

TEST(Overlap, InPartWithinARepeat) {
    ExpectTwins(
        {}, [](bool fixed) { Add(Ub(0), Ub(0), Ub(fixed ? 128 : 96), 32); },
        Only("overlap", {"Add("}, "overlaps src1 in part"));
}

TEST(Overlap, ARepeatReadsAnEarlierOnesResultUnlessItAccumulates) {
    ExpectTwins(
        {}, [](bool fixed) { Abs(Ub(fixed ? 0 : 256), Ub(fixed ? 256 : 0), 128); },
        Only("overlap", {"Abs("}, "an earlier one"));
    ExpectTwins(
        {},
        [](bool fixed) {
            const BinaryRepeatParams strides(1, 1, 1, 0, fixed ? 8 : 0, fixed ? 0 : 8);
            Add(Ub(0), Ub(fixed ? 1024 : 0), Ub(fixed ? 0 : 1024), 64, 4, strides);
        },
        Only("overlap", {"Add("}, "src1"));
}

TEST(Overlap, SomeCallsAllowNone) {
    ExpectTwins(
        {},
        [](bool fixed) {
            Brcb(Ub(0), Ub(fixed ? 256 : 224), 1, {1, 8});
        },
        Only("overlap", {"Brcb("}));
    ExpectTwins(
        {}, [](bool fixed) { DataCopy(Ub(fixed ? 256 : 32), Ub(0), 64); }, Only("overlap", {"DataCopy("}));
}

void WithTensor(const std::function<void(TQue<TPosition::VECIN, 2>&, LocalTensor<float>&)>& use) {
    TPipe pipe;
    TQue<TPosition::VECIN, 2> queue;
    pipe.InitBuffer(queue, 2, 256);
    auto tensor = queue.AllocTensor<float>();
    use(queue, tensor);
}

TEST(BufferState, ATensorIsUsedAfterItIsFreed) {
    ExpectTwins(
        {},
        [](bool fixed) {
            WithTensor([&](auto& queue, auto& tensor) {
                if (!fixed) {
                    queue.FreeTensor(tensor);
                }
                Duplicate(tensor, 1.0F, 64);
            });
        },
        Only("buffer-state", {"Duplicate(", "FreeTensor("}, "after FreeTensor"));
}

TEST(BufferState, ATensorIsFreedTwice) {
    ExpectTwins(
        {},
        [](bool fixed) {
            WithTensor([&](auto& queue, auto& tensor) {
                queue.FreeTensor(tensor);
                if (!fixed) {
                    queue.FreeTensor(tensor);
                }
            });
        },
        Only("buffer-state", {"FreeTensor(", "FreeTensor("}, "already been freed"));
}

TEST(BufferState, AnEmptyQueueIsDequeued) {
    ExpectTwins(
        {},
        [](bool fixed) {
            TPipe pipe;
            TQue<TPosition::VECIN, 1> queue;
            pipe.InitBuffer(queue, 1, 256);
            if (fixed) {
                queue.EnQue(queue.AllocTensor<float>());
            }
            queue.FreeTensor(queue.DeQue<float>());
        },
        Only("trap", {"DeQue<"}, "empty queue"));
}

TEST(ExitState, ATensorIsNeverDequeued) {
    ExpectTwins(
        {},
        [](bool fixed) {
            WithTensor([&](auto& queue, auto& tensor) {
                queue.EnQue(tensor);
                if (fixed) {
                    queue.template DeQue<float>();
                }
            });
        },
        Only("exit-state", {"EnQue("}));
}

TEST(ExitState, AtomicModeIsLeftOn) {
    ExpectTwins(
        {},
        [](bool fixed) {
            SetAtomicAdd<float>();
            if (fixed) {
                SetAtomicNone();
            }
        },
        Only("exit-state", {"SetAtomicAdd<"}, "SetAtomicNone"));
}

TEST(Rules, CanBeSwitchedOffByName) {
    const Memory x(1024);
    ASSERT_EQ(foothillEnableRule("copy-remainder", 0), 0);
    EXPECT_THAT(Check({}, [&] { DataCopy(Ub(0), x.As(), 13); }), IsEmpty());
    ASSERT_EQ(foothillEnableRule("copy-remainder", 1), 0);
    EXPECT_THAT(Check({}, [&] { DataCopy(Ub(0), x.As(), 13); }), Only("copy-remainder", {}));
    EXPECT_NE(foothillEnableRule("hang", 0), 0);
    EXPECT_THAT(aclGetRecentErrMsg(), testing::HasSubstr("the rules that can be switched off are race, core-race"));
}

TEST(Findings, TakenBeforeTheWaitDoNotFailIt) {
    const Memory x(1024);
    for (int launch = 0; launch < 3; ++launch) {
        Launch({.blocks = 2}, [&] { DataCopy(Ub(0), x.As(), 13); });
    }
    const FoothillFinding* finding = foothillTakeFinding();
    ASSERT_NE(finding, nullptr);
    EXPECT_EQ(finding->count, 6);
    EXPECT_EQ(foothillTakeFinding(), nullptr);
    EXPECT_EQ(aclrtSynchronizeStream(nullptr), ACL_SUCCESS);
}

}  // namespace
}  // namespace foothill::test
