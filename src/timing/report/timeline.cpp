// A picture of each kernel's first launch: the slowest core's pipes, and under them a thin strip for every core.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "timing/report/reports.h"
#include "timing/report/text.h"

namespace foothill::timing {
namespace {

constexpr size_t SHOWN_KERNELS = 16;
constexpr size_t LONGEST_NAME = 70;
constexpr double WIDTH = 960;
constexpr double LEFT = 84;
constexpr double PLOT_WIDTH = 790;
constexpr double LANE_HEIGHT = 22;
constexpr double THIN_LANE_HEIGHT = 2;

// A class for each pipe, and one for waits on other cores.
constexpr const char* STYLE =
    "text{font:12px sans-serif;fill:#57606a}.h{font-size:15px;font-weight:bold;fill:#1f2328}.r{text-anchor:end}"
    ".m{text-anchor:middle}line{stroke:#d8dee4}.b{fill:#f6f8fa}"
    ".p0{fill:#8c6bc8}.p1{fill:#2a9d6f}.p2{fill:#2f7ed8}.p3{fill:#e8893a}.w{fill:#c4c9cf}";

/// Of 1, 2 or 5 times a power of ten, the least that needs no more than ten ticks.
double TickStep(double length) {
    const double power = std::pow(10, std::floor(std::log10(length / 10)));
    for (const double factor : {1, 2, 5}) {
        if (length <= 10 * factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

/// The time up to which the trace has every instruction of every core.
Cycles TracedUntil(const Profile& profile) {
    Cycles until = profile.total;
    for (size_t core = 0; core < profile.trace.cores.size() && profile.trace.cut; ++core) {
        Cycles last = 0;
        for (const Span& span : profile.trace.cores[core]) {
            last = std::max(last, span.end);
        }
        until = last < profile.cores[core].end * 0.99 ? std::min(until, last) : until;
    }
    return std::max(until, 1.0);
}

class Picture {
public:
    void AddLaunch(const TracedLaunch& launch) {
        const Profile& profile = launch.profile;
        until_ = TracedUntil(profile);
        const std::string name =
            profile.kernel.size() > LONGEST_NAME ? profile.kernel.substr(0, LONGEST_NAME) + "..." : profile.kernel;
        Text(16, y_ += 28, "h", fmt::format("{}: {} modelled", name, TimeText(profile.Microseconds(profile.total))));
        Text(16, y_ += 19, "",
             fmt::format("{} on {} with L2 {}, bound by {}.{}", Counted(profile.blocks, "block", "blocks"),
                         profile.chip->name, profile.warm ? "warm" : "cold", Explain(launch.bound),
                         profile.trace.cut ? " The trace was cut: only its start is shown." : ""));
        AddAxis(profile);
        AddSlowestCore(profile);
        if (profile.cores.size() > 1) {
            AddAllCores(profile);
        }
        y_ += 8;
    }

    void AddNote(const std::string& note) { Text(16, y_ += 20, "", note); }

    [[nodiscard]] std::string Svg() const {
        return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)"
                           R"(<style>{2}</style><rect width="{0}" height="{1}" fill="#fff"/>{3}{4}</svg>{3})",
                           WIDTH, y_ + 12, STYLE, '\n', body_);
    }

private:
    [[nodiscard]] double X(Cycles time) const { return LEFT + PLOT_WIDTH * std::min(time / until_, 1.0); }

    void Text(double x, double y, const char* style, const std::string& text) {
        body_ += fmt::format("<text x=\"{:.1f}\" y=\"{}\" class=\"{}\">{}</text>\n", x, y, style, XmlText(text));
    }
    void Box(double from, double to, double height, const std::string& style, const std::string& tip = "") {
        body_ += fmt::format(R"(<rect x="{:.2f}" y="{}" width="{:.2f}" height="{}" class="{}"{})", from, y_, to - from,
                             height, style, tip.empty() ? "/>\n" : "><title>" + XmlText(tip) + "</title></rect>\n");
    }

    void AddAxis(const Profile& profile) {
        y_ += 26;
        const double length = profile.Microseconds(until_);
        const double step = TickStep(length);
        for (int tick = 0; tick * step <= length; ++tick) {
            const double x = LEFT + PLOT_WIDTH * tick * step / length;
            Text(x, y_, "m", fmt::format("{:g}{}", tick * step, tick == 0 ? " us" : ""));
            body_ += fmt::format("<line x1=\"{0:.1f}\" x2=\"{0:.1f}\" y1=\"{1}\" y2=\"{2}\"/>\n", x, y_ + 3, y_ + 9);
        }
        Text(16, y_, "", fmt::format("core {}", profile.SlowestCore()));
        Text(WIDTH - 40, y_, "r", "busy");
        y_ += 9;
    }

    void AddSlowestCore(const Profile& profile) {
        const size_t core = profile.SlowestCore();
        for (size_t lane = 0; lane < LANE_COUNT; ++lane) {
            Text(LEFT - 8, y_ + 15, "r", LANE_NAMES[lane]);
            Text(WIDTH - 40, y_ + 15, "r",
                 fmt::format("{:.0f}%", 100 * profile.cores[core].busy[lane] / std::max(profile.total, 1.0)));
            Box(X(0), X(until_), LANE_HEIGHT, "b");
            AddLane(profile, core, lane, LANE_HEIGHT);
            y_ += LANE_HEIGHT + 3;
        }
    }

    void AddAllCores(const Profile& profile) {
        y_ += 10;
        const size_t labelled = profile.cores.size() > 4 ? 4 : 2;
        for (size_t core = 0; core < profile.cores.size(); ++core) {
            if (core % labelled == 0) {
                Text(LEFT - 8, y_ + 8, "r", fmt::format("core {}", core));
            }
            Box(X(0), X(until_), size_t{LANE_COUNT} * THIN_LANE_HEIGHT, "b");
            for (size_t lane = 0; lane < LANE_COUNT; ++lane) {
                AddLane(profile, core, lane, THIN_LANE_HEIGHT);
                y_ += THIN_LANE_HEIGHT;
            }
            y_ += 2;
        }
    }

    /// Spans within two pixels are drawn as one, as long as they are together.
    void AddLane(const Profile& profile, size_t core, size_t lane, double height) {
        std::vector<Span> drawn;
        for (const Span& span : profile.trace.cores[core]) {
            if (span.lane != lane || span.start >= until_) {
                continue;
            }
            if (!drawn.empty() && drawn.back().waits == span.waits && X(span.end) - X(drawn.back().start) < 2) {
                drawn.back().end += span.end - span.start;
            } else {
                drawn.push_back(span);
            }
        }
        for (const Span& span : drawn) {
            const bool detailed = height == LANE_HEIGHT && X(span.end) - X(span.start) >= 2;
            // A hair of background tells neighbours apart.
            Box(X(span.start), X(span.end) - (detailed ? 0.5 : 0), height, span.waits ? "w" : fmt::format("p{}", lane),
                detailed
                    ? fmt::format("{} {}, {:.0f} cycles", SpanName(span), LineText(span.site), span.end - span.start)
                    : "");
        }
    }

    std::string body_;
    double y_ = 0;
    Cycles until_ = 1;
};

}  // namespace

std::string TimelineSvg(std::span<const TracedLaunch> traced, uint64_t launches) {
    Picture picture;
    std::set<std::string_view> shown;
    for (const TracedLaunch& launch : traced) {
        if (shown.size() < SHOWN_KERNELS && shown.insert(launch.profile.kernel).second) {
            picture.AddLaunch(launch);
        }
    }
    if (shown.size() < launches) {
        picture.AddNote(fmt::format("Shown are {} of {} launches: each kernel's first, for up to {} kernels.",
                                    shown.size(), launches, SHOWN_KERNELS));
    }
    return picture.Svg();
}

}  // namespace foothill::timing
