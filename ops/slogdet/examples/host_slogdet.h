// Matrices for the examples, and the LU decomposition on the host against which they check the device.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <random>
#include <vector>

namespace example {

struct Matrices {
    int64_t batch;
    int64_t order;
    std::vector<float> values;
};

struct Results {
    std::vector<float> signs;
    std::vector<float> logs;
};

inline Matrices RandomMatrices(int64_t batch, int64_t order) {
    std::mt19937 random(order);
    std::uniform_real_distribution<float> uniform(-1, 1);
    Matrices matrices{batch, order, std::vector<float>(batch * order * order)};
    std::generate(matrices.values.begin(), matrices.values.end(), [&] { return uniform(random); });
    return matrices;
}

/// The first has a negative determinant, a badly scaled matrix and a singular one. The last does not fit in UB.
inline std::vector<Matrices> Cases() {
    return {{3, 2, {1, 2, 3, 4, 1e8F, 0, 0, 1, 1, 2, 2, 4}}, RandomMatrices(4, 32), RandomMatrices(1, 256)};
}

/// Gaussian elimination with partial pivoting, in double precision. Returns the logarithm.
inline double LogDeterminant(std::vector<double> a, int64_t n, double& sign) {
    double log = 0;
    sign = 1;
    for (int64_t k = 0; k < n; ++k) {
        int64_t best = k;
        for (int64_t row = k + 1; row < n; ++row) {
            best = std::abs(a[row * n + k]) > std::abs(a[best * n + k]) ? row : best;
        }
        const double pivot = a[best * n + k];
        if (pivot == 0) {
            sign = 0;
            return -HUGE_VAL;
        }
        if (best != k) {
            std::swap_ranges(&a[k * n], &a[k * n] + n, &a[best * n]);
            sign = -sign;
        }
        sign *= std::copysign(1.0, pivot);
        log += std::log(std::abs(pivot));
        for (int64_t row = k + 1; row < n; ++row) {
            const double factor = a[row * n + k] / pivot;
            for (int64_t column = k; column < n; ++column) {
                a[row * n + column] -= factor * a[k * n + column];
            }
        }
    }
    return log;
}

/// Runs `compute`, which gives the Results of some Matrices, on every case. Returns the program's exit status.
template <typename Compute>
int CheckAgainstHost(Compute compute) {
    bool allAgree = true;
    for (const Matrices& matrices : Cases()) {
        const Results results = compute(matrices);
        const int64_t n = matrices.order;
        for (int64_t index = 0; index < matrices.batch; ++index) {
            const float* matrix = &matrices.values[index * n * n];
            double hostSign = 0;
            const double hostLog = LogDeterminant({matrix, matrix + n * n}, n, hostSign);
            const double sign = results.signs.at(index);
            const double log = results.logs.at(index);
            const bool agree =
                sign == hostSign &&
                (hostSign == 0 ? log == hostLog : std::abs(log - hostLog) <= 1e-4 * (1 + std::abs(hostLog)));
            std::printf("n %3d  sign %2g  log %10.7g  host %2g %10.7g  %s\n", static_cast<int>(n), sign, log, hostSign,
                        hostLog, agree ? "ok" : "WRONG");
            allAgree = allAgree && agree;
        }
    }
    std::puts(allAgree ? "PASS" : "FAIL");
    return allAgree ? 0 : 1;
}

}  // namespace example
