#include "fingerprints.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "acl/acl.h"

namespace foothill::test {

void Require(int status) {
    if (status != 0) {
        (void)std::fprintf(stderr, "error %d: %s\n", status, aclGetRecentErrMsg());
        std::exit(EXIT_FAILURE);
    }
}

void PrintFingerprint(const std::string& name, std::span<const std::byte> result) {
    unsigned long long hash = 0xCBF29CE484222325;  // FNV-1a.
    for (const std::byte byte : result) {
        hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001B3;
    }
    std::printf("%016llx %s\n", hash, name.c_str());
}

std::vector<uint32_t> RandomWords(size_t count, uint32_t seed) {
    std::mt19937 random(seed);
    std::vector<uint32_t> words(count);
    for (uint32_t& word : words) {
        word = random();
    }
    return words;
}

std::vector<float> RandomFloats(size_t count, int range, uint32_t seed) {
    std::vector<float> values;
    for (const uint32_t word : RandomWords(count, seed)) {
        values.push_back(std::ldexp(static_cast<float>(static_cast<int32_t>(word)), range - 32));
    }
    return values;
}

}  // namespace foothill::test

int main() {
    foothill::test::FingerprintInstructions();
    foothill::test::FingerprintOperators();
}
