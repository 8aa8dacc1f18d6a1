#include "runtime/findings.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <utility>

#include "check/report.h"
#include "device/names.h"
#include "foothill/check.h"
#include "runtime/errors.h"
#include "runtime/output_folder.h"
#include "runtime/registry.h"

namespace foothill::runtime {
namespace {

using check::Report;

class Log {
public:
    /// A forked child answers only for its own findings.
    void Adopt() {
        if (process_ != getpid()) {
            *this = {};
            process_ = getpid();
        }
    }

    /// Returns the text of those that are new.
    std::string Add(std::vector<Report> found) {
        const size_t first = reports_.size();
        for (Report& report : found) {
            const auto [place, isNew] = indices_.try_emplace(report.Key(), reports_.size());
            if (isNew) {
                reports_.push_back(std::move(report));
            } else {
                reports_[place->second].finding.count += report.finding.count;
            }
        }
        std::string text;
        for (const Report& report : std::span(reports_).subspan(first)) {
            text += report.Text();
        }
        return text;
    }

    /// Once it is taken, the same fault is a new finding.
    std::optional<Report> Take() {
        if (collected_ == reports_.size()) {
            return std::nullopt;
        }
        indices_.erase(reports_[collected_].Key());
        return reports_[collected_++];
    }

    [[nodiscard]] size_t Uncollected(bool errors) const {
        return std::count_if(reports_.begin() + static_cast<ptrdiff_t>(collected_), reports_.end(),
                             [&](const Report& report) { return IsError(report.finding.rule) == errors; });
    }
    [[nodiscard]] std::span<const Report> All() const { return reports_; }

    bool used = false;

private:
    pid_t process_ = 0;
    std::vector<Report> reports_;
    std::map<std::string, size_t> indices_;
    size_t collected_ = 0;
};

struct OwnLog : ProcessWide<Log> {
    OwnLog() { (*this)->Adopt(); }
};

void WriteJson(const OwnLog& log) {
    if (HasOutputFolder()) {
        WriteOutput("findings.json", check::JsonOf(log->All()));
    }
}

std::string Counted(size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void Conclude(int status, void* /*unused*/) {
    size_t errors = 0;
    if (const OwnLog log; log->used) {
        WriteJson(log);
        errors = log->Uncollected(true);
        if (const size_t warnings = log->Uncollected(false); errors + warnings != 0) {
            PrintToStderr(
                fmt::format("check mode found {} and {}", Counted(errors, "error"), Counted(warnings, "warning")));
        }
    }
    if (errors != 0 && status == 0) {
        std::exit(EXIT_FAILURE);  // The C library goes on with the remaining handlers.
    }
}

// Early, so that it runs after the program's own handlers and static destructors.
[[maybe_unused]] const int EXIT_HANDLER = on_exit(Conclude, nullptr);

/// Owns the strings of the finding that a thread took last.
struct Taken {
    std::optional<Report> report;
    std::string text;
    std::string json;
    std::vector<FoothillParty> parties;
    FoothillFinding finding;
};

}  // namespace

std::optional<std::string> Publish(std::vector<check::Finding> findings) {
    std::vector<Report> reports;
    std::optional<std::string> error;
    for (check::Finding& finding : findings) {
        const Report& report = reports.emplace_back(std::move(finding));
        if (!error && IsError(report.finding.rule)) {
            error = "check mode found an error: " + report.Headline();
        }
    }
    const OwnLog log;
    const std::string text = log->Add(std::move(reports));
    (void)std::fwrite(text.data(), 1, text.size(), stderr);
    // At once, as the program may not live to exit. A first launch also replaces what an earlier run left.
    if (!std::exchange(log->used, true) || !text.empty()) {
        WriteJson(log);
    }
    return error;
}

bool HasUncollectedErrors() { return OwnLog()->Uncollected(true) != 0; }

}  // namespace foothill::runtime

using namespace foothill;
using namespace foothill::runtime;

const FoothillFinding* foothillTakeFinding() {
    static thread_local Taken taken;
    const FoothillFinding* result = nullptr;
    Guard(__func__, [&] {
        taken.report = OwnLog()->Take();
        if (!HasUncollectedErrors()) {
            ProcessWide<Registry>()->ForgiveFindings();
        }
        if (!taken.report) {
            return;
        }
        const check::Finding& finding = taken.report->finding;
        taken.text = taken.report->Text();
        taken.json = taken.report->Json();
        taken.parties.clear();
        for (size_t index = 0; index < finding.parties.size(); ++index) {
            const check::Party& party = finding.parties[index];
            taken.parties.push_back({.file = taken.report->lines[index].file.c_str(),
                                     .line = taken.report->lines[index].line,
                                     .core = party.core ? static_cast<int32_t>(*party.core) : -1,
                                     .pipe = party.pipe ? device::Name(*party.pipe) : "",
                                     .text = party.text.c_str()});
        }
        taken.finding = {.rule = Name(finding.rule),
                         .isError = IsError(finding.rule) ? 1 : 0,
                         .count = finding.count,
                         .kernel = finding.kernel.c_str(),
                         .fix = finding.fix.c_str(),
                         .parties = taken.parties.data(),
                         .partyCount = taken.parties.size(),
                         .text = taken.text.c_str(),
                         .json = taken.json.c_str()};
        result = &taken.finding;
    });
    return result;
}
