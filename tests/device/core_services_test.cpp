// A kernel's output and assertions, its static tensors, and the ways in which cores share global memory.
#undef NDEBUG
#include <sstream>

#include "device/harness/elements.h"
#include "device/observer.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::string OutputOf(const Kernel& kernel, Shape shape = {},
                     const testing::Matcher<const Outcome&>& ending = Succeeds()) {
    testing::internal::CaptureStdout();
    const Outcome outcome = Launch(shape, kernel);
    std::string text = testing::internal::GetCapturedStdout();
    EXPECT_THAT(outcome, ending);
    return text;
}

TEST(Printf, TakesEachArgumentsWidthFromItsType) {
    EXPECT_EQ(OutputOf([] {
                  Ub<half>().SetValue(0, 2.5F);
                  AscendC::printf("%d %ld %u %x %s %c|", int64_t{1} << 40, -3, uint8_t{200}, -1, "text", 'c');
                  PRINTF("%f %.1f %5.2f %-3d|%*d %p 100%%\n", half{1.5F}, Ub<half>()(0), bfloat16_t{-2}, true, 3, 7,
                         nullptr);
              }),
              "1099511627776 -3 200 ffffffff text c|1.500000 2.5 -2.00 1  |  7 0x0 100%\n");
}

TEST(Printf, NamesAFaultyConversionAndGoesOn) {
    EXPECT_EQ(OutputOf([] { printf("%s %n %d %", 5, "x"); }),
              "<printf: %s does not suit its argument> <printf: %n does not suit its argument> "
              "<printf: an argument is missing> %\n");
}

TEST(Printf, KeepsEachCoresLinesWhole) {
    std::istringstream output(OutputOf(
        [] {
            printf("%d", GetBlockIdx());
            SyncAll();
            std::printf(" and");
            SyncAll();
            ::printf(" %d\n", GetBlockIdx());
        },
        {.blocks = 8, .threads = 2}));
    std::vector<std::string> lines;
    std::vector<std::string> expected;
    for (std::string line; std::getline(output, line);) {
        lines.push_back(line);
    }
    for (const std::string block : {"0", "1", "2", "3", "4", "5", "6", "7"}) {
        expected.push_back((block + " and ").append(block));
    }
    EXPECT_THAT(lines, testing::UnorderedElementsAreArray(expected));
}

TEST(Printf, IsTheCLibrarysOutsideKernels) {
    testing::internal::CaptureStdout();
    EXPECT_EQ(printf("%Lg %f", 2.5L, half{1}), 12);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "2.5 1.000000");
}

TEST(Assertions, EndTheKernelWithTheirConditionAndMessage) {
    EXPECT_THAT(Launch([] { assert(GetBlockIdx() == 1); }), Traps("assertion `GetBlockIdx() == 1' failed"));
    EXPECT_THAT(Launch([] { assert(GetBlockNum() > 1, "%d only\n", GetBlockNum()); }), Traps("failed: 1 only"));
    EXPECT_THAT(Launch([] { ascendc_assert(GetBlockIdx() != 0, "at %f", half{2}); }), Traps("failed: at 2.000000"));
    EXPECT_THAT(Launch([] { ASSERT(GetBlockIdx() != 0 && "why"); }), Traps("core_services_test.cpp:"));
    EXPECT_THAT(Launch([] { Trap(); }), Traps("called Trap"));
    EXPECT_EQ(OutputOf([] { ASCENDC_ASSERT(GetBlockNum() == 2, { KERNEL_LOG(KERNEL_ERROR, "got %d", 1); }); }, {},
                       Traps("GetBlockNum() == 2")),
              "[ERROR] got 1\n");
    EXPECT_EQ(OutputOf([] {
                  ascendc_assert(GetBlockNum() == 1);
                  ASCENDC_ASSERT(GetBlockNum() == 1, { KERNEL_LOG(KERNEL_ERROR, "unseen"); });
              }),
              "");
    EXPECT_DEATH(ascendc_assert(foothillCore != nullptr, "on the host"), "failed: on the host");
}

TEST(DumpTensor, PrintsAListOrAShape) {
    EXPECT_EQ(OutputOf([] {
                  CreateVecIndex(Ub<int16_t>(), int16_t{-17}, 32);
                  DumpAccChkPoint(Ub<int16_t>(), 5, 16, 3);
                  const uint32_t shape[] = {2, 2};
                  Duplicate(Ub<half>(), half{0.5F}, 16);
                  DumpTensor(Ub<half>(), 6, 3, ShapeInfo(2, shape));
              }),
              "DumpTensor: desc=5, addr=0x20, data_type=int16, position=UB, dump_size=3\n[-1, 0, 1]\n"
              "DumpTensor: desc=6, addr=0x0, data_type=float16, position=UB, dump_size=3\n"
              "[[0.500000,0.500000],\n[0.500000,-]]\n");
    const DeviceArray<float> array(std::vector<float>{1, -2});
    EXPECT_THAT(OutputOf([&] { DumpTensor(array.Tensor(), 1, 2); }),
                HasSubstr("float32, position=GM, dump_size=2\n[1.000000, -2.000000]\n"));
    EXPECT_THAT(OutputOf([] { DumpTensor(Ub<float>(), 1, 8000); }), HasSubstr("at most 30 KB"));
    EXPECT_THAT(Launch([&] { DumpTensor(array.Tensor(), 1, 100); }), Traps("DumpTensor tensor runs outside"));
    EXPECT_THAT(Launch([] { DumpTensor(Ub<float>(4), 1, 1); }), Traps("not aligned"));
}

TEST(StaticTensors, FollowEachOtherInWholeBlocks) {
    std::vector<uint64_t> seen;
    EXPECT_THAT(Launch([&] {
                    LocalMemAllocator<Hardware::UB> allocator;
                    const auto first = allocator.Alloc<float, 9>();
                    const auto second = allocator.Alloc<TPosition::VECIN, half>(16);
                    LocalTensor<float> rest;
                    const bool popped = PopStackBuffer<float, TPosition::VECCALC>(rest);
                    seen = {first.GetSize(), second.GetPhyAddr() - first.GetPhyAddr(), allocator.GetCurAddr(),
                            rest.GetPhyAddr() - first.GetPhyAddr(), popped ? rest.GetLength() : 0};
                }),
                Succeeds());
    EXPECT_THAT(seen, ElementsAre(9, 64, 96, 96, UB_BYTES - 256 - 96));
    EXPECT_THAT(Launch([] { LocalMemAllocator().Alloc<float>(1U << 30); }), Traps("UB is exhausted"));
    EXPECT_THAT(Launch([] { LocalMemAllocator<Hardware::L1>(); }), Fails(device::FaultKind::UNSUPPORTED, "outside UB"));
}

static_assert(DivCeil(64, 8) == 8 && DivCeil(65, 8) == 9 && AlignUp(33, 32) == 64);
static_assert(std::is_same_v<Conditional<false, float, half>::type, half>);

TEST(InitSocState, RestoresTheMaskAndPlainCopies) {
    const DeviceArray<float> out(64, 5);
    EXPECT_THAT(Launch([&] {
                    SetMaskCount();
                    SetVectorMask<float, MaskMode::COUNTER>(1);
                    SetAtomicAdd<float>();
                    InitSocState();
                    Duplicate<float, false>(Ub<float>(), 2, MASK_PLACEHOLDER, 1, 1, 8);
                    DataCopy(out.Tensor(), Ub<float>(), 64);
                }),
                Succeeds());
    EXPECT_THAT(out.Values(), Each(2));
}

/// Each of 12 cores sends its index less 4 to three elements that start as 1.
template <typename T>
std::vector<T> Combined(void (*setMode)()) {
    const DeviceArray<T> out(4, 1);
    EXPECT_THAT(Launch({.blocks = 12, .threads = 2},
                       [&] {
                           for (uint32_t index = 0; index < 4; ++index) {
                               Ub<T>().SetValue(index, GetBlockIdx() - 4);
                           }
                           setMode();
                           DataCopyPad(out.Tensor(), Ub<T>(), DataCopyExtParams(1, 3 * sizeof(T), 0, 0, 0));
                       }),
                Succeeds());
    return out.Values();
}

template <typename... Types>
void ExpectAtomics() {
    const auto expect = []<typename T>(T /*type*/) {
        EXPECT_EQ(Combined<T>(SetAtomicAdd<T>), (std::vector<T>{19, 19, 19, 1}));
        EXPECT_EQ(Combined<T>(SetAtomicMax<T>), (std::vector<T>{7, 7, 7, 1}));
        EXPECT_EQ(Combined<T>(SetAtomicMin<T>), (std::vector<T>{-4, -4, -4, 1}));
    };
    (expect(Types{}), ...);
}

TEST(AtomicCopies, CombineWhatEveryCoreSends) { ExpectAtomics<int8_t, int16_t, int32_t, half, bfloat16_t, float>(); }

TEST(AtomicCopies, EndWhenDisabledAndStayInBounds) {
    const DeviceArray<float> out(8, 1);
    EXPECT_THAT(Launch([&] {
                    Duplicate(Ub<float>(), 3.0F, 8);
                    SetAtomicAdd<float>();
                    DisableDmaAtomic();
                    DataCopy(out.Tensor(), Ub<float>(), 8);
                    SetAtomicAdd<float>();
                    DataCopy(out.Tensor(), Ub<float>(), 800);
                }),
                Traps("runs outside device memory"));
    EXPECT_THAT(out.Values(), Each(3));
}

TEST(Signals, OrderCoresAgainstTheirIndices) {
    const DeviceArray<int32_t> signals(64, 0);
    const DeviceArray<int32_t> digits(1, 0);
    EXPECT_THAT(Launch({.blocks = 4},
                       [&] {
                           const auto block = static_cast<int32_t>(GetBlockIdx());
                           if (block < 3) {
                               IBWait(signals.Tensor(), Ub<int32_t>(), block + 1, 1);
                           }
                           WriteGmByPassDCache(digits.Data(), ReadGmByPassDCache(digits.Data()) * 10 + block + 1);
                           IBSet(signals.Tensor(), Ub<int32_t>(), block, 1);
                       }),
                Succeeds());
    EXPECT_THAT(digits.Values(), ElementsAre(4321));
    EXPECT_EQ(signals.Values(), Listed<int32_t>(64, [](int i) { return i == 32 ? 1 : 0; }));
    EXPECT_THAT(Launch([&] { IBWait(signals.Tensor(), Ub<int32_t>(), 1, 0); }), Traps("index of a launched block"));
}

TEST(Gather, NeedsAnAlignedSource) {
    EXPECT_THAT(Launch([] { Gather(Ub<float>(), Ub<float>(260), Ub<uint32_t>(512), 0, 8); }),
                Traps("Gather src is at UB offset 260, which is not aligned"));
}

TEST(Observers, SeeReductionRegistersCacheUpkeepAtomicsAndScratch) {
    struct : device::Observer {
        void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
            if (const auto* cache = std::get_if<isa::CacheInstruction>(&instruction.operation)) {
                seen += std::to_string(static_cast<int>(cache->op));
            }
            const auto* buffer = std::get_if<isa::BufferInstruction>(&instruction.operation);
            seen += buffer != nullptr && buffer->op == isa::BufferOp::BORROW ? "b" : "";
            seen += std::holds_alternative<isa::ReadReductionInstruction>(instruction.operation) ? "r" : "";
            seen += std::holds_alternative<isa::AtomicCopyInstruction>(instruction.operation) ? "a" : "";
        }
        std::string seen;
    } observer;
    const DeviceArray<int32_t> out(8, 0);
    EXPECT_THAT(Launch({.observer = &observer},
                       [&] {
                           GetReduceRepeatSumSpr<float>();
                           DataCacheCleanAndInvalid<int32_t, CacheLine::SINGLE_CACHE_LINE>(out.Tensor());
                           DataCacheCleanAndInvalid<int32_t, CacheLine::ENTIRE_DATA_CACHE, DcciDst::CACHELINE_UB>(
                               Ub<int32_t>());
                           DataSyncBarrier<MemDsbT::DDR>();
                           ReadGmByPassDCache(out.Data());
                           SetAtomicMax<int32_t>();
                           DataCopy(out.Tensor(), Ub<int32_t>(), 8);
                           Log2(Ub<half>(1024), Ub<half>(2048), 1);
                       }),
                Succeeds());
    EXPECT_EQ(observer.seen, "r01234ab");
}

}  // namespace
}  // namespace foothill::test
