#include "kernel_operator.h"
#include "zeros_like_tiling_data.h"
#include "zeros_like_tiling_key.h"

namespace NsZerosLike {

using AscendC::HardEvent;

template <typename T>
__aicore__ inline T Smaller(T a, T b) {
    return a < b ? a : b;
}

/// Zeroes one buffer, and copies it over this core's share of the view.
template <uint32_t ELEMENT_BYTES>
class ZerosLike {
public:
    __aicore__ inline ZerosLike(GM_ADDR y, const ZerosLikeTilingData& tiling, AscendC::TPipe& pipe) : tiling_(tiling) {
        y_.SetGlobalBuffer(y);
        pipe.InitBuffer(buffer_, tiling.bufferBytes);
        AscendC::Duplicate<int32_t>(buffer_.template Get<int32_t>(), 0, tiling.bufferBytes / sizeof(int32_t));
        const auto zeroed = static_cast<event_t>(pipe.FetchEventID(HardEvent::V_MTE3));
        AscendC::SetFlag<HardEvent::V_MTE3>(zeroed);
        AscendC::WaitFlag<HardEvent::V_MTE3>(zeroed);
    }

    __aicore__ inline void Process() {
        const auto core = static_cast<uint64_t>(AscendC::GetBlockIdx());
        const auto cores = static_cast<uint64_t>(AscendC::GetBlockNum());
        const uint64_t share = tiling_.copyCount / cores;
        const uint64_t spare = tiling_.copyCount % cores;
        const uint64_t first = core * share + Smaller(core, spare);
        const uint64_t end = first + share + (core < spare ? 1 : 0);
        if (first == end) {
            return;
        }

        const AscendC::LocalTensor<uint8_t> zeros = buffer_.template Get<uint8_t>();
        Place place = PlaceOf(first);
        for (uint64_t copy = first; copy < end; ++copy) {
            Clear(place, zeros);
            if (tiling_.rowsMayOverlap != 0) {
                AscendC::PipeBarrier<PIPE_MTE3>();
            }
            // Divisions are slow, and a row's next piece needs none.
            place.column += tiling_.pieceLength;
            if (place.column >= tiling_.rowLength) {
                place = PlaceOf(copy + 1);
            }
        }
    }

private:
    /// Where a copy begins.
    struct Place {
        uint64_t planeStart;
        uint64_t row;
        uint64_t column;
    };

    __aicore__ inline Place PlaceOf(uint64_t copy) const {
        const uint64_t group = copy / tiling_.piecesPerRow;
        return {PlaneStart(group / tiling_.groupsPerPlane), group % tiling_.groupsPerPlane * tiling_.rowsPerGroup,
                copy % tiling_.piecesPerRow * tiling_.pieceLength};
    }

    __aicore__ inline void Clear(const Place& place, const AscendC::LocalTensor<uint8_t>& zeros) {
        const uint64_t start = place.planeStart + place.row * tiling_.rowStride + place.column;
        const auto length = Smaller<uint64_t>(tiling_.pieceLength, tiling_.rowLength - place.column);
        const auto rows = Smaller<uint64_t>(tiling_.rowsPerGroup, tiling_.rowCount - place.row);
        const uint64_t gap = rows > 1 ? tiling_.rowStride - length : 0;
        const AscendC::DataCopyExtParams params(static_cast<uint16_t>(rows),
                                                static_cast<uint32_t>(length * ELEMENT_BYTES), 0,
                                                static_cast<uint32_t>(gap * ELEMENT_BYTES), 0);
        AscendC::DataCopyPad(y_[start * ELEMENT_BYTES], zeros, params);
    }

    __aicore__ inline uint64_t PlaneStart(uint64_t plane) const {
        uint64_t start = 0;
        for (uint32_t dim = 0; dim < tiling_.planeRank; ++dim) {
            start += plane % tiling_.planeCounts[dim] * tiling_.planeStrides[dim];
            plane /= tiling_.planeCounts[dim];
        }
        return start;
    }

    const ZerosLikeTilingData& tiling_;
    AscendC::GlobalTensor<uint8_t> y_;
    AscendC::TBuf<AscendC::TPosition::VECCALC> buffer_;
};

}  // namespace NsZerosLike

template <uint32_t ELEMENT_BYTES>
__global__ __aicore__ void zeros_like([[maybe_unused]] GM_ADDR x, GM_ADDR y, [[maybe_unused]] GM_ADDR workspace,
                                      GM_ADDR tiling) {
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    REGISTER_TILING_DEFAULT(ZerosLikeTilingData);
    GET_TILING_DATA_WITH_STRUCT(ZerosLikeTilingData, tilingData, tiling);
    AscendC::TPipe pipe;
    NsZerosLike::ZerosLike<ELEMENT_BYTES>(y, tilingData, pipe).Process();
}
