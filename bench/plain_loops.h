// What a programmer would write for the host alone, compiled for this very machine.
#pragma once

#include <cstddef>

namespace foothill::bench {

using PlainLoop = void (*)(float* dst, const float* a, const float* b, size_t count);

void PlainAdd(float* dst, const float* a, const float* b, size_t count);
void PlainAxpy(float* dst, const float* a, const float* b, size_t count);
void PlainDiv(float* dst, const float* a, const float* b, size_t count);
void PlainExp(float* dst, const float* a, const float* b, size_t count);
void PlainLn(float* dst, const float* a, const float* b, size_t count);
void PlainToInt(float* dst, const float* a, const float* b, size_t count);
/// Rows of 64: row i gains b[8i] times the first row of a.
void PlainOuterProduct(float* dst, const float* a, const float* b, size_t count);

}  // namespace foothill::bench
