// Instructions with two sources and two results.
#include "device/core.h"
#include "device/execute/elements.h"
#include "device/names.h"

namespace foothill::device {
namespace {

using isa::PairInstruction;
using isa::PairOp;

template <typename T>
void MultiplyLong(const PairInstruction& pair) {
    for (size_t index = 0; index < pair.count; ++index) {
        const auto product =
            static_cast<uint64_t>(ReadAt<T>(pair.src[0], index)) * static_cast<uint64_t>(ReadAt<T>(pair.src[1], index));
        WriteAt(pair.dst[0], index, static_cast<uint32_t>(product));
        WriteAt(pair.dst[1], index, static_cast<uint32_t>(product >> 32));
    }
}

/// On one side the two tensors are the halves of one sequence, and on the other its even and its odd elements.
template <typename T>
void Shuffle(const PairInstruction& pair) {
    for (size_t part = 0; part < 2; ++part) {
        for (size_t index = 0; index < pair.count; ++index) {
            const size_t place = part * pair.count + index;
            if (pair.op == PairOp::INTERLEAVE) {
                WriteAt(pair.dst[part], index, ReadAt<T>(pair.src[place % 2], place / 2));
            } else {
                WriteAt(pair.dst[place % 2], place / 2, ReadAt<T>(pair.src[part], index));
            }
        }
    }
}

}  // namespace
}  // namespace foothill::device

void foothillPair(const foothill::isa::PairInstruction& instruction) {
    using namespace foothill;
    using namespace foothill::device;
    Core& core = Core::Issue(__builtin_return_address(0), instruction);
    const char* name = Name(instruction.op);
    const uint64_t bytes = uint64_t{instruction.count} * isa::BitsOf(instruction.type) / 8;
    core.RequireUb(instruction.dst[0], bytes, isa::BLOCK_BYTES, {name, "dst0"});
    core.RequireUb(instruction.dst[1], bytes, isa::BLOCK_BYTES, {name, "dst1"});
    core.RequireUb(instruction.src[0], bytes, isa::BLOCK_BYTES, {name, "src0"});
    // DeInterleave of one tensor takes its second half from wherever the first ends.
    const bool adjoins = instruction.src[1] == instruction.src[0] + bytes;
    core.RequireUb(instruction.src[1], bytes, adjoins ? 1 : isa::BLOCK_BYTES, {name, "src1"});
    if (instruction.op != PairOp::MULTIPLY_LONG) {
        WithInteger(instruction.type, [&]<typename T>(T /*type*/) { Shuffle<std::make_unsigned_t<T>>(instruction); });
    } else if (instruction.type == isa::Type::S32) {
        MultiplyLong<int32_t>(instruction);
    } else {
        MultiplyLong<uint32_t>(instruction);
    }
}
