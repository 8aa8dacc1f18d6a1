// Small tensors as lists of values.
#pragma once

#include <cstring>
#include <vector>

#include "device/harness/launch.h"

namespace foothill::test {

/// Runs `call(dst, a, b)` on tensors that hold `a` and `b`, and gives the first `count` elements of `dst`, which starts
/// as `old`. The unified buffer is free from 96 KB up.
template <typename Dst, typename Src, typename Call>
std::vector<Dst> Computed(size_t count, const std::vector<Src>& a, const std::vector<Src>& b, Call call, Dst old = {}) {
    constexpr uint32_t ROOM = 32 * 1024;
    std::vector<Dst> result(count, old);
    EXPECT_THAT(Launch([&] {
                    AscendC::LocalMemAllocator allocator;
                    const auto load = [&]<typename T>(const std::vector<T>& values) {
                        auto tensor = allocator.Alloc<T>(ROOM / sizeof(T));
                        std::copy(values.begin(), values.end(), reinterpret_cast<T*>(tensor.Address()));
                        tensor.SetBufferLen(values.size() * sizeof(T));
                        return tensor;
                    };
                    const auto dst = load(result);
                    const auto first = load(a);
                    call(dst, first, load(b));
                    std::copy_n(reinterpret_cast<const Dst*>(dst.Address()), count, result.begin());
                }),
                Succeeds());
    return result;
}

template <typename T, typename Call>
std::vector<T> Computed(const std::vector<T>& a, const std::vector<T>& b, Call call) {
    return Computed<T>(a.size(), a, b, call);
}

/// `count` values of `make(index)`.
template <typename T, typename Make>
std::vector<T> Listed(size_t count, Make make) {
    std::vector<T> values;
    for (size_t index = 0; index < count; ++index) {
        values.push_back(static_cast<T>(make(static_cast<int>(index))));
    }
    return values;
}

}  // namespace foothill::test

/// A call on the tensors `d`, `a` and `b`, whose first source has `n` elements.
#define CALL(...)                                                                    \
    [&]([[maybe_unused]] auto d, [[maybe_unused]] auto a, [[maybe_unused]] auto b) { \
        [[maybe_unused]] const auto n = static_cast<int32_t>(a.GetSize());           \
        __VA_ARGS__;                                                                 \
    }
