// Queues, plain buffers and the TPipe. A failed expectation inside a kernel does not end it.
#include <numeric>

#include "device/harness/launch.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using InQueue = TQue<TPosition::VECIN, 1>;

template <typename T>
uint64_t OffsetOf(const LocalTensor<T>& tensor) {
    return tensor.GetPhyAddr() - Ub<T>().GetPhyAddr();
}

/// Runs `body` with a queue of two buffers of 64 bytes.
template <typename Queue = InQueue, typename Body>
Outcome WithQueue(Body body) {
    return Launch([&] {
        TPipe pipe;
        Queue queue;
        pipe.InitBuffer(queue, 2, 64);
        body(queue);
    });
}

TEST(Queues, CarryTilesThroughADoubleBufferedPipeline) {
    constexpr uint32_t TILE = 128;
    constexpr uint32_t TILES = 5;
    std::vector<float> values(CORES * TILES * TILE);
    std::iota(values.begin(), values.end(), 0.0F);
    const DeviceArray<float> input(values);
    const DeviceArray<float> output(values.size());
    const Outcome outcome = Launch({.blocks = CORES, .threads = 2}, [&] {
        TPipe pipe;
        InQueue in;
        TQue<TPosition::VECOUT, 1> out;
        pipe.InitBuffer(in, 2, TILE * sizeof(float));
        pipe.InitBuffer(out, 2, TILE * sizeof(float));
        for (uint32_t tile = 0; tile < TILES; ++tile) {
            const uint64_t first = (GetBlockIdx() * TILES + tile) * TILE;
            LocalTensor<float> x = in.AllocTensor<float>();
            DataCopy(x, input.Tensor()[first], TILE);
            in.EnQue(x);
            x = in.DeQue<float>();
            LocalTensor<float> y = out.AllocTensor<float>();
            Add(y, x, x, TILE);
            out.EnQue(y);
            in.FreeTensor(x);
            y = out.DeQue<float>();
            DataCopy(output.Tensor()[first], y, TILE);
            out.FreeTensor(y);
        }
    });
    ASSERT_THAT(outcome, Succeeds());
    std::ranges::for_each(values, [](float& value) { value *= 2; });
    EXPECT_EQ(output.Values(), values);
}

TEST(Queues, HandOutTheirBuffersInTurn) {
    std::vector<uint64_t> offsets;
    const Outcome outcome = WithQueue([&](InQueue& queue) {
        for (int round = 0; round < 5; ++round) {
            const auto tensor = queue.AllocTensor<half>();
            offsets.push_back(OffsetOf(tensor));
            queue.FreeTensor(tensor);
        }
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(offsets, testing::ElementsAre(0, 64, 0, 64, 0));
}

TEST(Queues, AreFirstInFirstOut) {
    using Deep = TQue<TPosition::VECIN, 2>;
    const Outcome outcome = WithQueue<Deep>([](Deep& queue) {
        const auto first = queue.AllocTensor<half>();
        const auto second = queue.AllocTensor<half>();
        EXPECT_FALSE(queue.HasIdleBuffer());
        queue.EnQue(second);
        queue.EnQue(first);
        EXPECT_EQ(queue.GetTensorCountInQue(), 2);
        EXPECT_EQ(OffsetOf(queue.DeQue<half>()), OffsetOf(second));
        EXPECT_EQ(OffsetOf(queue.DeQue<half>()), OffsetOf(first));
        EXPECT_FALSE(queue.HasTensorInQue());
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Queues, EnQueBeyondTheDepthReturnsFalse) {
    const Outcome outcome = WithQueue([](InQueue& queue) {
        EXPECT_TRUE(queue.EnQue(queue.AllocTensor<half>()));
        EXPECT_FALSE(queue.VacantInQue());
        EXPECT_FALSE(queue.EnQue(queue.AllocTensor<half>()));
        EXPECT_EQ(queue.GetTensorCountInQue(), 1);
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Queues, TakeBackATensorOfAnotherType) {
    using Bound = TQueBind<TPosition::VECIN, TPosition::VECOUT, 1>;
    const Outcome outcome = WithQueue<Bound>([](Bound& queue) {
        queue.EnQue(queue.AllocTensor<half>().ReinterpretCast<int8_t>());
        EXPECT_EQ(queue.DeQue<float>().GetSize(), 16);
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Queues, AllocTensorHangsWhenNoBufferIsFree) {
    const auto takeThree = [](InQueue& queue) {
        for (int round = 0; round < 3; ++round) {
            queue.AllocTensor<half>();
        }
    };
    EXPECT_THAT(WithQueue(takeThree), Hangs("core 0: AllocTensor waits for a free buffer"));
    EXPECT_THAT(Launch([] { InQueue().AllocTensor<half>(); }), Hangs("InitBuffer has not given buffers"));
}

TEST(Queues, MisuseTraps) {
    EXPECT_THAT(WithQueue([](InQueue& queue) { queue.DeQue<half>(); }), Traps("DeQue is called on an empty queue"));
    EXPECT_THAT(WithQueue([](InQueue& queue) { queue.EnQue(Ub<half>(4096)); }),
                Traps("EnQue is given a tensor that is not from its queue"));
    EXPECT_THAT(WithQueue([](InQueue& queue) { queue.FreeTensor(LocalTensor<half>()); }),
                Traps("FreeTensor is given a tensor that is not from its queue"));
    for (const uint8_t count : {0, 65}) {
        EXPECT_THAT(WithQueue([&](InQueue& queue) { GetTPipePtr()->InitBuffer(queue, count, 32); }),
                    Traps("InitBuffer takes 1 to 64 buffers"));
    }
}

TEST(Queues, ATensorOfTheNextQueueIsNotTakenForTheirOwn) {
    const Outcome outcome = Launch([] {
        TPipe pipe;
        InQueue first;
        InQueue second;
        pipe.InitBuffer(first, 1, 64);
        pipe.InitBuffer(second, 1, 64);
        first.FreeTensor(second.AllocTensor<half>());
    });
    EXPECT_THAT(outcome, Traps("FreeTensor is given a tensor that is not from its queue"));
}

TEST(Pipes, RoundBuffersUpToWholeBlocks) {
    const Outcome outcome = Launch([] {
        TPipe pipe;
        TBuf<TPosition::VECCALC> first;
        TBuf<> second;
        pipe.InitBuffer(first, 33);
        pipe.InitBuffer(second, 256);
        EXPECT_EQ(first.Get<float>().GetSize(), 16);
        EXPECT_EQ(OffsetOf(second.Get<float>()), 64);
        EXPECT_EQ(second.Get<float>(5).GetSize(), 5);
        EXPECT_EQ(OffsetOf(second.GetWithOffset<float>(8, 96)), 160);
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Pipes, GiveBackTheirMemoryWhenResetOrDestroyed) {
    const Outcome outcome = Launch([] {
        TBuf<> whole;
        for (int round = 0; round < 2; ++round) {
            TPipe pipe;
            EXPECT_EQ(GetTPipePtr(), &pipe);
            pipe.InitBuffer(whole, UB_BYTES);
            pipe.Reset();
            pipe.InitBuffer(whole, UB_BYTES);
        }
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Pipes, TrapWhenTheUnifiedBufferIsExhausted) {
    const auto reserve = [](uint8_t count, uint32_t bytes) {
        return WithQueue([=](InQueue& queue) { GetTPipePtr()->InitBuffer(queue, count, bytes); });
    };
    EXPECT_THAT(reserve(2, UB_BYTES / 2 - 64), Succeeds());
    EXPECT_THAT(reserve(2, UB_BYTES / 2 - 63),
                Traps("UB is exhausted: 2 x 98241 bytes are asked for, and 128 of its 196608 bytes are already taken"));
    EXPECT_THAT(reserve(2, 1U << 31), Traps("UB is exhausted"));
    EXPECT_THAT(reserve(1, ~0U), Traps("UB is exhausted"));
}

TEST(Pipes, AllocateEventIdsForEachPairAndFetchReservesNone) {
    const Outcome outcome = Launch([] {
        TPipe pipe;
        EXPECT_EQ(pipe.FetchEventID(HardEvent::V_S), pipe.FetchEventID<HardEvent::V_S>());
        EXPECT_EQ(pipe.AllocEventID<HardEvent::V_S>(), 0);
        EXPECT_EQ(pipe.AllocEventID<HardEvent::V_S>(), 1);
        EXPECT_EQ(pipe.AllocEventID<HardEvent::S_V>(), 0);
        pipe.ReleaseEventID<HardEvent::V_S>(0);
        EXPECT_EQ(pipe.FetchEventID(HardEvent::V_S), 0);
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(Pipes, MisuseTraps) {
    const auto takeNine = [] {
        TPipe pipe;
        for (int round = 0; round < 9; ++round) {
            pipe.AllocEventID<HardEvent::V_S>();
        }
    };
    EXPECT_THAT(Launch(takeNine), Traps("all 8 event ids"));
    EXPECT_THAT(Launch([] { GetTPipePtr(); }), Traps("no TPipe exists"));
    EXPECT_THAT(Launch([] { TPipe().FetchEventID(HardEvent::MAX); }), Traps("names no pair of pipes"));
}

}  // namespace
}  // namespace foothill::test
