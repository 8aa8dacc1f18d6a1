// LU of one matrix at a time, whole in UB. Each rank-1 update is one instruction for each 64 columns.
#pragma once

#include "slogdet_determinant.h"
#include "slogdet_pivot.h"
#include "slogdet_scaling.h"

namespace NsSlogdet {

/// The rows lie in slots 1 to n. At step k the pivot row moves to slot k, which the last step has vacated, and the row
/// in slot k + 1 takes its place. Entries left of the diagonal keep l_ij·u_jj.
class ResidentPath {
public:
    __aicore__ inline ResidentPath(const Tensors& tensors, const SlogdetTilingData& tiling)
        : tensors_(tensors),
          batch_(tiling.batch),
          n_(tiling.order),
          pitch_(RoundUp(n_, 2 * BLOCK)),
          slots_(Reserve((n_ + 1) * pitch_)),
          column_(Reserve(RoundUp(n_, REPEAT))),
          spread_(Reserve(pitch_ * BLOCK)),
          rowOffsets_(Reserve(pitch_).ReinterpretCast<int32_t>()),
          scaler_(n_),
          finder_(n_),
          results_(tensors) {}

    __aicore__ inline void Process() {
        AscendC::Duplicate(column_, 0.0F, static_cast<int32_t>(RoundUp(n_, REPEAT)));
        AscendC::CreateVecIndex(rowOffsets_, 0, n_);
        Step();
        AscendC::Muls(rowOffsets_, rowOffsets_, static_cast<int32_t>(pitch_ * sizeof(float)), static_cast<int32_t>(n_));
        const uint64_t end = ShareStart(batch_, AscendC::GetBlockIdx() + 1);
        for (uint64_t matrix = ShareStart(batch_, AscendC::GetBlockIdx()); matrix < end; ++matrix) {
            results_.Add(matrix, n_ == 0 ? Determinant{} : Factor(matrix));
        }
        results_.Flush();
    }

private:
    __aicore__ inline LocalTensor<float> Slot(uint32_t index) const { return slots_[index * pitch_]; }

    __aicore__ inline void Load(uint64_t matrix) {
        Order<HardEvent::V_MTE2>();
        LoadRows(Slot(1), pitch_, tensors_.matrices[matrix * n_ * n_], n_, n_, n_);
        scaler_.Begin(n_);
        Order<HardEvent::MTE2_V>();
        scaler_.Measure(Slot(1), pitch_, n_);
        scaler_.Finish();
        if (scaler_.Needed()) {
            scaler_.Apply(Slot(1), pitch_, n_);
        }
    }

    __aicore__ inline Determinant Factor(uint64_t matrix) {
        Load(matrix);
        Determinant determinant;
        if (!IsFinite(scaler_.Largest())) {
            determinant.SetNotFinite();
        }
        for (uint32_t k = 0; k < n_ && determinant.IsRegular(); ++k) {
            AscendC::Gather(column_, Slot(k + 1), rowOffsets_.ReinterpretCast<uint32_t>(), k * sizeof(float), n_ - k);
            Step();
            const Pivot pivot = finder_.Find(column_, spread_, n_ - k);
            const float scale = scaler_.Scales().GetValue(k);
            if (IsSmall(pivot.value, scale, scaler_.Largest(), n_) && IsLost(k, pivot)) {
                determinant.SetSingular();
                break;
            }
            determinant.Include(pivot.row == 0 ? pivot.value : -pivot.value, scale);
            if (k + 1 < n_) {
                Eliminate(k, pivot);
            }
        }
        return determinant;
    }

    __aicore__ inline bool IsLost(uint32_t k, const Pivot& pivot) const {
        const LocalTensor<float> row = Slot(k + 1 + pivot.row);
        float subtracted = 0;
        for (uint32_t j = 0; j < k; ++j) {
            subtracted += Magnitude(row.GetValue(j) / Slot(j).GetValue(j) * Slot(j).GetValue(k));
        }
        return Magnitude(pivot.value) <= CANCELLATION * subtracted;
    }

    __aicore__ inline void Eliminate(uint32_t k, const Pivot& pivot) {
        const uint32_t rows = n_ - k;
        column_.SetValue(pivot.row, column_.GetValue(0));
        Order<HardEvent::S_V>();
        AscendC::DataCopy(Slot(k), Slot(k + 1 + pivot.row), pitch_);
        finder_.DivideByNegated(column_, rows, pivot.value);
        if (pivot.row != 0) {
            AscendC::DataCopy(Slot(k + 1 + pivot.row), Slot(k + 1), pitch_);
        }
        AscendC::Brcb(spread_, column_, static_cast<uint8_t>((rows + BLOCK - 1) / BLOCK), {1, DENSE});
        Step();
        // Each repeat adds the pivot row, times one block's multiplier, to one row.
        const auto rowStride = static_cast<uint8_t>(pitch_ / BLOCK);
        for (uint32_t first = (k + 1) / (2 * BLOCK) * (2 * BLOCK); first < n_; first += REPEAT) {
            const uint32_t finished = k + 1 > first ? k + 1 - first : 0;
            uint64_t mask[2] = {~uint64_t{0} >> (REPEAT - Least(REPEAT, n_ - first)) >> finished << finished, 0};
            AscendC::MulAddDst(Slot(k + 2)[first], Slot(k)[first], spread_[BLOCK], mask, static_cast<uint8_t>(rows - 1),
                               {1, 1, 0, rowStride, 0, 1});
        }
        Step();
    }

    const Tensors& tensors_;
    uint64_t batch_;
    uint32_t n_;
    uint32_t pitch_;
    LocalTensor<float> slots_;
    LocalTensor<float> column_;
    LocalTensor<float> spread_;  ///< Each multiplier, filling a block.
    LocalTensor<int32_t> rowOffsets_;
    ColumnScaler scaler_;
    PivotFinder finder_;
    ResultWriter results_;
};

}  // namespace NsSlogdet
