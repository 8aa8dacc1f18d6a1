#include <array>
#include <limits>

#include "device/harness/launch.h"
#include "device/poison.h"

namespace foothill::test {
namespace {

using namespace AscendC;

Outcome Write(void* address, uint64_t index) {
    return Launch([=] {
        GlobalTensor<uint8_t> tensor;
        tensor.SetGlobalBuffer(static_cast<uint8_t*>(address));
        tensor.SetValue(index, 1);
    });
}

TEST(GlobalMemory, IsDirtyAndAlignedWhenFresh) {
    for (const size_t bytes : {1, 1000, 3 << 20}) {
        const DeviceArray<uint8_t> array(bytes);
        EXPECT_EQ(reinterpret_cast<uintptr_t>(array.Data()) % 512, 0);
        EXPECT_EQ(std::count(array.Data(), array.Data() + bytes, device::POISON_BYTE), bytes);
    }
}

TEST(GlobalMemory, ReachesOneBlockPastTheLastThatItUses) {
    const DeviceArray<uint8_t> array(33);
    EXPECT_THAT(Write(array.Data(), 95), Succeeds());
    EXPECT_THAT(Write(array.Data(), 96), Traps("outside device memory"));
    EXPECT_THAT(Write(array.Data(), -1), Traps("outside device memory"));
}

TEST(GlobalMemory, IsOutOfReachOnceFreed) {
    const size_t before = device::AllocatedBytes();
    void* memory = device::Allocate(100);
    EXPECT_EQ(device::AllocatedBytes(), before + 100);
    EXPECT_THAT(Write(memory, 0), Succeeds());
    EXPECT_FALSE(device::Free(static_cast<uint8_t*>(memory) + 1));
    EXPECT_TRUE(device::Free(memory));
    EXPECT_FALSE(device::Free(memory));
    EXPECT_EQ(device::AllocatedBytes(), before);
    EXPECT_THAT(Write(memory, 0), Traps("outside device memory"));
}

TEST(GlobalMemory, AnImpossibleSizeGivesNull) {
    EXPECT_EQ(device::Allocate(std::numeric_limits<size_t>::max() - 8), nullptr);
}

TEST(GlobalMemory, IncludesHostMemoryExactlyWhileItIsRegistered) {
    std::array<uint8_t, 4> host{};
    EXPECT_THAT(Write(host.data(), 0), Traps("outside device memory"));
    ASSERT_TRUE(device::Register(host.data(), 3));
    EXPECT_FALSE(device::Register(&host[2], 2));
    EXPECT_FALSE(device::Free(host.data()));
    EXPECT_THAT(Write(host.data(), 2), Succeeds());
    EXPECT_THAT(Write(host.data(), 3), Traps("outside device memory"));
    ASSERT_TRUE(device::Unregister(host.data()));
    EXPECT_THAT(Write(host.data(), 1), Traps("outside device memory"));
    EXPECT_THAT(host, testing::ElementsAre(0, 0, 1, 0));
}

}  // namespace
}  // namespace foothill::test
