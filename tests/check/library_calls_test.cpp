// The calls that Foothill makes of several instructions, and its signals, order their own steps.
#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::IsEmpty;

constexpr Shape BY_HAND{.autoSync = false};

template <typename T>
LocalTensor<T> Loaded(const Memory& memory, uint32_t offset, uint32_t count) {
    DataCopy(Ub<T>(offset, count), memory.As<T>(), count);
    PipeBarrier<PIPE_ALL>();
    return Ub<T>(offset, count);
}

template <typename T>
void Store(const Memory& memory, const LocalTensor<T>& tensor, uint32_t count) {
    PipeBarrier<PIPE_ALL>();
    DataCopy(memory.As<T>(), tensor, count);
    PipeBarrier<PIPE_ALL>();
}

TEST(LibraryCalls, AreCleanWithoutAutoSync) {
    const Memory in(4096);
    const Memory out(4096);
    EXPECT_THAT(
        Check(BY_HAND,
              [&] {
                  const auto halves = Loaded<half>(in, 0, 512);
                  const auto offsets = Loaded<uint32_t>(in, 1024, 32);
                  BilinearInterpolation(Ub<half>(2048), halves, offsets, halves[32], 128, 2, true, 1, 128, 2,
                                        Ub<uint8_t>(4096, 2048));
                  Store(out, Ub<half>(2048), 256);

                  SetDeqScale(Ub<uint64_t>(8192, 16), VdeqInfo{});
                  CastDequant<uint8_t, int16_t, true, true>(Ub<uint8_t>(9216), halves.ReinterpretCast<int16_t>(), 128);
                  CastDequant<uint8_t, int16_t, true, false>(Ub<uint8_t>(9216), halves.ReinterpretCast<int16_t>(), 128);
                  Store(out, Ub<uint8_t>(9216), 256);

                  Sort32(Ub<half>(10240), halves, offsets, 1);
                  PipeBarrier<PIPE_V>();
                  const uint16_t lengths[] = {16, 16, 0, 0};
                  MrgSort(Ub<half>(11264), {Ub<half>(10240), Ub<half>(10240)[64], {}, {}}, {lengths, false, 3, 1});
                  Store(out, Ub<half>(11264), 128);

                  DataCopy(Ub<half>(12288), in.As<half>(), Nd2NzParams{1, 4, 24, 0, 24, 4, 1, 1});
                  PipeBarrier<PIPE_ALL>();
                  DataCopy(out.As<half>(), Ub<half>(12288), Nz2NdParamsFull{1, 4, 32, 1, 4, 32, 1});
              }),
        IsEmpty());
    EXPECT_THAT(Check(BY_HAND,
                      [&] {
                          AscendC::Fill(out.As<float>(), 100, 1.0F);
                          AscendC::Fill(out.As<float>()[128], 100, 2.0F);
                      }),
                IsEmpty());
}

TEST(LibraryCalls, PoolsMayShareTheirMemoryAfterAReset) {
    const Memory in(256);
    const Memory out(256);
    EXPECT_THAT(Check(BY_HAND,
                      [&] {
                          TPipe pipe;
                          TBufPool<TPosition::VECCALC> pools[2];
                          pipe.InitBufPool(pools[0], 256);
                          pipe.InitBufPool(pools[1], 256, pools[0]);
                          for (auto& pool : pools) {
                              TQueBind<TPosition::VECIN, TPosition::VECOUT, 1> queue;
                              pool.InitBuffer(queue, 1, 256);
                              auto tile = queue.AllocTensor<float>();
                              DataCopy(tile, in.As(), 64);
                              queue.EnQue<TPosition::GM, TPosition::VECIN>(tile);
                              tile = queue.DeQue<TPosition::GM, TPosition::VECIN, float>();
                              Adds(tile, tile, 1.0F, 64);
                              queue.EnQue<TPosition::VECOUT, TPosition::GM>(tile);
                              tile = queue.DeQue<TPosition::VECOUT, TPosition::GM, float>();
                              DataCopy(out.As(), tile, 64);
                              queue.FreeTensor(tile);
                              pool.Reset();
                          }
                      }),
                IsEmpty());
}

TEST(LibraryCalls, EachSignalOrdersAWriteBeforeAnotherCoresRead) {
    using Step = std::function<void(const Memory& flags, bool signals)>;
    const Step ways[] = {
        [](const Memory& /*flags*/, bool signals) {
            CrossCoreSetFlag<0, PIPE_MTE3>(0);
            signals ? void() : CrossCoreWaitFlag(0);
        },
        [](const Memory& flags, bool signals) {
            signals ? IBSet(flags.As<int32_t>(), Ub<int32_t>(1024), 0, 0)
                    : IBWait(flags.As<int32_t>(), Ub<int32_t>(1024), 0, 0);
        },
        [](const Memory& flags, bool signals) {
            const GroupBarrier<PipeMode::MTE3_MODE> barrier(static_cast<uint8_t*>(flags.Data()), 1, 1);
            signals ? barrier.Arrive(0) : barrier.Wait(0);
        },
        [](const Memory& flags, bool signals) {
            InitDetermineComputeWorkspace(flags.As<int32_t>(), Ub<int32_t>(1024));
            signals ? NotifyNextBlock(flags.As<int32_t>(), Ub<int32_t>(1024))
                    : WaitPreBlock(flags.As<int32_t>(), Ub<int32_t>(1024));
        },
    };
    for (const Step& step : ways) {
        for (const bool inTime : {true, false}) {
            const Memory flags(512);
            const Memory data(32);
            const auto found = Check({.blocks = 2, .autoSync = false}, [&] {
                if (GetBlockIdx() == 0) {
                    Duplicate(Ub(0), 1.0F, 8);
                    kernel::HandOver<HardEvent::V_MTE3>();
                    DataCopy(data.As(), Ub(0), 8);
                    step(flags, true);
                    return;
                }
                for (const bool waits : {inTime, !inTime}) {
                    waits ? step(flags, false) : DataCopy(Ub(0), data.As(), 8);
                }
            });
            EXPECT_EQ(found.empty(), inTime) << "way " << &step - ways << testing::PrintToString(found);
        }
    }
}

}  // namespace
}  // namespace foothill::test
