// Names for messages, as kernel authors know them.
#pragma once

#include <array>

#include "foothill/isa/cross_lane.h"
#include "foothill/isa/transfer.h"

namespace foothill::device {

inline constexpr std::array PIPE_NAMES = {"S", "V", "M", "MTE1", "MTE2", "MTE3", "ALL", "FIX"};
static_assert(PIPE_NAMES.size() == isa::PIPE_COUNT);

constexpr const char* Name(isa::Pipe pipe) { return PIPE_NAMES[static_cast<size_t>(pipe)]; }

inline constexpr std::array TYPE_NAMES = {
    "int4b_t",    "int8_t",     "uint8_t",      "int16_t",      "uint16_t",  "int32_t",      "uint32_t",
    "int64_t",    "uint64_t",   "half",         "bfloat16_t",   "float",     "fp8_e4m3fn_t", "fp8_e5m2_t",
    "fp8_e8m0_t", "hifloat8_t", "fp4x2_e2m1_t", "fp4x2_e1m2_t", "complex32", "complex64",    "double"};
static_assert(TYPE_NAMES.size() == isa::TYPE_COUNT);

constexpr const char* Name(isa::Type type) { return TYPE_NAMES[static_cast<size_t>(type)]; }

constexpr const char* Name(isa::PairOp op) {
    return std::array{"Interleave", "DeInterleave", "Mull"}[static_cast<size_t>(op)];
}

constexpr const char* Name(isa::ScalarAtomicOp op) {
    return std::array{"AtomicAdd", "AtomicMax", "AtomicMin", "AtomicExch", "AtomicCas"}[static_cast<size_t>(op)];
}

constexpr const char* Name(isa::Op op) {
    switch (op) {
        using enum isa::Op;
        case ADD: return "Add";
        case SUB: return "Sub";
        case MUL: return "Mul";
        case DIV:
        case DIV_FTZ: return "Div";
        case MAX: return "Max";
        case MIN: return "Min";
        case AND: return "And";
        case OR: return "Or";
        case MUL_ADD_DST:
        case MUL_ADD_DST_WIDE: return "MulAddDst";
        case FUSED_MUL_ADD: return "FusedMulAdd";
        case ADD_RELU: return "AddRelu";
        case SUB_RELU: return "SubRelu";
        case LEAKY_RELU: return "LeakyRelu";
        case ADDS: return "Adds";
        case MULS: return "Muls";
        case MAXS: return "Maxs";
        case MINS: return "Mins";
        case AXPY:
        case AXPY_WIDE: return "Axpy";
        case SHIFT_LEFT_BY:
        case SHIFT_LEFT: return "ShiftLeft";
        case SHIFT_RIGHT:
        case SHIFT_RIGHT_BY:
        case SHIFT_RIGHT_ROUNDED: return "ShiftRight";
        case MUL_ADD_RELU: return "MulAddRelu";
        case PRELU: return "Prelu";
        case ABS_SUB: return "AbsSub";
        case EXP_SUB: return "ExpSub";
        case ADD_RELU_CAST: return "AddReluCast";
        case SUB_RELU_CAST: return "SubReluCast";
        case MUL_CAST: return "MulCast";
        case MULS_CAST: return "MulsCast";
        case ADD_DEQ_RELU: return "AddDeqRelu";
        case SUBS:
        case SUBS_FROM: return "Subs";
        case DIVS:
        case DIVS_INTO: return "Divs";
        case ANDS: return "Ands";
        case ORS: return "Ors";
        case NEG: return "Neg";
        case RECIPROCAL:
        case RECIPROCAL_FTZ: return "Reciprocal";
        case RSQRT:
        case RSQRT_FTZ: return "Rsqrt";
        case WHOLE: return "Truncate";
        case MAGNITUDE:
        case ABS: return "Abs";
        case RELU: return "Relu";
        case NOT: return "Not";
        case SQRT:
        case SQRT_FTZ: return "Sqrt";
        case EXP:
        case EXP_FTZ: return "Exp";
        case LN:
        case LN_FTZ: return "Ln";
        case COPY: return "Copy";
        case CAST: return "Cast";
        case DUPLICATE: return "Duplicate";
    }
    return "an unknown instruction";
}

}  // namespace foothill::device
