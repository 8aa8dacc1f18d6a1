// The library's entry points for a kernel's output. Each core's output appears in whole lines.
#pragma once

#include "foothill/isa/core.h"

namespace foothill::isa {

struct PrintArgument {
    enum class Kind : uint8_t { SIGNED, UNSIGNED, REAL, TEXT, POINTER };

    Kind kind;
    uint8_t bytes;
    uint64_t bits;  ///< An integer extended to 64 bits, a double, or an address.
};

/// A printf format and its arguments.
struct Message {
    const char* format;
    const PrintArgument* arguments;
    size_t count;
};

struct TensorDump {
    Space space;
    Type type;
    bool isBool;
    uint32_t label;
    const uint8_t* address;
    uint32_t count;
    uint32_t rank;  ///< 0 for a flat list.
    const uint32_t* shape;
    bool inRegister = false;  ///< The address is then the host's, and `space` means nothing.
};

}  // namespace foothill::isa

extern "C" {

FOOTHILL_API int foothillPrint(const foothill::isa::Message& message);
FOOTHILL_API void foothillDumpTensor(const foothill::isa::TensorDump& dump);
/// A line for each block, after the index of its first element.
FOOTHILL_API void foothillPrintBlocks(const foothill::isa::TensorDump& dump);
/// Returns 0 if the file was written.
FOOTHILL_API int32_t foothillSaveUb(const uint8_t* address, uint32_t bytes, const char* path);
/// Ends the kernel. Outside one it ends the process, as the C library's assert does.
[[noreturn]] FOOTHILL_API void foothillFailAssertion(const char* condition, const char* file, int line,
                                                     const foothill::isa::Message& message);
}
