#pragma once

#include "kernel_operator.h"

namespace foothill::bench {

using GlobalFloats = AscendC::GlobalTensor<float>;

/// Takes `count` floats from x to y through double buffers, with `compute(output, input)` on each tile.
template <typename Compute>
void Pipeline(const GlobalFloats& x, const GlobalFloats& y, uint32_t count, uint32_t tile, const Compute& compute) {
    using namespace AscendC;
    TPipe pipe;
    TQue<TPosition::VECIN, 2> inputs;
    TQue<TPosition::VECOUT, 2> outputs;
    pipe.InitBuffer(inputs, 2, tile * sizeof(float));
    pipe.InitBuffer(outputs, 2, tile * sizeof(float));
    for (uint32_t first = 0; first < count; first += tile) {
        LocalTensor<float> input = inputs.AllocTensor<float>();
        DataCopy(input, x[first], tile);
        inputs.EnQue(input);
        input = inputs.DeQue<float>();
        LocalTensor<float> output = outputs.AllocTensor<float>();
        compute(output, input);
        outputs.EnQue(output);
        inputs.FreeTensor(input);
        output = outputs.DeQue<float>();
        DataCopy(y[first], output, tile);
        outputs.FreeTensor(output);
    }
}

/// One vector instruction for each tile.
inline void Stream(const GlobalFloats& x, const GlobalFloats& y, uint32_t count, uint32_t tile) {
    Pipeline(x, y, count, tile, [tile](const auto& output, const auto& input) {
        AscendC::Adds(output, input, 1.0F, static_cast<int32_t>(tile));
    });
}

}  // namespace foothill::bench
