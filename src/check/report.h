// Findings with their sites turned into lines, as text for people and as JSON.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "check/finding.h"

namespace foothill::check {

struct Report {
    explicit Report(Finding found);

    /// Equal for the same rule and the same pair of lines.
    [[nodiscard]] std::string Key() const;
    /// "add.asc:31: Add src0 reads ... [race]"
    [[nodiscard]] std::string Headline() const;
    /// Several lines, in the manner of a compiler's message.
    [[nodiscard]] std::string Text() const;
    [[nodiscard]] std::string Json() const;

    Finding finding;
    std::vector<device::SourceLocation> lines;  ///< One for each party; with no file if it is unknown.
    device::SourceLocation bufferLine;
};

/// The contents of findings.json.
std::string JsonOf(std::span<const Report> reports);

}  // namespace foothill::check
