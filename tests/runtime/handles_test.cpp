// Initialisation, the device, contexts, streams and events.
#include "foothill/foothill.h"
#include "runtime/refusal.h"

namespace foothill::test {
namespace {

TEST(Init, MayBeRepeatedOnlyAfterFinalize) {
    EXPECT_EQ(aclInit(nullptr), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclInit(nullptr), 100002, "aclInit: already called"));
    EXPECT_EQ(aclFinalize(), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclFinalize(), 100037, "aclFinalize: already called"));
    EXPECT_EQ(aclInit(""), ACL_SUCCESS);
}

TEST(Init, RefusesAMissingConfiguration) {
    EXPECT_TRUE(Refused(aclInit("no/such.json"), 100003, "no/such.json"));
    EXPECT_EQ(aclInit(nullptr), ACL_SUCCESS);
}

TEST(Device, ThereIsOne) {
    uint32_t count = 0;
    int32_t id = -1;
    EXPECT_EQ(aclrtGetDeviceCount(&count), ACL_SUCCESS);
    EXPECT_EQ(count, 1);
    EXPECT_TRUE(Refused(aclrtSetDevice(1), 107001, "deviceId must be 0, the only device, but is 1"));
    EXPECT_TRUE(Refused(aclrtGetDevice(&id), 107002, "aclrtSetDevice"));
    EXPECT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    EXPECT_EQ(aclrtGetDevice(&id), ACL_SUCCESS);
    EXPECT_EQ(id, 0);
}

TEST(Device, DescribesTheChip) {
    ASSERT_EQ(foothillSetChip("Ascend910B1"), ACL_SUCCESS);
    int64_t value = 0;
    EXPECT_EQ(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_VECTOR_CORE_NUM, &value), ACL_SUCCESS);
    EXPECT_EQ(value, 48);
    EXPECT_EQ(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_AICORE_CORE_NUM, &value), ACL_SUCCESS);
    EXPECT_EQ(value, 24);
    EXPECT_TRUE(Refused(aclrtGetDeviceInfo(0, static_cast<aclrtDevAttr>(401), &value), 207000, "attr 401"));
}

TEST(Device, TheLastResetDestroysItsStreams) {
    aclrtStream stream = nullptr;
    ASSERT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    ASSERT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateStream(&stream), ACL_SUCCESS);
    EXPECT_EQ(aclrtResetDevice(0), ACL_SUCCESS);
    EXPECT_EQ(aclrtSynchronizeStream(stream), ACL_SUCCESS);
    EXPECT_EQ(aclrtResetDevice(0), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtSynchronizeStream(stream), 107017, "was destroyed"));
    EXPECT_EQ(aclrtSynchronizeStream(nullptr), ACL_SUCCESS);
}

TEST(Context, OwnsItsStreamsAndEvents) {
    aclrtContext context = nullptr;
    aclrtContext current = nullptr;
    aclrtStream outside = nullptr;
    aclrtStream inside = nullptr;
    aclrtEvent event = nullptr;
    ASSERT_EQ(aclrtCreateStream(&outside), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateContext(&context, 0), ACL_SUCCESS);
    ASSERT_EQ(aclrtGetCurrentContext(&current), ACL_SUCCESS);
    EXPECT_EQ(current, context);
    ASSERT_EQ(aclrtCreateStream(&inside), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateEvent(&event), ACL_SUCCESS);

    EXPECT_EQ(aclrtDestroyContext(context), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtSetCurrentContext(context), 107002, "was destroyed"));
    EXPECT_TRUE(Refused(aclrtDestroyStream(inside), 107017, "was destroyed"));
    EXPECT_TRUE(Refused(aclrtDestroyEvent(event), 107017, "was destroyed"));
    EXPECT_EQ(aclrtDestroyStream(outside), ACL_SUCCESS);
}

TEST(Context, DefaultsCannotBeDestroyed) {
    aclrtContext context = nullptr;
    aclrtStream stream = nullptr;
    ASSERT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    ASSERT_EQ(aclrtGetCurrentContext(&context), ACL_SUCCESS);
    ASSERT_EQ(aclrtCtxGetCurrentDefaultStream(&stream), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtDestroyContext(context), 107000, "default"));
    EXPECT_TRUE(Refused(aclrtDestroyStream(stream), 107000, "default"));
}

TEST(Stream, BadHandlesAreRefused) {
    aclrtStream destroyed = nullptr;
    aclrtStream later = nullptr;
    aclrtEvent event = nullptr;
    ASSERT_EQ(aclrtCreateStream(&destroyed), ACL_SUCCESS);
    ASSERT_EQ(aclrtDestroyStream(destroyed), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateStream(&later), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateEvent(&event), ACL_SUCCESS);
    for (aclrtStream bad : {destroyed, event, reinterpret_cast<aclrtStream>(1), static_cast<aclrtStream>(&later)}) {
        EXPECT_TRUE(Refused(aclrtSynchronizeStream(bad), 107017, "aclrtSynchronizeStream: stream 0x"));
        EXPECT_TRUE(Refused(aclrtDestroyStream(bad), 107017, "never created"));
        EXPECT_TRUE(Refused(aclrtRecordEvent(event, bad), 107017, "never created"));
    }
    EXPECT_TRUE(Refused(aclrtDestroyStream(nullptr), 100000, "stream must not be null"));
    EXPECT_TRUE(Refused(aclrtCreateStream(nullptr), 100000, "stream must not be null"));
    EXPECT_TRUE(Refused(aclrtCreateStreamWithConfig(&later, 0, 0x100), 100000, "but is 0x100"));
    EXPECT_TRUE(Refused(aclrtSynchronizeStreamWithTimeout(later, -2), 107000, "but is -2"));
}

TEST(Stream, RunsHostFunctionsThatCallTheRuntime) {
    aclError inner = ACL_ERROR_FAILURE;
    const auto wait = [](void* status) { *static_cast<aclError*>(status) = aclrtSynchronizeDevice(); };
    EXPECT_EQ(aclrtLaunchHostFunc(nullptr, wait, &inner), ACL_SUCCESS);
    EXPECT_EQ(inner, ACL_SUCCESS);
    EXPECT_TRUE(Refused(foothillLaunchHostTask(nullptr, nullptr, nullptr), 100000, "task must not be null"));
}

TEST(Event, ElapsedTimeNeedsTwoRecords) {
    aclrtEvent start = nullptr;
    aclrtEvent end = nullptr;
    float ms = -1;
    ASSERT_EQ(aclrtCreateEvent(&start), ACL_SUCCESS);
    ASSERT_EQ(aclrtCreateEventWithFlag(&end, ACL_EVENT_TIME_LINE), ACL_SUCCESS);
    ASSERT_EQ(aclrtRecordEvent(start, nullptr), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtEventElapsedTime(&ms, start, end), 107006, "endEvent must have been recorded"));
    ASSERT_EQ(aclrtRecordEvent(end, nullptr), ACL_SUCCESS);
    EXPECT_EQ(aclrtEventElapsedTime(&ms, start, end), ACL_SUCCESS);
    EXPECT_GE(ms, 0);
    ASSERT_EQ(aclrtResetEvent(start, nullptr), ACL_SUCCESS);
    EXPECT_TRUE(Refused(aclrtEventElapsedTime(&ms, start, end), 107006, "startEvent"));
}

TEST(Messages, ComeNewestFirstAndAreClearedByReading) {
    EXPECT_EQ(aclGetRecentErrMsg(), nullptr);
    foothillReportError("first");
    foothillReportError("second");
    EXPECT_STREQ(aclGetRecentErrMsg(), "second\nfirst");
    EXPECT_EQ(aclGetRecentErrMsg(), nullptr);
}

TEST(Messages, UnreadOnesDoNotPileUp) {
    for (int i = 0; i < 10000; ++i) {
        foothillReportError(("message " + std::to_string(i)).c_str());
    }
    const std::string messages = RecentMessage();
    EXPECT_TRUE(messages.starts_with("message 9999\nmessage 9998\n"));
    EXPECT_LT(messages.size(), 10000);
}

TEST(Messages, TheLastCodeIsKeptUntilTaken) {
    ASSERT_EQ(aclrtSetDevice(7), 107001);
    EXPECT_EQ(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL), 107001);
    EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), 107001);
    EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), ACL_SUCCESS);
}

}  // namespace
}  // namespace foothill::test
