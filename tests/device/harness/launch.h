// Runs a lambda as a kernel, and matches what came of it.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "device/global_memory.h"
#include "device/launch.h"
#include "kernel_operator.h"

namespace foothill::device {

void PrintTo(const Fault& fault, std::ostream* out);

}  // namespace foothill::device

namespace foothill::test {

/// Of the default chip.
constexpr uint32_t CORES = 40;
constexpr uint32_t UB_BYTES = 192 * 1024;

using Kernel = std::function<void()>;
using Outcome = std::optional<device::Fault>;

struct Shape {
    uint32_t blocks = 1;
    uint32_t threads = 1;
    device::Observer* observer = nullptr;
    bool overbooksUb = false;
};

/// Messages call the kernel "probe". A fault drops its stack, so a kernel that may fail must own no host memory.
Outcome Launch(Shape shape, const Kernel& kernel);
inline Outcome Launch(const Kernel& kernel) { return Launch({}, kernel); }

testing::Matcher<const Outcome&> Succeeds();
/// A fault whose message contains `text`.
testing::Matcher<const Outcome&> Fails(device::FaultKind kind, const std::string& text);
inline auto Traps(const std::string& text) { return Fails(device::FaultKind::TRAP, text); }
inline auto Hangs(const std::string& text) { return Fails(device::FaultKind::HANG, text); }

/// The rest of the running core's unified buffer, from a byte offset.
template <typename T>
AscendC::LocalTensor<T> Ub(uint32_t offset = 0) {
    const uint32_t bytes = offset < UB_BYTES ? UB_BYTES - offset : 0;
    return AscendC::LocalTensor<uint8_t>(AscendC::TPosition::VECCALC, offset, bytes).ReinterpretCast<T>();
}

/// An allocation in global memory.
template <typename T>
class DeviceArray {
public:
    explicit DeviceArray(size_t size) : data_(static_cast<T*>(device::Allocate(size * sizeof(T)))), size_(size) {}
    DeviceArray(size_t size, T value) : DeviceArray(size) { std::fill_n(data_, size, value); }
    explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
        std::copy(values.begin(), values.end(), data_);
    }
    ~DeviceArray() { device::Free(data_); }
    DeviceArray(const DeviceArray&) = delete;
    DeviceArray& operator=(const DeviceArray&) = delete;

    template <typename U = T>
    [[nodiscard]] AscendC::GlobalTensor<U> Tensor(size_t byteOffset = 0) const {
        AscendC::GlobalTensor<U> tensor;
        tensor.SetGlobalBuffer(reinterpret_cast<U*>(kernel::Advance(data_, byteOffset)));
        return tensor;
    }
    [[nodiscard]] T* Data() const { return data_; }
    [[nodiscard]] std::vector<T> Values() const { return {data_, data_ + size_}; }

private:
    T* data_;
    size_t size_;
};

}  // namespace foothill::test
