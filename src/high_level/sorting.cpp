// TopK, and Sort with a SortConfig: a heap that the scalar unit keeps in the result itself, and so needs no scratch.
#include <utility>

#include "foothill/high_level/row_calls.h"
#include "high_level/unit.h"

namespace foothill::high_level {
namespace {

/// The heap holds positions in the source if the call has a place for indices, and otherwise the values themselves.
class Ranker {
public:
    Ranker(Unit& unit, const Ranking& call, uint64_t row)
        : unit_(unit),
          call_(call),
          src_(call.src + row * call.srcStride),
          dst_(call.dst + row * call.dstStride),
          hasIndices_(call.dstIndex.address != nullptr),
          heap_(hasIndices_ ? call.dstIndex + row * call.dstIndexStride : dst_) {}

    /// The root is the last of those that are kept.
    void Sort() {
        const uint32_t kept = call_.kept;
        for (uint32_t position = 0; position < kept; ++position) {
            unit_.WriteBits(heap_ + position, ItemAt(position));
        }
        for (uint32_t node = kept / 2; node-- > 0;) {
            Sink(node, unit_.ReadBits(heap_ + node), kept);
        }
        for (uint32_t position = kept; position < call_.length; ++position) {
            if (const uint64_t item = ItemAt(position); Rank(item) < Rank(unit_.ReadBits(heap_))) {
                Sink(0, item, kept);
            }
        }
        for (uint32_t size = kept; size-- > 1;) {
            const uint64_t item = unit_.ReadBits(heap_ + size);
            unit_.WriteBits(heap_ + size, unit_.ReadBits(heap_));
            Sink(0, item, size);
        }
    }

    void ResolvePositions(Array srcIndex, bool isFinished) {
        for (uint32_t place = 0; hasIndices_ && place < call_.kept; ++place) {
            const uint64_t position = unit_.ReadBits(heap_ + place);
            unit_.WriteBits(dst_ + place, unit_.ReadBits(src_ + position));
            if (isFinished || call_.srcIndex.address != nullptr) {
                unit_.WriteBits(heap_ + place, isFinished ? call_.length : unit_.ReadBits(srcIndex + position));
            }
        }
    }

private:
    uint64_t ItemAt(uint32_t position) { return hasIndices_ ? position : unit_.ReadBits(src_ + position); }

    /// Lower ranks come first.
    std::pair<uint64_t, uint64_t> Rank(uint64_t item) {
        const Type type = src_.type;
        const uint64_t bits = hasIndices_ ? unit_.ReadBits(src_ + item) : item;
        const uint64_t sign = uint64_t{1} << (isa::BitsOf(type) - 1);
        uint64_t key = IsSigned(type) ? bits ^ sign : bits;
        if (IsFloat(type)) {
            const uint64_t magnitude = bits & ~sign;
            if (call_.nanFirst && magnitude > Encode(type, __builtin_inf())) {
                return {0, item};
            }
            key = bits == magnitude ? sign + magnitude : sign - magnitude;
        }
        return {call_.descending ? ~key : key, item};
    }

    void Sink(uint64_t node, uint64_t item, uint64_t size) {
        const auto rank = Rank(item);
        for (uint64_t child = 2 * node + 1; child < size; node = child, child = 2 * node + 1) {
            auto later = Rank(unit_.ReadBits(heap_ + child));
            if (child + 1 < size) {
                if (const auto right = Rank(unit_.ReadBits(heap_ + (child + 1))); later < right) {
                    later = right;
                    ++child;
                }
            }
            if (later <= rank) {
                break;
            }
            unit_.WriteBits(heap_ + node, later.second);
        }
        unit_.WriteBits(heap_ + node, item);
    }

    Unit& unit_;
    const Ranking& call_;
    Array src_;
    Array dst_;
    bool hasIndices_;
    Array heap_;
};

}  // namespace
}  // namespace foothill::high_level

using namespace foothill::high_level;

void foothillRanking(const Call& call, const Ranking& operands) {
    Unit unit(call, __builtin_return_address(0));
    unit.Require(operands.kept <= operands.length && (operands.kept != 0 || operands.length == 0),
                 "takes a k from 1 to n");
    unit.RequireRows(operands.src, operands.rows, operands.length, operands.srcStride, "src");
    unit.RequireRows(operands.dst, operands.rows, operands.kept, operands.dstStride, "dst");
    for (uint64_t row = 0; row < operands.rows; ++row) {
        Ranker ranker(unit, operands, row);
        ranker.Sort();
        ranker.ResolvePositions(operands.srcIndex + row * operands.srcIndexStride,
                                operands.finished.address != nullptr && unit.ReadBits(operands.finished + row) != 0);
    }
}
