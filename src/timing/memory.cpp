#include "timing/memory.h"

#include <bit>

namespace foothill::timing {
namespace {

constexpr uint64_t SECTOR_BYTES = 128;

/// Part of a line travels as aligned pieces of 32, 64, 128, 256 or 512 bytes, and each takes as long as the largest.
uint32_t PiecesOf(uint64_t begin, uint64_t end) {
    constexpr uint64_t LINE_BLOCKS = LINE_BYTES / isa::BLOCK_BYTES;
    const uint64_t last = (end + isa::BLOCK_BYTES - 1) / isa::BLOCK_BYTES;
    uint32_t pieces = 0;
    for (uint64_t block = begin / isa::BLOCK_BYTES; block < last; ++pieces) {
        block += std::min(uint64_t{1} << std::countr_zero(block | LINE_BLOCKS), std::bit_floor(last - block));
    }
    return pieces;
}

}  // namespace

Memory::Memory(const Setup& setup, const device::Launch& launch)
    : setup_(setup),
      crowding_(1 + setup.costs.crowdLatency * (1 - 1.0 / std::min(launch.blocks, setup.chip->vectorCores))),
      l2_(launch, setup.warm),
      memory_(setup.costs.memoryGbps / setup.FromNs(1)),
      l2Path_(setup.costs.l2BytesPerCore * setup.chip->vectorCores),
      sharedLines_(setup.costs.sameLineGbps / setup.FromNs(1)) {}

void Memory::AddLine(const Transfer& transfer, uint64_t begin, uint64_t end, Demand& demand) {
    const device::Access& access = transfer.access;
    const uint32_t pieces = PiecesOf(begin, end);
    demand.pieces += pieces;
    if (transfer.bypassesL2) {
        const uint64_t sectors = (end - 1) / SECTOR_BYTES - begin / SECTOR_BYTES + 1;
        demand.farPieces += pieces;
        demand.memoryBytes += static_cast<double>(sectors * SECTOR_BYTES);
        return;
    }
    const L2Cache::Outcome outcome = l2_.Touch(transfer.area, begin / LINE_BYTES, access.Writes());
    if (outcome.missed && access.Reads()) {
        ++demand.farPieces;
        demand.memoryBytes += LINE_BYTES;
    }
    demand.memoryBytes += outcome.wroteBack ? LINE_BYTES * setup_.costs.writeBackFactor : 0;
}

void Memory::AddBurst(const Transfer& transfer, uint64_t begin, uint64_t end, Demand& demand) {
    const uint64_t firstEnd = std::min(end, (begin / LINE_BYTES + 1) * LINE_BYTES);
    const uint64_t farBefore = demand.farPieces;
    AddLine(transfer, begin, firstEnd, demand);
    const uint64_t farAfterFirst = demand.farPieces;
    for (uint64_t at = firstEnd; at < end; at += LINE_BYTES) {
        AddLine(transfer, at, std::min(end, at + LINE_BYTES), demand);
    }
    // Bursts that stream from memory and meet inside a line each pay for that line.
    if (begin % LINE_BYTES != 0 && farAfterFirst == farBefore && demand.farPieces != farBefore) {
        demand.memoryBytes += LINE_BYTES;
    }
}

Occupancy Memory::Copy(Cycles start, const Transfer& transfer) {
    const device::Costs& costs = setup_.costs;
    const device::Access& access = transfer.access;
    const uintptr_t base = transfer.area.region.start;
    Demand demand;
    access.ForEachRow([&](uintptr_t begin, uintptr_t end) { AddBurst(transfer, begin - base, end - base, demand); });

    const auto pieces = static_cast<double>(std::max(demand.pieces, transfer.leastPieces));
    const auto far = static_cast<double>(demand.farPieces);
    const Cycles piece = access.Writes() ? costs.writePiece : costs.readPiece;
    const Cycles alone = ((pieces - far) * piece + far * setup_.FromNs(costs.missPieceNs)) *
                         (access.use == device::Use::ATOMIC ? costs.atomicFactor : 1);
    Cycles end = std::max({start + alone, l2Path_.Take(start, pieces * LINE_BYTES, alone),
                           memory_.Take(start, demand.memoryBytes, alone)});

    const uint64_t line = uint64_t{transfer.area.number} << 40 | (access.start - base) / LINE_BYTES;
    Visit& visit = visits_[line % visits_.size()];
    if (visit.line == line && visit.core != transfer.core && start < visit.until) {
        end = std::max(end, sharedLines_.Take(start, pieces * LINE_BYTES, alone));
    }
    const double nearNs = access.Writes() ? costs.writeLatencyNs : costs.readLatencyNs;
    const Cycles latency = setup_.FromNs(far != 0 ? costs.missLatencyNs : nearNs) * crowding_;
    visit = {.line = line, .core = transfer.core, .until = end + latency};
    return {.body = end - start, .latency = latency};
}

Cycles Memory::Fill(Area& area, uint64_t offset, bool write) {
    const device::Costs& costs = setup_.costs;
    const bool missed = l2_.Touch(area, offset / LINE_BYTES, write).missed;
    return costs.dataCacheMiss + (missed ? setup_.FromNs(std::max(costs.missLatencyNs - costs.readLatencyNs, 0.0)) : 0);
}

Cycles Memory::CodeLatency() const {
    return setup_.FromNs(setup_.warm ? setup_.costs.readLatencyNs : setup_.costs.missLatencyNs);
}

}  // namespace foothill::timing
