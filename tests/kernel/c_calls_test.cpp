// dav-2201's calls on pointers: the C API and the compiler's built-in functions.
#include "c_api/asc_simd.h"
#include "kernel/in_core.h"

namespace foothill::test {
namespace {

template <typename T>
T* At(const AscendC::LocalTensor<T>& tensor) {
    return reinterpret_cast<T*>(tensor.Address());
}

KERNEL_TEST(CApi, ComputesWithACount) {
    const auto dst = Tensor<float>({1, 2});
    float* a = At(Tensor<float>({4, -16}));
    asc_fma(At(dst), At(Tensor<half>({3, 3})), At(Tensor<half>({5, -1})), 2);
    Expect(dst, {16, -1, 0});
    asc_mul_add_sync(At(dst), a, a, 2);
    Expect(dst, {68, 0});
    asc_rcp(At(dst), a, 2);
    Expect(dst, {0.25, -0.0625});
    asc_leakyrelu(At(dst), a, 0.5, 2);
    Expect(dst, {4, -8});
    asc_sub_scalar(At(dst), a, 1, 2);
    Expect(dst, {3, -17});
    const auto words = Tensor<int32_t>();
    asc_sub_scalar(At(words), At(Tensor<int32_t>({5, INT32_MIN})), 7, 2);
    Expect(words, {-2, INT32_MAX - 6});
    asc_shiftright_round(At(words), At(Tensor<int32_t>({6, 5})), 2, 2);
    Expect(words, {2, 1});
    const auto bytes = Tensor<int8_t>();
    asc_add_relu(At(bytes), At(Tensor<int16_t>({200, -3})), At(Tensor<int16_t>({1, 1})), 2);
    Expect(bytes, {127, 0});
}

KERNEL_TEST(CApi, ConvertsInEachMode) {
    float* src = At(Tensor<float>({2.5, -2.5, 3.5}));
    const auto dst = Tensor<int32_t>();
    asc_float2int32_rn(At(dst), src, 3);
    asc_float2int32_rna(At(dst) + 8, src, 3);
    asc_float2int32_rd(At(dst) + 16, src, 3);
    asc_float2int32_ru_sync(At(dst) + 24, src, 3);
    set_vector_mask(0, 7);
    vconv_f322s32z(At(dst) + 32, src, 1, 1, 1, 8, 8);
    Expect(dst, {2, 3, 2, 3, 2}, 0, 8);
    Expect(dst, {-2, -3, -3, -2, -2}, 1, 8);
    Expect(dst, {4, 4, 3, 4, 3}, 2, 8);
    const auto wide = Tensor<float>();
    asc_half2float(At(wide), At(Ramp<half>()), 130);
    Expect(wide, {128, 129, 0}, 128);
    const auto bytes = Tensor<uint8_t>();
    asc_set_deq_scale(2, 3, false);
    asc_deq_int162b8_h(At(bytes), At(Ramp<int16_t>()), 2);
    Expect(bytes, {0, 3, 5, 0}, 15);
}

KERNEL_TEST(CApi, ComparesAndReduces) {
    float* up = At(Ramp<float>());
    float* down = At(Ramp<float>(6, -1));
    const auto bits = Tensor<uint8_t>();
    asc_lt(At(bits), up, down, 1, 1, 1, 1, 8, 8, 8);
    asc_ge_scalar(At(bits) + 32, up, 6, 1, 1, 1, 8, 8);
    Expect(bits, {0b111, 0b11000000}, 0, 32);
    const auto dst = Tensor<float>();
    asc_gt(up, down, 1, 1, 1, 1, 8, 8, 8);
    asc_select(At(dst), up, down, 6);
    Expect(dst, {6, 5, 4, 3, 4, 5, 0});

    asc_repeat_reduce_sum(At(dst), up, 66);
    Expect(dst, {2016, 129});
    asc_datablock_reduce_min(At(dst), down, 16);
    Expect(dst, {-1, -9});
    asc_repeat_reduce_max_index_value(At(dst), up, 10);
    Expect(dst.ReinterpretCast<uint32_t>(), {9});
    Expect(dst, {9}, 1);

    const auto kept = Tensor<uint32_t>();
    asc_reduce(At(kept), At(Ramp<uint32_t>(10)), At(Tensor<uint32_t>({0b110010})), 5);
    Expect(kept, {11, 14, 0});
    EXPECT_EQ(asc_get_rsvd_count(), 2);
}

KERNEL_TEST(CApi, TransposesAndSorts) {
    const auto dst = Tensor<uint16_t>();
    const auto src = Ramp<uint16_t>();
    uint16_t* rows[32];
    for (size_t row = 0; row < 16; ++row) {
        rows[row] = At(dst) + 16 * row;
        rows[16 + row] = At(src) + 16 * row;
    }
    for (const ub_addr8_t name : {VA0, VA1, VA2, VA3}) {
        asc_set_va_reg(name, rows + 8 * name);
    }
    asc_transto5hd_b16(VA0, VA2, 1, 0, 0);
    Expect(dst, {224, 240, 1, 17}, 14);

    const auto runs = Tensor<float>();
    const auto merged = Tensor<float>();
    asc_bitsort(At(runs), At(Ramp<float>()), At(Ramp<uint32_t>()), 2);
    float* lists[] = {At(runs), At(runs) + 64, nullptr, nullptr};
    asc_mrgsort4(At(merged), lists, 1, 2, 2, 0, 0, false, 3);
    Expect(merged, {63, 62, 31, 30, 0}, 0, 2);
}

KERNEL_TEST(BuiltIns, TakeOffsetsAsAddresses) {
    const auto dst = Tensor<float>();
    float* up = At(Ramp<float>());
    auto* bits = reinterpret_cast<uint8_t*>(AscendC::TMP_UB_OFFSET);
    auto* where = reinterpret_cast<uint32_t*>(AscendC::TMP_UB_OFFSET + 32);
    vcmpvs_lt(bits, up, 65.0F, 2, 1, 1, 8, 8);
    vector_dup(where, AscendC::TMP_UB_OFFSET, 1, 1, 1, 8, 0);
    set_cmpmask(where);
    vsel(At(dst), up, At(Ramp<float>(0, -1)), 2, 1, 1, 1, 8, 8, 8, 2);
    Expect(dst, {63, 64, -65}, 63);

    set_mask_count();
    set_vector_mask(0, 2);
    vgather(At(dst), At(Tensor<uint32_t>({12, 4})), static_cast<uint32_t>(reinterpret_cast<uintptr_t>(up)), 8, 1);
    Expect(dst, {3, 1, 2});
    vadds(At(dst), up, 10, 1, 1, 1, 8, 8);
    Expect(dst, {10, 11, 2});
    vcmax(At(dst), up, 1, 1, 1, 8, Order_t::ONLY_VALUE);
    Expect(dst, {1, 11});
}

KERNEL_TEST(BuiltIns, Copy) {
    const auto& memory = Global<int32_t>(Counting<int32_t>(32));
    const auto local = Tensor<int32_t>();
    copy_gm_to_ubuf(At(local), memory.Data(), 0, 2, 1, 1, 0);
    Expect(local, {0, 16, 0}, 0, 8);
    set_mov_pad_val(99);
    copy_gm_to_ubuf_align_b32(At(local), memory.Data() + 1, 0, 2, 8, 1, 0, 4, 0);
    Expect(local, {99, 1, 2, 99, 99, 99, 99, 99, 99, 4, 5});
    asc_set_atomic_add_int();
    copy_ubuf_to_gm_align_b32(memory.Data(), At(local), 0, 2, 4, 0, 0, 0, 4);
    Expect(memory.Tensor(), {99, 1, 101, 3});
}

}  // namespace
}  // namespace foothill::test
