// Matrices of doubles, for the expected values of the calls on rows.
#pragma once

#include <cmath>
#include <numeric>

#include "high_level/bench.h"

namespace foothill::test {

inline Numbers Matrix(size_t rows, size_t columns, const std::function<double(size_t, size_t)>& element) {
    return Generated(rows * columns, [&](size_t index) { return element(index / columns, index % columns); });
}

/// The first `columns` of each row.
inline Numbers Unpadded(const Numbers& matrix, size_t stride, size_t columns) {
    return Matrix(matrix.size() / stride, columns,
                  [&](size_t row, size_t column) { return matrix[row * stride + column]; });
}

inline double SumOver(size_t count, const std::function<double(size_t)>& term) {
    const Numbers terms = Generated(count, term);
    return std::accumulate(terms.begin(), terms.end(), 0.0);
}

inline double MaxOver(size_t count, const std::function<double(size_t)>& term) {
    const Numbers terms = Generated(count, term);
    return *std::max_element(terms.begin(), terms.end());
}

inline Numbers Counting(size_t count) {
    return Generated(count, [](size_t index) { return static_cast<double>(index); });
}

}  // namespace foothill::test

/// Functions of one index and of two.
#define OF(i, ...) [&]([[maybe_unused]] size_t i) -> double { return __VA_ARGS__; }
#define AT(...) [&]([[maybe_unused]] size_t r, [[maybe_unused]] size_t c) -> double { return __VA_ARGS__; }
#define EXPECT_ALL_NEAR(...) EXPECT_TRUE(Near(__VA_ARGS__))
