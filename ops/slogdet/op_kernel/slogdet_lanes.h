// LU of many small matrices at once, one in each vector lane. Rows are exchanged by compare and select.
#pragma once

#include "slogdet_determinant.h"
#include "slogdet_planes.h"
#include "slogdet_scaling.h"

namespace NsSlogdet {

class LanesPath {
public:
    __aicore__ inline LanesPath(const Tensors& tensors, const SlogdetTilingData& tiling)
        : tensors_(tensors),
          batch_(tiling.batch),
          n_(tiling.order),
          lanes_(tiling.lanes.lanes),
          stagedLanes_(tiling.lanes.stagedLanes),
          entries_(RoundUp(n_ * n_, BLOCK)),
          row_(n_ * lanes_),
          exchanges_(n_ * (n_ - 1) / 2),
          setBytes_(RoundUp(lanes_ / 8, BLOCK * sizeof(float))),
          unit_(lanes_),
          staged_(Reserve(stagedLanes_ * entries_)),
          matrix_(Reserve(entries_ * lanes_)),
          spare_(Reserve(row_)),
          work_(Reserve(row_)),
          pivots_(Reserve(row_)),
          scales_(Reserve(row_)),
          largest_(Reserve(lanes_)),
          out_(Reserve(2 * lanes_)),
          exchanged_(Reserve((exchanges_ + 1) * setBytes_ / sizeof(float)).ReinterpretCast<uint8_t>()),
          bits_(Reserve(row_ / 32).ReinterpretCast<uint8_t>()) {}

    __aicore__ inline void Process() {
        const uint64_t tiles = (batch_ + lanes_ - 1) / lanes_;
        const uint64_t end = ShareStart(tiles, AscendC::GetBlockIdx() + 1);
        // Comparisons may fill only a part of each set of bits, and with n = 1 there are none.
        AscendC::Duplicate(exchanged_.ReinterpretCast<int16_t>(), int16_t{0},
                           static_cast<int32_t>((exchanges_ + 1) * setBytes_ / 2));
        for (uint64_t tile = ShareStart(tiles, AscendC::GetBlockIdx()); tile < end; ++tile) {
            const uint64_t first = tile * lanes_;
            const auto count = static_cast<uint32_t>(batch_ - first < lanes_ ? batch_ - first : lanes_);
            Factor(first, count, false);
            FindThresholds();
            if (HasSmallPivot(count)) {
                Factor(first, count, true);
                FindThresholds();
                LowerThresholdsToCancellation();
            }
            WriteResults(first, count);
        }
    }

private:
    __aicore__ inline LocalTensor<float> Entry(uint32_t i, uint32_t j) const { return matrix_[i * row_ + j * lanes_]; }
    __aicore__ inline int32_t RowElements() const { return static_cast<int32_t>(row_); }

    __aicore__ inline void Load(uint64_t first, uint32_t count) {
        const uint32_t size = n_ * n_;
        for (uint32_t lane = 0; lane < lanes_; lane += stagedLanes_) {
            const uint32_t loaded = lane < count ? Least(stagedLanes_, count - lane) : 0;
            if (loaded < stagedLanes_) {
                AscendC::Duplicate(staged_, 0.0F, static_cast<int32_t>(stagedLanes_ * entries_));
                Step();
            }
            if (loaded > 0) {
                Order<HardEvent::V_MTE2>();
                LoadRows(staged_, entries_, tensors_.matrices[(first + lane) * size], size, loaded, size);
                Order<HardEvent::MTE2_V>();
            }
            TransposeRows(matrix_[lane], lanes_, staged_, entries_, stagedLanes_, entries_);
            Step();
        }
    }

    __aicore__ inline void ScaleColumns() {
        AscendC::Abs(spare_, matrix_, RowElements());
        for (uint32_t i = 1; i < n_; ++i) {
            AscendC::Abs(work_, Entry(i, 0), RowElements());
            Step();
            AscendC::Max(spare_, spare_, work_, RowElements());
            Step();
        }
        Step();
        ChooseScales(scales_, spare_, bits_, row_);
        for (uint32_t i = 0; i < n_; ++i) {
            AscendC::Mul(Entry(i, 0), Entry(i, 0), scales_, RowElements());
        }
        Fold<Folding::MAX>(spare_, lanes_, n_);
        AscendC::DataCopy(largest_, spare_, lanes_);
        Step();
    }

    /// Leaves the negated pivots in `pivots_`. Only with `keepFactors` does the matrix end as L and U.
    __aicore__ inline void Factor(uint64_t first, uint32_t count, bool keepFactors) {
        Load(first, count);
        ScaleColumns();
        for (uint32_t k = 0, exchange = 0; k < n_; exchange += n_ - 1 - k, ++k) {
            const uint32_t below = n_ - 1 - k;
            const LocalTensor<float> pivotRow = RaisePivotRow(k, keepFactors ? 0 : k, exchange);
            const LocalTensor<float> pivot = pivots_[k * lanes_];
            AscendC::Muls(pivot, pivotRow[k * lanes_], -1.0F, static_cast<int32_t>(lanes_));
            if (keepFactors && below % 2 == 1) {
                AscendC::DataCopy(Entry(k, 0), pivotRow, row_);
            }
            Step();
            if (below > 0) {
                unit_.Div({Entry(k + 1, k), n_}, {Entry(k + 1, k), n_}, {pivot, 0}, below);
                Step();
            }
            for (uint32_t i = k + 1; i < n_; ++i) {
                unit_.MulAddDst({Entry(i, k + 1), 1}, {pivotRow[(k + 1) * lanes_], 1}, {Entry(i, k), 0}, below);
            }
            Step();
        }
    }

    /// Each row in turn changes places with the best so far, in the lanes where it is better. The best row alternates
    /// between row k and the spare row; this returns where it ends.
    __aicore__ inline LocalTensor<float> RaisePivotRow(uint32_t k, uint32_t firstColumn, uint32_t exchange) {
        LocalTensor<float> best = Entry(k, 0);
        LocalTensor<float> other = spare_;
        if (k + 1 < n_) {
            unit_.Abs({work_, 1}, {Entry(k, k), n_}, n_ - k);
            Step();
        }
        const uint32_t skipped = firstColumn * lanes_;
        for (uint32_t i = k + 1; i < n_; ++i) {
            const LocalTensor<uint8_t> better = exchanged_[exchange++ * setBytes_];
            const LocalTensor<float> magnitude = work_[(i - k) * lanes_];
            AscendC::Compare(better, magnitude, work_, AscendC::CMPMODE::GT, lanes_);
            Step();
            if (i + 1 < n_) {
                AscendC::Max(work_, work_, magnitude, static_cast<int32_t>(lanes_));
            }
            const Planes candidate{Entry(i, firstColumn), 1};
            unit_.Select({other[skipped], 1}, better, candidate, {best[skipped], 1}, n_ - firstColumn);
            Step();
            unit_.Select(candidate, better, {best[skipped], 1}, candidate, n_ - firstColumn);
            Step();
            const LocalTensor<float> vacated = best;
            best = other;
            other = vacated;
        }
        return best;
    }

    /// The pivots' magnitudes go to `spare_`, and the thresholds that they must exceed to `work_`.
    __aicore__ inline void FindThresholds() {
        AscendC::Abs(spare_, pivots_, RowElements());
        unit_.Mul({work_, 1}, {scales_, 1}, {largest_, 0}, n_);
        Step();
        AscendC::Muls(work_, work_, static_cast<float>(static_cast<int32_t>(n_)) * EPSILON, RowElements());
        Step();
    }

    /// Overwrites the matrix. A zero pivot makes later ones NaN, which counts as small.
    __aicore__ inline bool HasSmallPivot(uint32_t count) {
        AscendC::Sub(matrix_, spare_, work_, RowElements());
        Step();
        Fold<Folding::MIN>(matrix_, lanes_, n_);
        AscendC::ReduceMin(matrix_[lanes_], matrix_, matrix_[lanes_ + BLOCK], static_cast<int32_t>(count));
        Order<HardEvent::V_S>();
        const float margin = matrix_.GetValue(lanes_);
        Step();
        return !IsFinite(margin) || margin <= 0;
    }

    /// The sums of |l_kj|·|u_jk| gather on the diagonal.
    __aicore__ inline void LowerThresholdsToCancellation() {
        AscendC::Abs(matrix_, matrix_, static_cast<int32_t>(n_ * row_));
        Step();
        const auto lanes = static_cast<int32_t>(lanes_);
        for (uint32_t k = 0; k < n_; ++k) {
            AscendC::Duplicate(Entry(k, k), 0.0F, lanes);
            Step();
            for (uint32_t j = 0; j < k; ++j) {
                AscendC::MulAddDst(Entry(k, k), Entry(k, j), Entry(j, k), lanes);
                Step();
            }
            AscendC::Muls(Entry(k, k), Entry(k, k), CANCELLATION, lanes);
            Step();
            AscendC::Min(work_[k * lanes_], work_[k * lanes_], Entry(k, k), lanes);
        }
        Step();
    }

    __aicore__ inline void WriteResults(uint64_t first, uint32_t count) {
        const LocalTensor<float> logs = out_;
        const LocalTensor<float> signs = out_[lanes_];
        const auto lanes = static_cast<int32_t>(lanes_);
        AscendC::Compare(bits_, spare_, work_, AscendC::CMPMODE::GT, row_);
        Step();
        AscendC::Select(spare_, bits_, spare_, 0.0F, AscendC::SELMODE::VSEL_TENSOR_SCALAR_MODE, row_);
        Step();
        Order<HardEvent::MTE3_V>();
        SumLogarithms(logs);
        MultiplySigns(signs);
        AscendC::Compares(bits_, logs, -0x1p127F, AscendC::CMPMODE::GT, lanes_);
        Step();
        AscendC::Select(signs, bits_, signs, 0.0F, AscendC::SELMODE::VSEL_TENSOR_SCALAR_MODE, lanes_);
        Step();
        // Zero times the largest entry is NaN just where the matrix is not finite.
        AscendC::Axpy(logs, largest_, 0.0F, lanes);
        AscendC::Axpy(signs, largest_, 0.0F, lanes);
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopyPad(tensors_.logs[first], logs, Floats(count));
        AscendC::DataCopyPad(tensors_.signs[first], signs, Floats(count));
        Step();
    }

    /// Exponents add as integers, so that columns of very different scales cancel exactly.
    __aicore__ inline void SumLogarithms(const LocalTensor<float>& logs) {
        constexpr int32_t FIELD_UNIT = 1 << FRACTION_BITS;
        const LocalTensor<int32_t> fields = work_.ReinterpretCast<int32_t>();
        const LocalTensor<int32_t> factors = matrix_.ReinterpretCast<int32_t>();
        const LocalTensor<int32_t> scaleFields = scales_.ReinterpretCast<int32_t>();
        AscendC::ShiftRight(fields, spare_.ReinterpretCast<int32_t>(), int32_t{FRACTION_BITS}, RowElements());
        AscendC::ShiftRight(scaleFields, scaleFields, int32_t{FRACTION_BITS}, RowElements());
        Step();
        // The float with the field 254 - f is 2^(127 - f). Scaling and n <= 31 keep f under 254.
        AscendC::Muls(factors, fields, -FIELD_UNIT, RowElements());
        Step();
        AscendC::Adds(factors, factors, 254 * FIELD_UNIT, RowElements());
        AscendC::Sub(fields, fields, scaleFields, RowElements());
        Step();
        AscendC::Mul(spare_, spare_, matrix_, RowElements());
        Fold<Folding::SUM>(fields, lanes_, n_);
        Step();
        AscendC::Ln(spare_, spare_, RowElements());
        AscendC::Cast(logs, fields, AscendC::RoundMode::CAST_RINT, lanes_);
        Step();
        AscendC::Muls(logs, logs, LN2, static_cast<int32_t>(lanes_));
        Fold<Folding::SUM>(spare_, lanes_, n_);
        Step();
        AscendC::Add(logs, logs, spare_, static_cast<int32_t>(lanes_));
    }

    /// Counts the negative pivots into a sign bit, and flips it for an odd number of exchanges.
    __aicore__ inline void MultiplySigns(const LocalTensor<float>& signs) {
        const LocalTensor<uint32_t> negatives = pivots_.ReinterpretCast<uint32_t>();
        const LocalTensor<int32_t> counts = pivots_.ReinterpretCast<int32_t>();
        const auto lanes = static_cast<int32_t>(lanes_);
        AscendC::ShiftRight(negatives, negatives, 31U, RowElements());
        Step();
        Fold<Folding::SUM>(counts, lanes_, n_);
        AscendC::ShiftLeft(negatives, negatives, 31U, lanes);
        Step();
        // The pivots are stored negated.
        AscendC::Adds(counts, counts, static_cast<int32_t>(BitsOf(n_ % 2 == 0 ? 1.0F : -1.0F)), lanes);
        Step();
        AscendC::Muls(signs, pivots_, -1.0F, lanes);
        FoldParity(exchanged_.ReinterpretCast<int16_t>(), work_.ReinterpretCast<int16_t>(), setBytes_ / 2, exchanges_);
        Step();
        AscendC::Select(signs, exchanged_, signs, pivots_, AscendC::SELMODE::VSEL_TENSOR_TENSOR_MODE, lanes_);
    }

    const Tensors& tensors_;
    uint64_t batch_;
    uint32_t n_;
    uint32_t lanes_;
    uint32_t stagedLanes_;
    uint32_t entries_;  ///< n², in whole blocks.
    uint32_t row_;      ///< The floats in n planes.
    uint32_t exchanges_;
    uint32_t setBytes_;  ///< The bytes that a bit for each lane takes, in whole blocks.
    PlaneUnit unit_;
    LocalTensor<float> staged_;
    LocalTensor<float> matrix_;
    LocalTensor<float> spare_;
    LocalTensor<float> work_;
    LocalTensor<float> pivots_;
    LocalTensor<float> scales_;
    LocalTensor<float> largest_;
    LocalTensor<float> out_;
    LocalTensor<uint8_t> exchanged_;  ///< A set of bits for each pair of rows.
    LocalTensor<uint8_t> bits_;
};

}  // namespace NsSlogdet
