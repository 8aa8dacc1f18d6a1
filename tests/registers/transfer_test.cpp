#include <fmt/format.h>

#include <numeric>

#include "device/observer.h"
#include "registers/lanes.h"

namespace foothill::test {
namespace {

using Reg::LoadDist;
using Reg::StoreDist;
using testing::ElementsAre;

constexpr auto POST = Reg::PostLiteral::POST_MODE_UPDATE;
constexpr auto BY_BLOCKS = Reg::DataCopyMode::DATA_BLOCK_COPY;
constexpr uint32_t WHOLE_UB = 256 * 1024;

/// `function` gets a pointer to elements that hold their own indices, a register and a mask.
template <typename T, typename Dst = T, typename Function>
Call Loading(Function function) {
    return On<Dst>([=](auto& d, auto&, auto&, auto& m) {
        std::iota(At<T>(), At<T>(4096), T{0});
        T* pointer = At<T>();
        function(d, pointer, m);
    });
}
#define LOAD(...) [](auto& d, auto*& p, [[maybe_unused]] auto& m) { __VA_ARGS__; }
#define RULE(...) []([[maybe_unused]] const Inputs& in, [[maybe_unused]] size_t i) -> Bits { return __VA_ARGS__; }

TEST(RegisterLoad, SpreadsElementsInEachDistribution) {
#define CHECK(T, DIST, call, lane)                                                                    \
    EXPECT_TRUE(Follows(Loading<T>(LOAD(Reg::LoadAlign<T, LoadDist::DIST>(d, p + 32))), RULE(lane))); \
    EXPECT_TRUE(Follows(Loading<T>(LOAD(call(d, p, 32))), RULE(lane)))
    CHECK(int64_t, DIST_NORM, asc_loadalign, 32 + i);
    CHECK(uint8_t, DIST_BRC_B8, asc_loadalign_brc_elem, 32);
    CHECK(int16_t, DIST_BRC_B16, asc_loadalign_brc, 32);
    CHECK(int32_t, DIST_BRC_B32, asc_loadalign_brc_elem, 32);
    CHECK(uint8_t, DIST_US_B8, asc_loadalign_upsample, 32 + i / 2);
    CHECK(int16_t, DIST_US_B16, asc_loadalign_upsample, 32 + i / 2);
    CHECK(uint8_t, DIST_DS_B8, asc_loadalign_downsample, 32 + i * 2);
    CHECK(int16_t, DIST_DS_B16, asc_loadalign_downsample, 32 + i * 2);
    CHECK(uint8_t, DIST_UNPACK_B8, asc_loadalign_unpack, i % 2 == 0 ? 32 + i / 2 : 0);
    CHECK(int16_t, DIST_UNPACK_B16, asc_loadalign_unpack, i % 2 == 0 ? 32 + i / 2 : 0);
    CHECK(int32_t, DIST_UNPACK_B32, asc_loadalign_unpack, i % 2 == 0 ? 32 + i / 2 : 0);
    CHECK(uint8_t, DIST_UNPACK4_B8, asc_loadalign_unpack4, i % 4 == 0 ? 32 + i / 4 : 0);
    CHECK(int16_t, DIST_BLK, asc_loadalign_brc_datablock, 32 + i % 16);
    CHECK(int16_t, DIST_E2B_B16, asc_loadalign_brc_elem2datablock, 32 + i / 16);
    CHECK(int32_t, DIST_E2B_B32, asc_loadalign_brc_elem2datablock, 32 + i / 8);
#undef CHECK
    EXPECT_TRUE(
        Follows(Loading<int16_t>(LOAD(auto even = d; Reg::LoadAlign<int16_t, LoadDist::DIST_DINTLV_B16>(even, d, p))),
                RULE(2 * i + 1)));
}

TEST(RegisterLoad, MovesOnAfterwardsOrAddsAnOffset) {
    EXPECT_TRUE(
        Follows(Loading<int32_t>(LOAD(Reg::LoadAlign<int32_t, POST>(d, p, 72); asc_loadalign_postupdate(d, p, -8);
                                      Reg::LoadAlign(d, p, Reg::CreateAddrReg<int32_t>(2, 8, 3, 16)))),
                RULE(64 + 64 + i)));
    EXPECT_TRUE(Follows(Loading<int32_t>(LOAD(asc_load(d, p + 3))), RULE(3 + i)));
    EXPECT_TRUE(Follows(Loading<int32_t>(LOAD(Reg::UnalignRegForLoad u; Reg::LoadUnAlignPre(u, p);
                                              Reg::LoadUnAlign(d, u, p, 5); Reg::LoadUnAlign(d, u, p))),
                        RULE(5 + i)));
}

bool BlockIsActive(const Inputs& in, size_t lane) {
    const auto first = in.active.begin() + static_cast<ptrdiff_t>(lane / 8 * 8);
    return std::count(first, first + 8, true) != 0;
}

TEST(RegisterLoad, TakesWholeBlocksAtAStrideOrAtOffsets) {
    const auto strided = RULE(BlockIsActive(in, i) ? 16 + i / 8 * 24 + i % 8 : 0);
    EXPECT_TRUE(Follows(Loading<uint32_t>(LOAD(asc_loadalign(d, p, 3, 2, m))), strided));
    EXPECT_TRUE(Follows(Loading<uint32_t>(LOAD(Reg::LoadAlign<uint32_t, BY_BLOCKS, POST>(d, p, 1, 2, m);
                                               Reg::LoadAlign<uint32_t, BY_BLOCKS>(d, p, 3, m))),
                        strided));
    EXPECT_TRUE(Follows(Loading<uint32_t>(LOAD(Reg::LoadAlign(d, p); Reg::Muls(d, d, 96, Reg::CreateMask<float>());
                                               Reg::GatherB(d, p + 16, d, m))),
                        RULE(in.active[i / 8] ? 16 + i / 8 * 24 + i % 8 : 0)));
}

TEST(RegisterLoad, GathersActiveLanes) {
    // Each lane reads the element at three times its index.
#define TRIPLES(Index)                                \
    RegTensor<Index> x;                               \
    for (uint32_t lane = 0; lane < x.LANES; ++lane) { \
        x.lanes[lane] = static_cast<Index>(3 * lane); \
    }
    EXPECT_TRUE(
        Follows(Loading<int32_t>(LOAD(TRIPLES(uint32_t) Reg::Gather(d, p, x, m))), RULE(in.active[i] ? 3 * i : 0)));
    EXPECT_TRUE(
        Follows(Loading<int64_t>(LOAD(TRIPLES(uint32_t) Reg::Gather(d, p, x, m))), RULE(in.active[i] ? 3 * i : 0)));
    EXPECT_TRUE(Follows(Loading<int8_t, int16_t>(LOAD(TRIPLES(uint16_t) asc_gather(d, p, x, m))),
                        RULE(in.active[i] ? 3 * i % 256 : 0)));
    EXPECT_TRUE(Follows(Loading<int16_t>(LOAD(TRIPLES(uint32_t) asc_gather(d, p, x, m))),
                        RULE(in.active[i] && i % 2 == 0 ? 3 * i / 2 : 0)));
#undef TRIPLES
}

/// `function` stores to memory that holds the destination's lanes, which then become the result.
template <typename T, typename Dst = T, typename Function>
Call Storing(Function function) {
    return On<Dst, T>([=](auto& d, auto& a, auto& b, auto& m) {
        std::memcpy(At<void>(), &d, 256);
        T* pointer = At<T>();
        function(pointer, a, b, m);
        std::memcpy(static_cast<void*>(&d), At<void>(), 256);
    });
}

TEST(RegisterStore, WritesOnlyActiveLanes) {
    const auto masked = RULE(i < in.a.size() && in.active[i] ? in.a[i] : in.old[i]);
    EXPECT_TRUE(Follows(Storing<int8_t>(CALL(asc_storealign(d, a, m))), masked));
    EXPECT_TRUE(Follows(Storing<half>(CALL(Reg::StoreAlign(d, a, m))), masked));
    EXPECT_TRUE(Follows(Storing<uint64_t>(CALL(Reg::StoreAlign(d, a, m))), masked));
    EXPECT_TRUE(Follows(Storing<int32_t, int16_t>(CALL(asc_storealign_pack(d, a, m))), masked));
    EXPECT_TRUE(Follows(Storing<int32_t, int8_t>(CALL(asc_storealign_pack_quarter(d, a, m))), masked));
    EXPECT_TRUE(
        Follows(Storing<int16_t, int8_t>(CALL(Reg::StoreAlign<int16_t, StoreDist::DIST_PACK_B16>(d, a, m))), masked));
    EXPECT_TRUE(
        Follows(Storing<int64_t, int32_t>(CALL(Reg::StoreAlign<int64_t, StoreDist::DIST_PACK_B64>(d, a, m))), masked));
    EXPECT_TRUE(Follows(Storing<float>(CALL(d += 96; Reg::StoreAlign<float, POST>(d, b, -8, m);
                                            asc_storealign_postupdate(d, b, -80, m); asc_storealign(d, a, -8, m))),
                        masked));
}

TEST(RegisterStore, PlacesElementsInEachDistribution) {
    EXPECT_TRUE(Follows(Storing<half>(CALL(Reg::StoreAlign<half, StoreDist::DIST_FIRST_ELEMENT_B16>(d + 3, a, m))),
                        RULE(i == 3 ? in.a[0] : in.old[i])));
    EXPECT_TRUE(Follows(Storing<float>(CALL(Reg::StoreAlign<float, StoreDist::DIST_INTLV_B32>(d, a, b, m))),
                        RULE((i % 2 == 0 ? in.a : in.b)[i / 2])));
    EXPECT_TRUE(Follows(Storing<float>(CALL(asc_store(d + 1, a, 5))), RULE(i >= 1 && i < 6 ? in.a[i - 1] : in.old[i])));
    const auto strided = RULE(i / 8 % 2 == 1 && in.active[i / 16 * 8 + i % 8] ? in.a[i / 16 * 8 + i % 8] : in.old[i]);
    EXPECT_TRUE(Follows(Storing<float>(CALL(asc_storealign(d, a, 2, 1, m))), strided));
    EXPECT_TRUE(Follows(Storing<float>(CALL(Reg::StoreAlign<float, BY_BLOCKS>(d + 8, a, 2, m))), strided));
    EXPECT_TRUE(
        Follows(Storing<float>(CALL(RegTensor<uint32_t> x; std::iota(std::rbegin(x.lanes), std::rend(x.lanes), 0);
                                    Reg::Scatter(d, a, x, m))),
                RULE(in.active[63 - i] ? in.a[63 - i] : in.old[i])));
}

TEST(RegisterStore, AppendsWhatEachSqueezeKeeps) {
    int64_t bytes = 0;
    std::vector<int32_t> stored(6);
    ASSERT_THAT(Launch([&] {
                    RegTensor<int32_t> lanes;
                    Reg::UnalignRegForStore pending;
                    Reg::ClearSpr<AscendC::SpecialPurposeReg::AR>();
                    for (const int first : {10, 20}) {
                        Reg::Arange(lanes, first);
                        Reg::Squeeze<int32_t, Reg::GatherMaskMode::STORE_REG>(lanes, lanes, MaskReg{{0x10101}});
                        Reg::StoreUnAlign(At<int32_t>(), lanes, pending);
                    }
                    Reg::StoreUnAlignPost(At<int32_t>(), pending);
                    bytes = AscendC::GetSpr<AscendC::SpecialPurposeReg::AR>();
                    std::copy_n(At<int32_t>(), 6, stored.begin());
                }),
                Succeeds());
    EXPECT_EQ(bytes, 24);
    EXPECT_THAT(stored, ElementsAre(10, 12, 14, 20, 22, 24));
}

TEST(RegisterStore, HoldsTheRestOfAnUnalignedRunUntilItIsFinished) {
#define RUN(...) Storing<int16_t>(CALL(Reg::UnalignReg u; d += 3; __VA_ARGS__))
    EXPECT_TRUE(Follows(
        RUN(Reg::StoreUnAlign(d, a, u, 2); Reg::DataCopyUnAlign(d, b, u, 70); Reg::DataCopyUnAlignPost(d, u, 0)),
        RULE(i < 3 || i >= 75 ? in.old[i] : (i < 5 ? in.a[i - 3] : in.b[i - 5]))));
    EXPECT_TRUE(Follows(RUN(asc_storeunalign(d, u, a, 40)), RULE(i < 3 || i >= 32 ? in.old[i] : in.a[i - 3])));
    EXPECT_TRUE(Follows(RUN(for (uint16_t turn = 0; turn < 3; ++turn) {
                            Reg::StoreUnAlign(d, a, u, Reg::CreateAddrReg<int16_t>(1, 4, turn, 9));
                        } Reg::StoreUnAlignPost(d, u, Reg::AddrReg{})),
                        RULE(i < 7 || i >= 34 ? in.old[i] : in.a[(i - 7) % 9])));
#undef RUN
}

TEST(RegisterStore, PacksAMaskIntoOneBitForEachLane) {
    const auto bits = [](const Inputs& in, size_t i) {
        Bits word = 0;
        for (size_t bit = 0; bit < 32; ++bit) {
            word |= Bits{in.active[i % 2 * 32 + bit]} << bit;
        }
        return i >= 6 && i < 10 ? word : in.old[i];
    };
    EXPECT_TRUE(Follows(Storing<uint32_t>(CALL(Reg::UnalignReg u; d += 6; Reg::StoreUnAlign(d, m, u);
                                               asc_storeunalign_postupdate(d, u, m); asc_storeunalign_post(d, u, 0))),
                        bits));
}

TEST(RegisterStore, HasTheSameFormsInTheCSpelling) {
    EXPECT_TRUE(Follows(Storing<half>(CALL(asc_storealign_1st_postupdate(d, b, 0); asc_storealign_1st(d, a))),
                        RULE(i == 0 ? in.a[0] : in.old[i])));
    EXPECT_TRUE(
        Follows(Storing<uint8_t>(CALL(asc_storealign_intlv(d, a, b))), RULE((i % 2 == 0 ? in.a : in.b)[i / 2])));
    EXPECT_TRUE(Follows(Loading<int16_t>(LOAD(auto odd = d; asc_loadalign_deintlv(d, odd, p, 16))), RULE(16 + 2 * i)));
    EXPECT_TRUE(Follows(
        Loading<int16_t>(LOAD(vector_load_unalign u; addr_reg at{6}; asc_loadunalign_pre(u, p, at);
                              asc_loadunalign_postupdate(d, u, p, 2); asc_loadunalign_postupdate(d, u, p, at, 0))),
        RULE(5 + i)));
    EXPECT_TRUE(Follows(Loading<uint8_t>(LOAD(vector_int4x2_t pairs; asc_loadalign_unpack_v2(pairs, At<int4b_t>(), 32);
                                              static_cast<vector_uint8_t&>(d) = vector_uint8_t(pairs); (void)p)),
                        RULE(i % 4 == 0 ? 32 + i / 4 : 0)));
}

TEST(RegisterStore, MovesPairsOfRegistersAsAdjacentElements) {
    EXPECT_TRUE(Follows(On<uint64_t, uint64_t, Reg::RegTraitNumTwo>(
                            CALL(Reg::StoreAlign(At<uint64_t>(), b, Reg::CreateMask<float>());
                                 Reg::DataCopy(At<uint64_t>(), a, m); Reg::DataCopy(d, At<uint64_t>()))),
                        RULE((in.active[i] ? in.a : in.b)[i])));
}

TEST(RegisterStore, MovesMasksByBytes) {
    EXPECT_TRUE(
        Follows(On<uint8_t>(CALL(MaskReg r; auto* p = At<uint32_t>(); asc_storealign(p, m, 32);
                                 asc_loadalign_postupdate(r, p, 32); Reg::LoadAlign(r, p); Reg::Duplicate(d, 1, r))),
                RULE(in.active[i])));
    EXPECT_TRUE(Follows(
        On<uint8_t>(CALL(MaskReg r; Reg::StoreAlign<half, Reg::MaskDist::DIST_PACK>(At<half>(16), m);
                         Reg::LoadAlign<half, Reg::MaskDist::DIST_US>(r, At<half>(16)); Reg::Duplicate(d, 1, r))),
        RULE(in.active[i / 2 * 2])));
    EXPECT_TRUE(Follows(On<uint8_t>(CALL(MaskReg r; Reg::StoreAlign(At<half>(), m); Reg::StoreAlign(At<half>(32), m);
                                         asc_loadalign_downsample(r, At<uint32_t>()); Reg::Duplicate(d, 1, r))),
                        RULE(in.active[i * 2 % 256])));
}

TEST(RegisterAccess, TrapsOutsideUbAndWhenMisaligned) {
    RegTensor<float> lanes;
    RegTensor<uint32_t> wild;
    Reg::UnalignRegForLoad unprepared;
    const MaskReg all = Reg::CreateMask<float>();
    std::vector<float> host(64);
    EXPECT_THAT(Launch([&] { asc_loadalign(lanes, At<float>(WHOLE_UB - 256)); }), Succeeds());
    EXPECT_THAT(Launch([&] { asc_loadalign(lanes, At<float>(WHOLE_UB - 224)); }),
                Traps("asc_loadalign src is out of range: it spans 256 bytes"));
    EXPECT_THAT(Launch([&] { Reg::StoreAlign(At<float>(-32), lanes, all); }), Traps("StoreAlign dst is out of range"));
    EXPECT_THAT(Launch([&] { asc_storealign(At<float>(16), lanes, all); }), Traps("not aligned to 32 bytes"));
    EXPECT_THAT(Launch([&] { asc_loadalign_brc(lanes, At<float>(2)); }), Traps("not aligned to 4 bytes"));
    EXPECT_THAT(Launch([&] { asc_storealign(host.data(), lanes, all); }), Traps("asc_storealign dst"));
    EXPECT_THAT(Launch([&] { Reg::Gather(lanes, At<float>(), wild, all); }), Traps("Gather src is out of range"));
    EXPECT_THAT(Launch([&] { Reg::Gather(lanes, At<float>(), wild, MaskReg{}); }), Succeeds());
    EXPECT_THAT(Launch([&] { asc_scatter(At<float>(), lanes, wild, all); }), Traps("asc_scatter dst is out of range"));
    EXPECT_THAT(Launch([&] { asc_storealign(At<float>(), lanes, 9000, 0, all); }), Traps("out of range"));
    EXPECT_THAT(Launch([&] { asc_storealign(At<float>(), lanes, 9000, 0, MaskReg{{1}}); }), Succeeds());
    EXPECT_THAT(Launch([&] { asc_store(At<float>(), lanes, 65); }), Traps("no more elements than a register holds"));
    EXPECT_THAT(Launch([&] { Reg::LoadUnAlign(lanes, unprepared, At<float>()); }), Traps("needs LoadUnAlignPre"));
}

TEST(RegisterAccess, NeedsTheDriverToFollowLoops) {
    EXPECT_THAT(Launch([] { asc_update_addr_reg_b16(128); }),
                Fails(device::FaultKind::UNSUPPORTED, "asc_update_addr_reg"));
}

struct Recorder : device::Observer {
    void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
        EXPECT_EQ(instruction.pipe, isa::Pipe::V);
        if (const auto* access = std::get_if<isa::RegisterAccess>(&instruction.operation)) {
            lines.push_back(fmt::format("{} {} at {}, mask {:x}", access->write ? "store" : "load", access->bytes,
                                        static_cast<const uint8_t*>(access->address) - foothillCore->ub,
                                        access->mask == nullptr ? 0 : access->mask[0]));
        } else {
            constexpr std::array STEPS = {"begin", "end", "barrier"};
            lines.emplace_back(STEPS[static_cast<size_t>(std::get<isa::RegisterOrdering>(instruction.operation).step)]);
        }
    }
    std::vector<std::string> lines;
};

void Double(float* dst, const float* src, uint32_t count) {
    RegTensor<float> lanes;
    const MaskReg mask = Reg::UpdateMask<float>(count);
    Reg::LoadAlign(lanes, src);
    Reg::Add(lanes, lanes, lanes, mask);
    Reg::LocalMemBar<Reg::MemType::VEC_LOAD, Reg::MemType::VEC_STORE>();
    Reg::StoreAlign(dst, lanes, mask);
}

TEST(RegisterAccess, ReachesTheObserverWithinItsFunction) {
    Recorder recorder;
    ASSERT_THAT(Launch({.observer = &recorder}, [] { asc_vf_call<Double>(At<float>(512), At<float>(64), 3); }),
                Succeeds());
    EXPECT_THAT(recorder.lines,
                ElementsAre("begin", "load 256 at 64, mask 0", "barrier", "store 256 at 512, mask 111", "end"));
}

TEST(RegisterAccess, ShowsAnUnalignedRunAsItReachesMemory) {
    Recorder recorder;
    ASSERT_THAT(Launch({.observer = &recorder},
                       [] {
                           vector_store_unalign run;
                           asc_storeunalign(At<float>(8), run, vector_float{}, 2);
                           asc_storeunalign(At<float>(16), run, vector_float{}, 15);
                           asc_storeunalign_post(At<float>(76), run);
                       }),
                Succeeds());
    EXPECT_THAT(recorder.lines, ElementsAre("store 56 at 8, mask 0", "store 12 at 64, mask 0"));
}

}  // namespace
}  // namespace foothill::test
