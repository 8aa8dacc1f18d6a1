#include <sched.h>

#include <cstdlib>

#include "foothill/foothill.h"
#include "runtime/host_cpus.h"
#include "runtime/refusal.h"
#include "temporary_folder.h"

namespace foothill::test {
namespace {

TEST(Settings, DefaultToThe910B3AndTheCpusInTheAffinityMask) {
    unsetenv("FOOTHILL_SOC");
    unsetenv("FOOTHILL_THREADS");
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_STREQ(aclrtGetSocName(), "Ascend910B3");
    EXPECT_EQ(foothillGetThreads(), 1);
}

TEST(Settings, TheEnvironmentSetsDefaultsAndCallsOverrideThem) {
    setenv("FOOTHILL_SOC", "ascend910b1", 1);
    setenv("FOOTHILL_THREADS", "5", 1);
    setenv("FOOTHILL_MODE", "run", 1);
    EXPECT_EQ(aclInit(nullptr), ACL_SUCCESS);
    EXPECT_STREQ(aclrtGetSocName(), "Ascend910B1");
    EXPECT_EQ(foothillGetThreads(), 5);

    EXPECT_EQ(foothillSetChip("Ascend910B4"), ACL_SUCCESS);
    EXPECT_EQ(foothillSetThreads(3), ACL_SUCCESS);
    EXPECT_TRUE(Refused(foothillSetChip("Ascend1"), 507008, "name is \"Ascend1\""));
    EXPECT_TRUE(Refused(foothillSetThreads(0), 100000, "from 1 to 1024"));
    EXPECT_EQ(foothillGetChip(), foothillFindChip("ASCEND910B4"));
    EXPECT_EQ(foothillGetThreads(), 3);
}

TEST(Settings, AnUnknownChipIsRefusedWithTheKnownOnes) {
    setenv("FOOTHILL_SOC", "Ascend1", 1);
    testing::internal::CaptureStderr();
    EXPECT_TRUE(Refused(aclInit(nullptr), 507008, "FOOTHILL_SOC is \"Ascend1\", but must be one of Ascend910B1, "));
    EXPECT_TRUE(testing::internal::GetCapturedStderr().starts_with("foothill: FOOTHILL_SOC is"));
    EXPECT_EQ(foothillGetChip(), nullptr);
    EXPECT_EQ(aclrtGetSocName(), nullptr);
}

TEST(Settings, BadThreadCountsAreRefused) {
    for (const std::string bad : {"0", "-1", "two", "2x", "1.5", "1025", "99999999999"}) {
        setenv("FOOTHILL_THREADS", bad.c_str(), 1);
        EXPECT_TRUE(Refused(aclrtSetDevice(0), 100000, "FOOTHILL_THREADS is \"" + bad + "\", but must be a whole"));
    }
    EXPECT_EQ(foothillGetThreads(), 0);
}

TEST(Settings, ModesThatDoNotExistAreRefused) {
    setenv("FOOTHILL_MODE", "fast", 1);
    EXPECT_TRUE(Refused(aclrtSetDevice(0), 100000, "FOOTHILL_MODE is \"fast\", but must be run"));
}

TEST(CpuQuota, IsTheTightestAmongAncestorsRoundedUp) {
    const TemporaryFolder mount;
    const auto membership = mount.Write("membership", "0::/a/b\n");
    mount.Write("a/b/cpu.max", "max 100000\n");
    EXPECT_EQ(runtime::CpuQuota(membership, mount.Path()), std::nullopt);
    mount.Write("cpu.max", "800000 100000\n");
    EXPECT_EQ(runtime::CpuQuota(membership, mount.Path()), 8);
    mount.Write("a/cpu.max", "250000 100000\n");
    EXPECT_EQ(runtime::CpuQuota(membership, mount.Path()), 3);
}

TEST(CpuQuota, IsReadFromVersionOneGroupsToo) {
    const TemporaryFolder mount;
    const auto membership = mount.Write("membership", "5:cpuset:/other\n4:cpu,cpuacct:/job\n");
    for (const auto& [group, quota] : {std::pair{"cpu/", "-1"}, {"cpu/job/", "200000"}, {"cpu/other/", "1000"}}) {
        mount.Write(std::string(group) + "cpu.cfs_quota_us", quota);
        mount.Write(std::string(group) + "cpu.cfs_period_us", "100000");
    }
    EXPECT_EQ(runtime::CpuQuota(membership, mount.Path()), 2);
}

}  // namespace
}  // namespace foothill::test
