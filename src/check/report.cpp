#include "check/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "device/names.h"

namespace foothill::check {
namespace {

using device::SourceLocation;

constexpr size_t MAX_QUOTED_BYTES = 160;

SourceLocation Locate(SiteId site) { return device::LineOf(site).value_or(SourceLocation{}); }

std::string Prefix(const SourceLocation& line) { return line.file.empty() ? "foothill" : line.Text(); }

/// The line itself, if its file is still there.
std::string Quote(const SourceLocation& line) {
    std::ifstream file(line.file);
    std::string text;
    for (int number = 0; number < line.line && std::getline(file, text); ++number) {
    }
    const size_t start = text.find_first_not_of(" \t\r");
    if (!file || start == std::string::npos) {
        return "";
    }
    text = text.substr(start, text.find_last_not_of(" \t\r") + 1 - start);
    std::ranges::replace_if(
        text, [](char letter) { return letter >= 0 && letter < ' '; }, ' ');
    if (text.size() > MAX_QUOTED_BYTES) {
        text.resize(text.find_last_of(" ,(", MAX_QUOTED_BYTES) + 1);
        text += "...";
    }
    return fmt::format("{:>6} | {}\n", line.line, text);
}

std::string Describe(const Party& party, const std::string& kernel) {
    std::string text = kernel.empty() ? "" : "kernel " + kernel;
    if (party.core) {
        text += fmt::format("{}core {}", text.empty() ? "" : ", ", *party.core);
    }
    if (party.pipe) {
        text += fmt::format("{}pipe {}", text.empty() ? "" : ", ", device::Name(*party.pipe));
    }
    return text.empty() ? "" : fmt::format("{:>6} | {}\n", "", text);
}

}  // namespace

Report::Report(Finding found) : finding(std::move(found)) {
    for (const Party& party : finding.parties) {
        lines.push_back(Locate(party.site));
    }
    bufferLine = Locate(finding.place ? finding.place->bufferSite : NO_SITE);
}

std::string Report::Key() const {
    const auto nameOf = [&](size_t index) -> std::string {
        if (index >= lines.size()) {
            return "";
        }
        const SiteId site = finding.parties[index].site;
        if (!lines[index].file.empty()) {
            return lines[index].Text();
        }
        return site != NO_SITE ? std::to_string(site) : finding.parties[index].text;
    };
    const std::string first = nameOf(0);
    const std::string second = nameOf(1);
    return fmt::format("{} {} {}", Name(finding.rule), std::min(first, second), std::max(first, second));
}

std::string Report::Headline() const {
    return fmt::format("{}{} [{}]", lines[0].file.empty() ? "" : lines[0].Text() + ": ", finding.parties[0].text,
                       Name(finding.rule));
}

std::string Report::Text() const {
    std::string text = fmt::format("{}: {}: {} [{}]\n", Prefix(lines[0]), IsError(finding.rule) ? "error" : "warning",
                                   finding.parties[0].text, Name(finding.rule));
    text += Quote(lines[0]) + Describe(finding.parties[0], finding.kernel);
    for (size_t index = 1; index < lines.size(); ++index) {
        const Party& party = finding.parties[index];
        text += lines[index].file.empty() ? fmt::format("  note: {}\n", party.text)
                                          : fmt::format("{}: note: {}\n", lines[index].Text(), party.text);
        text += Quote(lines[index]) + Describe(party, "");
    }
    if (const auto& place = finding.place; place && place->bytes != 0) {
        text += fmt::format("  where: {} byte{} at offset {} of {}{}\n", place->bytes, place->bytes == 1 ? "" : "s",
                            place->offset, place->buffer, bufferLine.file.empty() ? "" : " from " + bufferLine.Text());
    }
    if (!finding.fix.empty()) {
        text += fmt::format("  fix: {}\n", finding.fix);
    }
    return text + (finding.count == 1 ? "  seen once\n" : fmt::format("  seen {} times\n", finding.count));
}

}  // namespace foothill::check
