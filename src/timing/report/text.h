// Names come from users' programs, and may hold any bytes. These keep them text wherever they are put.
#pragma once

#include <string>
#include <string_view>

#include "timing/profile.h"

namespace foothill::timing {

/// Valid UTF-8 on one line: control characters and stray bytes become \xNN.
std::string Printable(std::string_view text);
/// These include their quotes, where they need any.
std::string JsonString(std::string_view text);
std::string CsvField(std::string_view text);
std::string XmlText(std::string_view text);

/// "add.asc:31", relative to the working folder if it lies below that. Empty if the line is unknown.
std::string LineText(SiteId site);
/// "DataCopy", or what the span stands for if it is no one call.
std::string SpanName(const Span& span);
/// "12.3 us"
std::string TimeText(double microseconds);
/// "1 core", "2 cores"
std::string Counted(uint64_t count, std::string_view one, std::string_view many);

}  // namespace foothill::timing
