// The device's instructions. Kernel headers describe them; the library executes them and shows them to observers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace foothill::isa {

constexpr uint32_t BLOCK_BYTES = 32;
constexpr uint32_t REPEAT_BLOCKS = 8;
constexpr uint32_t REPEAT_BYTES = BLOCK_BYTES * REPEAT_BLOCKS;

enum class Pipe : uint8_t { S, V, M, MTE1, MTE2, MTE3, ALL, FIX };
constexpr size_t PIPE_COUNT = 8;

// clang-format off
enum class Type : uint8_t {
    S4, S8, U8, S16, U16, S32, U32, S64, U64, F16, BF16, F32,
    F8_E4M3, F8_E5M2, F8_E8M0, HIF8, F4_E2M1, F4_E1M2, C32, C64, F64,  // Only on dav-3510.
};
// clang-format on
constexpr size_t TYPE_COUNT = 21;

inline constexpr uint8_t TYPE_BITS[TYPE_COUNT] = {4,  8, 8, 16, 16, 32, 32, 64, 64, 16, 16,
                                                  32, 8, 8, 8,  8,  4,  4,  32, 64, 64};

constexpr uint32_t BitsOf(Type type) { return TYPE_BITS[static_cast<size_t>(type)]; }

enum class Rounding : uint8_t { NEAREST_EVEN, FLOOR, CEIL, NEAREST_AWAY, TRUNCATE, ODD, HYBRID };
constexpr size_t ROUNDING_COUNT = 7;

/// Lane-by-lane operations. A `_WIDE` one takes half sources and a float destination. An `_FTZ` one takes
/// subnormal sources and results as zero. A `_CAST` one converts its result to the destination's type.
enum class Op : uint8_t {
    // Two tensors.
    ADD,
    SUB,
    MUL,
    DIV,
    MAX,
    MIN,
    AND,
    OR,
    MUL_ADD_DST,
    MUL_ADD_DST_WIDE,
    FUSED_MUL_ADD,
    ADD_RELU,
    SUB_RELU,
    DIV_FTZ,
    MUL_ADD_RELU,
    PRELU,
    ABS_SUB,
    SHIFT_LEFT_BY,
    SHIFT_RIGHT_BY,
    ADD_RELU_CAST,
    SUB_RELU_CAST,
    MUL_CAST,
    ADD_DEQ_RELU,
    EXP_SUB,
    // One tensor, and perhaps a scalar.
    ADDS,
    MULS,
    MAXS,
    MINS,
    AXPY,
    AXPY_WIDE,
    LEAKY_RELU,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_RIGHT_ROUNDED,
    ABS,
    RELU,
    NOT,
    SQRT,
    EXP,
    LN,
    SQRT_FTZ,
    EXP_FTZ,
    LN_FTZ,
    SUBS,
    SUBS_FROM,  ///< The scalar less the tensor.
    DIVS,
    DIVS_INTO,  ///< The scalar over the tensor.
    ANDS,
    ORS,
    NEG,
    RECIPROCAL,
    RSQRT,
    RECIPROCAL_FTZ,
    RSQRT_FTZ,
    MULS_CAST,
    MAGNITUDE,  ///< Of a complex number.
    WHOLE,      ///< Rounds to a whole number of the same type.
    COPY,
    CAST,
    // No tensor.
    DUPLICATE,
};
constexpr size_t OP_COUNT = static_cast<size_t>(Op::DUPLICATE) + 1;

constexpr uint32_t SourceCount(Op op) {
    if (op == Op::DUPLICATE) {
        return 0;
    }
    return op < Op::ADDS ? 2 : 1;
}

constexpr bool ReadsDestination(Op op) {
    return op == Op::MUL_ADD_DST || op == Op::MUL_ADD_DST_WIDE || op == Op::FUSED_MUL_ADD || op == Op::MUL_ADD_RELU ||
           op == Op::AXPY || op == Op::AXPY_WIDE;
}

/// Which lanes of each repeat take part.
struct Mask {
    uint64_t low = ~uint64_t{0};  ///< One bit a lane; in counter mode, the number of elements in all.
    uint64_t high = ~uint64_t{0};
    bool counter = false;  ///< Counter mode ignores the instruction's repeats.
};

/// Blocks in the unified buffer. Strides are from start to start, in blocks.
struct Operand {
    uint8_t* address = nullptr;
    uint32_t blockStride = 1;
    uint32_t repeatStride = REPEAT_BLOCKS;
};

/// A repeat has as many lanes as the wider of the two types has elements in 256 bytes.
struct VectorInstruction {
    Op op;
    Type dstType;
    Type srcType;
    Rounding rounding;
    uint32_t repeats;
    Mask mask;
    Operand dst;
    Operand src0;
    Operand src1;
    uint64_t scalar;  ///< The bits of a value of the source type.
};

enum class Route : uint8_t { GM_TO_UB, UB_TO_GM, UB_TO_UB };

/// What a copy into the unified buffer writes around each burst's data.
enum class Filler : uint8_t { FIRST_ELEMENT, VALUE, ARBITRARY };

/// A transfer of equal bursts. In the unified buffer each burst, with its padding, takes whole blocks.
struct CopyInstruction {
    Route route;
    Filler filler;
    uint8_t elementBytes;
    bool bytewise;  ///< DataCopyPad. Otherwise the chip rounds `burstBytes` down to whole blocks.
    uint32_t bursts;
    uint64_t burstBytes;
    uint8_t* dst;
    const uint8_t* src;
    uint64_t dstGap;  ///< In bytes, from the end of one burst to the start of the next. A negative one wraps.
    uint64_t srcGap;
    uint32_t leftPadBytes;
    uint32_t rightPadBytes;
    uint64_t padValue;
    bool packed = false;  ///< The bursts adjoin in the unified buffer, and only the last is filled up to a block.
};

enum class AtomicOp : uint8_t { NONE, ADD, MAX, MIN };

/// How copies to global memory combine with what is there.
struct AtomicMode {
    AtomicOp op = AtomicOp::NONE;
    Type type = Type::F32;
};

/// What a copy to global memory becomes while the core has an atomic mode.
struct AtomicCopyInstruction {
    CopyInstruction copy;
    AtomicMode mode;
};

enum class Space : uint8_t { GM, UB };

struct ScalarAccess {
    Space space;
    bool write;
    uint32_t bytes;
    const void* address;
    const void* tensor = nullptr;  ///< Where a local tensor starts.
};

/// BYPASS marks the scalar access that follows it as one that goes past the cache. ATOMIC_MODE tells observers
/// where an atomic mode is switched on.
enum class CacheOp : uint8_t { CLEAN_LINE, CLEAN_ALL, BARRIER, BYPASS, ATOMIC_MODE };

/// Upkeep of the scalar unit's data cache.
struct CacheInstruction {
    CacheOp op;
    const void* address;
};

enum class TimingOp : uint8_t { READ_CLOCK, USE_L2, BYPASS_L2 };

/// Changes no result, and matters only to a model of time.
struct TimingInstruction {
    TimingOp op;
    bool loads;  ///< Which copies of the tensor at `address` a hint about L2 is for.
    bool stores;
    const void* address;
};

/// SIGNAL releases what pipe `from` has been given so far. AWAIT is shown once the wait is over: pipe `to` then follows
/// every SIGNAL of its key so far, from any core. The library makes both; kernels do not issue them.
enum class SyncOp : uint8_t { SET_FLAG, WAIT_FLAG, PIPE_BARRIER, SYNC_ALL, SIGNAL, AWAIT };

struct SyncInstruction {
    SyncOp op;
    Pipe from;
    Pipe to;
    int32_t argument;  ///< A flag's event id, the number of cores that meet, or a signal's key.
};

/// BORROW takes unreserved memory as scratch, and nothing gives it back. OUTRUN is a view that starts
/// `bytes` after the tensor at `address`, which is no longer.
enum class BufferOp : uint8_t { RESERVE, RELEASE, ALLOC, ENQUE, DEQUE, FREE, BORROW, OUTRUN };

/// A step in the life of a buffer. A queue's steps order its producer's and its consumer's pipes.
struct BufferInstruction {
    BufferOp op;
    Pipe producer;
    Pipe consumer;
    uint32_t bytes;
    const uint8_t* address;
};

}  // namespace foothill::isa
