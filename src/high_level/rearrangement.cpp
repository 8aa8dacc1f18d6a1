// Padding, transposition and changes of format: copies where whole blocks move, and otherwise scalars.
#include <algorithm>

#include "foothill/high_level/row_calls.h"
#include "high_level/unit.h"

namespace foothill::high_level {
namespace {

using Kind = Rearrangement::Kind;

/// The side of a fractal.
constexpr uint64_t SIDE = 16;

uint64_t NzSize(uint64_t rows, uint64_t columns) { return RoundUp(rows, SIDE) * RoundUp(columns, SIDE); }
uint64_t NzIndex(uint64_t rows, uint64_t row, uint64_t column) {
    return (column / SIDE * RoundUp(rows, SIDE) + row) * SIDE + column % SIDE;
}

/// Checks both sides. If the destination has padding, that is cleared.
void Prepare(Unit& unit, const Rearrangement& r, uint64_t dstSize, uint64_t srcSize) {
    unit.RequireArray(r.dst, dstSize, "dst");
    unit.RequireArray(r.src, srcSize, "src");
    if (dstSize != uint64_t{r.shape[0]} * r.shape[1] * r.shape[2] * r.shape[3]) {
        unit.Fill(r.dst, 0, dstSize);
    }
}

/// Attention's layouts of [batch, head, position, depth], for one batch.
class Heads {
public:
    explicit Heads(const Rearrangement& r)
        : kind_(r.kind), heads_(r.shape[1]), positions_(r.shape[2]), depth_(r.shape[3]) {}

    [[nodiscard]] uint64_t SrcSize() const { return NzSizeOf(Splits()); }
    [[nodiscard]] uint64_t Src(uint64_t head, uint64_t position, uint64_t at) const {
        return Nz(Splits(), head, position, at);
    }

    [[nodiscard]] uint64_t DstSize() const {
        switch (kind_) {
            case Kind::NZ_TO_ND_0213: return positions_ * heads_ * depth_;
            case Kind::NZ_TO_NZ_0213: return positions_ * NzSize(heads_, depth_);
            case Kind::SPLIT_TO_ND: return heads_ * positions_ * RoundUp(depth_, SIDE);
            case Kind::MERGE_TO_ND: return positions_ * RoundUp(heads_ * depth_, SIDE);
            default: return NzSizeOf(!Splits());
        }
    }
    [[nodiscard]] uint64_t Dst(uint64_t head, uint64_t position, uint64_t at) const {
        switch (kind_) {
            case Kind::NZ_TO_NZ_0213: return position * NzSize(heads_, depth_) + NzIndex(heads_, head, at);
            case Kind::SPLIT_TO_ND: return (head * positions_ + position) * RoundUp(depth_, SIDE) + at;
            case Kind::NZ_TO_ND_0213:
            case Kind::MERGE_TO_ND: return position * (DstSize() / positions_) + head * depth_ + at;
            default: return Nz(!Splits(), head, position, at);
        }
    }

private:
    [[nodiscard]] bool Splits() const { return kind_ == Kind::SPLIT_TO_NZ || kind_ == Kind::SPLIT_TO_ND; }
    /// Of one matrix with the heads side by side, or of a matrix for each.
    [[nodiscard]] uint64_t NzSizeOf(bool merged) const {
        return merged ? NzSize(positions_, heads_ * depth_) : heads_ * NzSize(positions_, depth_);
    }
    [[nodiscard]] uint64_t Nz(bool merged, uint64_t head, uint64_t position, uint64_t at) const {
        return merged ? NzIndex(positions_, position, head * depth_ + at)
                      : head * NzSize(positions_, depth_) + NzIndex(positions_, position, at);
    }

    Kind kind_;
    uint64_t heads_;
    uint64_t positions_;
    uint64_t depth_;
};

void MoveHeads(Unit& unit, const Rearrangement& r) {
    const Heads layout(r);
    const auto [batches, heads, positions, depth] = r.shape;
    Prepare(unit, r, batches * layout.DstSize(), batches * layout.SrcSize());
    for (uint64_t row = 0; row < uint64_t{batches} * heads * positions; ++row) {
        const uint64_t batch = row / positions / heads;
        const uint64_t head = row / positions % heads;
        // A run ends where a fractal does, whether or not the heads are merged.
        for (uint64_t at = 0, run = 0; at < depth; at += run) {
            run = std::min({depth - at, SIDE - at % SIDE, SIDE - (head * depth + at) % SIDE});
            unit.Move(r.dst + (batch * layout.DstSize() + layout.Dst(head, row % positions, at)),
                      r.src + (batch * layout.SrcSize() + layout.Src(head, row % positions, at)), run);
        }
    }
}

void SwapAxes(Unit& unit, const Rearrangement& r) {
    const uint64_t n = r.shape[1];
    const uint64_t h = r.shape[2];
    const uint64_t w = r.shape[3];
    Prepare(unit, r, n * h * w, n * h * w);
    // The destination's axes, and the source's step along each.
    uint64_t lengths[] = {n, h, w};
    uint64_t steps[] = {h * w, w, 1};
    const auto swap = [&](size_t a, size_t b) {
        std::swap(lengths[a], lengths[b]);
        std::swap(steps[a], steps[b]);
    };
    if (r.kind == Kind::TO_PAIRS) {
        unit.Require(n == 1 && w % 2 == 0, "takes a matrix of even width for this type");
        lengths[0] = w / 2;
        lengths[2] = steps[0] = 2;
    } else {
        swap(r.kind == Kind::AXES_102 || r.kind == Kind::AXES_210 ? 0 : 1, r.kind == Kind::AXES_102 ? 1 : 2);
    }
    for (uint64_t row = 0; row < lengths[0] * lengths[1]; ++row) {
        unit.Move(r.dst + row * lengths[2], r.src + (row / lengths[1] * steps[0] + row % lengths[1] * steps[1]),
                  lengths[2], steps[2]);
    }
}

/// In NCDHW each H·W is padded to a block. The other formats have C, and perhaps N, in groups of 16.
void ChangeFormat(Unit& unit, const Rearrangement& r) {
    const uint64_t n = r.shape[0];
    const uint64_t c = r.shape[1];
    const uint64_t d = r.shape[2];
    const uint64_t hw = r.shape[3];
    const uint64_t c1 = RoundUp(c, SIDE) / SIDE;
    const bool isFractal = r.kind >= Kind::TO_FRACTAL_Z;
    const bool fromPlain = r.kind == Kind::TO_NDC1HWC0 || r.kind == Kind::TO_FRACTAL_Z;
    const uint64_t plainSize = n * c * d * RoundUp(hw, SIDE);
    const uint64_t groupedSize = (isFractal ? RoundUp(n, SIDE) : n) * d * c1 * hw * SIDE;
    const uint64_t spacing = isFractal ? RoundUp(n, SIDE) * SIDE : SIDE;
    Prepare(unit, r, fromPlain ? groupedSize : plainSize, fromPlain ? plainSize : groupedSize);
    for (uint64_t plane = 0; plane < n * c * d; ++plane) {
        const uint64_t sample = plane / d / c;
        const uint64_t channel = plane / d % c;
        const uint64_t first =
            (plane % d * c1 + channel / SIDE) * hw * spacing + sample * (isFractal ? SIDE : d * c1 * hw * SIDE);
        for (uint64_t at = 0; at < hw; ++at) {
            const uint64_t plain = plane * RoundUp(hw, SIDE) + at;
            const uint64_t grouped = first + at * spacing + channel % SIDE;
            unit.Move(r.dst + (fromPlain ? grouped : plain), r.src + (fromPlain ? plain : grouped), 1);
        }
    }
}

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillRearrangement(const Call& call, const Rearrangement& operands) {
    Unit unit(call, __builtin_return_address(0));
    const Kind kind = operands.kind;
    uint64_t size = 1;
    for (const uint32_t length : operands.shape) {
        size = std::min<uint64_t>(size * length, UINT32_MAX);
    }
    unit.Require(size != 0, "takes a shape above 0");
    unit.RequireArray(operands.src, size, "src");
    if (kind >= Kind::TO_NDC1HWC0) {
        ChangeFormat(unit, operands);
    } else if (kind >= Kind::NZ_TO_ND_0213 && kind < Kind::MATRIX) {
        MoveHeads(unit, operands);
    } else {
        unit.Require(kind == Kind::MATRIX || (kind >= Kind::AXES_021 && kind <= Kind::TO_PAIRS && unit.Is3510()),
                     "with a tiling has no such TransposeType on this chip");
        SwapAxes(unit, operands);
    }
}

void foothillPadding(const Call& call, const Padding& operands) {
    Unit unit(call, __builtin_return_address(0));
    const auto [count, length, stride] = operands.rows;
    unit.Require(count != 0 && length != 0 && length <= stride,
                 "takes a tiling whose shape is above 0, and wider than what is dropped");
    unit.Require(uint64_t{operands.left} + length + operands.right <= operands.dstStride,
                 "takes padding that ends within a row's last block");
    unit.RequireRows(operands.src, count, length, stride, "src");
    unit.RequireRows(operands.dst, count, operands.dstStride, operands.dstStride, "dst");
    for (uint64_t row = 0; row < count; ++row) {
        const Array dst = operands.dst + row * operands.dstStride;
        unit.Move(dst + operands.left, operands.src + row * stride, length);
        unit.Fill(dst, operands.value, operands.left);
        unit.Fill(dst + (operands.left + length), operands.value, operands.right);
    }
}
