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
          exponents_(Reserve(lanes_).ReinterpretCast<int32_t>()),
          out_(Reserve(2 * lanes_)),
          exchanged_(Reserve((exchanges_ + 1) * setBytes_ / sizeof(float)).ReinterpretCast<uint8_t>()),
          bits_(Reserve(row_ / 32).ReinterpretCast<uint8_t>()) {}

    __aicore__ inline void Process() const {
        const uint64_t tiles = (batch_ + lanes_ - 1) / lanes_;
        const uint64_t end = ShareStart(tiles, AscendC::GetBlockIdx() + 1);
        // Comparisons may fill only a part of each set of bits, and with n = 1 there are none.
        AscendC::Duplicate(exchanged_.ReinterpretCast<int16_t>(), int16_t{0},
                           static_cast<int32_t>((exchanges_ + 1) * setBytes_ / 2));
        for (uint64_t tile = ShareStart(tiles, AscendC::GetBlockIdx()); tile < end; ++tile) {
            const uint64_t first = tile * lanes_;
            const auto count = static_cast<uint32_t>(batch_ - first < lanes_ ? batch_ - first : lanes_);
            Load(first, count);
            MeasureColumns();
            FindLargest();
            Factor(false);
            AscendC::Duplicate(exponents_, -BIAS * static_cast<int32_t>(n_), Lanes());
            if (!IsOrdinary(count)) {
                FactorWithCare(first, count);
            }
            WriteResults(first, count);
        }
    }

private:
    __aicore__ inline LocalTensor<float> Entry(uint32_t i, uint32_t j) const { return matrix_[i * row_ + j * lanes_]; }
    __aicore__ inline int32_t Lanes() const { return static_cast<int32_t>(lanes_); }
    __aicore__ inline int32_t RowElements() const { return static_cast<int32_t>(row_); }

    __aicore__ inline void Load(uint64_t first, uint32_t count) const {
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

    /// Each column's largest magnitude goes to `spare_`.
    __aicore__ inline void MeasureColumns() const {
        AscendC::Abs(spare_, matrix_, RowElements());
        for (uint32_t i = 1; i < n_; ++i) {
            AscendC::Abs(work_, Entry(i, 0), RowElements());
            Step();
            AscendC::Max(spare_, spare_, work_, RowElements());
            Step();
        }
        Step();
    }

    __aicore__ inline void FindLargest() const {
        Fold<Folding::MAX>(spare_, lanes_, n_);
        AscendC::DataCopy(largest_, spare_, lanes_);
        Step();
    }

    /// Leaves the negated pivots in `pivots_`. Only with `keepFactors` does the matrix end as L and U.
    __aicore__ inline void Factor(bool keepFactors) const {
        for (uint32_t k = 0, exchange = 0; k < n_; exchange += n_ - 1 - k, ++k) {
            const uint32_t below = n_ - 1 - k;
            const LocalTensor<float> pivotRow = RaisePivotRow(k, keepFactors ? 0 : k, exchange);
            const LocalTensor<float> pivot = pivots_[k * lanes_];
            AscendC::Muls(pivot, pivotRow[k * lanes_], -1.0F, Lanes());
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
    __aicore__ inline LocalTensor<float> RaisePivotRow(uint32_t k, uint32_t firstColumn, uint32_t exchange) const {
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
                AscendC::Max(work_, work_, magnitude, Lanes());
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

    /// Whether no matrix needed scaling and no pivot is small, which is nearly always so. Overwrites the matrix.
    __aicore__ inline bool IsOrdinary(uint32_t count) const {
        const LocalTensor<float> margin = spare_;
        AscendC::Abs(margin, pivots_, RowElements());
        AscendC::Maxs(work_, largest_, SMALL_COLUMN, Lanes());
        AscendC::Muls(matrix_, largest_, -1.0F, Lanes());
        Step();
        Fold<Folding::MIN>(margin, lanes_, n_);
        AscendC::Axpy(margin, work_, -SmallShare(n_), Lanes());
        AscendC::Adds(matrix_, matrix_, LARGE_COLUMN, Lanes());
        Step();
        AscendC::Min(margin, margin, matrix_, Lanes());
        Step();
        AscendC::ReduceMin(matrix_, margin, matrix_[BLOCK], static_cast<int32_t>(count));
        Order<HardEvent::V_S>();
        const float least = matrix_.GetValue(0);
        Order<HardEvent::S_V>();
        return IsFinite(least) && least > 0;
    }

    /// Starts again with scaled columns, and makes the pivots that count as zero so.
    __aicore__ inline void FactorWithCare(uint64_t first, uint32_t count) const {
        Load(first, count);
        MeasureColumns();
        ChooseScales(scales_, spare_, bits_, row_);
        for (uint32_t i = 0; i < n_; ++i) {
            AscendC::Mul(Entry(i, 0), Entry(i, 0), scales_, RowElements());
        }
        Step();
        Factor(true);
        FindThresholds();
        // A zero pivot makes later ones NaN, which exceed nothing.
        AscendC::Abs(spare_, pivots_, RowElements());
        Step();
        AscendC::Compare(bits_, spare_, work_, AscendC::CMPMODE::GT, row_);
        Step();
        AscendC::Select(pivots_, bits_, pivots_, 0.0F, AscendC::SELMODE::VSEL_TENSOR_SCALAR_MODE, row_);
        const LocalTensor<int32_t> fields = scales_.ReinterpretCast<int32_t>();
        AscendC::ShiftRight(fields, fields, int32_t{FRACTION_BITS}, RowElements());
        Step();
        Fold<Folding::SUM>(fields, lanes_, n_);
        AscendC::Sub(exponents_, exponents_, fields, Lanes());
        // A subnormal pivot takes two rounds.
        TakeOutExponents();
    }

    /// What each pivot must exceed goes to `work_`. The sums of |l_kj|·|u_jk| gather on the diagonal.
    __aicore__ inline void FindThresholds() const {
        unit_.Mul({work_, 1}, {scales_, 1}, {largest_, 0}, n_);
        AscendC::Abs(matrix_, matrix_, static_cast<int32_t>(n_ * row_));
        Step();
        AscendC::Muls(work_, work_, SmallShare(n_), RowElements());
        for (uint32_t k = 0; k < n_; ++k) {
            AscendC::Duplicate(Entry(k, k), 0.0F, Lanes());
            Step();
            for (uint32_t j = 0; j < k; ++j) {
                AscendC::MulAddDst(Entry(k, k), Entry(k, j), Entry(j, k), Lanes());
                Step();
            }
            AscendC::Muls(Entry(k, k), Entry(k, k), CANCELLATION, Lanes());
            Step();
            AscendC::Min(work_[k * lanes_], work_[k * lanes_], Entry(k, k), Lanes());
        }
        Step();
    }

    /// Multiplies each pivot with the exponent field f by 2^(127 - f), and adds the fields up as integers.
    __aicore__ inline void TakeOutExponents() const {
        constexpr int32_t FIELD_UNIT = 1 << FRACTION_BITS;
        const LocalTensor<int32_t> fields = work_.ReinterpretCast<int32_t>();
        const LocalTensor<int32_t> factors = spare_.ReinterpretCast<int32_t>();
        AscendC::Abs(work_, pivots_, RowElements());
        Step();
        AscendC::ShiftRight(fields, fields, int32_t{FRACTION_BITS}, RowElements());
        Step();
        // That factor has the field 254 - f. Columns under 2^96 and n <= 31 keep f under 254.
        AscendC::Muls(factors, fields, -FIELD_UNIT, RowElements());
        Step();
        AscendC::Adds(factors, factors, 2 * BIAS * FIELD_UNIT, RowElements());
        Step();
        AscendC::Mul(pivots_, pivots_, spare_, RowElements());
        Fold<Folding::SUM>(fields, lanes_, n_);
        AscendC::Add(exponents_, exponents_, fields, Lanes());
        Step();
    }

    __aicore__ inline void WriteResults(uint64_t first, uint32_t count) const {
        const LocalTensor<float> logs = out_;
        const LocalTensor<float> signs = out_[lanes_];
        const LocalTensor<float> product = pivots_;
        const LocalTensor<float> negated = spare_;
        TakeOutExponents();
        Fold<Folding::PRODUCT>(product, lanes_, n_);
        FoldParity(exchanged_.ReinterpretCast<int16_t>(), work_.ReinterpretCast<int16_t>(), setBytes_ / 2, exchanges_);
        Order<HardEvent::MTE3_V>();
        AscendC::Abs(logs, product, Lanes());
        AscendC::Muls(negated, product, -1.0F, Lanes());
        AscendC::Cast(work_, exponents_, AscendC::RoundMode::CAST_RINT, Lanes());
        Step();
        // The product is that of the negated pivots.
        AscendC::Select(signs, exchanged_, n_ % 2 == 0 ? negated : product, n_ % 2 == 0 ? product : negated,
                        AscendC::SELMODE::VSEL_TENSOR_TENSOR_MODE, lanes_);
        AscendC::Ln(logs, logs, Lanes());
        Step();
        // Its magnitude is 0 or at least 1.
        AscendC::Mins(signs, signs, 1.0F, Lanes());
        AscendC::Axpy(logs, work_, LN2, Lanes());
        Step();
        AscendC::Maxs(signs, signs, -1.0F, Lanes());
        Step();
        // Zero times the largest entry is NaN just where the matrix is not finite.
        AscendC::Axpy(logs, largest_, 0.0F, Lanes());
        AscendC::Axpy(signs, largest_, 0.0F, Lanes());
        Order<HardEvent::V_MTE3>();
        AscendC::DataCopyPad(tensors_.logs[first], logs, Floats(count));
        AscendC::DataCopyPad(tensors_.signs[first], signs, Floats(count));
        Step();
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
    LocalTensor<int32_t> exponents_;
    LocalTensor<float> out_;
    LocalTensor<uint8_t> exchanged_;  ///< A set of bits for each pair of rows.
    LocalTensor<uint8_t> bits_;
};

}  // namespace NsSlogdet
