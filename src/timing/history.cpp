#include "timing/history.h"

#include <fmt/core.h>

namespace foothill::timing {
namespace {

constexpr size_t KEPT_LAUNCHES = 100'000;
constexpr size_t TABLE_BYTES = size_t{64} << 20;
constexpr size_t SPANS_PER_LAUNCH = 40'000;
constexpr size_t SPANS = 120'000;
/// When those are used up, a kernel that has not been seen still gets a few.
constexpr size_t SPANS_PER_NEW_KERNEL = 8000;
constexpr size_t NEW_KERNELS = 16;

}  // namespace

size_t History::TraceBudget(const std::string& kernel) const {
    if (tracedSpans_ < SPANS) {
        return SPANS_PER_LAUNCH;
    }
    return tracedKernels_.size() < NEW_KERNELS && !tracedKernels_.contains(kernel) ? SPANS_PER_NEW_KERNEL : 0;
}

void History::Add(Profile profile, Diagnosis diagnosis, bool forFiles) {
    const Bound bound = diagnosis.bound;
    untaken_.push_back(std::move(diagnosis));
    if (untaken_.size() > KEPT_LAUNCHES) {
        untaken_.pop_front();
        ++forgotten_;
    }
    if (!forFiles) {
        return;
    }
    const uint64_t number = launches_++;
    const double start = microseconds_;
    microseconds_ += profile.Microseconds(profile.total);
    tablesAreCut_ = basicInfo_.size() >= TABLE_BYTES || pipeUtilization_.size() >= TABLE_BYTES;
    basicInfo_ += basicInfo_.size() < TABLE_BYTES ? BasicInfoRow(profile) : "";
    pipeUtilization_ += pipeUtilization_.size() < TABLE_BYTES ? PipeUtilizationRows(profile, number) : "";

    traceIsCut_ = traceIsCut_ || profile.trace.cut || profile.trace.cores.empty();
    if (!profile.trace.cores.empty()) {
        for (const std::vector<Span>& spans : profile.trace.cores) {
            tracedSpans_ += spans.size();
        }
        tracedKernels_.insert(profile.kernel);
        profile.sites = {};
        traced_.push_back(
            {.number = number, .startMicroseconds = start, .bound = bound, .profile = std::move(profile)});
    }
}

std::optional<Diagnosis> History::Take() {
    if (untaken_.empty()) {
        return std::nullopt;
    }
    Diagnosis oldest = std::move(untaken_.front());
    untaken_.pop_front();
    return oldest;
}

std::string History::Summary() const {
    std::string text = Summarise(untaken_);
    if (forgotten_ != 0) {
        text += fmt::format("foothill: this summary leaves out the first {} launches\n", forgotten_);
    }
    if (traceIsCut_) {
        text += "foothill: the trace was cut to keep it small; the modelled times are those of whole launches\n";
    }
    if (tablesAreCut_) {
        text += fmt::format("foothill: a CSV file was cut at {} MB\n", TABLE_BYTES >> 20);
    }
    return text;
}

std::vector<History::File> History::Files() const {
    if (launches_ == 0) {
        return {};
    }
    return {{"OpBasicInfo.csv", BASIC_INFO_HEADER + basicInfo_},
            {"PipeUtilization.csv", PIPE_UTILIZATION_HEADER + pipeUtilization_},
            {"trace.json", ChromeTrace(traced_, launches_)},
            {"timeline.svg", TimelineSvg(traced_, launches_)}};
}

}  // namespace foothill::timing
