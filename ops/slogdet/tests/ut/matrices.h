// Test matrices, and their determinants by plain Gaussian elimination in double.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <span>
#include <vector>

namespace foothill::test {

struct SignAndLog {
    double sign = 1;
    double log = 0;
};

struct Matrices {
    Matrices(int64_t count, int64_t order) : batch(count), n(order), entries(count * order * order) {}

    float& At(int64_t matrix, int64_t i, int64_t j) { return entries[(matrix * n + i) * n + j]; }

    template <typename Entry>
    Matrices& Set(int64_t matrix, Entry entry) {
        for (int64_t i = 0; i < n; ++i) {
            for (int64_t j = 0; j < n; ++j) {
                At(matrix, i, j) = static_cast<float>(entry(i, j));
            }
        }
        return *this;
    }

    [[nodiscard]] SignAndLog Reference(int64_t matrix) const {
        std::vector<double> a(entries.begin() + matrix * n * n, entries.begin() + (matrix + 1) * n * n);
        SignAndLog result;
        for (int64_t k = 0; k < n; ++k) {
            int64_t best = k;
            for (int64_t i = k; i < n; ++i) {
                best = std::abs(a[i * n + k]) > std::abs(a[best * n + k]) ? i : best;
            }
            if (best != k) {
                std::ranges::swap_ranges(std::span(&a[k * n], n), std::span(&a[best * n], n));
            }
            result.sign *= (best != k) == (a[k * n + k] < 0) ? 1 : -1;
            result.log += std::log(std::abs(a[k * n + k]));
            for (int64_t i = k + 1; i < n; ++i) {
                const double multiplier = a[i * n + k] / a[k * n + k];
                for (int64_t j = k; j < n; ++j) {
                    a[i * n + j] -= multiplier * a[k * n + j];
                }
            }
        }
        return result;
    }

    int64_t batch;
    int64_t n;
    std::vector<float> entries;
};

/// Dense noise and one larger entry in each row and column, at random places and of random sign.
inline Matrices WellConditioned(int64_t batch, int64_t n) {
    std::mt19937 random(static_cast<uint32_t>(batch * 1000 + n));
    std::uniform_real_distribution<double> noise(-0.5, 0.5);
    Matrices matrices(batch, n);
    std::vector<int64_t> places(n);
    std::iota(places.begin(), places.end(), 0);
    for (int64_t matrix = 0; matrix < batch; ++matrix) {
        std::ranges::shuffle(places, random);
        matrices.Set(matrix, [&](int64_t i, int64_t j) {
            const double value = noise(random);
            return places[i] == j ? std::copysign(1.3, value) : value / std::sqrt(n);
        });
    }
    return matrices;
}

}  // namespace foothill::test
