// tikicpulib.h as a kernel's own GoogleTest file uses it.
#define ASCENDC_CPU_DEBUG 1

#include <gmock/gmock.h>

#include "kernel_operator.h"
#include "temporary_folder.h"
#include "tikicpulib.h"

// A kernel may share its name with a function of the C library.
template <typename T>
__global__ __aicore__ void cos(__gm__ T* out, T step) {
    AscendC::GlobalTensor<T> tensor;
    tensor.SetGlobalBuffer(out);
    // A cache line for each core.
    tensor.SetValue(AscendC::GetBlockIdx() * 16, step * AscendC::GetBlockIdx() + (TILING_KEY_IS(7) ? 100 : 0));
}

namespace {

using foothill::cpu_debug::Failure;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(CpuDebug, RunsEachBlockWithTheTilingKey) {
    auto* out = static_cast<int32_t*>(AscendC::GmAlloc(3 * 64));
    int32_t step = 5;
    ICPU_RUN_KF(cos, 3, out, step++);
    EXPECT_THAT((std::vector{out[0], out[1], out[16], out[32], step}), testing::ElementsAre(0, 0, 5, 10, 6));

    ICPU_SET_TILING_KEY(7);
    ICPU_RUN_KF((cos<int32_t>), 2, out, 1);
    EXPECT_THAT((std::vector{out[0], out[16], out[32]}), testing::ElementsAre(100, 101, 10));
    ICPU_SET_TILING_KEY(0);
    AscendC::GmFree(out);
}

TEST(CpuDebug, AFaultFailsThatTestAlone) {
    int32_t onHost = 0;
    EXPECT_THAT([&] { ICPU_RUN_KF(cos, 1, &onHost, 1); }, ThrowsMessage<Failure>(HasSubstr("kernel cos, core 0")));
    EXPECT_THAT([&] { AscendC::GmFree(&onHost); }, ThrowsMessage<Failure>(HasSubstr("aclrtFree")));

    auto* out = static_cast<int32_t*>(AscendC::GmAlloc(128));
    EXPECT_THAT([&] { ICPU_RUN_KF(cos, 0, out, 1); }, ThrowsMessage<Failure>(HasSubstr("blocks must be from 1")));
    AscendC::SetKernelMode(KernelMode::AIC_MODE);
    EXPECT_THAT([&] { ICPU_RUN_KF(cos, 1, out, 1); }, ThrowsMessage<Failure>(HasSubstr("Cube cores")));
    AscendC::SetKernelMode(KernelMode::MIX_MODE);
    ICPU_RUN_KF(cos, 2, out, 4);
    EXPECT_EQ(out[16], 4);
    AscendC::GmFree(out);
}

__global__ __aicore__ void Show(const std::string* path, int32_t* statuses) {
    const AscendC::LocalTensor<int32_t> tensor(AscendC::TPosition::VECCALC, 0, 10);
    AscendC::CreateVecIndex(tensor, 65, 10);
    AscendC::PipeBarrier<PIPE_ALL>();
    tensor.Print();
    tensor.Print(1);
    statuses[0] = tensor.ToFile(*path);
    statuses[1] = tensor.ToFile("/");
}

TEST(CpuDebug, ATensorPrintsAndSavesItself) {
    const foothill::test::TemporaryFolder folder;
    const std::string path = folder / "tensor.bin";
    int32_t statuses[2] = {};
    testing::internal::CaptureStdout();
    ICPU_RUN_KF(Show, 1, &path, &statuses[0]);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "0000: 65 66 67 68 69 70 71 72\n0008: 73 74\n0000: 65\n");
    EXPECT_THAT(statuses, testing::ElementsAre(0, testing::Ne(0)));
    const std::string bytes = foothill::test::Contents(path);
    EXPECT_EQ(bytes.size(), 40);
    EXPECT_EQ(bytes.substr(32), std::string("I\0\0\0J\0\0\0", 8));
}

}  // namespace
