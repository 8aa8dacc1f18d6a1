// A hash of the result of each of many instructions and operators, on fixed inputs. Builds for other hosts and by other
// compilers must print the same. No value here is known to be right: the tests see to that.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace foothill::test {

/// Ends the program unless the status is 0.
void Require(int status);
void PrintFingerprint(const std::string& name, std::span<const std::byte> result);

/// Bits from a generator that the standard fixes.
std::vector<uint32_t> RandomWords(size_t count, uint32_t seed);
/// From -2^(range - 1) to 2^(range - 1), made without the host's mathematics.
std::vector<float> RandomFloats(size_t count, int range, uint32_t seed);

void FingerprintInstructions();
void FingerprintOperators();

}  // namespace foothill::test
