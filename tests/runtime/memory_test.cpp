#include <array>
#include <cstring>

#include "foothill/foothill.h"
#include "runtime/refusal.h"

extern "C" int RoundTripFromC(unsigned char byte);

namespace foothill::test {
namespace {

constexpr size_t BYTES = 64;

class Memory : public testing::Test {
protected:
    void SetUp() override {
        void* memory = nullptr;
        ASSERT_EQ(aclrtMalloc(&memory, BYTES, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
        device = static_cast<char*>(memory);
        ASSERT_EQ(aclrtMemset(device, BYTES, '.', BYTES), ACL_SUCCESS);
    }

    void TearDown() override { aclrtFree(device); }

    [[nodiscard]] std::string Download(size_t bytes) const {
        std::string text(bytes, '?');
        EXPECT_EQ(aclrtMemcpy(text.data(), bytes, device, bytes, ACL_MEMCPY_DEVICE_TO_HOST), ACL_SUCCESS);
        return text;
    }

    char* device = nullptr;
    std::array<char, 2 * BYTES> host{};
};

TEST_F(Memory, WorksFromC) { EXPECT_EQ(RoundTripFromC(42), 42); }

TEST_F(Memory, CopiesAndFillsTouchOnlyTheirBytes) {
    EXPECT_EQ(aclrtMemcpy(device + 1, 9, "abc", 3, ACL_MEMCPY_HOST_TO_DEVICE), ACL_SUCCESS);
    EXPECT_EQ(aclrtMemcpyAsync(device + 5, 2, device + 2, 2, ACL_MEMCPY_DEVICE_TO_DEVICE, nullptr), ACL_SUCCESS);
    EXPECT_EQ(aclrtMemsetAsync(device + 8, 4, 'z', 1, nullptr), ACL_SUCCESS);
    EXPECT_EQ(aclrtMemcpy(nullptr, 0, nullptr, 0, ACL_MEMCPY_HOST_TO_DEVICE), ACL_SUCCESS);
    EXPECT_EQ(aclrtSynchronizeStream(nullptr), ACL_SUCCESS);
    EXPECT_EQ(Download(10), ".abc.bc.z.");
}

TEST_F(Memory, ThePointersDecideTheDirection) {
    for (const auto kind : {ACL_MEMCPY_HOST_TO_HOST, ACL_MEMCPY_HOST_TO_DEVICE, ACL_MEMCPY_DEVICE_TO_DEVICE}) {
        host[0] = 0;
        EXPECT_EQ(aclrtMemcpy(host.data(), 1, device, 1, kind), ACL_SUCCESS);
        EXPECT_EQ(host[0], '.');
    }
}

TEST_F(Memory, RowsAreCopiedWithTheirPitches) {
    EXPECT_EQ(aclrtMemcpy2d(device, 4, "ab-cd-ef", 3, 2, 3, ACL_MEMCPY_HOST_TO_DEVICE), ACL_SUCCESS);
    EXPECT_EQ(Download(12), "ab..cd..ef..");
    const auto copy = [&](size_t pitch, size_t width, size_t height) {
        return aclrtMemcpy2dAsync(device, pitch, host.data(), width, width, height, ACL_MEMCPY_HOST_TO_DEVICE, nullptr);
    };
    EXPECT_EQ(copy(31, 2, 3), ACL_SUCCESS);
    EXPECT_TRUE(Refused(copy(31, 3, 3), 107000, "spans 65 bytes"));
    EXPECT_TRUE(Refused(copy(2, 3, 1), 107000, "width must be at most dpitch (2), but is 3"));
    EXPECT_TRUE(Refused(copy(size_t{1} << 63, 1, 3), 107000, "must fit in 64 bits"));
}

TEST_F(Memory, OverrunsAreRefusedAndChangeNothing) {
    EXPECT_TRUE(Refused(aclrtMemcpy(device + 1, 99, host.data(), BYTES, ACL_MEMCPY_HOST_TO_DEVICE), 107000,
                        "dst must stay within its allocation of 64 bytes, but spans 64 bytes from offset 1"));
    EXPECT_TRUE(Refused(aclrtMemcpy(host.data(), 99, device, 65, ACL_MEMCPY_DEVICE_TO_HOST), 107000, "src must stay"));
    EXPECT_TRUE(Refused(aclrtMemcpy(device, 4, host.data(), 5, ACL_MEMCPY_HOST_TO_DEVICE), 107000,
                        "count must be at most destMax (4), but is 5"));
    EXPECT_TRUE(Refused(aclrtMemset(device + BYTES + 1, 1, 0, 1), 107000, "offset 65"));
    EXPECT_TRUE(Refused(aclrtMemset(device + 1, SIZE_MAX, 0, SIZE_MAX), 107000, "devPtr must stay"));
    EXPECT_TRUE(Refused(aclrtMemcpy(device, 1, nullptr, 1, ACL_MEMCPY_DEFAULT), 100000, "src must not be null"));
    EXPECT_TRUE(Refused(aclrtMemcpy(device, 1, "a", 1, static_cast<aclrtMemcpyKind>(99)), 100000, "but is 99"));
    EXPECT_EQ(Download(BYTES), std::string(BYTES, '.'));
    EXPECT_EQ(host[0], 0);
}

TEST_F(Memory, StalePointersAreRefused) {
    EXPECT_TRUE(Refused(aclrtFree(device + 8), 107000, "is 8 bytes into a device allocation"));
    ASSERT_EQ(aclrtFree(device), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtFree(device), 107000, "already freed"));
    for (char* stale : {device + 8, reinterpret_cast<char*>(0x100)}) {
        EXPECT_TRUE(Refused(aclrtMemcpy(stale, 1, "a", 1, ACL_MEMCPY_HOST_TO_DEVICE), 107000, "dst must be live"));
        EXPECT_TRUE(Refused(aclrtMemcpy(host.data(), 1, stale, 1, ACL_MEMCPY_DEVICE_TO_HOST), 107000, "src must be"));
        EXPECT_TRUE(Refused(aclrtMemset(stale, 1, 0, 1), 107000, "devPtr must be live"));
    }
}

TEST_F(Memory, BadAllocationsAreRefused) {
    void* memory = nullptr;
    EXPECT_TRUE(Refused(aclrtMalloc(&memory, 0, ACL_MEM_MALLOC_HUGE_FIRST), 100000, "size must be at least 1"));
    EXPECT_TRUE(Refused(aclrtMalloc(&memory, SIZE_MAX, ACL_MEM_MALLOC_HUGE_FIRST), 207001, "free"));
    EXPECT_TRUE(Refused(aclrtMalloc(&memory, 1, static_cast<aclrtMemMallocPolicy>(9)), 100000, "policy"));
    EXPECT_TRUE(Refused(aclrtMalloc(nullptr, 1, ACL_MEM_MALLOC_HUGE_FIRST), 100000, "devPtr must not be null"));
    EXPECT_TRUE(Refused(aclrtFree(nullptr), 100000, "devPtr must not be null"));
    EXPECT_EQ(memory, nullptr);
}

TEST_F(Memory, InfoCountsAllocations) {
    size_t free = 0;
    size_t total = 0;
    EXPECT_EQ(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total), ACL_SUCCESS);
    EXPECT_EQ(total, foothillGetChip()->memoryBytes);
    EXPECT_EQ(total - free, BYTES);
}

TEST_F(Memory, HostAllocationsAreCheckedToo) {
    void* pinned = nullptr;
    ASSERT_EQ(aclrtMallocHost(&pinned, 10), ACL_SUCCESS);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(pinned) % 64, 0);
    EXPECT_EQ(foothillIsDeviceMemory(pinned, 1), 0);
    EXPECT_TRUE(Refused(aclrtMemcpy(pinned, 11, device, 11, ACL_MEMCPY_DEVICE_TO_HOST), 107000, "of 10 bytes"));
    EXPECT_TRUE(Refused(aclrtFree(pinned), 107000, "is an allocation from aclrtMallocHost"));
    EXPECT_TRUE(Refused(aclrtFreeHost(device), 107000, "is a device allocation"));
    EXPECT_EQ(aclrtFreeHost(pinned), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtFreeHost(pinned), 107000, "not in any live allocation"));
}

TEST_F(Memory, RegisteredMemoryCountsAsDeviceMemory) {
    ASSERT_EQ(foothillRegisterHostMemory(host.data(), BYTES), ACL_SUCCESS);
    EXPECT_NE(foothillIsDeviceMemory(host.data(), BYTES), 0);
    EXPECT_EQ(foothillIsDeviceMemory(host.data(), BYTES + 1), 0);
    EXPECT_TRUE(Refused(foothillRegisterHostMemory(&host[BYTES - 1], 2), 107000, "overlap"));
    EXPECT_TRUE(Refused(aclrtFree(host.data()), 107000, "is registered host memory"));
    EXPECT_TRUE(Refused(foothillUnregisterHostMemory(device), 107000, "is a device allocation"));
    EXPECT_EQ(foothillUnregisterHostMemory(host.data()), ACL_SUCCESS);
    EXPECT_EQ(foothillIsDeviceMemory(host.data(), 1), 0);
}

}  // namespace
}  // namespace foothill::test
