// Philox 4x32, of Salmon and others, on the scalar unit.
#include <array>
#include <bit>

#include "foothill/high_level/row_calls.h"
#include "high_level/unit.h"

namespace foothill::high_level {
namespace {

using Words = std::array<uint32_t, 4>;

Words Block(const Philox& call, uint64_t step) {
    Words words{};
    for (size_t index = 0; index < words.size(); ++index) {
        step += call.counter[index];
        words[index] = static_cast<uint32_t>(step);
        step >>= 32;
    }
    for (uint32_t round = 0; round < call.rounds; ++round) {
        const uint64_t first = uint64_t{0xD2511F53} * words[0];
        const uint64_t second = uint64_t{0xCD9E8D57} * words[2];
        words = {static_cast<uint32_t>(second >> 32) ^ words[1] ^ (call.key[0] + round * 0x9E3779B9),
                 static_cast<uint32_t>(second),
                 static_cast<uint32_t>(first >> 32) ^ words[3] ^ (call.key[1] + round * 0xBB67AE85),
                 static_cast<uint32_t>(first)};
    }
    return words;
}

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillPhilox(const Call& call, const Philox& operands) {
    Unit unit(call, __builtin_return_address(0));
    const auto [count, length, stride] = operands.rows;
    unit.Require(count <= 1 || (length % 4 == 0 && stride % 4 == 0 && length <= stride),
                 "takes a column and a stride that are multiples of 4, with the column no greater");
    unit.RequireRows(operands.dst, count, length, length, "dst");
    for (uint64_t row = 0; row < count; ++row) {
        Words words{};
        for (uint32_t column = 0; column < length; ++column) {
            words = column % 4 == 0 ? Block(operands, (row * stride + column) / 4) : words;
            const uint32_t word = words[column % 4];
            const auto fraction = std::bit_cast<uint32_t>(static_cast<float>(word & 0x7FFFFF) * 0x1p-23F);
            unit.WriteBits(operands.dst + (row * length + column), operands.dst.type == Type::F32 ? fraction : word);
        }
    }
}
