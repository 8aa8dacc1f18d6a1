// LU of matrices that lie whole in UB. Each rank-1 update is one instruction for each 64 columns, and the matrices of a
// group share each step's search for the pivot, with its wait for the scalar unit.
#pragma once

#include "slogdet_determinant.h"
#include "slogdet_pivot.h"
#include "slogdet_scaling.h"

namespace NsSlogdet {

/// A matrix's rows lie in slots 1 to n. At step k the pivot row moves to slot k, which the last step has vacated, and
/// the row in slot k + 1 takes its place. Entries left of the diagonal keep l_ij·u_jj. The last slot has the scales.
class ResidentPath {
public:
    __aicore__ inline ResidentPath(const Tensors& tensors, const SlogdetTilingData& tiling)
        : tensors_(tensors),
          batch_(tiling.batch),
          n_(tiling.order),
          pitch_(RoundUp(n_, 2 * BLOCK)),
          columnPitch_(RoundUp(n_, REPEAT)),
          group_(tiling.resident.group),
          slots_(Reserve(group_ * (n_ + 2) * pitch_)),
          columns_(Reserve(group_ * columnPitch_)),
          magnitudes_(Reserve(group_ * columnPitch_)),
          rowOffsets_(Reserve(group_ * columnPitch_).ReinterpretCast<uint32_t>()),
          spread_(Reserve(pitch_ * BLOCK)),
          scaler_(n_),
          longFinder_(n_),
          results_(tensors) {}

    __aicore__ inline void Process() {
        Prepare();
        const uint64_t end = ShareStart(batch_, AscendC::GetBlockIdx() + 1);
        for (uint64_t first = ShareStart(batch_, AscendC::GetBlockIdx()); first < end; first += group_) {
            count_ = static_cast<uint32_t>(end - first < group_ ? end - first : group_);
            if (n_ > 0) {
                Load(first);
            }
            for (uint32_t k = 0; k < n_ && TakePivots(k) && k + 1 < n_; ++k) {
                Eliminate(k);
            }
            Order<HardEvent::S_V>();
            for (uint32_t index = 0; index < count_; ++index) {
                results_.Add(first + index, members_[index].determinant);
            }
        }
        results_.Flush();
    }

private:
    struct Member {
        Determinant determinant;
        float largest;
        bool isScaled;
        Pivot pivot;
    };

    __aicore__ inline bool IsShort() const { return n_ <= REPEAT; }
    __aicore__ inline uint32_t SlotStart(uint32_t index, uint32_t slot) const {
        return (index * (n_ + 2) + slot) * pitch_;
    }
    __aicore__ inline LocalTensor<float> Slot(uint32_t index, uint32_t slot) const {
        return slots_[SlotStart(index, slot)];
    }

    __aicore__ inline void Prepare() const {
        const LocalTensor<int32_t> offsets = rowOffsets_.ReinterpretCast<int32_t>();
        AscendC::Duplicate(columns_, 0.0F, static_cast<int32_t>(group_ * columnPitch_));
        for (uint32_t index = 0; index < group_; ++index) {
            AscendC::CreateVecIndex(offsets[index * columnPitch_], static_cast<int32_t>(index * (n_ + 2)),
                                    columnPitch_);
        }
        Step();
        AscendC::Muls(offsets, offsets, static_cast<int32_t>(pitch_ * sizeof(float)),
                      static_cast<int32_t>(group_ * columnPitch_));
    }

    __aicore__ inline void Load(uint64_t first) {
        Order<HardEvent::V_MTE2>();
        for (uint32_t index = 0; index < count_; ++index) {
            LoadRows(Slot(index, 1), pitch_, tensors_.matrices[(first + index) * n_ * n_], n_, n_, n_);
            scaler_.Begin(n_);
            Order<HardEvent::MTE2_V>();
            scaler_.Measure(Slot(index, 1), pitch_, n_);
            scaler_.Finish();
            if (scaler_.Needed()) {
                scaler_.Apply(Slot(index, 1), pitch_, n_);
            }
            AscendC::DataCopy(Slot(index, n_ + 1), scaler_.Scales(), pitch_);
            members_[index] = {{}, scaler_.Largest(), scaler_.Needed(), {}};
            if (!IsFinite(scaler_.Largest())) {
                members_[index].determinant.SetNotFinite();
            }
        }
    }

    /// False if no matrix of the group is still regular.
    __aicore__ inline bool TakePivots(uint32_t k) {
        const uint32_t rows = n_ - k;
        if (!IsShort()) {
            AscendC::Gather(columns_, Slot(0, k + 1), rowOffsets_, k * sizeof(float), rows);
            Step();
            return TakePivot(0, k, longFinder_.Find(columns_, magnitudes_, rows));
        }
        AscendC::Gather(columns_, Slot(0, k + 1), rowOffsets_, k * sizeof(float), uint64_t{rows},
                        static_cast<uint8_t>(count_), DENSE);
        Step();
        shortFinder_.Search(columns_, magnitudes_, rows, count_);
        bool anyRegular = false;
        for (uint32_t index = 0; index < count_; ++index) {
            anyRegular = TakePivot(index, k, shortFinder_.Take(columns_, index)) || anyRegular;
        }
        return anyRegular;
    }

    __aicore__ inline bool TakePivot(uint32_t index, uint32_t k, const Pivot& pivot) {
        Member& member = members_[index];
        if (!member.determinant.IsRegular()) {
            return false;
        }
        const float scale = member.isScaled ? Slot(index, n_ + 1).GetValue(k) : 1.0F;
        if (IsSmall(pivot.value, scale, member.largest, n_) && IsLost(index, k, pivot)) {
            member.determinant.SetSingular();
            return false;
        }
        member.determinant.Include(pivot.row == 0 ? pivot.value : -pivot.value, scale);
        member.pivot = pivot;
        columns_.SetValue(index * columnPitch_ + pivot.row, columns_.GetValue(index * columnPitch_));
        return member.determinant.IsRegular();
    }

    __aicore__ inline bool IsLost(uint32_t index, uint32_t k, const Pivot& pivot) const {
        const LocalTensor<float> row = Slot(index, k + 1 + pivot.row);
        float subtracted = 0;
        for (uint32_t j = 0; j < k; ++j) {
            subtracted += Magnitude(row.GetValue(j) / Slot(index, j).GetValue(j) * Slot(index, j).GetValue(k));
        }
        return Magnitude(pivot.value) <= CANCELLATION * subtracted;
    }

    __aicore__ inline void Eliminate(uint32_t k) const {
        Order<HardEvent::S_V>();
        for (uint32_t index = 0; index < count_; ++index) {
            if (members_[index].determinant.IsRegular()) {
                const uint32_t vacated = SlotStart(index, k);
                AscendC::DataCopy(slots_[vacated], slots_[vacated + (1 + members_[index].pivot.row) * pitch_], pitch_);
            }
        }
        if (IsShort()) {
            shortFinder_.DivideByNegated(columns_, n_ - k, count_);
        } else {
            longFinder_.DivideByNegated(columns_, n_ - k, members_[0].pivot.value);
        }
        for (uint32_t index = 0; index < count_; ++index) {
            if (members_[index].determinant.IsRegular()) {
                Update(index, k);
            }
        }
    }

    __aicore__ inline void Update(uint32_t index, uint32_t k) const {
        const uint32_t rows = n_ - k;
        const uint32_t pivotRow = members_[index].pivot.row;
        const uint32_t upper = SlotStart(index, k);
        if (pivotRow != 0) {
            AscendC::DataCopy(slots_[upper + (1 + pivotRow) * pitch_], slots_[upper + pitch_], pitch_);
        }
        AscendC::Brcb(spread_, columns_[index * columnPitch_], static_cast<uint8_t>((rows + BLOCK - 1) / BLOCK),
                      {1, DENSE});
        Step();
        // Each repeat adds the pivot row, times one block's multiplier, to one row.
        const auto rowStride = static_cast<uint8_t>(pitch_ / BLOCK);
        for (uint32_t first = (k + 1) / (2 * BLOCK) * (2 * BLOCK); first < n_; first += REPEAT) {
            const uint32_t finished = k + 1 > first ? k + 1 - first : 0;
            uint64_t mask[2] = {~uint64_t{0} >> (REPEAT - Least(REPEAT, n_ - first)) >> finished << finished, 0};
            AscendC::MulAddDst(slots_[upper + 2 * pitch_ + first], slots_[upper + first], spread_[BLOCK], mask,
                               static_cast<uint8_t>(rows - 1), {1, 1, 0, rowStride, 0, 1});
        }
        Step();
    }

    const Tensors& tensors_;
    uint64_t batch_;
    uint32_t n_;
    uint32_t pitch_;
    uint32_t columnPitch_;
    uint32_t group_;
    uint32_t count_ = 0;  ///< The matrices in the present group.
    LocalTensor<float> slots_;
    LocalTensor<float> columns_;
    LocalTensor<float> magnitudes_;
    LocalTensor<uint32_t> rowOffsets_;
    LocalTensor<float> spread_;  ///< Each multiplier of one column, filling a block.
    ColumnScaler scaler_;
    PivotFinder longFinder_;
    GroupPivotFinder shortFinder_;
    ResultWriter results_;
    Member members_[SlogdetResidentTiling::MAX_GROUP] = {};
};

}  // namespace NsSlogdet
