// Whole memories as bytes, so that comparing two shows any stray write.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "device/harness/launch.h"
#include "device/harness/numbers.h"

namespace foothill::test {

using Image = std::vector<uint8_t>;

Image RandomImage(Random& random, size_t bytes = UB_BYTES);

/// Positions count bits, as an element may be half a byte.
Bits ElementAt(const Image& image, Type type, size_t position);
void SetElementAt(Image& image, Type type, size_t position, Bits value);
void SetElements(Image& image, Type type, size_t byteOffset, const std::vector<Bits>& values);

/// What a kernel makes of a unified buffer. A fault fails the test.
Image RunOnUb(Image image, const Kernel& kernel);

testing::AssertionResult SameBytes(const Image& actual, const Image& expected);

}  // namespace foothill::test
