// The part of a chip's profile that says what things cost, for the timing model. Only dav-2201 has one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "foothill/chip.h"

namespace foothill::device {

/// In core cycles, unless the name gives another unit. CostParameters() describes each.
struct Costs {
    double launchNs;
    double coreStaggerNs;
    double blockStart;
    double codeFetch;

    double vectorCall;
    double copyCall;
    double flagCall;
    double queueCall;
    double issueDepth;
    double scalarAccess;
    double ubLoadLatency;
    double dataCacheMiss;
    double dataCacheFlushNs;

    double flag;
    double flagToScalar;
    double syncAllNs;
    double signalNs;

    double vectorFloor;
    double simpleLatency;
    double castLatency;
    double slowLatency;
    double crossLaneLatency;
    double reduceLatency;
    double slowRepeat;
    double reduceRepeat;
    double gatherElement;
    double gatherBlocksRepeat;
    double compactRepeat;
    double sortElement;
    double readWriteConflict;

    double copyFloor;
    double readLatencyNs;
    double writeLatencyNs;
    double missLatencyNs;
    double crowdLatency;
    double readPiece;
    double writePiece;
    double missPieceNs;
    double atomicFactor;
    double l2BytesPerCore;
    double memoryGbps;
    double writeBackFactor;
    double sameLineGbps;
};

enum class Basis : uint8_t { PUBLISHED, FITTED, GUESS };

struct CostParameter {
    const char* name;
    double Costs::*field;
    double value;  ///< For a part with 64 GB of memory.
    Basis basis;
    const char* meaning;
    const char* source;
    double least = 0;
};

std::span<const CostParameter> CostParameters();
std::optional<Costs> CostsOf(const FoothillChip& chip);

}  // namespace foothill::device
