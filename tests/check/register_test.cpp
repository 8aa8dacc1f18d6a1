// dav-3510: the hardware orders vector calls, but not the loads and stores within one vector function.
#include "c_api/asc_simd.h"
#include "check/harness.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::IsEmpty;

float* At(uint32_t offset) { return reinterpret_cast<float*>(Ub(offset).Address()); }

void StoreThenLoad(float* place, bool withBarrier) {
    Reg::RegTensor<float> stored;
    Reg::RegTensor<float> loaded;
    Reg::MaskReg all = Reg::CreateMask<float>();
    Reg::Duplicate(stored, 1.0F);
    Reg::StoreAlign(place, stored, all);
    Reg::LoadAlign(stored, place);
    if (withBarrier) {
        Reg::LocalMemBar<Reg::MemType::VEC_STORE, Reg::MemType::VEC_LOAD>();
    }
    Reg::LoadAlign(loaded, place);
    Reg::StoreAlign(place + 64, loaded, all);
}

void Double(float* place) {
    Reg::RegTensor<float> loaded;
    Reg::RegTensor<float> sum;
    Reg::MaskReg all = Reg::CreateMask<float>();
    Reg::LoadAlign(loaded, place);
    Reg::Add(sum, loaded, loaded, all);
    Reg::StoreAlign(place, sum, all);
}

TEST(RegisterRace, AnotherRegisterLoadsWhatWasJustStored) {
    ExpectTwins(
        {}, [](bool fixed) { asc_vf_call<StoreThenLoad>(At(0), fixed); },
        Only("register-race", {"LoadAlign(loaded", "StoreAlign(place, stored"}, "LocalMemBar"));
}

TEST(RegisterRace, SeparateFunctionsAndCallsAreOrdered) {
    EXPECT_THAT(Check({.autoSync = false},
                      [] {
                          Duplicate(Ub(0), 1.0F, 64);
                          asc_vf_call<Double>(At(0));
                          asc_vf_call<Double>(At(0));
                          Abs(Ub(0), Ub(0), 64);
                      }),
                IsEmpty());
}

TEST(Race, AVectorFunctionIsOnTheVectorPipe) {
    const Memory x(256);
    ExpectTwins(
        {},
        [&](bool fixed) {
            DataCopy(Ub(0), x.As(), 64);
            if (fixed) {
                Sync<HardEvent::MTE2_V>();
            }
            asc_vf_call<Double>(At(0));
        },
        testing::Each(testing::Field(&Found::rule, "race")));
    EXPECT_THAT(Check({},
                      [&] {
                          DataCopy(Ub(0), x.As(), 64);
                          asc_vf_call<Double>(At(0));
                      }),
                testing::SizeIs(2));
}

TEST(Race, AutoSyncDoesNotSeePointers) {
    const Memory x(256);
    ExpectTwins(
        {},
        [&](bool fixed) {
            asc_copy_gm2ub(At(0), static_cast<float*>(x.Data()), 256);
            if (fixed) {
                asc_sync();
            }
            (void)Ub(0).GetValue(0);
        },
        Only("race", {"GetValue(", "asc_copy_gm2ub("}, "auto-sync covers neither"));
}

TEST(CoreRace, ScalarAtomicsCanHandOverData) {
    for (const bool fixed : {false, true}) {
        const Memory parts(1024);
        const Memory counter(64);
        const auto found = Check({.blocks = 4}, [&] {
            Duplicate(Ub(0), 1.0F, 64);
            SyncPipes();
            DataCopy(parts.As()[GetBlockIdx() * 64], Ub(0), 64);
            if (fixed) {
                SyncPipes();
            }
            if (AtomicAdd(counter.As<int32_t>().GetPhyAddr(0), 1) == 3) {
                DataCopy(Ub(1024), parts.As(), 256);
            }
        });
        EXPECT_EQ(found.empty(), fixed) << testing::PrintToString(found);
    }
}

}  // namespace
}  // namespace foothill::test
