#include <nlohmann/json.hpp>

#include "check/report.h"
#include "device/names.h"

namespace foothill::check {
namespace {

using Json = nlohmann::ordered_json;

constexpr int FORMAT_VERSION = 1;

void AddLine(Json& object, const device::SourceLocation& line) {
    object["file"] = line.file.empty() ? Json() : Json(line.file);
    object["line"] = line.file.empty() ? Json() : Json(line.line);
}

Json ToJson(const Report& report) {
    const Finding& finding = report.finding;
    Json object = {{"rule", Name(finding.rule)},
                   {"severity", IsError(finding.rule) ? "error" : "warning"},
                   {"message", finding.parties[0].text},
                   {"kernel", finding.kernel.empty() ? Json() : Json(finding.kernel)},
                   {"count", finding.count},
                   {"parties", Json::array()},
                   {"place", nullptr},
                   {"fix", finding.fix}};
    for (size_t index = 0; index < finding.parties.size(); ++index) {
        const Party& party = finding.parties[index];
        Json& entry = object["parties"].emplace_back();
        AddLine(entry, report.lines[index]);
        entry["core"] = party.core ? Json(*party.core) : Json();
        entry["pipe"] = party.pipe ? Json(device::Name(*party.pipe)) : Json();
        entry["text"] = party.text;
    }
    if (const auto& place = finding.place) {
        object["place"] = {{"space", place->space == isa::Space::UB ? "UB" : "GM"},
                           {"buffer", place->buffer},
                           {"offset", place->offset},
                           {"bytes", place->bytes}};
        AddLine(object["place"], report.bufferLine);
    }
    return object;
}

// A file's name need not be UTF-8.
std::string Dump(const Json& json, int indent) { return json.dump(indent, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string Report::Json() const { return Dump(ToJson(*this), -1); }

std::string JsonOf(std::span<const Report> reports) {
    Json document = {{"version", FORMAT_VERSION}, {"findings", Json::array()}};
    for (const Report& report : reports) {
        document["findings"].push_back(ToJson(report));
    }
    return Dump(document, 2) + '\n';
}

}  // namespace foothill::check
