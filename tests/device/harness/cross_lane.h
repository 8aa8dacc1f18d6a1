// What the tests of calls whose lanes meet or move have in common.
#pragma once

#include <functional>

#include "device/harness/vector_call.h"

namespace foothill::test {

/// Random layouts for each call and type.
constexpr int TRIALS = 60;

enum class Palette : uint8_t {
    MIXED,     ///< Special values among others.
    MODERATE,  ///< Finite, so that the order of additions shows.
    FEW,       ///< Many ties.
    ZEROS,     ///< Of both signs.
    INFINITE,  ///< Of both signs, with one NaN now and then.
};

/// A whole unified buffer of such elements.
const Image& ImageOf(Type type, Palette palette);
const Image& AnyImageOf(Type type, Random& random);
/// A whole unified buffer of arbitrary bytes.
const Image& Noise();

/// A random layout in which each operand keeps to its own zone.
Layout RandomLayoutApart(const Signature& signature, Random& random);
void ForEachActiveLane(const Layout& layout, uint32_t lanes,
                       const std::function<void(uint32_t repeat, uint32_t lane)>& visit);
/// A multiple of 32 bytes in the first half of a zone.
uint32_t RandomOffset(uint32_t zone, Random& random);

bool BitAt(const Image& image, size_t position);
void SetBitAt(Image& image, size_t position, bool value);
void CopyBytes(Image& to, size_t toOffset, const Image& from, size_t fromOffset, size_t bytes);

/// Calls `visit(T{})` for each type.
template <typename... Types, typename Visit>
void ForTypes(Visit visit) {
    (visit(Types{}), ...);
}

}  // namespace foothill::test
