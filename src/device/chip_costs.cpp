#include "device/chip_costs.h"

namespace foothill::device {
namespace {

using enum Basis;

// docs/sim-accuracy.md spells out the sources' short names.
constexpr CostParameter PARAMETERS[] = {
    {"launch_ns", &Costs::launchNs, 550, PUBLISHED, "A task's time beyond its slowest core's",
     "BEST, PROF: 0.46 to 0.88 us"},
    {"core_stagger_ns", &Costs::coreStaggerNs, 40, PUBLISHED, "How much later each further core starts",
     "LAB: 0.36 us for 8 cores, 2 us for 48"},
    {"block_start", &Costs::blockStart, 200, GUESS, "Entering a block and reading its arguments", ""},
    {"code_fetch", &Costs::codeFetch, 0.3, GUESS, "Memory latencies to fetch a call's code, when a core first makes it",
     "The smallest kernels take about 2 us"},

    {"vector_call", &Costs::vectorCall, 8, GUESS, "Scalar time of a vector call, with the C++ around it", ""},
    {"copy_call", &Costs::copyCall, 10, GUESS, "Scalar time of a copy, with the C++ around it", ""},
    {"flag_call", &Costs::flagCall, 1, PUBLISHED, "Scalar time of a set, a wait or a barrier", "PTO"},
    {"queue_call", &Costs::queueCall, 15, GUESS, "Scalar time of InitBuffer, AllocTensor, EnQue, DeQue or FreeTensor",
     ""},
    {"issue_depth", &Costs::issueDepth, 32, GUESS, "Instructions that the scalar unit may be ahead of a pipe", "", 1},
    {"scalar_access", &Costs::scalarAccess, 1.7, FITTED, "Each GetValue or SetValue", "Add, Complex"},
    {"ub_load_latency", &Costs::ubLoadLatency, 29, FITTED, "Waiting for a run of GetValue from UB", "Add, Complex"},
    {"data_cache_miss", &Costs::dataCacheMiss, 241, PUBLISHED, "A scalar access to global memory that L2 serves",
     "The settings of CANN 8.1's simulator"},
    {"data_cache_flush_ns", &Costs::dataCacheFlushNs, 500, PUBLISHED, "Writing a dirty line of the data cache back",
     "SIMPLER"},

    {"flag", &Costs::flag, 1, PUBLISHED, "From a set to the end of its wait", "PTO"},
    {"flag_to_scalar", &Costs::flagToScalar, 10, FITTED, "The same, when the scalar unit waits", "GatherMask"},
    {"sync_all_ns", &Costs::syncAllNs, 2000, GUESS, "From the last core's arrival at SyncAll until all go on",
     "None is published; remarks range from 1 to 10 us"},
    {"signal_ns", &Costs::signalNs, 1000, GUESS, "From a cross-core flag or IBSet to the end of its wait", ""},

    {"vector_floor", &Costs::vectorFloor, 3.5, PUBLISHED, "The least between two vector instructions", "KPP"},
    {"simple_latency", &Costs::simpleLatency, 22, PUBLISHED, "Start-up of Add, Muls, Duplicate and their kind",
     "BEST; PTO: 20 to 26"},
    {"cast_latency", &Costs::castLatency, 26, PUBLISHED, "Start-up of Cast, Select and Gather", "PTO"},
    {"slow_latency", &Costs::slowLatency, 31, PUBLISHED, "Start-up of Exp, Ln, Sqrt and Div", "PTO"},
    {"cross_lane_latency", &Costs::crossLaneLatency, 33, PUBLISHED,
     "Start-up of Compare, GatherMask and reductions of blocks", "PTO"},
    {"reduce_latency", &Costs::reduceLatency, 46, PUBLISHED, "Start-up of reductions of repeats", "PTO"},
    {"slow_repeat", &Costs::slowRepeat, 2, PUBLISHED, "64 lanes of Exp, Ln, Sqrt or Div, or a repeat of MulAddDst",
     "PEAK"},
    {"reduce_repeat", &Costs::reduceRepeat, 7, PUBLISHED, "Reducing a repeat, or its blocks of half", "PEAK"},
    {"gather_element", &Costs::gatherElement, 0.2, PUBLISHED, "An element of Gather", "PEAK"},
    {"gatherb_repeat", &Costs::gatherBlocksRepeat, 3, PUBLISHED, "A repeat of Gatherb", "PEAK"},
    {"gather_mask_repeat", &Costs::compactRepeat, 2, PUBLISHED, "A repeat of GatherMask", "PEAK"},
    {"sort_element", &Costs::sortElement, 0.5, PUBLISHED, "An element of Sort32 or MrgSort", "PEAK"},
    {"read_write_conflict", &Costs::readWriteConflict, 0.77, FITTED, "More for a repeat that reads and writes one bank",
     "Bank conflicts"},

    {"copy_floor", &Costs::copyFloor, 20.6, FITTED, "The least between two copies", "GM to UB"},
    {"read_latency_ns", &Costs::readLatencyNs, 108, FITTED, "A copy from L2", "Copy loops"},
    {"write_latency_ns", &Costs::writeLatencyNs, 128, FITTED, "A copy to L2", "Copy loops"},
    {"miss_latency_ns", &Costs::missLatencyNs, 176, FITTED, "A copy from beyond L2", "Add"},
    {"crowd_latency", &Costs::crowdLatency, 0.2, FITTED, "The share that latencies grow by when many cores run",
     "Copy loops"},
    {"read_piece", &Costs::readPiece, 4, PUBLISHED, "Reading an aligned piece of 32 to 512 bytes from L2",
     "LAB: 230 GB/s", 0.01},
    {"write_piece", &Costs::writePiece, 4.1, FITTED, "Writing such a piece", "Copy loops", 0.01},
    {"miss_piece_ns", &Costs::missPieceNs, 6.2, PUBLISHED, "Reading such a piece from beyond L2", "PROF, KPP: 82 GB/s",
     0.01},
    {"atomic_factor", &Costs::atomicFactor, 2, GUESS, "How much longer an atomic copy's pieces take", "", 1},
    {"l2_bytes_per_core", &Costs::l2BytesPerCore, 68, PUBLISHED, "L2's bytes a cycle, for each core that the chip has",
     "BEST: 6 TB/s on 48 cores", 1},
    {"memory_gbps", &Costs::memoryGbps, 1460, PUBLISHED,
     "The bandwidth of memory in GB/s; half is guessed for 32 GB parts", "BEST: 1460 to 1490", 1},
    {"write_back_factor", &Costs::writeBackFactor, 1.7, FITTED, "What writing to memory costs, beside reading", "Add"},
    {"same_line_gbps", &Costs::sameLineGbps, 1950, FITTED, "GB/s for all pieces that several cores copy at once",
     "GM to UB", 1},
};
static_assert(std::size(PARAMETERS) == sizeof(Costs) / sizeof(double));

}  // namespace

std::span<const CostParameter> CostParameters() { return PARAMETERS; }

std::optional<Costs> CostsOf(const FoothillChip& chip) {
    if (chip.arch != 2201) {
        return std::nullopt;
    }
    Costs costs{};
    for (const CostParameter& parameter : PARAMETERS) {
        costs.*parameter.field = parameter.value;
    }
    // Half the memory is half the stacks.
    if (chip.memoryBytes <= uint64_t{32} << 30) {
        costs.memoryGbps /= 2;
    }
    return costs;
}

}  // namespace foothill::device
