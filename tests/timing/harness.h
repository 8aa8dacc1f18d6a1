// Runs a lambda as a kernel in sim mode, through the public interface.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "foothill/timing.h"
#include "kernel_operator.h"

namespace foothill::test {

/// Of the default chip.
constexpr double MEGAHERTZ = 1800;
constexpr uint32_t CORES = 40;

struct Options {
    uint32_t blocks = 1;
    bool autoSync = true;
    const char* name = "probe";
};

/// Launches and waits, and leaves the launch's time to be taken.
inline aclError Launch(Options options, const std::function<void()>& body) {
    const FoothillKernel kernel{
        options.name, [](const void* arguments) { (*static_cast<const std::function<void()>*>(arguments))(); }, 2201,
        options.autoSync ? 1U : 0U};
    foothillSetMode(FOOTHILL_MODE_SIM);
    const aclError status = foothillLaunch(&kernel, options.blocks, &body, sizeof(body), nullptr);
    return status != ACL_SUCCESS ? status : aclrtSynchronizeStream(nullptr);
}

/// Its strings last until the next call.
inline FoothillTiming Time(Options options, const std::function<void()>& body) {
    EXPECT_EQ(Launch(options, body), ACL_SUCCESS);
    const FoothillTiming* timing = foothillTakeTiming();
    EXPECT_NE(timing, nullptr);
    return timing != nullptr ? *timing : FoothillTiming{};
}

inline std::vector<std::string> AdviceOf(const FoothillTiming& timing) {
    return {timing.advice, timing.advice + timing.adviceCount};
}

inline AscendC::LocalTensor<float> Ub(uint32_t offset) { return {AscendC::TPosition::VECCALC, offset, 8192}; }

class Floats {
public:
    explicit Floats(size_t count) {
        EXPECT_EQ(aclrtMalloc(&data_, count * sizeof(float), ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
    }
    ~Floats() { aclrtFree(data_); }
    Floats(const Floats&) = delete;
    Floats& operator=(const Floats&) = delete;

    [[nodiscard]] float* Data() const { return static_cast<float*>(data_); }
    [[nodiscard]] AscendC::GlobalTensor<float> From(size_t index) const {
        AscendC::GlobalTensor<float> tensor;
        tensor.SetGlobalBuffer(Data() + index);
        return tensor;
    }

private:
    void* data_ = nullptr;
};

constexpr uint32_t TILE = 4096;

/// Each block takes the exponentials of its own tiles, through queues of so many buffers.
inline void StreamTiles(const Floats& data, uint32_t tiles, uint8_t buffers) {
    using namespace AscendC;
    TPipe pipe;
    TQue<TPosition::VECIN, 1> in;
    TQue<TPosition::VECOUT, 1> out;
    pipe.InitBuffer(in, buffers, TILE * sizeof(float));
    pipe.InitBuffer(out, buffers, TILE * sizeof(float));
    for (uint32_t tile = 0; tile < tiles; ++tile) {
        const GlobalTensor<float> place = data.From((GetBlockIdx() * tiles + tile) * TILE);
        LocalTensor<float> x = in.AllocTensor<float>();
        DataCopy(x, place, TILE);
        in.EnQue(x);
        x = in.DeQue<float>();
        LocalTensor<float> y = out.AllocTensor<float>();
        for (int step = 0; step < 3; ++step) {
            Exp(y, x, TILE);
        }
        out.EnQue(y);
        in.FreeTensor(x);
        y = out.DeQue<float>();
        DataCopy(place, y, TILE);
        out.FreeTensor(y);
    }
}

}  // namespace foothill::test
