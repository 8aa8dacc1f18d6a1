// Vector instructions whose lanes meet or move: comparison and selection, reductions and rearrangements.
#pragma once

#include "foothill/isa/instruction.h"

namespace foothill::isa {

/// Each is false if either side is NaN, except NE on dav-3510.
enum class Relation : uint8_t { LT, GT, EQ, LE, GE, NE };
constexpr size_t RELATION_COUNT = 6;

/// Writes one bit for each lane of each whole repeat, lowest first.
struct CompareInstruction {
    Type type;
    Relation relation;
    bool withScalar;  ///< The scalar stands for `src1`.
    bool toRegister;  ///< The core's compare register stands for `dst`.
    uint64_t repeats;
    uint8_t* dst;
    Operand src0;
    Operand src1;
    uint64_t scalar;
    Mask mask = {};  ///< Only dav-3510 heeds it: the other lanes give 0.
};

/// Takes `src0` where a lane's bit is set.
struct SelectInstruction {
    Type type;
    bool withScalar;    ///< The scalar stands for `src1`.
    bool fromRegister;  ///< The core's compare register stands for `bits`.
    bool reuseBits;     ///< Every repeat takes the first repeat's bits.
    uint32_t repeats;
    Mask mask;
    Operand dst;
    Operand src0;
    Operand src1;
    const uint8_t* bits;
    uint64_t scalar;
    bool inverted = false;  ///< Takes `src0` where the bit is clear.
};

/// A move of the 16 bytes of the compare register.
struct CompareRegisterInstruction {
    bool load;
    uint8_t* address;
};

enum class Reduction : uint8_t { SUM, MAX, MIN };
constexpr size_t REDUCTION_COUNT = 3;

/// What each result is made from.
enum class ReduceScope : uint8_t { PAIR, BLOCK, REPEAT, ALL };
enum class ReduceOutput : uint8_t { VALUE_INDEX, INDEX_VALUE, VALUE, INDEX };

/// Sums are trees of adjacent pairs. On dav-2201 the sums of a counted ALL's repeats are then added in sequence.
struct ReduceInstruction {
    Type type;
    Reduction reduction;
    ReduceScope scope;
    ReduceOutput output;
    uint32_t repeats;
    Mask mask;
    uint8_t* dst;
    uint32_t dstRepeatStride;  ///< In units of one repeat's results.
    Operand src;
    uint8_t* scratch;  ///< Where an ALL keeps each repeat's result; null for the count form of a sum.
};

/// The MERGED ones hold 16-bit counts of what a merge took from its first two lists, and from its last two.
enum class ReductionRegister : uint8_t { SUM, EXTREME, INDEX, MERGED_FIRST, MERGED_LAST };

/// The scalar unit reads what the vector unit's last reduction or merge left.
struct ReadReductionInstruction {
    ReductionRegister source;
};

/// Each repeat fills eight blocks, each with one of eight adjacent elements.
struct BroadcastInstruction {
    uint32_t elementBytes;
    uint32_t repeats;
    Operand dst;
    const uint8_t* src;
};

/// Each lane reads the element at its 32-bit byte offset from `src + baseOffset`. An element may be a whole block.
struct GatherInstruction {
    uint32_t elementBytes;
    uint32_t repeats;
    Mask mask;
    Operand dst;
    const uint8_t* src;
    const uint8_t* offsets;
    uint32_t baseOffset = 0;
};

/// Each lane writes its element at its 32-bit byte offset from `dst + baseOffset`.
struct ScatterInstruction {
    uint32_t elementBytes;
    uint32_t repeats;
    Mask mask;
    uint8_t* dst;
    Operand src;
    const uint8_t* offsets;
    uint32_t baseOffset;
};

/// Packs the elements whose bit is set.
struct CompactInstruction {
    uint32_t elementBytes;
    uint32_t repeats;
    uint32_t repeatElements;
    uint8_t* dst;
    Operand src;
    bool fixedPattern;
    uint8_t pattern;  ///< The number of a fixed pattern.
    Operand bits;
};

constexpr size_t TRANSPOSED_BLOCKS = 16;

/// Each repeat reads 16 blocks as the rows of a matrix and writes its columns.
struct TransposeInstruction {
    uint8_t elementBytes;
    bool dstHighHalf;  ///< With 8-bit elements a repeat moves half of each block.
    bool srcHighHalf;
    uint32_t repeats;
    uint32_t dstRepeatStride;
    uint32_t srcRepeatStride;
    uint8_t* dst[TRANSPOSED_BLOCKS];
    const uint8_t* src[TRANSPOSED_BLOCKS];
};

/// Transposes `count` adjacent dense matrices.
struct MatrixTransposeInstruction {
    uint32_t elementBytes;
    uint32_t count;
    uint32_t rows;
    uint32_t columns;
    uint8_t* dst;
    const uint8_t* src;
    uint8_t* scratch;
    uint32_t scratchBytes;
};

/// Lane i of repeat r gets first + r·lanes + i.
struct SequenceInstruction {
    Type type;
    uint32_t repeats;
    Mask mask;
    Operand dst;
    uint64_t first;
};

/// The vector unit reads one element, to be the scalar of its next instruction.
struct VectorScalarInstruction {
    uint32_t bytes;
    const uint8_t* address;
};

/// MULTIPLY_LONG gives the low and the high halves of the products.
enum class PairOp : uint8_t { INTERLEAVE, DEINTERLEAVE, MULTIPLY_LONG };

/// Two results of `count` adjacent elements, from two sources of as many.
struct PairInstruction {
    PairOp op;
    Type type;
    uint32_t count;
    uint8_t* dst[2];
    const uint8_t* src[2];
};

/// Scales and offsets each block of int16 into half a block of bytes. A lane's parameters are a float scale in bits 0
/// to 31, a signed offset in bits 37 to 45, and in bit 46 whether the result is signed.
struct QuantizeInstruction {
    bool dstHighHalf;
    uint32_t repeats;
    Mask mask;
    Operand dst;
    Operand src;
    bool perLane;  ///< Each of a block's 16 lanes has its parameters in `table`.
    const uint8_t* table;
    uint64_t parameters;
};

/// A score in the first four bytes, or two for a half, and its index in the last four.
constexpr uint32_t SORT_RECORD_BYTES = 8;
constexpr uint32_t SORTED_PER_REPEAT = 32;
constexpr size_t MERGED_LISTS = 4;

/// Each repeat makes records of 32 scores and indices, the greatest score first.
struct SortInstruction {
    Type type;
    uint32_t repeats;
    uint8_t* dst;
    const uint8_t* scores;
    const uint8_t* indices;
};

/// Merges sorted lists of records. Each repeat moves all operands on by the lists' total length.
struct MergeInstruction {
    Type type;
    bool stopsAtFirstEnd;
    uint32_t validLists;  ///< A bit for each.
    uint32_t repeats;
    uint8_t* dst;
    const uint8_t* src[MERGED_LISTS];
    uint16_t lengths[MERGED_LISTS];
};

}  // namespace foothill::isa
