#include "timing/report/text.h"

#include <fmt/core.h>

#include <bit>
#include <filesystem>
#include <iomanip>
#include <sstream>

namespace foothill::timing {
namespace {

/// The length of the character that the text starts with; 0 if it is malformed, a control, or forbidden in XML.
size_t PrintableLength(std::string_view text) {
    constexpr uint32_t LEAST[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    const auto lead = static_cast<uint8_t>(text[0]);
    const size_t ones = std::countl_one(lead);
    const size_t length = std::max<size_t>(ones, 1);
    if (ones == 1 || ones > 4 || length > text.size()) {
        return 0;
    }
    uint32_t code = lead & 0x7FU >> ones;
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (next & 0x3F);
    }
    const bool forbidden = code == 0x7F || (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF;
    return code < LEAST[length] || code > 0x10FFFF || forbidden ? 0 : length;
}

std::string Quoted(const std::string& text, char escape) {
    std::ostringstream out;
    out << std::quoted(text, '"', escape);
    return out.str();
}

}  // namespace

std::string Printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const size_t length = PrintableLength(text);
        result += length == 0 ? fmt::format("\\x{:02x}", static_cast<uint8_t>(text[0])) : text.substr(0, length);
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return result;
}

std::string JsonString(std::string_view text) { return Quoted(Printable(text), '\\'); }

std::string CsvField(std::string_view text) {
    std::string field = Printable(text);
    // A spreadsheet would take it for a formula.
    if (const size_t first = field.find_first_not_of(' '); field.find_first_of("=+-@") == first && !field.empty()) {
        field.insert(0, 1, '\'');
    }
    return field.find_first_of("\",;") == std::string::npos ? field : Quoted(field, '"');
}

std::string XmlText(std::string_view text) {
    std::string result;
    for (const char letter : Printable(text)) {
        const bool isMarkup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        result += isMarkup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return result;
}

std::string LineText(SiteId site) {
    const auto line = device::LineOf(site);
    if (!line) {
        return "";
    }
    std::error_code error;
    const std::string folder = std::filesystem::current_path(error) / "";
    return line->Text().substr(!error && line->file.starts_with(folder) ? folder.size() : 0);
}

std::string SpanName(const Span& span) {
    if (span.lane == SCALAR && !span.waits) {
        return "Scalar code";
    }
    return device::SiteOf(span.site).call;
}

std::string TimeText(double microseconds) {
    if (microseconds >= 1e4) {
        return fmt::format("{:.2f} ms", microseconds / 1000);
    }
    return fmt::format("{:.{}f} us", microseconds, microseconds < 100 ? 2 : 1);
}

std::string Counted(uint64_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace foothill::timing
