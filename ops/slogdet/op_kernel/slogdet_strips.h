// A large matrix in a team's workspace, as strips of 64 columns, each dense.
//
// Panel t factors strip t, whose first n - 64t rows are still live. Rows stay in place while a panel is factored. Then,
// in its multipliers and in each later strip, the last 64 live rows fill the places of the pivot rows, and the new rows
// of U take theirs. The live rows so stay at the top, and aligned.
#pragma once

#include "slogdet_determinant.h"

namespace NsSlogdet {

constexpr uint32_t STRIP = SlogdetBlockedTiling::STRIP;
constexpr uint32_t SQUARE = STRIP * STRIP;

class Strips {
public:
    __aicore__ inline Strips(const GlobalTensor<float>& workspace, const SlogdetTilingData& tiling)
        : workspace_(workspace), tiling_(tiling.blocked), n_(tiling.order), count_((n_ + STRIP - 1) / STRIP) {}

    __aicore__ inline uint32_t MatrixOrder() const { return n_; }
    __aicore__ inline uint32_t Count() const { return count_; }
    __aicore__ inline uint32_t LiveRows(uint32_t panel) const { return n_ - panel * STRIP; }
    __aicore__ inline uint32_t Width(uint32_t strip) const { return Least(STRIP, LiveRows(strip)); }

    __aicore__ inline GlobalTensor<float> Row(uint32_t strip, uint32_t row) const {
        return workspace_[(uint64_t{strip} * n_ + row) * STRIP];
    }

    /// A panel's negated multipliers lie column by column, each with an entry for every live row.
    __aicore__ inline uint32_t ColumnPitch(uint32_t panel) const { return (count_ - panel) * STRIP; }
    __aicore__ inline GlobalTensor<float> Multipliers(uint32_t panel, uint32_t column) const {
        const uint64_t earlierSquares = uint64_t{panel} * (2 * count_ + 1 - panel) / 2;
        return workspace_[tiling_.multipliersOffset + earlierSquares * SQUARE + uint64_t{column} * ColumnPitch(panel)];
    }

    __aicore__ inline GlobalTensor<float> Record(uint32_t panel) const {
        return workspace_[tiling_.recordsOffset + uint64_t{panel} * SlogdetBlockedTiling::RECORD];
    }
    /// Row j holds the multipliers of column j, for each of the pivot rows.
    __aicore__ inline GlobalTensor<float> Triangle(uint32_t panel) const {
        return Record(panel)[SlogdetBlockedTiling::RECORD_HEADER];
    }
    __aicore__ inline GlobalTensor<float> Scales(uint32_t strip) const {
        return workspace_[tiling_.scalesOffset + uint64_t{strip} * STRIP];
    }
    /// Each strip's largest magnitude.
    __aicore__ inline GlobalTensor<float> Maxima() const { return workspace_[tiling_.maximaOffset]; }

private:
    GlobalTensor<float> workspace_;
    const SlogdetBlockedTiling& tiling_;
    uint32_t n_;
    uint32_t count_;
};

/// What a panel tells the other cores and the next panel, in UB.
class PanelRecord {
public:
    __aicore__ inline PanelRecord() : floats_(Reserve(HEADER)), words_(floats_.ReinterpretCast<uint32_t>()) {}

    __aicore__ inline void Load(const GlobalTensor<float>& from) const {
        AscendC::DataCopy(floats_, from, HEADER);
        Order<HardEvent::MTE2_S>();
    }
    __aicore__ inline void Store(const GlobalTensor<float>& to) const {
        Order<HardEvent::S_MTE3>();
        AscendC::DataCopy(to, floats_, HEADER);
    }
    __aicore__ inline void Clear() const {
        AscendC::Duplicate(words_, 0U, HEADER);
        Order<HardEvent::V_S>();
    }

    __aicore__ inline const LocalTensor<uint32_t>& PivotRows() const { return words_; }
    /// Where each of the last 64 live rows goes. One that stays among them was a pivot row.
    __aicore__ inline LocalTensor<uint32_t> Destinations() const { return words_[STRIP]; }

    __aicore__ inline Determinant GetDeterminant() const {
        return {floats_.GetValue(MANTISSA), static_cast<int32_t>(words_.GetValue(EXPONENT))};
    }
    __aicore__ inline void SetDeterminant(const Determinant& determinant) const {
        floats_.SetValue(MANTISSA, determinant.mantissa);
        words_.SetValue(EXPONENT, static_cast<uint32_t>(determinant.exponent));
    }
    __aicore__ inline float GetLargest() const { return floats_.GetValue(LARGEST); }
    __aicore__ inline void SetLargest(float largest) const { floats_.SetValue(LARGEST, largest); }

private:
    static constexpr uint32_t HEADER = SlogdetBlockedTiling::RECORD_HEADER;
    static constexpr uint32_t MANTISSA = 2 * STRIP;
    static constexpr uint32_t EXPONENT = MANTISSA + 1;
    static constexpr uint32_t LARGEST = MANTISSA + 2;

    LocalTensor<float> floats_;
    LocalTensor<uint32_t> words_;
};

/// The UB that a core's tasks use in turn. Each task ends with a barrier on all pipes.
struct SharedBuffers {
    LocalTensor<float> square;
    LocalTensor<float> arena;
    uint32_t arenaFloats;
    uint32_t tileRows;
    PanelRecord record;
};

}  // namespace NsSlogdet
