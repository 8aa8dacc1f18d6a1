// The parts of dav-3510's C API that are not about registers.
#include <numeric>

#include "device/observer.h"
#include "registers/lanes.h"

namespace foothill::test {
namespace {

using testing::ElementsAre;

constexpr auto CACHED = asc_load_l2_cache_mode::NORMAL_FIRST_VICTIM;

TEST(CApiDump, PrintsRegistersAndEitherMemory) {
    const DeviceArray<fp8_e5m2_t> global(2, 1.5);
    testing::internal::CaptureStdout();
    const Outcome outcome = Launch([&] {
        asc_store(At<int16_t>(), asc_arange(int16_t{-1}));
        asc_dump<int32_t>(asc_arange(7), 1, 3);
        asc_dump(At<int16_t>(), 2, 2);
        asc_dump(global.Data(), 3, 2);
    });
    EXPECT_THAT(testing::internal::GetCapturedStdout(),
                testing::AllOf(testing::HasSubstr("int32, position=REG, dump_size=3\n[7, 8, 9]"),
                               testing::HasSubstr("int16, position=UB, dump_size=2\n[-1, 0]"),
                               testing::HasSubstr("float8_e5m2, position=GM, dump_size=2\n[1.500000, 1.500000]")));
    EXPECT_THAT(outcome, Succeeds());
    EXPECT_THAT(Launch([] { asc_dump_reg<float>(vector_float{}, 0, 65); }), Traps("no more elements"));
}

TEST(CApiCopy, CountsStridesFromStartToStart) {
    std::vector<int32_t> numbers(32);
    std::iota(numbers.begin(), numbers.end(), 0);
    const DeviceArray<int32_t> in(numbers);
    const DeviceArray<int32_t> out(12, -1);
    ASSERT_THAT(Launch([&] {
                    asc_set_copy_pad_val(77);
                    asc_copy_gm2ub_align(At<int32_t>(), in.Data(), 3, 8, 1, 0, true,
                                         asc_load_l2_cache_mode::NORMAL_FIRST_VICTIM, 20, 64);
                    asc_copy_ub2gm_align(out.Data(), At<int32_t>(), 3, 12, asc_store_l2_cache_mode::NOTALLOC_CLEAN, 16,
                                         64);
                }),
                Succeeds());
    EXPECT_THAT(out.Values(), ElementsAre(77, 0, 1, -1, 77, 5, 6, -1, 77, 10, 11, -1));
    // Bursts that lie end to end in UB need no alignment.
    ASSERT_THAT(Launch([&] {
                    asc_copy_gm2ub(At<void>(), in.Data() + 20, 3, 12, 12, 12);
                    asc_copy_ub2gm(out.Data(), At<void>(), 3, 12, 16, 12);
                }),
                Succeeds());
    EXPECT_THAT(out.Values(), ElementsAre(20, 21, 22, -1, 23, 24, 25, -1, 26, 27, 28, -1));
    EXPECT_THAT(Launch([&] { asc_copy_gm2ub(At<void>(), in.Data(), 2, 8, 8, 40); }), Traps("a multiple of 32 bytes"));
    EXPECT_THAT(Launch([&] { asc_copy_ub2gm_align(out.Data(), At<int32_t>(), 3, 4, 0, uint64_t{1} << 63, 32); }),
                Traps("a stride below 2^40"));
}

/// The first elements of UB, after `copy` has been given it and global memory that holds 0, 1, 2 and so on.
std::vector<int32_t> Copied(size_t count, const std::function<void(int32_t* ub, int32_t* gm)>& copy) {
    const DeviceArray<int32_t> numbers(64);
    std::iota(numbers.Data(), numbers.Data() + 64, 0);
    std::vector<int32_t> result(count);
    EXPECT_THAT(Launch([&] {
                    std::fill_n(At<int32_t>(), count, -1);
                    copy(At<int32_t>(), numbers.Data());
                    std::copy_n(At<int32_t>(), count, result.begin());
                }),
                Succeeds());
    return result;
}
#define COPY(...) [](int32_t* ub, int32_t* gm) { __VA_ARGS__; }

TEST(CApiCopy, PacksSeparateBurstsAndPadsOnlyTheLast) {
    EXPECT_THAT(
        Copied(9, COPY(asc_set_copy_pad_val(77); asc_copy_gm2ub_align(ub, gm, 3, 8, 1, 1, true, CACHED, 20, 8))),
        ElementsAre(0, 1, 5, 6, 10, 11, 77, 77, -1));
    EXPECT_THAT(Copied(8, COPY(asc_copy_gm2ub_align(ub, gm + 9, 2, 12, 0, 0, false, CACHED, 4, 12))),
                ElementsAre(9, 10, 11, 10, 11, 12, 9, 9));
}

TEST(CApiCopy, TakesASmallNumberForAnOffsetInUb) {
    EXPECT_THAT(Copied(9, COPY(asc_copy_gm2ub(reinterpret_cast<void*>(32), gm + 5, 32); (void)ub)).back(), 5);
}

TEST(CApiCopy, RepeatsInItsLoopsUntilTheyAreReset) {
    const std::vector<int32_t> ub =
        Copied(48, COPY(asc_set_gm2ub_loop_size(2, 2); asc_set_gm2ub_loop1_stride(4, 32);
                        asc_set_gm2ub_loop2_stride(40, 64); asc_copy_gm2ub_align(ub, gm, 4);
                        asc_set_gm2ub_loop_size(1, 1); asc_copy_gm2ub_align(ub + 32, gm + 7, 4)));
    EXPECT_THAT((std::array{ub[0], ub[8], ub[16], ub[24], ub[32], ub[40]}), ElementsAre(0, 1, 10, 11, 7, -1));
}

TEST(CApiCopy, TransposesAndPadsAlongSeveralAxes) {
    EXPECT_THAT(
        Copied(9, COPY(asc_ndim_pad_count_config counts; counts.loop1_rp_count = 1; asc_set_ndim_pad_count(counts);
                       asc_set_ndim_pad_value(77); asc_set_ndim_loop0_stride(1, 10); asc_set_ndim_loop1_stride(3, 1);
                       asc_ndim_copy_gm2ub(ub, gm, 2, 2, 1, 1, 1, 1, 0, true, CACHED))),
        ElementsAre(77, 0, 10, 77, 1, 11, 77, 77, 77));
}

TEST(CApiLock, WaitsAtItsStartOrAtItsEnd) {
    struct Recorder : device::Observer {
        void OnInstruction(uint32_t /*block*/, const device::Instruction& instruction) override {
            const auto* sync = std::get_if<isa::SyncInstruction>(&instruction.operation);
            steps += sync == nullptr ? "store " : (sync->op == isa::SyncOp::AWAIT ? "await " : "signal ");
        }
        std::string steps;
    } recorder;
    const auto guarded = [](pipe_t pipe, ascMutexExecuteMode mode) {
        asc_lock(pipe, 3, mode);
        asc_store(At<float>(), vector_float{});
        asc_unlock(pipe, 3, mode);
    };
    ASSERT_THAT(Launch({.observer = &recorder},
                       [&] {
                           guarded(PIPE_MTE2, ASC_LOCK_BLOCK);
                           guarded(PIPE_V, ASC_LOCK_NON_BLOCK);
                       }),
                Succeeds());
    EXPECT_EQ(recorder.steps, "await store signal store await signal ");
    EXPECT_THAT(Launch([] { asc_unlock(PIPE_V, 3); }), Traps("does not hold it"));
}

}  // namespace
}  // namespace foothill::test
