// Pools, shaped copies, tensor lists and what tensors carry.
#include "kernel/in_core.h"

namespace foothill::test {
namespace {

using namespace AscendC;

template <typename T>
int64_t OffsetOf(const LocalTensor<T>& tensor) {
    return tensor.Address() - foothillCore->ub;
}

using Offsets = std::vector<int64_t>;

KERNEL_TEST(TBufPool, DividesAndSharesItsMemory) {
    TPipe pipe;
    TBuf<> before;
    TBuf<> after;
    TBuf<> plain;
    TQue<TPosition::VECIN, 2> queue;
    TBufPool<TPosition::VECCALC> whole;
    TBufPool<TPosition::VECCALC> part;
    TBufPool<TPosition::VECCALC> twin;
    pipe.InitBuffer(before, 64);
    pipe.InitBufPool(whole, 1024);
    pipe.InitBuffer(after, 32);
    whole.InitBuffer(queue, 2, 100);
    whole.InitBufPool(part, 512);
    whole.InitBufPool(twin, 256, part);
    Offsets found = {OffsetOf(after.Get<float>()), OffsetOf(queue.AllocTensor<float>()),
                     OffsetOf(queue.AllocTensor<float>())};
    for (auto* pool : {&part, &part, &twin}) {
        pool->InitBuffer(plain, 64);
        found.push_back(OffsetOf(plain.Get<float>()));
    }
    part.Reset();
    part.InitBuffer(plain, 512);
    found.push_back(OffsetOf(plain.Get<float>()));
    EXPECT_EQ(found, (Offsets{1088, 64, 192, 320, 384, 320, 320}));
}

/// Hands out its buffers from the top down.
class Descending {
public:
    Descending() { Init(); }
    template <typename Queue>
    void InitBuffer(Queue& queue, uint32_t bytes) {
        queue.InitStartBufHandle(GetBufHandle(0), 2, bytes);
        queue.InitBufHandle(this, 0, GetBufHandle(0), GetCurAddr() + 3 * bytes, bytes);
        queue.InitBufHandle(this, 1, GetBufHandle(1), GetCurAddr(), bytes);
    }
    EXTERN_IMPL_BUFPOOL(Descending, TPosition::VECCALC, 2);
};

KERNEL_TEST(Queues, TakeBuffersFromAKernelsOwnPoolOrAddresses) {
    TPipe pipe;
    Descending pool;
    TQueBind<TPosition::VECIN, TPosition::VECOUT, 2> queue;
    pipe.InitBufPool(pool, 256);
    pool.InitBuffer(queue, 64);
    const auto first = queue.AllocTensor<half>();
    queue.EnQue<TPosition::GM, TPosition::VECIN>(queue.AllocTensor<half>());
    Offsets found = {OffsetOf(first), OffsetOf(queue.DeQue<TPosition::GM, TPosition::VECIN, half>())};
    pipe.InitBuffer(queue, Std::make_tuple(1024, 32), Std::make_tuple(4096, 32));
    found.push_back(OffsetOf(queue.AllocTensor<half>()));
    found.push_back(OffsetOf(queue.AllocTensor<half>()));
    EXPECT_EQ(found, (Offsets{192, 0, 1024, 4096}));
}

TEST(TBufPool, RefusesMoreThanItHas) {
    const auto take = [](uint8_t count, uint32_t bytes, uint32_t shared) {
        TPipe pipe;
        TBufPool<TPosition::VECCALC> pool;
        TBufPool<TPosition::VECCALC> twin;
        TQue<TPosition::VECIN, 1> queue;
        pipe.InitBufPool(pool, 256);
        pipe.InitBufPool(twin, shared, pool);
        pool.InitBuffer(queue, count, bytes);
    };
    ExpectSuccess([&] { take(4, 64, 256); });
    ExpectTrap("more bytes than", [&] { take(4, 65, 256); });
    ExpectTrap("more buffers than its bufIDSize", [&] { take(5, 32, 256); });
    ExpectTrap("the pool to share", [&] { take(1, 32, 288); });
}

KERNEL_TEST(TPipe, SpillsToGlobalMemory) {
    const auto& workspace = Global<float>(32, 0);
    TPipe pipe;
    pipe.InitSpmBuffer(workspace.Tensor(), 128);
    pipe.WriteSpmBuffer(Ramp<float>(1), 16, 32);
    Expect(workspace.Tensor(), {0, 1, 9, 0}, 0, 8);
    const auto back = Tensor<float>();
    pipe.ReadSpmBuffer(back, 8, 64);
    Expect(back, {16, 0}, 7);
}

KERNEL_TEST(Tensors, CarryTheirOwnShapeAndTheirBuffersTag) {
    TPipe pipe;
    TQue<TPosition::VECIN, 1> queue;
    pipe.InitBuffer(queue, 1, 64);
    auto tensor = queue.AllocTensor<float>();
    const uint32_t lengths[] = {2, 8};
    tensor.SetShapeInfo({2, lengths});
    const auto copy = tensor;
    tensor.SetShapeInfo({1, lengths});
    tensor.SetUserTag(-5);
    queue.EnQue(tensor);
    EXPECT_EQ((Offsets{GetShapeSize(copy.GetShapeInfo()), GetShapeSize(tensor.GetShapeInfo()),
                       queue.DeQue<float>().GetUserTag()}),
              (Offsets{16, 2, -5}));
}

KERNEL_TEST(DataCopy, MovesSlicesBothWays) {
    const auto& rows = Global<float>(Counting<float>(3 * 87));
    const SliceInfo sparse[] = {{16, 70, 7, 3, 87}, {0, 2, 1, 1, 3}};
    const SliceInfo dense[] = {{0, 47, 0, 3, 48}, {0, 1, 0, 1, 2}};
    const auto local = Tensor<float>();
    DataCopy(local, rows.Tensor(), dense, sparse, 2);
    Expect(local, {16, 47, 190, 221, 0}, 0, 24);
    Expect(local, {39, 70, 213, 244}, 23, 24);
    const auto& back = Global<float>(3 * 87, 0);
    DataCopy(back.Tensor(), local, sparse, dense, 2);
    Expect(back.Tensor(), {39, 0}, 39);
    Expect(back.Tensor(), {47, 0, 221}, 47, 87);
}

TEST(DataCopy, RefusesSlicesOfDifferentSizes) {
    const DeviceArray<float> rows(64);
    const SliceInfo one[] = {{0, 7, 0, 1, 64}};
    const SliceInfo two[] = {{0, 15, 0, 1, 64}};
    ExpectTrap("the same number of runs", [&] { DataCopy(Ub<float>(), rows.Tensor(), one, two); });
}

KERNEL_TEST(DataCopy, ConvertsToAndFromNz) {
    const auto& matrices = Global<int16_t>(Counting<int16_t>(288));
    const auto nz = Ramp<int16_t>(-1, 0);
    DataCopy(nz, matrices.Tensor(), Nd2NzParams{2, 2, 24, 144, 48, 11, 2, 96});
    Expect(nz, {0, -1, 48, -1, -1, -1, 144, -1, 192, -1, -1, 16, -1, 64, -1, -1, -1, 160}, 0, 16);
    Expect(nz, {23, 0}, 11 * 16 + 7);

    const auto& nd = Global<float>(2 * 40 * 4, -1);
    DataCopy(nd.Tensor(), Ramp<float>(), Nz2NdParamsFull{2, 4, 32, 1, 4, 40, 160});
    Expect(nd.Tensor(), {0, 8, 64, 72, -1, 16, 24, 80}, 0, 8);
    Expect(nd.Tensor(), {256, 272, 288, 304}, 160, 40);
}

KERNEL_TEST(Fill, WritesExactlyItsElementsInSeveralPieces) {
    constexpr uint32_t COUNT = 100001;
    const auto& output = Global<int32_t>(COUNT + 2, 0);
    AscendC::Fill(output.Tensor()[1], COUNT, 7);
    std::vector<int32_t> expected(COUNT + 2, 7);
    expected.front() = expected.back() = 0;
    EXPECT_TRUE(output.Values() == expected);
    InitOutput(output.Tensor(), 3);
    Expect(output.Tensor(), {0, 0, 0, 7});
}

TEST(ListTensorDesc, WalksTensorsOfDifferentRanks) {
    const DeviceArray<uint64_t> list({64, 2, 3, 5, 1ULL << 32, 0xFFFFFFFF, 1 | 2ULL << 32, 9, 0x1000, 0x2000, 0x3000});
    std::vector<uint64_t> found;
    ExpectSuccess([&] {
        const ListTensorDesc tensors(list.Data(), 88, 3);
        uint64_t lengths[2];
        TensorDesc<float> tensor;
        tensor.SetShapeAddr(lengths);
        for (uint32_t index = 0; index < tensors.GetSize(); ++index) {
            tensors.GetDesc(tensor, index);
            found.insert(found.end(), {tensor.GetIndex(), tensor.GetDim(), tensor.GetDataObj().GetSize(),
                                       reinterpret_cast<uintptr_t>(tensor.GetDataPtr())});
        }
    });
    EXPECT_EQ(found, (std::vector<uint64_t>{0, 2, 15, 0x1000, 1, 0, 1, 0x2000, 2, 1, 9, 0x3000}));
    ExpectTrap("past the end of its list", [&] { ListTensorDesc(list.Data()).GetDataPtr<float>(3); });
    ExpectTrap("does not match the list", [&] { ListTensorDesc().Init(list.Data(), 80); });
}

}  // namespace
}  // namespace foothill::test
