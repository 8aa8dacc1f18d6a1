// dav-3510's copy over several axes.
#include "device/execute/strided_copy.h"

#include <cstring>

#include "device/core.h"

void foothillStridedCopy(const foothill::isa::StridedCopyInstruction& instruction) {
    using namespace foothill;
    using namespace foothill::device;
    Core& core = Core::Calling(__builtin_return_address(0));
    core.Poll(instruction.src);
    core.Observe(isa::Pipe::MTE2, instruction);
    if (!WithinLimits(instruction)) {
        core.Trap(
            "DataCopy with NdDmaParams takes a loopSize from 1 and a loopDstStride, both below 2^20, a source of less "
            "than 2^40 elements, and paddings below 256");
    }
    const CopySpans spans = SpansOf(instruction);
    core.RequireUb(instruction.dst, spans.dstBytes, instruction.elementBytes, {"DataCopy", "dst"});
    core.RequireGm(instruction.src, spans.srcBytes, {"DataCopy", "src"}).wasLoaded = true;
    ForEachElement(instruction, [&](uint8_t* dst, const uint8_t* src) {
        std::memcpy(dst, src != nullptr ? static_cast<const void*>(src) : &instruction.padValue,
                    instruction.elementBytes);
    });
}
