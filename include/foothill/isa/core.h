// The running core as kernel code sees it, and the library's entry points. Each entry takes its return address as
// the instruction's source location, so the headers call them from always-inlined functions.
#pragma once

#include <cstdint>

#include "foothill/isa/cross_lane.h"
#include "foothill/isa/instruction.h"
#include "foothill/isa/transfer.h"
#include "foothill/kernel_descriptor.h"

#define FOOTHILL_INLINE __attribute__((always_inline)) inline

namespace foothill::isa {

/// Set afresh for each block.
struct CoreState {
    uint8_t* ub = nullptr;
    /// How much of the unified buffer scalars may touch inline. Zero under an observer, which must see each access.
    uint32_t inlineUbBytes = 0;
    /// Scalar reads of global memory left before the core lets others run.
    int32_t pollBudget = 0;
    uint32_t blockIndex = 0;
    uint32_t blockCount = 0;
    bool observed = false;
    /// For observers: the next instruction comes from a call on pointers, which auto-sync does not cover.
    bool throughPointers = false;

    Mask mask;
    bool saturateFloats = false;    ///< Half and bfloat16 results: infinity gives the largest value, and NaN gives 0.
    bool saturateIntegers = false;  ///< dav-3510's integer arithmetic; otherwise it wraps.
    bool globalSaturation = true;   ///< Otherwise dav-3510's register casts follow their own traits.
    bool saturateCasts = true;      ///< Otherwise casts to integers keep the low bits.
    uint16_t deqScale = 0x3C00;     ///< A half: 1.
    uint64_t quantization = 0;      ///< The parameters of a QuantizeInstruction, or else their table.
    const uint8_t* quantizationTable = nullptr;
    bool hasPadValue = false;
    uint64_t padValue = 0;
    AtomicMode atomic;
    uint16_t idleAtomicOp = 0;  ///< The control register's field, which may be set before the type that switches it on.
    uint8_t storeAtomicType = 0;       ///< Of SetStoreAtomicConfig.
    CopyNest copyNests[2];             ///< By route: in, and out.
    CopyAxis copyAxes[MAX_COPY_AXES];  ///< Of the C API's strided copy.
    uint64_t copyAxesPadValue = 0;

    uint64_t compareRegister[2] = {};
    uint32_t reducedSum = 0;      ///< The bits of the last counted ReduceSum.
    uint32_t reducedExtreme = 0;  ///< The bits of the last maximum or minimum over all repeats, and its index.
    uint32_t reducedIndex = 0;
    uint32_t merged[2] = {};
    uint32_t squeezedBytes = 0;  ///< The AR register of dav-3510, and what it last gained.
    uint32_t lastSqueezedBytes = 0;
    bool inVectorFunction = false;

    uint32_t takenMutexes = 0;
    bool takesTurns = false;  ///< InitDetermineComputeWorkspace has been called.
    int64_t clock = 0;
    uint8_t* systemWorkspace = nullptr;

    void* pipe = nullptr;  ///< The live TPipe.
    /// The end of the live `__ubuf__` arrays: foothillReleaseUb frees nothing below it.
    const uint8_t* ubFloor = nullptr;
};

/// Global memory that scalars may touch inline.
struct Window {
    uintptr_t start;
    uint64_t bytes;
};

constexpr uint32_t MUTEX_COUNT = 32;

/// A range of the unified buffer, and which units' accesses to it trap.
struct Watchpoint {
    struct Kinds {
        bool reads = false;
        bool writes = false;
    };

    const uint8_t* start = nullptr;
    const uint8_t* end = nullptr;
    Kinds scalar;
    Kinds vector;
    Kinds transfer;
};

}  // namespace foothill::isa

extern "C" {

FOOTHILL_API extern __thread foothill::isa::CoreState* foothillCore __attribute__((tls_model("initial-exec")));

FOOTHILL_API void foothillVector(const foothill::isa::VectorInstruction& instruction);
FOOTHILL_API void foothillCompare(const foothill::isa::CompareInstruction& instruction);
FOOTHILL_API void foothillSelect(const foothill::isa::SelectInstruction& instruction);
FOOTHILL_API void foothillMoveCompareRegister(foothill::isa::CompareRegisterInstruction instruction);
FOOTHILL_API void foothillReduce(const foothill::isa::ReduceInstruction& instruction);
FOOTHILL_API uint32_t foothillReadReduction(foothill::isa::ReadReductionInstruction instruction);
FOOTHILL_API void foothillBroadcast(const foothill::isa::BroadcastInstruction& instruction);
FOOTHILL_API void foothillGather(const foothill::isa::GatherInstruction& instruction);
/// Returns how many elements it kept.
FOOTHILL_API uint64_t foothillCompact(const foothill::isa::CompactInstruction& instruction);
FOOTHILL_API void foothillTranspose(const foothill::isa::TransposeInstruction& instruction);
FOOTHILL_API void foothillTransposeMatrices(const foothill::isa::MatrixTransposeInstruction& instruction);
FOOTHILL_API void foothillSequence(const foothill::isa::SequenceInstruction& instruction);
FOOTHILL_API void foothillScatter(const foothill::isa::ScatterInstruction& instruction);
FOOTHILL_API uint64_t foothillVectorScalar(foothill::isa::VectorScalarInstruction instruction);
FOOTHILL_API void foothillPair(const foothill::isa::PairInstruction& instruction);
FOOTHILL_API void foothillQuantize(const foothill::isa::QuantizeInstruction& instruction);
FOOTHILL_API void foothillSort(const foothill::isa::SortInstruction& instruction);
FOOTHILL_API void foothillMerge(const foothill::isa::MergeInstruction& instruction);
FOOTHILL_API void foothillStridedCopy(const foothill::isa::StridedCopyInstruction& instruction);
/// Returns the bits that were there before.
FOOTHILL_API uint64_t foothillScalarAtomic(const foothill::isa::ScalarAtomicInstruction& instruction);
/// Issues the copy once for each step of the nest.
FOOTHILL_API void foothillNestedCopy(const foothill::isa::CopyInstruction& copy, const foothill::isa::CopyNest& nest);
FOOTHILL_API void foothillCopy(const foothill::isa::CopyInstruction& instruction);
FOOTHILL_API void foothillSync(foothill::isa::SyncInstruction instruction);
FOOTHILL_API void foothillCache(foothill::isa::CacheInstruction instruction);
/// A core's nth await on a channel lasts until `parties` cores have given their nth signal on it.
FOOTHILL_API void foothillSignal(uint64_t channel, foothill::isa::Pipe after);
FOOTHILL_API void foothillAwait(uint64_t channel, uint32_t parties, foothill::isa::Pipe held, const char* call);
/// Finishes all earlier work, waits until a word of global memory is `from`, which is 0 or 1, and turns it over.
FOOTHILL_API void foothillFlip(uint8_t* word, uint32_t from, const char* call);
/// dav-3510's locks between the pipes of one core.
FOOTHILL_API void foothillMutex(bool lock, foothill::isa::Pipe pipe, uint32_t id);
/// Checks an access that the inline test did not pass; the caller then makes it.
FOOTHILL_API foothill::isa::Window foothillScalarAccess(foothill::isa::ScalarAccess access);
/// Traps unless the range is valid, for an operand that no instruction carries.
FOOTHILL_API void foothillRequireMemory(foothill::isa::Space space, const void* address, uint64_t bytes,
                                        const char* call, const char* operand);

/// Takes `count` adjacent buffers, each rounded up to whole blocks, from the core's one allocator.
FOOTHILL_API uint8_t* foothillReserveUb(uint64_t bytes, uint32_t count);
/// Gives back everything reserved from `from` up.
FOOTHILL_API void foothillReleaseUb(const uint8_t* from);
/// For observers only: call it when `observed` is set.
FOOTHILL_API void foothillBufferStep(const foothill::isa::BufferInstruction& instruction);
FOOTHILL_API void foothillTimingStep(foothill::isa::TimingInstruction instruction);

FOOTHILL_API void foothillWatch(uint32_t number, const foothill::isa::Watchpoint& watchpoint);
/// An operator's arguments as the chip lays them out: the addresses, and then the tiling data. `block` is the
/// KernelArguments of the running launch.
FOOTHILL_API const void* foothillParameters(const void* block);

/// What tensors seldom carry is kept by the core, so that they stay small. Equal notes get one number, which is never
/// 0.
FOOTHILL_API uint16_t foothillKeepNote(const void* note, uint32_t bytes);
FOOTHILL_API void foothillRecallNote(uint16_t number, void* note, uint32_t bytes);
/// The user's tag on the buffer that starts here.
FOOTHILL_API int32_t* foothillTagOf(const uint8_t* buffer);

/// These end the kernel: it did what the chip would trap on, or wait for ever on, or what Foothill lacks.
[[noreturn]] FOOTHILL_API void foothillTrap(const char* what);
[[noreturn]] FOOTHILL_API void foothillHang(const char* what);
[[noreturn]] FOOTHILL_API void foothillUnsupported(const char* feature);
/// `mode` is a RoundMode, and `modes` has a bit for each that the chip has for these types.
[[noreturn]] FOOTHILL_API void foothillRefuseCast(foothill::isa::Type from, foothill::isa::Type to, uint32_t mode,
                                                  uint32_t modes);
}
