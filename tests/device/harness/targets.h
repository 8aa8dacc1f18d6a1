// Runs a suite once for each instruction set that the device was built for and this machine has.
#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "device/simd/targets.h"

#include <cstdint>

namespace foothill::test {

class OnEveryTarget : public testing::TestWithParam<int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

}  // namespace foothill::test

/// Declares a suite for TEST_P.
#define FOOTHILL_SUITE_ON_EVERY_TARGET(Suite)                                               \
    using Suite = ::foothill::test::OnEveryTarget;                                          \
    INSTANTIATE_TEST_SUITE_P(Simd, Suite, testing::ValuesIn(device::simd::UsableTargets()), \
                             [](const auto& target) { return hwy::TargetName(target.param); })
