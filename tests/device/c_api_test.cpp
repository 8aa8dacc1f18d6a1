#include <numeric>

#include "c_api/asc_simd.h"
#include "device/harness/launch.h"

namespace foothill::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;

template <typename T = float>
T* At(uint32_t offset) {
    return reinterpret_cast<T*>(foothillCore->ub + offset);
}

/// Runs `call` on x = -64, -63, ... and y = 1, 2, ..., into z = 0, and compares z with a rule on x, y and the index.
void Check(const std::function<void(float* z, float* x, float* y)>& call,
           const std::function<float(float x, float y, int index)>& rule) {
    constexpr int COUNT = 128;
    std::vector<float> got(COUNT);
    ASSERT_THAT(Launch([&] {
                    std::fill_n(At(0), COUNT, 0);
                    std::iota(At(512), At(1024), -64);
                    std::iota(At(1024), At(1536), 1);
                    asc_init();
                    call(At(0), At(512), At(1024));
                    std::copy_n(At(0), COUNT, got.begin());
                }),
                Succeeds());
    std::vector<float> wanted(COUNT);
    for (int index = 0; index < COUNT; ++index) {
        wanted[index] = rule(static_cast<float>(index - 64), static_cast<float>(index + 1), index);
    }
    EXPECT_THAT(got, ElementsAreArray(wanted));
}
#define CALL(...) [](float* z, [[maybe_unused]] float* x, [[maybe_unused]] float* y) { __VA_ARGS__; }
#define RULE(...) []([[maybe_unused]] float x, [[maybe_unused]] float y, [[maybe_unused]] int i) { return __VA_ARGS__; }

TEST(CApi, ComputesOnACountOfElements) {
    Check(CALL(asc_add(z, x, y, 70)), RULE(i < 70 ? x + y : 0));
    Check(CALL(asc_sub_sync(z, x, y, 128)), RULE(x - y));
    Check(CALL(asc_mul(z, x, y, 128)), RULE(x * y));
    Check(CALL(asc_div(z, x, y, 128)), RULE(x / y));
    Check(CALL(asc_abs_sync(z, x, 99)), RULE(i < 99 ? std::abs(x) : 0));
    Check(CALL(asc_mul_scalar(z, x, 3, 128)), RULE(3 * x));
    Check(CALL(asc_copy(reinterpret_cast<int32_t*>(z), reinterpret_cast<int32_t*>(x), 9)), RULE(i < 9 ? x : 0));
    Check(CALL(std::fill_n(At<uint32_t>(2048), 128, 8); asc_gather(z, y, At<uint32_t>(2048), 5)), RULE(i < 5 ? 3 : 0));
    Check(CALL(std::fill_n(At<uint8_t>(2048), 16, 1); asc_set_cmp_mask(At(2048)); asc_select(z, x, y, 128)),
          RULE(i % 8 == 0 ? x : y));
}

TEST(CApi, RepeatsUnderTheCoresMask) {
    Check(CALL(asc_set_vector_mask(0, 0b101); asc_add(z, x, y, 2, 1, 1, 1, 8, 8, 0)),
          RULE(i % 64 == 0 || i % 64 == 2 ? x + static_cast<float>(i % 64 + 1) : 0));
    Check(CALL(asc_abs(z, y, 1, 2, 0, 8, 8)), RULE(i / 8 % 2 == 0 ? static_cast<float>(i % 8 + 1) : 0));
}

TEST(CApi, CopiesEachBlocksShare) {
    std::vector<int64_t> numbers(24);
    std::iota(numbers.begin(), numbers.end(), 0);
    const DeviceArray<int64_t> in(numbers);
    const DeviceArray<int64_t> out(16, -1);
    ASSERT_THAT(Launch({.blocks = 2},
                       [&] {
                           asc_copy_gm2ub(At(0), in.Data() + 12 * asc_get_block_idx(), 2, 1, 1, 0);
                           asc_sync_notify(PIPE_MTE2, PIPE_MTE3, EVENT_ID0);
                           asc_sync_wait(PIPE_MTE2, PIPE_MTE3, EVENT_ID0);
                           asc_copy_ub2gm_align_sync(out.Data() + 8 * asc_get_block_idx(), At<int64_t>(0),
                                                     24 * asc_get_block_num());
                       }),
                Succeeds());
    EXPECT_THAT(out.Values(), ElementsAre(0, 1, 2, 3, 8, 9, -1, -1, 12, 13, 14, 15, 20, 21, -1, -1));
    ASSERT_THAT(Launch([&] {
                    asc_copy_gm2ub_sync(At(0), in.Data() + 4, 32);
                    asc_copy_ub2gm_align(out.Data(), At<int64_t>(0), 1, 16, 1, 2, 0, 0);
                }),
                Succeeds());
    EXPECT_THAT(std::vector(out.Data(), out.Data() + 3), ElementsAre(4, 5, 2));
    EXPECT_THAT(Launch([] { asc_sync_wait(PIPE_V, PIPE_S, EVENT_ID1); }), Hangs("V_S event 1"));
}

}  // namespace
}  // namespace foothill::test
