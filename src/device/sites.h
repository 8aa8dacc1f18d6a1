// The places in a program that touch memory, numbered so that a record of an access stays small.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "device/source_location.h"

namespace foothill::device {

/// Takes at most 24 bits. Numbers last as long as the process.
using SiteId = uint32_t;
constexpr SiteId NO_SITE = 0;

/// How an access reaches memory, where that changes the rules.
enum class Path : uint8_t {
    TENSOR,
    POINTER,  ///< Auto-sync does not see it.
    BYPASS,   ///< It goes past the scalar unit's cache.
};

/// A number's lowest bits hold its path.
constexpr uint32_t PATH_BITS = 2;
constexpr Path PathOf(SiteId site) { return static_cast<Path>(site % (1U << PATH_BITS)); }

struct Site {
    std::string call;
    std::string role;
    const void* address = nullptr;  ///< The operands of one call share it.

    /// "Add src0"
    [[nodiscard]] std::string Operand() const { return role.empty() ? call : call + ' ' + role; }
};

/// For the instruction that is being issued. `call` and `role` are string literals.
SiteId InternSite(const void* returnAddress, const char* call, const char* role = "", Path path = Path::TENSOR);
/// For a call that only its whole stack tells apart.
SiteId InternStack(const CallStack& stack, const char* call, const char* role = "", const void* innermost = nullptr);

const Site& SiteOf(SiteId site);
/// Slow the first time. There is none for code without line tables.
std::optional<SourceLocation> LineOf(SiteId site);

}  // namespace foothill::device
