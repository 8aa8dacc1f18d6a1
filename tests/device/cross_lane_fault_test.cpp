// What comparisons, reductions, gathers and transposes refuse, and that observers see each of them.
#include <set>

#include "device/harness/cross_lane.h"
#include "device/observer.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using enum SELMODE;
using enum TransposeType;

constexpr uint32_t LAST_BLOCK = UB_BYTES - 32;

LocalTensor<float> F(uint32_t offset = 0) { return Ub<float>(offset); }
LocalTensor<half> H(uint32_t offset = 0) { return Ub<half>(offset); }
LocalTensor<uint8_t> Bytes(uint32_t offset = 0) { return Ub<uint8_t>(offset); }

/// Eight equal offsets, at `where`.
LocalTensor<uint32_t> Offsets(uint32_t offset, uint32_t where = 4096) {
    Duplicate(Ub<uint32_t>(where), offset, 8);
    return Ub<uint32_t>(where);
}

template <typename Pattern>
void Pack(uint32_t dst, uint32_t src, const Pattern& pattern, uint16_t repeats = 1) {
    uint64_t kept = 0;
    GatherMask(F(dst), F(src), pattern, false, 0, {1, repeats, 8, 8}, kept);
}

void ExpectTraps(std::initializer_list<std::pair<const char*, void (*)()>> cases) {
    for (const auto& [text, kernel] : cases) {
        EXPECT_THAT(Launch(kernel), Traps(text));
    }
}

TEST(CrossLaneTraps, OfComparisonsNameTheOperand) {
    using enum CMPMODE;
    ExpectTraps({
        {"Compare dst is at UB offset 8,", [] { Compare(Bytes(8), F(), F(), LT, 64); }},
        {"Compare dst is out of range", [] { Compare(Bytes(LAST_BLOCK), F(), F(), LT, 320); }},
        {"Compare src0 is out of range", [] { Compare(Bytes(), F(LAST_BLOCK), F(), LT, 1, 1, {}); }},
        {"Compare src1 is at UB offset 4,", [] { Compare(F(), F(4), LT, 64, {}); }},
        {"Compares src0 is out of range", [] { Compares(Bytes(), F(), 1.0F, LT, UB_BYTES); }},
        {"only CMPMODE::EQ", [] { Compare(Bytes(), Ub<int32_t>(), Ub<int32_t>(), NE, 64); }},
        {"only CMPMODE::EQ", [] { Compares(Bytes(), Ub<int32_t>(), 1, LT, 64); }},
        {"GetCmpMask dst is at UB offset 8,", [] { GetCmpMask(Bytes(8)); }},
        {"SetCmpMask src is out of range", [] { SetCmpMask(Bytes(UB_BYTES)); }},
    });
}

TEST(CrossLaneTraps, OfSelectionsNameTheOperand) {
    ExpectTraps({
        {"Select dst is out of range", [] { Select(F(LAST_BLOCK), Bytes(), F(), F(), VSEL_CMPMASK_SPR, 9); }},
        {"Select src0 is at UB offset 4,", [] { Select(F(), Bytes(), F(4), F(), VSEL_CMPMASK_SPR, 64); }},
        {"Select src1 is out of range", [] { Select(F(), Bytes(), F(), F(LAST_BLOCK), VSEL_CMPMASK_SPR, 64); }},
        {"Select selMask is out of range",
         [] { Select(F(), Bytes(LAST_BLOCK), F(), F(), VSEL_TENSOR_TENSOR_MODE, 257); }},
        {"takes a scalar src1", [] { Select(F(), Bytes(), F(), F(), VSEL_TENSOR_SCALAR_MODE, 64); }},
        {"takes a scalar src1", [] { Select(F(), Bytes(), F(), 1.0F, VSEL_TENSOR_TENSOR_MODE, 64); }},
        {"Select selMask",
         [] {
             SetCmpMask(Offsets(static_cast<uint32_t>(Bytes(UB_BYTES).GetPhyAddr())));
             Select<float, VSEL_TENSOR_TENSOR_MODE>(F(), F(), F(), 1, {});
         }},
    });
}

TEST(CrossLaneTraps, OfReductionsNameTheOperand) {
    using enum ReduceType;
    ExpectTraps({
        {"ReduceMax dst is at UB offset 4, which is not aligned to 8", [] { ReduceMax(F(4), F(), F(), 64, true); }},
        {"ReduceMin src is out of range", [] { ReduceMin(F(), F(LAST_BLOCK), F(), 9); }},
        {"ReduceSum src is out of range", [] { ReduceSum(F(), F(), F(), -1); }},
        {"ReduceMax sharedTmpBuffer is out of range", [] { ReduceMax(F(), F(), F(LAST_BLOCK), 320); }},
        {"ReduceSum sharedTmpBuffer is out of range", [] { ReduceSum(F(), F(), F(LAST_BLOCK), 64, 9, 8); }},
        {"ReduceSum sharedTmpBuffer", [] { ReduceSum(F(), F(), LocalTensor<float>(), 64, 2, 8); }},
        {"repeats, not -1", [] { ReduceSum(F(), F(), F(), 64, -1, 0); }},
        {"ReduceRepeat takes 0 to 255 repeats, not 256", [] { ReduceRepeat<SUM>(F(), F(), 64, 256, 1, 1, 8); }},
        {"strides from 0 to 65535, not -8", [] { ReduceRepeat<MAX>(F(), F(), 64, 1, 1, 1, -8); }},
        {"ReduceRepeat dst is out of range", [] { ReduceRepeat<MIN>(F(LAST_BLOCK), F(), 64, 5, 1, 1, 8); }},
        {"which is not aligned to 16", [] { ReduceDataBlock<SUM>(H(8), H(), 128, 1, 1, 1, 8); }},
        {"which is not aligned to 32", [] { ReduceDataBlock<MAX>(F(16), F(), 64, 1, 1, 1, 8); }},
        {"ReducePairElem dst is at UB offset 16,", [] { ReducePairElem<SUM>(H(16), H(), 128, 1, 1, 1, 8); }},
    });
}

TEST(CrossLaneTraps, OfGathersNameTheOperand) {
    ExpectTraps({
        {"Gather offset 0 is 2, which is not aligned", [] { Gather(F(), F(64), Offsets(2), 0, 8); }},
        {"Gather offset 0 is 32, which is past the end", [] { Gather(F(), F(LAST_BLOCK), Offsets(32), 0, 8); }},
        {"Gather src is out of range", [] { Gather(F(), F(64), Offsets(0), 0xFFFFFFFC, 8); }},
        {"Gather dst is at UB offset 4,", [] { Gather(F(4), F(64), Offsets(0), 0, 8); }},
        {"Gather offsets is out of range", [] { Gather(F(), F(64), Offsets(0, LAST_BLOCK), 0, 9); }},
        {"Gatherb offset 0 is 16, which is not aligned",
         [] { Gatherb(Ub<uint32_t>(), Ub<uint32_t>(256), Offsets(16), 1, {}); }},
        {"Gatherb src is at UB offset 260,", [] { Gatherb(Ub<uint32_t>(), Ub<uint32_t>(260), Offsets(0), 1, {}); }},
        {"src1Pattern from 1 to 7, not 0", [] { Pack(0, 256, 0); }},
        {"src1Pattern from 1 to 7, not 8", [] { Pack(0, 256, 8); }},
        {"GatherMask dst is out of range", [] { Pack(LAST_BLOCK, 0, 3); }},
        {"GatherMask src0 is out of range", [] { Pack(0, LAST_BLOCK, 1); }},
        {"GatherMask src1Pattern is out of range", [] { Pack(0, 1024, Ub<uint32_t>(LAST_BLOCK), 2); }},
    });
}

TEST(CrossLaneTraps, OfFillsAndTransposesNameTheOperand) {
    ExpectTraps({
        {"Brcb dst is out of range", [] { Brcb(F(LAST_BLOCK), F(), 1, {}); }},
        {"Brcb src is at UB offset 16,", [] { Brcb(H(256), H(16), 1, {}); }},
        {"Brcb src is out of range", [] { Brcb(F(), F(LAST_BLOCK), 2, {}); }},
        {"CreateVecIndex dst is out of range", [] { CreateVecIndex(F(LAST_BLOCK), 0.0F, 9); }},
        {"transpose's dst is out of range", [] { Transpose(H(UB_BYTES - 480), H()); }},
        {"transpose's src is at UB offset 2,", [] { Transpose(H(1024), H(2)); }},
        {"in whole blocks",
         [] {
             Transpose(F(), F(1024), Bytes(4096), {1, 2, 3, 3, TRANSPOSE_NCHW2NHWC});
         }},
        {"at most 4095",
         [] {
             Transpose(F(), F(1024), Bytes(4096), {1, 4096, 1, 8, TRANSPOSE_NHWC2NCHW});
         }},
        {"Transpose src is out of range",
         [] {
             Transpose(F(), F(LAST_BLOCK), Bytes(4096), {1, 2, 1, 8, TRANSPOSE_NCHW2NHWC});
         }},
        {"Transpose sharedTmpBuffer is out of range: it spans 2560 bytes",
         [] {
             Transpose(F(), F(1024), Bytes(LAST_BLOCK), {1, 2, 1, 8, TRANSPOSE_NHWC2NCHW});
         }},
        {"Transpose on this chip takes",
         [] {
             Transpose(H(), H(1024), Bytes(4096), {1, 1, 16, 16, TRANSPOSE_ND2ND_B16});
         }},
        {"Transpose on this chip takes",
         [] {
             Transpose(H(), H(1024), Bytes(4096), {1, 1, 16, 16, TRANSPOSE_NZ2ND_0213});
         }},
    });
}

class Collector : public device::Observer {
public:
    std::vector<device::Instruction> seen;

    void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
        seen.push_back(instruction);
    }
};

template <typename Operation>
void ExpectObserved(std::initializer_list<void (*)()> kernels) {
    std::set<const void*> sites;
    for (const auto kernel : kernels) {
        Collector collector;
        ASSERT_THAT(Launch({.observer = &collector}, kernel), Succeeds());
        ASSERT_EQ(collector.seen.size(), 1);
        EXPECT_EQ(collector.seen[0].pipe, isa::Pipe::V);
        EXPECT_TRUE(std::holds_alternative<Operation>(collector.seen[0].operation));
        EXPECT_TRUE(sites.insert(collector.seen[0].site).second);
    }
}

TEST(Observers, SeeEachCrossLaneCallAsOneInstructionOfTheVectorPipe) {
    using enum ReduceType;
    ExpectObserved<isa::CompareInstruction>({
        [] { Compare(Bytes(), F(256), F(512), CMPMODE::LT, 64); },
        [] { Compares(Bytes(), F(256), 1.0F, CMPMODE::LT, 64); },
        [] { Compare(F(256), F(512), CMPMODE::LT, 64, {}); },
    });
    ExpectObserved<isa::CompareRegisterInstruction>({[] { GetCmpMask(F()); }, [] { SetCmpMask(F()); }});
    ExpectObserved<isa::SelectInstruction>({
        [] { Select(F(), Bytes(256), F(512), F(768), VSEL_CMPMASK_SPR, 64); },
        [] { Select(F(), Bytes(256), F(512), 1, {}); },
    });
    ExpectObserved<isa::ReduceInstruction>({
        [] { ReduceSum(F(), F(256), F(512), 64); },
        [] { ReduceMax(F(), F(256), F(512), 64, 1, 8); },
        [] { ReduceRepeat<MIN>(F(), F(256), 64, 1, 1, 1, 8); },
        [] { ReduceDataBlock<MAX>(F(), F(256), 64, 1, 1, 1, 8); },
        [] { ReducePairElem<SUM>(F(), F(256), 64, 1, 1, 1, 8); },
    });
    ExpectObserved<isa::GatherInstruction>({
        [] {
            std::memset(Bytes(512).Address(), 0, 32);
            Gather(F(), F(256), Ub<uint32_t>(512), 0, 8);
        },
        [] {
            std::memset(Bytes(512).Address(), 0, 32);
            Gatherb(Ub<uint32_t>(), Ub<uint32_t>(256), Ub<uint32_t>(512), 1, {});
        },
    });
    ExpectObserved<isa::CompactInstruction>({[] { Pack(0, 256, 1); }, [] { Pack(0, 256, Ub<uint32_t>(512)); }});
    ExpectObserved<isa::BroadcastInstruction>({[] { Brcb(F(), F(256), 1, {}); }});
    ExpectObserved<isa::SequenceInstruction>({[] { CreateVecIndex(F(), 0.0F, 8); }});
    ExpectObserved<isa::TransposeInstruction>({
        [] { Transpose(H(), H(512)); },
        [] {
            LocalTensor<float> blocks[16];
            for (uint32_t block = 0; block < 16; ++block) {
                blocks[block] = F(32 * block);
            }
            TransDataTo5HD(blocks, blocks, {});
        },
    });
    ExpectObserved<isa::MatrixTransposeInstruction>({[] {
        Transpose(F(), F(256), Bytes(512), {1, 2, 1, 8, TRANSPOSE_NCHW2NHWC});
    }});
}

}  // namespace
}  // namespace foothill::test
