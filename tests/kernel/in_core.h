// Tests whose body is a kernel, with tensors that are written and read as lists of numbers.
#pragma once

#include <cstring>
#include <initializer_list>
#include <memory>
#include <vector>

#include "device/harness/launch.h"

namespace foothill::test {

using Numbers = std::vector<double>;

/// Fresh room in the unified buffer, with these first elements and zeros after them.
template <typename T>
__attribute__((noinline)) AscendC::LocalTensor<T> Tensor(std::initializer_list<T> first = {}) {
    constexpr uint32_t BYTES = 2048;
    uint8_t* room = foothillReserveUb(BYTES, 1);
    std::memset(room, 0, BYTES);
    std::copy(first.begin(), first.end(), reinterpret_cast<T*>(room));
    return AscendC::LocalTensor<T>({room, BYTES, AscendC::TPosition::VECCALC});
}

/// The same, with first, first + step and so on throughout.
template <typename T>
__attribute__((noinline)) AscendC::LocalTensor<T> Ramp(int first = 0, int step = 1) {
    const auto tensor = Tensor<T>();
    for (uint32_t index = 0; index < tensor.GetSize(); ++index) {
        tensor.SetValue(index, first + static_cast<int>(index) * step);
    }
    return tensor;
}

template <typename T>
std::vector<T> Counting(size_t count) {
    std::vector<T> values(count);
    for (size_t index = 0; index < count; ++index) {
        values[index] = static_cast<T>(index);
    }
    return values;
}

/// Nothing can be freed during a launch, so these last until ExpectSuccess ends.
inline std::vector<std::shared_ptr<void>> allocations;

template <typename T, typename... Arguments>
const DeviceArray<T>& Global(const Arguments&... arguments) {
    const auto array = std::make_shared<DeviceArray<T>>(arguments...);
    allocations.push_back(array);
    return *array;
}

/// Expects the elements at `first`, `first + step` and so on.
void ExpectNumbers(int line, const void* elements, double (*read)(const void*, size_t), const Numbers& expected,
                   size_t first, size_t step);

template <typename Tensor>
__attribute__((noinline)) void Expect(const Tensor& tensor, std::initializer_list<double> expected, size_t first = 0,
                                      size_t step = 1, int line = __builtin_LINE()) {
    using T = typename Tensor::PrimType;
    const auto read = [](const void* elements, size_t index) {
        return static_cast<double>(static_cast<const T*>(elements)[index]);
    };
    ExpectNumbers(line, tensor.Address(), read, expected, first, step);
}

void ExpectSuccess(const Kernel& kernel, Shape shape = {}, int line = __builtin_LINE());
void ExpectTrap(const char* text, const Kernel& kernel, int line = __builtin_LINE());

}  // namespace foothill::test

/// A test that runs on one core. It must not fault, as its stack holds host memory.
#define KERNEL_TEST(suite, name)                              \
    void suite##name##Kernel();                               \
    TEST(suite, name) { ExpectSuccess(suite##name##Kernel); } \
    void suite##name##Kernel()
