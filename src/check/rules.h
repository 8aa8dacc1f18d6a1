// What the checker looks for. docs/check-rules.md has a faulty kernel and its fix for each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace foothill::check {

enum class Rule : uint8_t {
    RACE,
    CORE_RACE,
    STREAM_RACE,
    REGISTER_RACE,
    SCALAR_CACHE,
    GM_OVERRUN,
    UB_OVERRUN,
    UB_BUDGET,
    UNDEFINED_DATA,
    COPY_REMAINDER,
    OVERLAP,
    BUFFER_STATE,
    FLAG_SET_TWICE,
    EXIT_STATE,
    // These end the launch in every mode.
    HANG,
    ALIGNMENT,
    HOST_POINTER,
    TRAP,
    // Warnings.
    UB_OVERREAD,
    UB_RESERVE,
    LATE_FLAG,
    UNWRITTEN_OUTPUT,
};

inline constexpr std::array<const char*, 22> RULE_NAMES = {
    "race",           "core-race",  "stream-race",    "register-race",   "scalar-cache", "gm-overrun",
    "ub-overrun",     "ub-budget",  "undefined-data", "copy-remainder",  "overlap",      "buffer-state",
    "flag-set-twice", "exit-state", "hang",           "alignment",       "host-pointer", "trap",
    "ub-overread",    "ub-reserve", "late-flag",      "unwritten-output"};
static_assert(RULE_NAMES.size() == static_cast<size_t>(Rule::UNWRITTEN_OUTPUT) + 1);

constexpr const char* Name(Rule rule) { return RULE_NAMES[static_cast<size_t>(rule)]; }
constexpr bool IsError(Rule rule) { return rule < Rule::UB_OVERREAD; }
constexpr bool CanBeDisabled(Rule rule) { return rule < Rule::HANG || rule > Rule::TRAP; }

constexpr std::optional<Rule> FindRule(std::string_view name) {
    for (size_t index = 0; index < RULE_NAMES.size(); ++index) {
        if (name == RULE_NAMES[index]) {
            return static_cast<Rule>(index);
        }
    }
    return std::nullopt;
}

/// A bit for each rule.
using RuleSet = uint32_t;
constexpr RuleSet BitOf(Rule rule) { return RuleSet{1} << static_cast<uint32_t>(rule); }

}  // namespace foothill::check
