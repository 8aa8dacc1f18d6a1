// Chrome's trace format, which Perfetto opens. A core is a process and a pipe a thread. Launches follow one another.
#include <fmt/core.h>

#include <cmath>
#include <map>
#include <tuple>

#include "timing/report/reports.h"
#include "timing/report/text.h"

namespace foothill::timing {
namespace {

/// Process 0 holds the launches, and process n + 1 is core n.
class Events {
public:
    void NameProcess(size_t process, const std::string& name) {
        Add(fmt::format(R"({{"name":"process_name","ph":"M","pid":{},"tid":0,"args":{{"name":"{}"}}}})", process,
                        name));
        Add(fmt::format(R"({{"name":"process_sort_index","ph":"M","pid":{0},"tid":0,"args":{{"sort_index":{0}}}}})",
                        process));
    }
    void NameThread(size_t process, size_t thread, const char* name) {
        Add(fmt::format(R"({{"name":"thread_name","ph":"M","pid":{},"tid":{},"args":{{"name":"{}"}}}})", process,
                        ThreadId(process, thread), name));
    }
    /// `label` holds the name and the arguments. Ends are rounded, not lengths, so that neighbours cannot overlap.
    void AddSlice(size_t process, size_t thread, double start, double end, const std::string& label) {
        const double from = std::round(start * 1000);
        Add(fmt::format(R"({{{},"ph":"X","pid":{},"tid":{},"ts":{:.3f},"dur":{:.3f}}})", label, process,
                        ThreadId(process, thread), from / 1000, (std::round(end * 1000) - from) / 1000));
    }
    const std::string& LabelOf(const Span& span) {
        std::string& label = labels_[{span.site, span.lane, span.waits}];
        if (label.empty()) {
            label = fmt::format(R"("name":{},"args":{{"code":{}}})", JsonString(SpanName(span)),
                                JsonString(LineText(span.site)));
        }
        return label;
    }

    std::string text;

private:
    /// Viewers expect no two processes to share one.
    static size_t ThreadId(size_t process, size_t thread) { return 1000 + process * LANE_COUNT + thread; }
    void Add(const std::string& event) { text += (text.empty() ? "\n" : ",\n") + event; }

    std::map<std::tuple<SiteId, Lane, bool>, std::string> labels_;
};

}  // namespace

std::string ChromeTrace(std::span<const TracedLaunch> traced, uint64_t launches) {
    Events events;
    events.NameProcess(0, "Modelled launches");
    events.NameThread(0, 0, "Kernels");
    size_t namedCores = 0;
    bool cut = traced.size() < launches;
    for (const TracedLaunch& launch : traced) {
        const Profile& profile = launch.profile;
        for (; namedCores < profile.cores.size(); ++namedCores) {
            events.NameProcess(namedCores + 1, fmt::format("core {}", namedCores));
            for (size_t lane = 0; lane < LANE_COUNT; ++lane) {
                events.NameThread(namedCores + 1, lane, LANE_NAMES[lane]);
            }
        }
        const auto at = [&](Cycles cycles) { return launch.startMicroseconds + profile.Microseconds(cycles); };
        events.AddSlice(0, 0, at(0), at(profile.total),
                        fmt::format(R"("name":{},"args":{{"launch":{},"blocks":{},"bound":"{}","cut":{}}})",
                                    JsonString(profile.kernel + (profile.trace.cut ? " (trace cut short)" : "")),
                                    launch.number, profile.blocks, Name(launch.bound), profile.trace.cut));
        for (size_t core = 0; core < profile.trace.cores.size(); ++core) {
            for (const Span& span : profile.trace.cores[core]) {
                events.AddSlice(core + 1, span.lane, at(span.start), at(span.end), events.LabelOf(span));
            }
        }
        cut = cut || profile.trace.cut;
    }
    return fmt::format(R"({{"displayTimeUnit":"ns","otherData":{{"times":"modelled","launches":{},"traced":{},)"
                       R"("cut":{}}},"traceEvents":[{}{}]}}{})",
                       launches, traced.size(), cut, events.text, '\n', '\n');
}

}  // namespace foothill::timing
